"""Smooth shapes and text, painted in palette indices."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from renderer.palette import FELT_SHADES, FIRST_FELT_SHADE, Ink, ramp
from renderer.scene import HEIGHT, WIDTH

Point = tuple[float, float]
_OVERSAMPLE = 4
# A mask of the pixels to paste: below a coverage of 43, a ramp gives the colour underneath.
_TOUCHED = [0] * 43 + [255] * 213


class Stamp(NamedTuple):
    """A shape that has been given its colours, and is ready to paste."""

    pixels: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, shape: Image.Image, ink: Ink, on: Ink) -> "Stamp":
        return cls(shape.point(ramp(on, ink)), shape.point(_TOUCHED, "1"))

    def put(self, canvas: Image.Image, x: float, y: float) -> None:
        """Paste the stamp with its centre at (x, y)."""
        canvas.paste(self.pixels, (round(x - self.mask.width / 2), round(y - self.mask.height / 2)), self.mask)

    def put_left(self, canvas: Image.Image, left: float, y: float) -> None:
        self.put(canvas, left + self.mask.width / 2, y)

    def put_right(self, canvas: Image.Image, right: float, y: float) -> None:
        self.put(canvas, right - self.mask.width / 2, y)


def paint(canvas: Image.Image, shape: Image.Image, x: float, y: float, ink: Ink, on: Ink) -> None:
    """Paint `shape`, centred at (x, y), with edges that blend into `on`."""
    Stamp.of(shape, ink, on).put(canvas, x, y)


@lru_cache(maxsize=128)
def box(width: int, height: int, radius: int, outline: int = 0) -> Image.Image:
    """Return a rounded rectangle, or just its outline. Only the corners are oversampled, for speed."""
    side = 2 * radius * _OVERSAMPLE
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse(
        (0, 0, side - 1, side - 1), fill=None if outline else 255, outline=255, width=outline * _OVERSAMPLE
    )
    circle = large.reduce(_OVERSAMPLE)
    shape = Image.new("L", (width, height), 255)
    if outline:
        shape.paste(0, (outline, outline, width - outline, height - outline))
    for left, x in ((0, 0), (radius, width - radius)):
        for top, y in ((0, 0), (radius, height - radius)):
            shape.paste(circle.crop((left, top, left + radius, top + radius)), (x, y))
    return shape


def disc(diameter: int, outline: int = 0) -> Image.Image:
    return box(diameter, diameter, diameter // 2, outline)


def polygons(width: int, height: int, *outlines: Iterable[Point]) -> Image.Image:
    """Return a shape of filled polygons, whose points are fractions of its width and height."""
    large = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    for outline in outlines:
        ImageDraw.Draw(large).polygon([(x * large.width, y * large.height) for x, y in outline], fill=255)
    return large.reduce(_OVERSAMPLE)


def oval(x: float, y: float, across: float, down: float) -> list[Point]:
    return [(x + across * cos(step * pi / 32), y + down * sin(step * pi / 32)) for step in range(64)]


def curve(points: Sequence[Point]) -> list[Point]:
    """Return points along a chain of cubic Béziers, given as a start and then two controls and an end for each."""
    traced = []
    for at in range(0, len(points) - 1, 3):
        for step in range(17):
            t = step / 16
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            parts = [(w * x, w * y) for w, (x, y) in zip(weights, points[at : at + 4], strict=True)]
            traced.append((sum(x for x, _ in parts), sum(y for _, y in parts)))
    return traced


def mirrored(half: Sequence[Point]) -> list[Point]:
    """Return a symmetrical outline, given its left half."""
    return [*half, *((1 - x, y) for x, y in reversed(half))]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("font_roboto") / "files" / "Roboto-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def has_letter(letter: str) -> bool:
    """Return whether the font can draw a character. It draws any other as it does the unassigned U+FFFF."""
    return lettering(letter, 20) != lettering("\uffff", 20)


@lru_cache(maxsize=256)
def text_width(text: str, size: int) -> float:
    return _font(size).getlength(text)


def lettering(text: str, size: int, fit: int = WIDTH) -> Image.Image:
    """Return text as a shape, centred on the height of its capitals, and squeezed if it is wider than `fit`."""
    font = _font(size)
    left, _, right, _ = font.getbbox(text)
    shape = Image.new("L", (max(1, int(right - left)), size * 3 // 2))
    ImageDraw.Draw(shape).text((-left, round(shape.height / 2 + size * 0.355)), text, 255, font, anchor="ls")
    return shape.resize((fit, shape.height), Image.Resampling.LANCZOS) if shape.width > fit else shape


@lru_cache(maxsize=256)
def words(text: str, size: int, ink: Ink, on: Ink, fit: int = WIDTH) -> Stamp:
    return Stamp.of(lettering(text, size, fit), ink, on)


def signed(number: int) -> str:
    """Format a number with a real minus sign, which is as wide as a digit and hard to miss."""
    return str(number).replace("-", "−")


@cache
def felt() -> Image.Image:
    """Return the table's felt, lightest in the middle. Each row has one shade, so it compresses well."""
    shades = (FIRST_FELT_SHADE + round((FELT_SHADES - 4) * (1 - (2 * y / HEIGHT - 1) ** 2)) for y in range(HEIGHT))
    return Image.frombytes("L", (WIDTH, HEIGHT), b"".join(bytes([shade]) * WIDTH for shade in shades))
