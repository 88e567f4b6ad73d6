"""The tour's map: a fairway that winds past nine opponents, each with their stars."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops

from renderer import encode, lanes, people, stars
from renderer.lanes import EDGE, FULL_WIDTH, HEAD, SMALL
from renderer.paint import box, disc, felt, mirrored, paint, polygons, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

_COLUMNS, _ROWS = (170, 420, 670), (150, 342, 534)
_FACE, _FAIRWAY, _PLATE_WIDTH, _PLATE_HEIGHT, _TO_PLATE = 124, 64, 228, 50, 84
_MOST_STARS, _STAR, _NUMBER = 3, 32, 48
_TREES = (34, 130), (76, 166), (30, 220), (812, 452), (770, 514), (812, 560)
_PINE = mirrored([(0.5, 0), (0.16, 0.42), (0.3, 0.42), (0, 0.84), (0.42, 0.84), (0.42, 1)])


class Stop(NamedTuple):
    badge: Badge
    stars: int | None
    """None while the opponent is locked."""


@dataclass(frozen=True, slots=True)
class TourMapScene:
    title: str
    stops: tuple[Stop, ...]
    """Nine opponents, in the order in which they are met."""
    chosen: int
    """The index of the stop that is ringed and flagged."""


def tour_map_png(scene: TourMapScene, look: Look) -> bytes:
    canvas, earned = _course().copy(), sum(stop.stars or 0 for stop in scene.stops)
    taken = stars.count(canvas, f"{earned}/{_MOST_STARS * len(scene.stops)}", WIDTH - EDGE - 12, HEAD / 2)
    lanes.title(canvas, scene.title, FULL_WIDTH - 40 - taken)
    for at, stop in enumerate(scene.stops):
        row, step = divmod(at, len(_COLUMNS))
        x, y = _COLUMNS[~step if row % 2 else step], _ROWS[row]
        if at == scene.chosen:
            _flag(canvas, x + 84, y - 26)
            paint(canvas, disc(_FACE + 20), x, y, Ink.GOLD, Ink.FELT)
        people.ball(stop.badge, _FACE, Ink.GOLD if at == scene.chosen else Ink.FELT).put(canvas, x, y)
        people.ball(Badge("", str(at + 1), None), _NUMBER, Ink.GRASS).put(canvas, x - _FACE / 2, y - 10)
        _plate(canvas, stop, x, y + _TO_PLATE, chosen=at == scene.chosen)
    return encode.png(canvas, look)


@cache
def _course() -> Image.Image:
    """Return the felt with the fairway, which turns at the right and then at the left, and a few trees."""
    canvas, fairway = felt().copy(), Image.new("L", (WIDTH, HEIGHT))
    half, bend = _FAIRWAY // 2, _ROWS[1] - _ROWS[0] + _FAIRWAY
    loop = box(WIDTH - 2 * EDGE, bend, bend // 2, _FAIRWAY)
    fairway.paste(loop.crop((WIDTH // 2, 0, loop.width, bend)), (EDGE + WIDTH // 2, _ROWS[0] - half))
    fairway.paste(loop.crop((0, 0, WIDTH // 2, bend)), (EDGE, _ROWS[1] - half))
    for y in _ROWS:
        fairway.paste(255, (_COLUMNS[0], y - half, _COLUMNS[-1], y + half))
    paint(canvas, fairway, WIDTH / 2, HEIGHT / 2, Ink.GRASS, Ink.FELT)
    for x, y in _TREES:
        paint(canvas, polygons(48, 76, _PINE), x, y, Ink.SHADE, Ink.FELT)
    return canvas


def _flag(canvas: Image.Image, x: float, y: float) -> None:
    paint(canvas, box(6, 76, 2), x, y, Ink.PAPER, Ink.FELT)
    paint(canvas, polygons(40, 30, [(0, 0), (1, 0.5), (0, 1)]), x + 23, y - 23, Ink.RED, Ink.FELT)


def _plate(canvas: Image.Image, stop: Stop, x: float, y: float, *, chosen: bool) -> None:
    paint(canvas, box(_PLATE_WIDTH, _PLATE_HEIGHT, 20), x, y, Ink.SHADE, Ink.FELT)
    ink, room = Ink.GOLD if chosen else Ink.MIST if stop.stars is None else Ink.PAPER, _PLATE_WIDTH / 2 - 12
    words(stop.badge.name, SMALL, ink, Ink.SHADE, int(room)).put_left(canvas, x - room, y)
    if stop.stars is None:
        paint(canvas, _padlock(), x + room / 2, y, Ink.GRASS, Ink.SHADE)
        return
    for number in range(_MOST_STARS):
        stars.put(canvas, x + 26 + number * _STAR, y - 2, _STAR, earned=number < stop.stars, on=Ink.SHADE)


@cache
def _padlock() -> Image.Image:
    shackle, body = Image.new("L", (28, 34)), Image.new("L", (28, 34))
    shackle.paste(box(20, 30, 10, 4), (4, 0))
    body.paste(box(28, 20, 4), (0, 14))
    return ImageChops.lighter(shackle, body)
