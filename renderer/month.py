"""The month's race: a line for each member that climbs with their points, and ends at their ball."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from PIL import Image, ImageDraw

from renderer import encode, lanes, people
from renderer.lanes import EDGE, HEAD, SMALL
from renderer.paint import Point, felt, paint, text_width, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_RUNNERS = 5
_PANEL_RIGHT, _LABEL_LEFT, _LABEL_HEIGHT, _PITCH = 506, 512, 108, 114
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 392, HEAD + 40, HEIGHT - 72
"""The edges of the area in which the lines are plotted."""
_BALL, _OVERSAMPLE = 48, 2


class Runner(NamedTuple):
    badge: Badge
    place: str
    totals: tuple[int, ...]
    """The points so far at the end of each day, from the first of the month."""
    leads: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class MonthScene:
    title: str
    heading: str
    """What the figures count."""
    runners: tuple[Runner, ...]
    """From one to `MOST_RUNNERS`, in the order of their places, and all with the same number of days."""


def month_png(scene: MonthScene, look: Look) -> bytes:
    canvas, days = felt().copy(), _days_shown(scene.runners)
    heading = words(scene.heading, SMALL, Ink.GOLD, Ink.FELT, 200)
    heading.put_right(canvas, WIDTH - 34, HEAD - 30)
    lanes.title(canvas, scene.title, WIDTH - 90 - heading.mask.width)
    lanes.lane(_PANEL_RIGHT - EDGE, HEIGHT - EDGE - HEAD).put_left(canvas, EDGE, (HEIGHT - EDGE + HEAD) / 2)
    _calendar(canvas, days)
    most = max(1, *(runner.totals[-1] for runner in scene.runners))
    paths = [
        [(_x(day, days), _BOTTOM - (_BOTTOM - _TOP) * (0, *runner.totals)[day] / most) for day in days]
        for runner in scene.runners
    ]
    drawn = list(zip(scene.runners, paths, _ball_places([path[-1] for path in paths]), strict=True))
    drawn.sort(key=lambda each: (each[0].own, each[0].totals[-1]))  # the viewer lies on top, and then the leader
    for runner, path, end in drawn:
        _stroke(canvas, [*path, end], 11 if runner.own else 7, runner.badge.ink)
    for runner, _path, end in drawn:
        people.ball(runner.badge, _BALL, Ink.SHADE).put(canvas, *end)
    for at in range(MOST_RUNNERS):
        y = HEAD + at * _PITCH + _LABEL_HEIGHT / 2
        if at < len(scene.runners):
            _label(canvas, scene.runners[at], y)
        else:
            lanes.empty_lane(WIDTH - EDGE - _LABEL_LEFT, _LABEL_HEIGHT).put_left(canvas, _LABEL_LEFT, y)
    return encode.png(canvas, look)


def _days_shown(runners: Sequence[Runner]) -> range:
    """Return the days from the last on which nobody had a point, which may be day 0, to the latest."""
    last = len(runners[0].totals)
    return range(min(last - 1, *(runner.totals.count(0) for runner in runners)), last + 1)


def _x(day: int, days: range) -> float:
    return _LEFT + (_RIGHT - _LEFT) * days.index(day) / (len(days) - 1)


def _calendar(canvas: Image.Image, days: range) -> None:
    """Number the last day and some earlier ones along the foot of the chart, each under a dotted line."""
    step = 1 if len(days) <= 8 else 5 if len(days) <= 21 else 10
    clear_of_last = (day for day in days[1:] if day % step == 0 and _RIGHT - _x(day, days) > 52)
    for day in (*clear_of_last, days[-1]):
        x = round(_x(day, days))
        words(str(day), SMALL, Ink.MIST, Ink.SHADE).put(canvas, x, _BOTTOM + 32)
        for y in range(_TOP - 16, _BOTTOM, 14):
            canvas.paste(Ink.GRASS, (x - 1, y, x + 1, y + 4))
    canvas.paste(Ink.GRASS, (_LEFT - 10, _BOTTOM, _PANEL_RIGHT - 22, _BOTTOM + 3))


def _ball_places(ends: Sequence[Point]) -> list[Point]:
    """Return where each line's ball lies: at its end, or a step further right if another ball is in the way."""
    placed: list[Point] = []
    for x, y in ends:
        steps = [(x + step * (_BALL - 8), y) for step in range(3)]
        placed.append(max(steps, key=lambda spot: min([_BALL - 9, *(dist(spot, other) for other in placed)])))
    return placed


def _stroke(canvas: Image.Image, path: Sequence[Point], width: int, ink: Ink) -> None:
    """Draw a smooth line. Only the rectangle that it crosses is oversampled."""
    xs, ys = zip(*path, strict=True)
    left, top = int(min(xs)) - width, int(min(ys)) - width
    size = int(max(xs)) + width - left, int(max(ys)) + width - top
    large = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    scaled = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in path]
    ImageDraw.Draw(large).line(scaled, 255, width * _OVERSAMPLE, joint="curve")
    paint(canvas, large.reduce(_OVERSAMPLE), left + size[0] / 2, top + size[1] / 2, ink, Ink.SHADE)


def _label(canvas: Image.Image, runner: Runner, y: float) -> None:
    left, right = _LABEL_LEFT + 90, WIDTH - 34
    lanes.lane(WIDTH - EDGE - _LABEL_LEFT, _LABEL_HEIGHT, own=runner.own).put_left(canvas, _LABEL_LEFT, y)
    people.ball(runner.badge, 64, Ink.SHADE).put(canvas, _LABEL_LEFT + 46, y)
    people.name(runner.badge, 40, Ink.PAPER, Ink.SHADE, right - left).put_left(canvas, left, y - 22)
    total = str(runner.totals[-1])
    words(total, 44, Ink.GOLD if runner.leads else Ink.PAPER, Ink.SHADE).put_right(canvas, right, y + 24)
    room = right - left - round(text_width(total, 44)) - 12
    words(runner.place, SMALL, Ink.GOLD if runner.leads else Ink.MIST, Ink.SHADE, room).put_left(canvas, left, y + 26)
