"""The faces of the tour's animals, in flat colours with dark outlines."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from renderer.paint import Point, curve, mirrored, oval
from renderer.palette import Ink, ramp

_OVERSAMPLE = 4
_LINE = 0.018


class _Part(NamedTuple):
    ink: Ink | None
    """None for a line, which is neither closed nor filled."""
    points: Sequence[Point]
    """Fractions of the face's width and height."""


def _pair(ink: Ink | None, left: Sequence[Point]) -> list[_Part]:
    return [_Part(ink, left), _Part(ink, [(1 - x, y) for x, y in left])]


def _eyes(x: float, y: float, size: float, around: Ink | None = None) -> list[_Part]:
    rings = _pair(around, oval(x, y, 2 * size, 2 * size)) if around else []
    return [*rings, *_pair(Ink.DARK, oval(x, y, size, 1.15 * size))]


def _smile(y: float, half: float, depth: float) -> _Part:
    left, right = 0.5 - half, 0.5 + half
    return _Part(None, curve([(left, y), (left + half / 2, y + depth), (right - half / 2, y + depth), (right, y)]))


_TEETH = _pair(Ink.PAPER, [(0.45, 0.76), (0.5, 0.76), (0.5, 0.86), (0.45, 0.86)])
_SPINES = [
    (0.5 + (x - 0.5) * (0.74 if at % 2 else 1), 0.55 + (y - 0.55) * (0.74 if at % 2 else 1))
    for at, (x, y) in enumerate(oval(0.5, 0.55, 0.44, 0.46)[::2])
]
_PARTS = {
    "rabbit": [
        *_pair(Ink.PAPER, oval(0.37, 0.29, 0.095, 0.23)),
        *_pair(Ink.PINK, oval(0.37, 0.28, 0.04, 0.14)),
        _Part(Ink.PAPER, oval(0.5, 0.66, 0.3, 0.25)),
        *_eyes(0.38, 0.6, 0.03),
        *_TEETH,
        _Part(Ink.PINK, mirrored([(0.44, 0.68), (0.5, 0.76)])),
    ],
    "mole": [
        _Part(Ink.LILAC, oval(0.5, 0.62, 0.31, 0.44)),
        *_pair(None, curve([(0.31, 0.45), (0.34, 0.39), (0.4, 0.39), (0.43, 0.45)])),
        *_pair(None, [(0.4, 0.58), (0.25, 0.55)]),
        *_pair(None, [(0.4, 0.61), (0.26, 0.65)]),
        _smile(0.68, 0.07, 0.05),
        _Part(Ink.PINK, oval(0.5, 0.57, 0.1, 0.075)),
        _Part(Ink.DARK, oval(0.5, 1.02, 0.55, 0.19)),
        *_pair(Ink.PINK, oval(0.27, 0.81, 0.11, 0.07)),
    ],
    "duck": [
        _Part(Ink.LEMON, [(0.42, 0.26), (0.43, 0.1), (0.51, 0.19), (0.6, 0.11), (0.58, 0.26)]),
        _Part(Ink.LEMON, oval(0.5, 0.55, 0.33, 0.33)),
        *_eyes(0.37, 0.46, 0.033),
        _Part(Ink.ORANGE, oval(0.5, 0.67, 0.22, 0.105)),
        _smile(0.66, 0.21, 0.05),
    ],
    "hedgehog": [
        _Part(Ink.DARK, _SPINES),
        _Part(Ink.SKIN, mirrored(curve([(0.5, 0.43), (0.24, 0.22), (0.06, 0.66), (0.5, 0.89)]))),
        *_eyes(0.38, 0.55, 0.03),
        _Part(Ink.DARK, oval(0.5, 0.74, 0.05, 0.04)),
    ],
    "frog": [
        *_pair(Ink.GRASS, oval(0.31, 0.34, 0.15, 0.15)),
        _Part(Ink.GRASS, oval(0.5, 0.6, 0.39, 0.26)),
        *_eyes(0.31, 0.33, 0.045, Ink.PAPER),
        _smile(0.6, 0.25, 0.17),
        *_pair(Ink.DARK, oval(0.46, 0.53, 0.006, 0.006)),
    ],
    "fox": [
        *_pair(Ink.ORANGE, [(0.18, 0.5), (0.21, 0.14), (0.46, 0.32)]),
        *_pair(Ink.DARK, [(0.25, 0.36), (0.26, 0.25), (0.34, 0.31)]),
        _Part(
            Ink.ORANGE,
            mirrored(curve([(0.5, 0.29), (0.3, 0.29), (0.18, 0.4), (0.1, 0.6), (0.3, 0.7), (0.4, 0.8), (0.5, 0.88)])),
        ),
        *_pair(
            Ink.PAPER, curve([(0.1, 0.6), (0.3, 0.54), (0.45, 0.62), (0.5, 0.88), (0.4, 0.8), (0.2, 0.76), (0.1, 0.6)])
        ),
        *_eyes(0.37, 0.51, 0.028),
        _Part(Ink.DARK, oval(0.5, 0.83, 0.05, 0.04)),
    ],
    "squirrel": [
        _Part(Ink.ORANGE, oval(0.76, 0.5, 0.22, 0.38)),
        *_pair(Ink.CORAL, [(0.27, 0.45), (0.25, 0.25), (0.31, 0.11), (0.44, 0.36)]),
        _Part(Ink.CORAL, oval(0.5, 0.6, 0.29, 0.28)),
        *_eyes(0.38, 0.52, 0.034),
        *_TEETH,
        *_pair(Ink.CREAM, oval(0.41, 0.71, 0.095, 0.075)),
        _Part(Ink.DARK, oval(0.5, 0.64, 0.035, 0.025)),
    ],
    "heron": [
        _Part(
            Ink.PAPER,
            curve(
                [
                    (0.25, 0.4),
                    (0.4, 0.65),
                    (0.2, 0.8),
                    (0.25, 1),
                    (0.3, 1),
                    (0.5, 1),
                    (0.55, 1),
                    (0.4, 0.8),
                    (0.6, 0.7),
                    (0.5, 0.4),
                ]
            ),
        ),
        _Part(Ink.GOLD, [(0.54, 0.32), (0.95, 0.5), (0.52, 0.5)]),
        _Part(Ink.PAPER, oval(0.42, 0.38, 0.19, 0.16)),
        _Part(
            Ink.DARK,
            curve([(0.52, 0.25), (0.3, 0.14), (0.16, 0.3), (0.08, 0.48), (0.24, 0.32), (0.36, 0.28), (0.52, 0.25)]),
        ),
        _Part(Ink.DARK, oval(0.48, 0.38, 0.026, 0.026)),
    ],
    "owl": [
        *_pair(Ink.CREAM, [(0.18, 0.45), (0.19, 0.17), (0.44, 0.29)]),
        _Part(Ink.CREAM, oval(0.5, 0.62, 0.37, 0.37)),
        *_pair(Ink.PAPER, oval(0.34, 0.52, 0.16, 0.16)),
        *_eyes(0.34, 0.52, 0.046, Ink.GOLD),
        _Part(Ink.ORANGE, mirrored([(0.5, 0.58), (0.44, 0.65), (0.5, 0.79)])),
        *_pair(None, [(0.33, 0.8), (0.38, 0.85), (0.43, 0.82)]),
    ],
}
FACES = tuple(_PARTS)


