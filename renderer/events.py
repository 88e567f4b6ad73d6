"""The decorations for a clear, a long run and a personal best. Each has its own place, so all can show at once."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageDraw

from renderer.paint import Stamp, box, curve, disc, felt, mirrored, oval, paint, polygons, words
from renderer.palette import FELT_SHADES, FIRST_FELT_SHADE, Ink
from renderer.scene import WIDTH

COMET_HEIGHT = 76
_CLEARED_WIDTH = 580
"""The width of the gap that the confetti leaves for the word."""
_RAYS = 24
_SPARK = mirrored([(0.5, 0), (0.39, 0.39), (0, 0.5), (0.39, 0.61), (0.5, 1)])
_SPARKS = ((34, 442, 30), (86, 388, 42), (40, 330, 26), (78, 276, 34))
"""Each spark's x within its column, its y in the picture, and its size."""


def cleared(word: str) -> Image.Image:
    """Return the background that replaces an empty tableau: a ball at the flag, under confetti and `word`."""
    canvas = _putting_green().copy()
    words(word, 116, Ink.SHADE, Ink.FELT, _CLEARED_WIDTH).put(canvas, WIDTH / 2, 96)
    words(word, 116, Ink.GOLD, Ink.FELT, _CLEARED_WIDTH).put(canvas, WIDTH / 2, 90)
    return canvas


@cache
def _putting_green() -> Image.Image:
    canvas, rng = felt().copy(), Random(9)
    for ray in range(0, _RAYS, 2):
        edges = [
            (WIDTH / 2 + WIDTH * cos(at * pi / _RAYS), 346 - WIDTH * sin(at * pi / _RAYS))
            for at in (ray + 0.5, ray + 1.5)
        ]
        ImageDraw.Draw(canvas).polygon([(WIDTH / 2, 346), *edges], FIRST_FELT_SHADE + FELT_SHADES - 1)
    for _ in range(70):
        x, y, lean = rng.uniform(20, WIDTH - 20), rng.uniform(16, 360), rng.uniform(0.1, 0.9)
        if not (130 < x < 710 and 36 < y < 144):
            scrap = polygons(
                rng.randint(12, 22), rng.randint(12, 22), [(lean, 0), (1, lean), (1 - lean, 1), (0, 1 - lean)]
            )
            paint(canvas, scrap, x, y, rng.choice((Ink.GOLD, Ink.SKY, Ink.CORAL, Ink.PAPER)), Ink.FELT)
    whole = oval(0.5, 0.5, 0.5, 0.5)
    paint(canvas, polygons(500, 104, whole), WIDTH / 2, 350, Ink.SHADE, Ink.FELT)
    paint(canvas, polygons(490, 96, whole), WIDTH / 2, 342, Ink.GRASS, Ink.FELT)
    paint(canvas, polygons(74, 24, whole), WIDTH / 2, 346, Ink.DARK, Ink.GRASS)
    flag = curve([(0, 0), (0.3, 0), (0.6, 0.4), (1, 0.45), (0.7, 0.75), (0.3, 0.75), (0, 1)])
    paint(canvas, polygons(130, 80, flag), WIDTH / 2 + 68, 208, Ink.RED, Ink.FELT)
    paint(canvas, box(8, 188, 4), WIDTH / 2, 256, Ink.PAPER, Ink.FELT)
    paint(canvas, disc(34), WIDTH / 2 - 66, 338, Ink.PAPER, Ink.GRASS)
    return canvas


def comet(canvas: Image.Image, label: str, left: int, top: int, width: int) -> None:
    """Draw the sign of a long run: a ball in flight, with the label in its trail."""
    y = top + COMET_HEIGHT / 2
    _trail(width).put(canvas, left + width / 2, y)
    _ball().put(canvas, left + width - COMET_HEIGHT / 2, y)
    words(label, 46, Ink.DARK, Ink.CORAL, width - 122).put(canvas, left + width / 2 - 13, y)


@cache
def _trail(width: int) -> Stamp:
    nose = COMET_HEIGHT / 2 / width
    tongues = [(0.03, 0), (0.12, 0.2), (0, 0.32), (0.11, 0.5), (0.01, 0.7), (0.12, 0.8), (0.05, 1)]
    flame = polygons(width, COMET_HEIGHT, [(1 - nose, 0), *tongues, (1 - nose, 1)], oval(1 - nose, 0.5, nose, 0.5))
    return Stamp.of(flame, Ink.CORAL, Ink.FELT)


@cache
def _ball() -> Stamp:
    ball = Stamp.of(disc(60), Ink.PAPER, Ink.CORAL)
    for x, y in ((36, 15), (46, 25), (34, 28), (45, 39), (33, 42), (22, 46), (22, 33)):
        paint(ball.pixels, disc(6), x, y, Ink.EDGE, Ink.PAPER)
    return ball


def sparks(canvas: Image.Image, floors: Sequence[int], left: int, pitch: int) -> None:
    """Draw the sparks of a long run on the bare felt. `floors` has the y at which that begins under each column."""
    for at, floor in enumerate(floors):
        for row, (x, y, size) in enumerate(_SPARKS):
            if y - size / 2 >= floor:
                across = pitch - x if at % 3 == 1 else x
                _spark(size, Ink.CORAL if (at + row) % 2 else Ink.PAPER).put(canvas, left + at * pitch + across, y)


@cache
def _spark(size: int, ink: Ink) -> Stamp:
    return Stamp.of(polygons(size, size, _SPARK), ink, Ink.FELT)


def ribbon(canvas: Image.Image, label: str, y: int) -> None:
    """Draw the sign of a personal best: a banner with forked ends."""
    _banner().put(canvas, WIDTH / 2, y)
    words(label, 44, Ink.DARK, Ink.GOLD, 430).put(canvas, WIDTH / 2, y)


@cache
def _banner() -> Stamp:
    return Stamp.of(polygons(540, 60, mirrored([(0, 0), (0.06, 0.5), (0, 1)])), Ink.GOLD, Ink.FELT)


def trophy(canvas: Image.Image, x: float, y: float) -> None:
    for stamp, across, down in _trophy():
        stamp.put(canvas, x + across, y + down)


@cache
def _trophy() -> list[tuple[Stamp, int, int]]:
    bowl = curve([(0, 0), (0, 0.4), (0.15, 0.6), (0.42, 0.66), (0.44, 0.85), (0.4, 0.9), (0.2, 1)])
    points = [(0.5 if step % 2 == 0 else 0.21, step * pi / 5) for step in range(10)]
    star = [(0.5 + reach * sin(angle), 0.5 - reach * cos(angle)) for reach, angle in points]
    handle = Stamp.of(disc(64, 10), Ink.GOLD, Ink.FELT)
    return [
        (handle, -54, -40),
        (handle, 54, -40),
        (Stamp.of(polygons(116, 144, mirrored(bowl)), Ink.GOLD, Ink.FELT), 0, -12),
        (Stamp.of(polygons(62, 62, star), Ink.DARK, Ink.GOLD), 0, -42),
        (Stamp.of(box(112, 24, 6), Ink.PAPER, Ink.FELT), 0, 72),
    ]
