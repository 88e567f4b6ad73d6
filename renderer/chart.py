"""The chart of a hole's expected score, move by move. Up is better, as on the form chart, so a mistake is a fall."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist, floor
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from renderer import encode
from renderer.paint import Point, Stamp, box, disc, paint, polygons, signed, words
from renderer.palette import Ink
from renderer.scene import HEIGHT, WIDTH, Look
from renderer.sheets import sheet

_LEFT, _RIGHT, _TOP, _BOTTOM = 116, 790, 222, 556
"""The edges of the area in which the line is plotted."""
_ROOM = 34
"""The pixels above and below that area that the mistakes' numbers may use."""
_ENDS, _FOOT = 156, HEIGHT - 40
_LEAST_SPAN = 6
"""The least range of the vertical axis, in strokes, so that a small change does not look large."""
_MAX_GRID_LINES = 6
_BADGE, _MAX_BADGES = 56, 9
_DIRECTIONS = ((0, -1), (0, 1), (0.7, -0.7), (-0.7, 0.7), (-0.7, -0.7), (0.7, 0.7), (1, 0), (-1, 0))
_OVERSAMPLE = 3


@dataclass(frozen=True, slots=True)
class ChartScene:
    expected: tuple[float, ...]
    """The expected score before each move, and after the last."""
    mistakes: tuple[int, ...]
    """The indices of the mistaken moves, worst first. All are marked, and numbered until a number finds no room."""
    title: str
    start: str
    end: str
    across: str
    """What the horizontal axis counts."""
    clear: str
    """The label of the line at zero, which is drawn if the chart reaches it."""
    subtitle: str = "Expected score · up is better"
    key: str = ""
    """What a numbered red mark means. It is drawn if there is a mistake."""


class _Scale(NamedTuple):
    best: int
    worst: int

    @classmethod
    def of(cls, scores: Sequence[float]) -> Self:
        spare = max(0, _LEAST_SPAN - (max(scores) - min(scores))) / 2
        return cls(floor(min(scores) - spare), ceil(max(scores) + spare))

    def y(self, score: float) -> float:
        return _TOP + (_BOTTOM - _TOP) * (score - self.best) / (self.worst - self.best)

    def round_scores(self) -> list[int]:
        step = next((step for step in (2, 5, 10) if self.worst - self.best < step * _MAX_GRID_LINES), 20)
        return [score for score in range(self.best, self.worst + 1) if score % step == 0]


def chart_png(scene: ChartScene, look: Look) -> bytes:
    canvas, scale = sheet(scene.title, scene.subtitle), _Scale.of(scene.expected)
    scores = scene.expected if len(scene.expected) > 1 else scene.expected * 2
    points = [(_LEFT + (_RIGHT - _LEFT) * at / (len(scores) - 1), scale.y(score)) for at, score in enumerate(scores)]
    falls = [(points[at], points[at + 1]) for at in scene.mistakes]
    spots = [_between(*fall, 0.5) for fall in falls]
    taken = [point for pair in pairwise(points) for point in _along(*pair)]

    _axes(canvas, scale)
    _foot(canvas, scene.across, scene.key if scene.mistakes else "")
    if scale.best <= 0 <= scale.worst:
        taken += _zero(canvas, scene.clear, scale.y(0), taken)
    badges = _badges(spots, taken)
    _draw_lines(canvas, [points], 7, Ink.DARK)
    _ends(canvas, scene, points[0], points[-1])
    _draw_lines(canvas, zip(spots, badges, strict=False), 4, Ink.RED)
    _draw_lines(canvas, falls, 14, Ink.RED)
    diamond = polygons(34, 34, [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])
    for spot in spots:
        paint(canvas, diamond, *spot, Ink.RED, Ink.PAPER)
    for number, badge in enumerate(badges, 1):
        paint(canvas, disc(_BADGE), *badge, Ink.RED, Ink.PAPER)
        words(str(number), 42, Ink.PAPER, Ink.RED).put(canvas, *badge)
    return encode.png(canvas, look)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _along(start: Point, end: Point) -> list[Point]:
    steps = ceil(dist(start, end) / 10)
    return [_between(start, end, step / steps) for step in range(steps + 1)]


def _draw_lines(canvas: Image.Image, paths: Iterable[Sequence[Point]], width: int, ink: Ink) -> None:
    """Draw smooth lines with round joints and ends."""
    large = Image.new("L", (WIDTH * _OVERSAMPLE, HEIGHT * _OVERSAMPLE))
    pen = ImageDraw.Draw(large)
    for path in paths:
        scaled = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in path]
        pen.line(scaled, 255, width * _OVERSAMPLE)
        reach = width * _OVERSAMPLE / 2 - 1
        for x, y in scaled:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    paint(canvas, large.reduce(_OVERSAMPLE), WIDTH / 2, HEIGHT / 2, ink, Ink.PAPER)


