"""The result of a match on the tour: the opponent's face, each side's holes, and the stars."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from renderer import encode, lanes, people, stars
from renderer.lanes import EDGE, FULL_WIDTH, SMALL
from renderer.paint import box, felt, paint, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import WIDTH, Look

_FACE, _TEXT_LEFT = 168, 212
_HEADINGS_Y, _LANES_Y, _LANE_HEIGHT, _STARS_Y = 212, (282, 380), 92, 498
_COLUMNS, _CELL_WIDTH = (402, 506, 610, 748), 96


class Figure(NamedTuple):
    text: str
    won: bool = False
    """The figure is the lower of the two, and stands on gold."""


class Side(NamedTuple):
    badge: Badge
    figures: tuple[Figure, ...]
    """Three holes, and their total."""


@dataclass(frozen=True, slots=True)
class TourMatchScene:
    headline: str
    subtitle: str
    headings: tuple[str, ...]
    sides: tuple[Side, Side]
    """The member, and then the opponent."""
    stars: tuple[tuple[str, bool], ...]
    """What each of the three stars is for, and whether it was earned."""


def tour_match_png(scene: TourMatchScene, look: Look) -> bytes:
    canvas, room = felt().copy(), WIDTH - _TEXT_LEFT - 2 * EDGE
    people.ball(scene.sides[1].badge, _FACE, Ink.FELT).put_left(canvas, 2 * EDGE, 106)
    words(scene.headline, 68, Ink.GOLD, Ink.FELT, room).put_left(canvas, _TEXT_LEFT, 72)
    words(scene.subtitle, SMALL, Ink.MIST, Ink.FELT, room).put_left(canvas, _TEXT_LEFT, 140)
    for heading, x in zip(scene.headings, _COLUMNS, strict=True):
        words(heading, SMALL, Ink.MIST, Ink.FELT, 130).put(canvas, x, _HEADINGS_Y)
    for side, y in zip(scene.sides, _LANES_Y, strict=True):
        _lane(canvas, side, y)
    for at, (label, earned) in enumerate(scene.stars):
        middle = WIDTH / 2 + (at - 1) * 270
        stars.put(canvas, middle, _STARS_Y, 116, earned=earned, on=Ink.FELT)
        rows = lanes.wrapped(label, SMALL, 256)
        for number, row in enumerate(rows):
            y = _STARS_Y + 102 + (2 * number + 1 - len(rows)) * (SMALL + 2) // 2
            words(row, SMALL, Ink.PAPER if earned else Ink.MIST, Ink.FELT, 256).put(canvas, middle, y)
    return encode.png(canvas, look)


def _lane(canvas: Image.Image, side: Side, y: float) -> None:
    lanes.lane(FULL_WIDTH, _LANE_HEIGHT).put(canvas, WIDTH / 2, y)
    people.ball_and_name(canvas, side.badge, EDGE + 16, y, 50, _COLUMNS[0] - _CELL_WIDTH // 2 - EDGE - 24, Ink.SHADE)
    for figure, x in zip(side.figures, _COLUMNS, strict=True):
        ground, ink = (Ink.GOLD, Ink.DARK) if figure.won else (Ink.SHADE, Ink.PAPER)
        if figure.won:
            paint(canvas, box(_CELL_WIDTH, _LANE_HEIGHT - 20, 16), x, y, ground, Ink.SHADE)
        words(figure.text, 52, ink, ground, _CELL_WIDTH - 10).put(canvas, x, y)
