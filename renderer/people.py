"""A member in a picture: a ball in their colour with their initial, and their name."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from renderer.faces import face
from renderer.paint import Stamp, disc, paint, text_width, words
from renderer.palette import BALLS, Ink

_LEAST_SQUEEZE = 0.7
"""A name is squeezed to about this share of its width. A longer one is cut short."""


class Badge(NamedTuple):
    name: str
    """A name that the font can draw."""
    initial: str
    colour: int | None
    """Any number, which picks one of `BALLS`. None gives a white ball, for someone who is no longer a member."""
    face: str = ""
    """One of `FACES`, which is drawn in place of the initial."""

    @property
    def ink(self) -> Ink:
        return Ink.PAPER if self.colour is None else BALLS[self.colour % len(BALLS)]


@lru_cache(maxsize=128)
def ball(badge: Badge, diameter: int, on: Ink) -> Stamp:
    """Return a member's ball. Its dark rim lets it lie across two colours."""
    stamp, middle, rim = Stamp.of(disc(diameter), Ink.DARK, on), diameter / 2, max(2, diameter // 20)
    if badge.face:
        stamp.pixels.paste(face(badge.face, diameter, badge.ink), mask=disc(diameter).point([0] * 255 + [255]))
        return stamp
    paint(stamp.pixels, disc(diameter - 2 * rim), middle, middle, badge.ink, Ink.DARK)
    words(badge.initial, diameter * 3 // 5, Ink.DARK, badge.ink, diameter * 3 // 5).put(stamp.pixels, middle, middle)
    return stamp


@lru_cache(maxsize=128)
def name(badge: Badge, size: int, ink: Ink, on: Ink, fit: int) -> Stamp:
    """Return a member's name, at most `fit` pixels wide."""
    text = badge.name
    if (excess := text_width(text, size) * _LEAST_SQUEEZE / fit) > 1:
        text = f"{text[: int(len(text) / excess) - 1].rstrip()}…"
    return words(text, size, ink, on, fit)


def ball_and_name(canvas: Image.Image, badge: Badge, left: int, y: float, size: int, fit: int, on: Ink) -> None:
    """Draw a ball with the name beside it, in letters of `size`, within `fit` pixels from `left`."""
    diameter = size * 3 // 5 * 2
    ball(badge, diameter, on).put_left(canvas, left, y)
    name(badge, size, Ink.PAPER, on, fit - diameter - 14).put_left(canvas, left + diameter + 14, y)
