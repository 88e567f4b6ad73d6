"""A part of a knockout's bracket: up to four matches of one round, and the matches that they lead to."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from PIL import Image

from renderer import encode, people
from renderer.paint import Stamp, box, disc, felt, paint, polygons, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_MATCHES = 4
_EDGE, _PADDING, _INSET, _LINE = 12, 6, 18, 6
_TITLE_Y, _NOTE_SIZE = 32, 34
_POINTER = 24
"""The room at the end of a row for the mark of a player who goes through."""


class Side(NamedTuple):
    badge: Badge
    figure: str = ""
    note: str = ""
    """A word or two: why there is no figure, or what broke a tie."""
    through: bool = False
    out: bool = False
    own: bool = False


Match = tuple[Side | None, ...]
"""Two sides, or one that has a bye, or none. None is a place that nobody has filled."""


class Column(NamedTuple):
    title: str
    matches: tuple[Match, ...]


@dataclass(frozen=True, slots=True)
class BracketScene:
    first: Column
    """One match, two or `MOST_MATCHES`."""
    second: Column | None = None
    """Half as many matches, each between the winners of two of the first."""
    footer: str = ""


class _Box(NamedTuple):
    """Where a match is drawn."""

    left: int
    width: int
    y: int
    row: int
    """The height of one side."""
    size: int
    """The size of its letters."""

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def ball(self) -> int:
        return self.size * 3 // 5 * 2


_ALONE = _Box(_EDGE, WIDTH - 2 * _EDGE, 340, 140, 68)
_SEMI_FINALS = [_Box(_EDGE, 560, y, 72, 44) for y in (148, 568)]
_FINAL = _Box(228, 600, 358, 80, 48)
_FOUR = [_Box(_EDGE, 510, 130 + 150 * at, 62, 38) for at in range(MOST_MATCHES)]
_TWO = [_Box(566, 262, y, 62, 38) for y in (205, 505)]


def bracket_png(scene: BracketScene, look: Look) -> bytes:
    canvas, count = felt().copy(), len(scene.first.matches)
    firsts, seconds = {1: ([_ALONE], []), 2: (_SEMI_FINALS, [_FINAL])}.get(count, (_FOUR, _TWO))
    _title(canvas, scene.first.title, firsts[0], _TITLE_Y if seconds else 130)
    for at, (match, place) in enumerate(zip(scene.first.matches, firsts, strict=False)):
        if match and scene.second and seconds:
            _connect(canvas, place, seconds[at // 2])
        _match(canvas, match, place)
    if scene.second and seconds:
        if count == 2:  # the lines from the semi-finals leave room only at the final's side
            title = words(scene.second.title, _FINAL.size, Ink.MIST, Ink.FELT, _FINAL.left - 3 * _EDGE)
            title.put_right(canvas, _FINAL.left - 20, _FINAL.y)
        else:
            _title(canvas, scene.second.title, seconds[0], _TITLE_Y)
        for match, place in zip(scene.second.matches, seconds, strict=False):
            _match(canvas, match, place)
    footer = words(scene.footer, _NOTE_SIZE, Ink.MIST, Ink.FELT, 244 if seconds else WIDTH - 60)
    footer.put_right(canvas, WIDTH - _EDGE - 4, HEIGHT - 32)
    return encode.png(canvas, look)


def _title(canvas: Image.Image, text: str, above: _Box, y: int) -> None:
    words(text, above.size, Ink.MIST, Ink.FELT, above.width).put(canvas, above.left + above.width / 2, y)


def _connect(canvas: Image.Image, start: _Box, end: _Box) -> None:
    """Draw the line from a match to the next, which it enters from the side or else from above or below."""
    half = _LINE // 2
    bend = (start.right + (end.left if end.left > start.right else end.right)) // 2
    canvas.paste(Ink.GRASS, (start.right, start.y - half, bend + half, start.y + half))
    canvas.paste(Ink.GRASS, (bend - half, min(start.y, end.y) - half, bend + half, max(start.y, end.y) + half))
    canvas.paste(Ink.GRASS, (bend, end.y - half, max(bend + 1, end.left), end.y + half))


def _match(canvas: Image.Image, match: Match, place: _Box) -> None:
    if not match:
        return
    _panel(place.width, place.row * len(match) + 2 * _PADDING).put_left(canvas, place.left, place.y)
    for at, side in enumerate(match):
        y = place.y + place.row * (2 * at + 1 - len(match)) // 2
        if side:
            _side(canvas, side, place, y)
        else:
            Stamp.of(disc(place.ball, 3), Ink.GRASS, Ink.SHADE).put_left(canvas, place.left + _INSET, y)


def _side(canvas: Image.Image, side: Side, place: _Box, y: int) -> None:
    left, right = place.left + _INSET, place.right - (_POINTER + 14 if side.figure or side.note else _INSET)
    if side.own:
        frame = box(place.width - 2 * _PADDING, place.row, 16, 4)
        paint(canvas, frame, place.left + place.width / 2, y, Ink.PAPER, Ink.SHADE)
    if side.through:
        paint(canvas, _pointer(), place.right - _POINTER, y, Ink.GOLD, Ink.SHADE)
    strong, note_size = Ink.GOLD if side.through else Ink.MIST if side.out else Ink.PAPER, place.size * 2 // 3
    for text, size, ink in ((side.figure, place.size + 4, strong), (side.note, max(_NOTE_SIZE, note_size), Ink.MIST)):
        if text:
            stamp = words(text, size, ink, Ink.SHADE, (right - left) // 2)
            stamp.put_right(canvas, right - 4, y)
            right -= stamp.mask.width + 18
    people.ball(side.badge, place.ball, Ink.SHADE).put_left(canvas, left, y)
    left += place.ball + 12
    people.name(side.badge, place.size, strong, Ink.SHADE, right - left).put_left(canvas, left, y)


@cache
def _panel(width: int, height: int) -> Stamp:
    return Stamp.of(box(width, height, 20), Ink.SHADE, Ink.FELT)


@cache
def _pointer() -> Image.Image:
    return polygons(16, 26, [(0, 0), (1, 0.5), (0, 1)])
