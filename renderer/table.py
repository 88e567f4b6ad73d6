"""A table: a lane for each member, with their place, their ball and name, and a few figures."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from renderer import encode, lanes, people
from renderer.lanes import EDGE, FULL_WIDTH, HEAD, SMALL
from renderer.paint import felt, text_width, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_ROWS = 9
_FEWEST_LANES = 5
"""Empty lanes fill a shorter table up to this many."""
_GAP, _RIGHT, _GUTTER, _WIDEST_COLUMN, _WIDEST_NOTE = 6, 806, 36, 170, 300


class TableRow(NamedTuple):
    badge: Badge
    place: str
    figures: tuple[str, ...]
    """One for each of the table's headings."""
    note: str = ""
    """A word or two between the name and the figures."""
    leads: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class TableScene:
    title: str
    headings: tuple[str, ...]
    """The names of the columns. The first is the main one, which is drawn largest, at the right-hand edge."""
    rows: tuple[TableRow, ...]
    """At most `MOST_ROWS`."""


class _Layout(NamedTuple):
    size: int
    """The size of a name's letters."""
    place_width: int
    columns: tuple[tuple[int, int], ...]
    """The right-hand edge and the width of each column."""
    free_to: int
    """Where the room for a name and a note ends."""


def table_png(scene: TableScene, look: Look) -> bytes:
    canvas, count = felt().copy(), max(_FEWEST_LANES, len(scene.rows))
    pitch = (HEIGHT - HEAD - EDGE + _GAP) // count
    layout, height = _layout(scene, min(50, pitch * 3 // 5)), pitch - _GAP
    lanes.title(canvas, scene.title, layout.free_to - EDGE - 16)
    for at, (heading, (right, width)) in enumerate(zip(scene.headings, layout.columns, strict=True)):
        words(heading, SMALL, Ink.MIST if at else Ink.GOLD, Ink.FELT, width).put_right(canvas, right, HEAD - 30)
    for at in range(count):
        top = HEAD + at * pitch
        if at < len(scene.rows):
            canvas.paste(_row(scene.rows[at], layout, top, height), (0, top))
        else:
            lanes.empty_lane(FULL_WIDTH, height).put(canvas, WIDTH / 2, top + height / 2)
    return encode.png(canvas, look)


def _layout(scene: TableScene, size: int) -> _Layout:
    columns, right = [], _RIGHT
    for at, heading in enumerate(scene.headings):
        cells = (text_width(row.figures[at], _figure_size(size, at)) for row in scene.rows)
        width = min(_WIDEST_COLUMN, ceil(max([text_width(heading, SMALL), *cells])) + 2)
        columns.append((right, width))
        right -= width + _GUTTER
    widest_place = ceil(max((text_width(row.place, size - 4) for row in scene.rows), default=0))
    return _Layout(size, widest_place and min(110, max(36, widest_place + 2)), tuple(columns), right)


def _figure_size(size: int, column: int) -> int:
    return max(SMALL, size - 8) if column else size + 6


@lru_cache(maxsize=48)
def _row(row: TableRow, layout: _Layout, top: int, height: int) -> Image.Image:
    """Return a row's tile. It is cached because everyone's picture of a table has the same first rows."""
    canvas, y = lanes.strip(top, height, own=row.own), height / 2
    size, left, right = layout.size, EDGE + 18, layout.free_to
    if width := layout.place_width:
        words(row.place, size - 4, Ink.GOLD if row.leads else Ink.MIST, Ink.SHADE, width).put(
            canvas, left + width / 2, y
        )
        left += width + 14
    for at, (figure, (edge, width)) in enumerate(zip(row.figures, layout.columns, strict=True)):
        ink = Ink.MIST if at else Ink.GOLD if row.leads else Ink.PAPER
        words(figure, _figure_size(size, at), ink, Ink.SHADE, width).put_right(canvas, edge, y)
    if row.note:
        note = words(row.note, SMALL, Ink.MIST, Ink.SHADE, min(_WIDEST_NOTE, (right - left) // 2))
        note.put_right(canvas, right, y)
        right -= note.mask.width + 14
    people.ball_and_name(canvas, row.badge, left, y, size, right - left, Ink.SHADE)
    return canvas
