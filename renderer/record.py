"""A member's record: three figures, and how near each of their latest holes came to the flag."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from renderer import encode, lanes, people
from renderer.lanes import EDGE, FULL_WIDTH, SMALL
from renderer.paint import Stamp, box, disc, felt, paint, polygons, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_HOLES = 10
_TILES_TOP, _TILE_HEIGHT, _GAP = 96, 196, 10
_HOLES_TOP = _TILES_TOP + _TILE_HEIGHT + _GAP
_CUP, _TEE = _HOLES_TOP + 128, HEIGHT - 58
_BALL, _PITCH = 60, 78


@dataclass(frozen=True, slots=True)
class RecordScene:
    badge: Badge
    figures: tuple[tuple[str, str], ...]
    """A few figures, each with the label that goes under it."""
    caption: str
    cards_left: tuple[int, ...]
    """The cards left on each of at most `MOST_HOLES` holes, oldest first."""


def record_png(scene: RecordScene, look: Look) -> bytes:
    canvas, width = felt().copy(), (FULL_WIDTH + _GAP) // len(scene.figures) - _GAP
    people.ball_and_name(canvas, scene.badge, EDGE + 12, _TILES_TOP / 2, 56, FULL_WIDTH - 24, Ink.FELT)
    for at, (figure, label) in enumerate(scene.figures):
        _tile(canvas, figure, label, EDGE + at * (width + _GAP) + width / 2, width)
    lanes.lane(FULL_WIDTH, HEIGHT - EDGE - _HOLES_TOP).put(canvas, WIDTH / 2, (HEIGHT - EDGE + _HOLES_TOP) / 2)
    words(scene.caption, SMALL, Ink.MIST, Ink.SHADE, FULL_WIDTH - 40).put(canvas, WIDTH / 2, _HOLES_TOP + 34)
    for at in range(MOST_HOLES):
        x = WIDTH / 2 + (at - (MOST_HOLES - 1) / 2) * _PITCH
        if at < len(scene.cards_left):
            _hole(canvas, scene.badge, scene.cards_left[at], x)
        else:
            paint(canvas, box(44, _TEE - _CUP + 56, 22, 2), x, (_TEE + _CUP) / 2, Ink.GRASS, Ink.SHADE)
    return encode.png(canvas, look)


def _tile(canvas: Image.Image, figure: str, label: str, x: float, width: int) -> None:
    lanes.lane(width, _TILE_HEIGHT).put(canvas, x, _TILES_TOP + _TILE_HEIGHT / 2)
    words(figure, 88, Ink.GOLD, Ink.SHADE, width - 28).put(canvas, x, _TILES_TOP + 64)
    rows = lanes.wrapped(label, SMALL, width - 24)
    for at, row in enumerate(rows):
        y = _TILES_TOP + 146 + (at - (len(rows) - 1) / 2) * (SMALL + 2)
        words(row, SMALL, Ink.PAPER, Ink.SHADE, width - 24).put(canvas, x, y)


def _hole(canvas: Image.Image, badge: Badge, cards_left: int, x: float) -> None:
    """Draw an upright fairway, with a ball that bears the cards left. A cleared hole's ball is gold, in the cup."""
    for stamp, across, y in _fairway():
        stamp.put(canvas, x + across, y)
    if cards_left:
        y = _CUP + 44 + (_TEE - _CUP - 44) * lanes.distance(cards_left)
        people.ball(badge._replace(initial=str(cards_left)), _BALL, Ink.GRASS).put(canvas, x, y)
    else:
        paint(canvas, disc(_BALL), x, _CUP, Ink.GOLD, Ink.SHADE)
        tick = polygons(36, 30, [(0, 0.58), (0.16, 0.4), (0.37, 0.62), (0.83, 0), (1, 0.17), (0.38, 1)])
        paint(canvas, tick, x, _CUP, Ink.DARK, Ink.GOLD)


@cache
def _fairway() -> list[tuple[Stamp, int, float]]:
    """Return the parts of a fairway, each with its distance right of the middle, and its y."""
    return [
        (Stamp.of(box(44, _TEE - _CUP + 56, 22), Ink.GRASS, Ink.SHADE), 0, (_TEE + _CUP) / 2),
        (Stamp.of(disc(20), Ink.DARK, Ink.GRASS), 0, _CUP),
        (Stamp.of(polygons(28, 22, [(0, 0), (1, 0.5), (0, 1)]), Ink.CORAL, Ink.SHADE), 16, _CUP - 49),
        (Stamp.of(box(4, 60, 2), Ink.PAPER, Ink.SHADE), 0, _CUP - 30),
    ]