@cache
def face(name: str, side: int, ground: Ink) -> Image.Image:
    """Return one of `FACES` in a square tile, on a disc of `ground` with a dark rim.

    The colours are drawn apart from the outlines, so that each edge is a blend of one colour with the dark.
    """
    size = side * _OVERSAMPLE
    colours, dark = Image.new("L", (size, size), ground), Image.new("L", (size, size))
    pen, width = ImageDraw.Draw(dark), max(_OVERSAMPLE, round(size * _LINE))
    for ink, fractions in _PARTS[name]:
        points = [(x * size, y * size) for x, y in fractions]
        if ink is not None:
            pen.polygon(points, 255 if ink is Ink.DARK else 0)
            points += points[:2]
        if ink not in (None, Ink.DARK):
            ImageDraw.Draw(colours).polygon(points, ink)
        pen.line(points, 255, width, "curve")
    rim, inset = Image.new("L", (size, size), 255), max(2, side // 24) * _OVERSAMPLE
    ImageDraw.Draw(rim).ellipse((inset, inset, size - inset, size - inset), 0)
    coverage = ImageChops.lighter(dark, rim).reduce(_OVERSAMPLE)
    tile = colours.resize((side, side), Image.Resampling.NEAREST)
    blended = tile.copy()
    for ink in {ground, *(part.ink for part in _PARTS[name] if part.ink)} - {Ink.DARK}:
        blended.paste(coverage.point(ramp(ink, Ink.DARK)), mask=tile.point([255 * (at == ink) for at in range(256)]))
    return blended