def _axes(canvas: Image.Image, scale: _Scale) -> None:
    for score in scale.round_scores():
        y = round(scale.y(score))
        words(signed(score), 34, Ink.DARK, Ink.PAPER, 64).put(canvas, 56, y)
        for x in range(_LEFT - 20, WIDTH - 24, 12) if score else ():
            canvas.paste(Ink.EDGE, (x, y - 1, x + 3, y + 1))


def _foot(canvas: Image.Image, across: str, key: str) -> None:
    """Label the horizontal axis. A key to the mistakes' marks takes the right of that line."""
    label, x = words(across, 32, Ink.DARK, Ink.PAPER, 160 if key else 600), 130 if key else WIDTH / 2
    label.put(canvas, x, _FOOT)
    if key:
        meaning = words(key, 34, Ink.DARK, Ink.PAPER, 440)
        meaning.put_right(canvas, _RIGHT + 14, _FOOT)
        paint(canvas, disc(36), _RIGHT - meaning.mask.width - 16, _FOOT, Ink.RED, Ink.PAPER)
    arrow = polygons(40, 22, [(0, 0.4), (0.55, 0.4), (0.55, 0), (1, 0.5), (0.55, 1), (0.55, 0.6), (0, 0.6)])
    paint(canvas, arrow, x + label.mask.width / 2 + 34, _FOOT, Ink.DARK, Ink.PAPER)


def _zero(canvas: Image.Image, text: str, y: float, taken: Sequence[Point]) -> list[Point]:
    """Draw the line at zero, and its label where there is most room. Return points that cover the label."""
    canvas.paste(Ink.GRASS, (_LEFT - 20, round(y) - 3, WIDTH - 24, round(y) + 3))
    if not text:
        return []
    label = words(text, 32, Ink.DARK, Ink.PAPER, 260)
    half = label.mask.width // 2

    def room(place: Point) -> float:
        return min(60, *(max(abs(x - place[0]) - half, abs(y - place[1]) - 16) for x, y in taken))

    columns = range(_LEFT + half, _RIGHT - half, 40)
    x, y = max(((x, y + side) for side in (-24, 26) for x in columns), key=room)
    label.put(canvas, x, y)
    return [(x + along, y + down) for along in range(-half, half + 1, 10) for down in (-12, 12)]


def _badges(spots: Sequence[Point], taken: Sequence[Point]) -> list[Point]:
    """Return places for the mistakes' numbers, each near its spot and clear of the line and of the other numbers."""
    placed: list[Point] = []
    taken = list(taken)
    for spot in spots[:_MAX_BADGES]:
        near = [(spot[0] + x * reach, spot[1] + y * reach) for reach in (62, 90, 120) for x, y in _DIRECTIONS]
        free = [place for place in near if _has_room(spot, place, taken, placed)]
        if not free:
            break
        placed.append(next((place for place in free if not _crosses(spot, place, taken)), free[0]))
        taken += _along(spot, placed[-1])
    return placed


def _has_room(spot: Point, place: Point, taken: Sequence[Point], badges: Sequence[Point]) -> bool:
    radius = _BADGE / 2
    return (
        _LEFT <= place[0] <= _RIGHT
        and _TOP - _ROOM + radius <= place[1] <= _BOTTOM + _ROOM - radius
        and all(dist(place, point) > radius + 14 for point in taken)
        and all(dist(place, badge) > _BADGE + 6 for badge in badges)
        and all(dist(point, badge) > radius + 4 for point in _along(spot, place) for badge in badges)
    )


def _crosses(spot: Point, place: Point, taken: Sequence[Point]) -> bool:
    """Return whether the stem from a spot to its number meets anything, once it has left the spot."""
    return any(dist(point, other) < 10 for point in _along(spot, place) if dist(point, spot) > 28 for other in taken)


def _ends(canvas: Image.Image, scene: ChartScene, first: Point, last: Point) -> None:
    """Mark the line's start with a ring and its end with a square, and repeat each above, beside its label."""
    hollow, ring, square = (
        Stamp.of(disc(26), Ink.PAPER, Ink.DARK),
        Stamp.of(disc(30, 7), Ink.DARK, Ink.PAPER),
        Stamp.of(box(26, 26, 4), Ink.DARK, Ink.PAPER),
    )
    hollow.put(canvas, *first)
    ring.put(canvas, *first)
    square.put(canvas, *last)
    start, end = (words(text, 40, Ink.DARK, Ink.PAPER, 340) for text in (scene.start, scene.end))
    ring.put(canvas, 48, _ENDS)
    start.put(canvas, 74 + start.mask.width / 2, _ENDS)
    square.put(canvas, _RIGHT, _ENDS)
    end.put(canvas, _RIGHT - 26 - end.mask.width / 2, _ENDS)
