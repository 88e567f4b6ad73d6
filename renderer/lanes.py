"""Dark rounded lanes on felt, and the headings above them, for the pictures of standings."""

from functools import lru_cache
from math import sqrt

from PIL import Image

from renderer.paint import Stamp, box, felt, paint, text_width, words
from renderer.palette import Ink
from renderer.scene import WIDTH

EDGE = 12
FULL_WIDTH = WIDTH - 2 * EDGE
HEAD = 84
"""The height of a picture's heading."""
SMALL = 34
"""The smallest letters that can be read when a picture is 300 pixels wide."""
_CARDS = 35


def distance(cards_left: float) -> float:
    """Return how far back along a fairway a ball lies, from 0 for one card left to 1 for all of them.

    Most holes end with few cards left, so those counts get most of the fairway.
    """
    return max(0.0, (sqrt(min(cards_left, _CARDS)) - 1) / (sqrt(_CARDS) - 1))


@lru_cache(maxsize=32)
def lane(width: int, height: int, *, own: bool = False) -> Stamp:
    """Return a lane. The viewer's own has a white rim."""
    panel = Stamp.of(box(width, height, 22), Ink.PAPER if own else Ink.SHADE, Ink.FELT)
    if own:
        paint(panel.pixels, box(width - 10, height - 10, 17), width / 2, height / 2, Ink.SHADE, Ink.PAPER)
    return panel


def strip(top: int, height: int, *, own: bool) -> Image.Image:
    """Return a strip of felt with a blank lane across it, to draw on and then paste at `top`."""
    tile = felt().crop((0, top, WIDTH, top + height))
    lane(FULL_WIDTH, height, own=own).put(tile, WIDTH / 2, height / 2)
    return tile


@lru_cache(maxsize=8)
def empty_lane(width: int, height: int) -> Stamp:
    return Stamp.of(box(width, height, 22, 3), Ink.SHADE, Ink.FELT)


def wrapped(text: str, size: int, fit: int) -> list[str]:
    """Return text as one line if it fits, and otherwise as the two lines that are nearest in width."""
    breaks = [[text[:at], text[at + 1 :]] for at, letter in enumerate(text) if letter == " "]
    if text_width(text, size) <= fit or not breaks:
        return [text]
    return min(breaks, key=lambda halves: max(text_width(half, size) for half in halves))


def title(canvas: Image.Image, text: str, fit: int) -> None:
    """Draw a title at the left of the heading. A long one takes two smaller lines, split at a dot if it has one."""
    size = next((size for size in (50, 40) if text_width(text, size) <= fit), SMALL)
    rows = text.split(" · ", 1) if " · " in text and text_width(text, size) > fit else wrapped(text, size, fit)
    for at, row in enumerate(rows):
        y = HEAD / 2 + 2 + (at - (len(rows) - 1) / 2) * (SMALL + 2)
        words(row, size, Ink.PAPER, Ink.FELT, fit).put_left(canvas, EDGE + 16, y)
