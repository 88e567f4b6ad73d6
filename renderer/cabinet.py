"""A trophy cabinet: shelves of cups, and a medal for each honour."""

from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageChops

from renderer import encode, lanes, people, stars
from renderer.lanes import EDGE, FULL_WIDTH, HEAD, SMALL
from renderer.paint import box, curve, disc, felt, mirrored, paint, polygons, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

_GAP, _SHELF_HEIGHT, _MOST_CUPS, _CUP_PITCH = 10, 208, 4, 94
_HONOURS_TOP = HEAD + _SHELF_HEIGHT + _GAP
_MEDAL = 42
_BOWL = mirrored(curve([(0, 0), (0, 0.4), (0.15, 0.58), (0.41, 0.64), (0.43, 0.85), (0.35, 0.88), (0.15, 1)]))


class Shelf(NamedTuple):
    cups: int
    label: str
    """What the cups are for, and how many there are, since a shelf holds only a few."""


@dataclass(frozen=True, slots=True)
class CabinetScene:
    badge: Badge
    shelves: tuple[Shelf, Shelf]
    honours: tuple[tuple[str, bool], ...]
    """The name of each honour, and whether it has been won. There is room for fourteen."""
    stars: int = 0


def cabinet_png(scene: CabinetScene, look: Look) -> bytes:
    canvas, half = felt().copy(), (FULL_WIDTH - _GAP) // 2
    taken = stars.count(canvas, str(scene.stars), WIDTH - EDGE - 12, HEAD / 2) if scene.stars else 0
    people.ball_and_name(canvas, scene.badge, EDGE + 12, HEAD / 2, 50, FULL_WIDTH - 24 - taken, Ink.FELT)
    for at, shelf in enumerate(scene.shelves):
        _shelf(canvas, shelf, EDGE + at * (half + _GAP) + half / 2, half)
    height, rows = HEIGHT - EDGE - _HONOURS_TOP, ceil(len(scene.honours) / 2)
    lanes.lane(FULL_WIDTH, height).put(canvas, WIDTH / 2, _HONOURS_TOP + height / 2)
    for at, (name, won) in enumerate(scene.honours):
        left, y = EDGE + 16 + at // rows * half, _HONOURS_TOP + 10 + (at % rows + 0.5) * (height - 20) / rows
        _medal(canvas, left + _MEDAL / 2, y, won)
        label = words(name, SMALL, Ink.PAPER if won else Ink.GRASS, Ink.SHADE, half - _MEDAL - 32)
        label.put_left(canvas, left + _MEDAL + 12, y)
    return encode.png(canvas, look)


def _shelf(canvas: Image.Image, shelf: Shelf, x: float, width: int) -> None:
    lanes.lane(width, _SHELF_HEIGHT).put(canvas, x, HEAD + _SHELF_HEIGHT / 2)
    count = min(_MOST_CUPS, shelf.cups) or 1
    for at in range(count):
        across = x + (at - (count - 1) / 2) * _CUP_PITCH
        paint(canvas, _cup(), across, HEAD + 78, Ink.GOLD if shelf.cups else Ink.FELT, Ink.SHADE)
    paint(canvas, box(width - 32, 10, 4), x, HEAD + 137, Ink.GRASS, Ink.SHADE)
    ink = Ink.PAPER if shelf.cups else Ink.GRASS
    words(shelf.label, 38, ink, Ink.SHADE, width - 32).put(canvas, x, HEAD + 173)


@cache
def _cup() -> Image.Image:
    handles, bowl = Image.new("L", (88, 108)), Image.new("L", (88, 108))
    for left in (0, 48):
        handles.paste(disc(40, 6), (left, 10))
    bowl.paste(polygons(62, 108, _BOWL), (13, 0))
    return ImageChops.lighter(handles, bowl)


def _medal(canvas: Image.Image, x: float, y: float, won: bool) -> None:
    """Draw a gold medal with a star, or an empty ring for an honour that is still to win."""
    paint(canvas, disc(_MEDAL, 0 if won else 3), x, y, Ink.GOLD if won else Ink.GRASS, Ink.SHADE)
    if won:
        paint(canvas, stars.star(30), x, y - 1, Ink.DARK, Ink.GOLD)
