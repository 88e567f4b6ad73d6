"""The field: a lane for each player, with a ball that lies as far from the flag as they had cards left."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from renderer import encode, lanes, people
from renderer.lanes import EDGE
from renderer.paint import Stamp, box, curve, felt, oval, paint, polygons, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_LANES = 6
_GAP, _FOOTER = 10, 56
_FEW_PITCH = 128
"""Up to three lanes have this pitch, and a putting green fills the rest. More lanes share the whole height."""
_PLACE_X, _NAME_LEFT, _NAME_WIDTH = 58, 100, 228
_TEE, _CUP, _FIGURE_RIGHT = 374, 668, 806
_BALL = 58
_WHOLE = oval(0.5, 0.5, 0.5, 0.5)
_FLAG = curve([(0, 0), (0.3, 0), (0.6, 0.4), (1, 0.45), (0.7, 0.75), (0.3, 0.75), (0, 1)])


class FieldLane(NamedTuple):
    badge: Badge
    place: str = ""
    figure: str = ""
    cards_left: float | None = None
    """None for a player with no result, whose lane shows `note` in place of a fairway."""
    note: str = ""
    """A few words under the name, such as the time that broke a tie."""
    leads: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class FieldScene:
    lanes: tuple[FieldLane, ...]
    """At most `MOST_LANES`."""
    footer: str = ""
    """A line under the lanes. With no lanes, it is the picture's message."""


def field_png(scene: FieldScene, look: Look) -> bytes:
    if not scene.lanes:
        return encode.png(_empty_course(scene.footer), look)
    room = HEIGHT - 2 * EDGE + _GAP - (_FOOTER if scene.footer else 0)
    pitch = (room // len(scene.lanes) if len(scene.lanes) > 3 else _FEW_PITCH) // 2 * 2
    canvas, bottom = felt().copy(), EDGE + pitch * len(scene.lanes)
    for at, lane in enumerate(scene.lanes):
        top = EDGE + at * pitch
        canvas.paste(_lane(lane, top, pitch - _GAP), (0, top))
    if scene.footer:
        words(scene.footer, 38, Ink.MIST, Ink.FELT, WIDTH - 60).put(canvas, WIDTH / 2, bottom + _FOOTER / 2 - 4)
    _scenery(canvas, bottom + (_FOOTER if scene.footer else 0))
    return encode.png(canvas, look)


@lru_cache(maxsize=16)
def _lane(lane: FieldLane, top: int, height: int) -> Image.Image:
    """Return a lane's tile. It is cached because everyone's picture of a field has the same leaders."""
    canvas, y, strong = lanes.strip(top, height, own=lane.own), height / 2, Ink.GOLD if lane.leads else Ink.PAPER
    words(lane.place, 44, Ink.GOLD if lane.leads else Ink.MIST, Ink.SHADE, 62).put(canvas, _PLACE_X, y)
    words(lane.figure, 60, strong, Ink.SHADE, 92).put_right(canvas, _FIGURE_RIGHT, y)
    name = people.name(lane.badge, 46, Ink.PAPER, Ink.SHADE, _NAME_WIDTH)
    if lane.cards_left is None:
        name.put_left(canvas, _NAME_LEFT, y)
        people.ball(lane.badge, _BALL, Ink.SHADE).put(canvas, _TEE, y)
        right = _FIGURE_RIGHT - (104 if lane.figure else 0)
        words(lane.note, 38, Ink.MIST, Ink.SHADE, right - _TEE - 46).put_left(canvas, _TEE + 46, y)
        return canvas
    name.put_left(canvas, _NAME_LEFT, y - 19 if lane.note else y)
    words(lane.note, 32, Ink.MIST, Ink.SHADE, _NAME_WIDTH).put_left(canvas, _NAME_LEFT, y + 21)
    for stamp, x, down in _fairway():
        stamp.put(canvas, x, y + down)
    people.ball(lane.badge, _BALL, Ink.GRASS).put(canvas, _lie(lane.cards_left), y + 12)
    return canvas


def _lie(cards_left: float) -> float:
    """Return the x of a ball."""
    if not cards_left:
        return _CUP
    nearest = _CUP - _BALL + 10
    return nearest - (nearest - _TEE) * lanes.distance(cards_left)


@cache
def _fairway() -> list[tuple[Stamp, float, int]]:
    """Return the parts of a fairway, each with its x and its distance below the middle of the lane."""
    return [
        (Stamp.of(box(_CUP - _TEE + 68, 40, 20), Ink.GRASS, Ink.SHADE), (_TEE + _CUP) / 2, 12),
        (Stamp.of(polygons(36, 16, _WHOLE), Ink.DARK, Ink.GRASS), _CUP, 14),
        (Stamp.of(polygons(34, 24, _FLAG), Ink.CORAL, Ink.SHADE), _CUP + 19, -27),
        (Stamp.of(box(4, 54, 2), Ink.PAPER, Ink.SHADE), _CUP, -12),
    ]


def _scenery(canvas: Image.Image, top: int) -> None:
    """Fill the felt below `top` with a putting green, if there is room for one."""
    if (room := HEIGHT - top) >= 200:
        _green(canvas, top + room // 2, min(room - 40, 330))


def _green(canvas: Image.Image, y: int, height: int) -> None:
    width, depth = min(680, height * 5 // 2), height // 3
    ground = y + height / 2 - depth / 2
    green = _oval(width, depth)
    paint(canvas, green, WIDTH / 2, ground + 8, Ink.SHADE, Ink.FELT)
    paint(canvas, green, WIDTH / 2, ground, Ink.GRASS, Ink.FELT)
    paint(canvas, _oval(width // 8, depth // 4), WIDTH / 2, ground, Ink.DARK, Ink.GRASS)
    pole = height - depth // 2
    flag = polygons(pole // 2, pole // 3, _FLAG)
    paint(canvas, flag, WIDTH / 2 + flag.width / 2 + 3, ground - pole + flag.height / 2 + 2, Ink.CORAL, Ink.FELT)
    paint(canvas, box(8, pole, 4), WIDTH / 2, ground - pole / 2, Ink.PAPER, Ink.FELT)


@cache
def _oval(width: int, height: int) -> Image.Image:
    return polygons(width, height, _WHOLE)


def _empty_course(message: str) -> Image.Image:
    canvas = felt().copy()
    words(message, 76, Ink.GOLD, Ink.FELT, WIDTH - 80).put(canvas, WIDTH / 2, 110)
    _green(canvas, 400, 380)
    return canvas
