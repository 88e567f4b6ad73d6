"""The week's match: how it stands, and each side's score on each day."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from renderer import encode, people
from renderer.lanes import EDGE, FULL_WIDTH, SMALL
from renderer.paint import box, disc, felt, paint, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import WIDTH, Look

_PITCH, _CELL_WIDTH, _CELL_HEIGHT = 116, 106, 116
_DAYS_Y, _TO_CELLS, _TO_NAME = 420, 92, 196


class DayCell(NamedTuple):
    figure: str = ""
    won: bool = False
    """The cell is gold. With no figure, it has a dot."""
    counts: bool = True
    """A day that is not part of the match, or that was excused, is drawn as an outline."""


class MatchSide(NamedTuple):
    badge: Badge
    days: tuple[DayCell, ...]


@dataclass(frozen=True, slots=True)
class MatchScene:
    headline: str
    subtitle: str
    weekdays: tuple[str, ...]
    """A short name for each day, from Monday."""
    today: int | None
    """The index of the day in progress, whose name stands out."""
    sides: tuple[MatchSide, MatchSide]


def match_png(scene: MatchScene, look: Look) -> bytes:
    canvas = felt().copy()
    words(scene.headline, 84, Ink.GOLD, Ink.FELT, FULL_WIDTH - 24).put(canvas, WIDTH / 2, 66)
    words(scene.subtitle, 44, Ink.MIST, Ink.FELT, FULL_WIDTH - 24).put(canvas, WIDTH / 2, 146)
    for at, name in enumerate(scene.weekdays):
        ink = Ink.GOLD if at == scene.today else Ink.MIST
        words(name, SMALL + 4, ink, Ink.FELT, _CELL_WIDTH).put(canvas, _middle(at), _DAYS_Y)
    for side, down in zip(scene.sides, (-1, 1), strict=True):
        people.ball_and_name(canvas, side.badge, EDGE + 8, _DAYS_Y + down * _TO_NAME, 46, FULL_WIDTH - 16, Ink.FELT)
        for at, cell in enumerate(side.days):
            _cell(canvas, cell, _middle(at), _DAYS_Y + down * _TO_CELLS)
    return encode.png(canvas, look)


def _middle(day: int) -> float:
    return WIDTH / 2 + (day - 3) * _PITCH


def _cell(canvas: Image.Image, cell: DayCell, x: float, y: float) -> None:
    if not cell.counts:
        paint(canvas, box(_CELL_WIDTH, _CELL_HEIGHT, 18, 3), x, y, Ink.SHADE, Ink.FELT)
        words(cell.figure, 56, Ink.MIST, Ink.FELT, _CELL_WIDTH - 12).put(canvas, x, y)
        return
    ground, ink = (Ink.GOLD, Ink.DARK) if cell.won else (Ink.SHADE, Ink.PAPER)
    paint(canvas, box(_CELL_WIDTH, _CELL_HEIGHT, 18), x, y, ground, Ink.FELT)
    if cell.won and not cell.figure:
        paint(canvas, disc(20), x, y, ink, ground)
    words(cell.figure, 56, ink, ground, _CELL_WIDTH - 12).put(canvas, x, y)
