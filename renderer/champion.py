"""The picture of a champion: a cup under confetti, and who won it."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageDraw

from renderer import encode, people
from renderer.paint import box, curve, disc, felt, mirrored, paint, polygons, words
from renderer.palette import FELT_SHADES, FIRST_FELT_SHADE, Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_CHAMPIONS = 3
_RAYS = 28
_CUP_Y, _BALL_Y, _PLINTH_Y = 270, 212, 534
_BOWL = mirrored(curve([(0, 0), (0, 0.4), (0.15, 0.6), (0.42, 0.66), (0.44, 0.85), (0.4, 0.9), (0.2, 1)]))


@dataclass(frozen=True, slots=True)
class ChampionScene:
    title: str
    """What was won."""
    champions: tuple[Badge, ...]
    """One champion, or up to `MOST_CHAMPIONS` who share the title."""
    caption: str
    """A line under the names, such as the winning figure."""


def champion_png(scene: ChampionScene, look: Look) -> bytes:
    canvas, count = _stage().copy(), len(scene.champions)
    words(scene.title, 60, Ink.PAPER, Ink.FELT, WIDTH - 80).put(canvas, WIDTH / 2, 58)
    size, diameter, width = (96, 64, 48)[count - 1], (132, 96, 68)[count - 1], (WIDTH - 80) // count
    for at, badge in enumerate(scene.champions):
        across = at - (count - 1) / 2
        people.ball(badge, diameter, Ink.GOLD).put(canvas, WIDTH / 2 + across * (diameter + 4), _BALL_Y)
        name = people.name(badge, size, Ink.GOLD, Ink.SHADE, width - 24)
        name.put(canvas, WIDTH / 2 + across * width, _PLINTH_Y - (32 if scene.caption else 0))
    words(scene.caption, 42, Ink.MIST, Ink.SHADE, WIDTH - 100).put(canvas, WIDTH / 2, _PLINTH_Y + 58)
    return encode.png(canvas, look)


@cache
def _stage() -> Image.Image:
    canvas, rng = felt().copy(), Random(18)
    for ray in range(0, _RAYS, 2):
        angles = (at * 2 * pi / _RAYS for at in (ray + 0.5, ray + 1.5))
        edges = [(WIDTH / 2 + WIDTH * cos(angle), _CUP_Y - WIDTH * sin(angle)) for angle in angles]
        ImageDraw.Draw(canvas).polygon([(WIDTH / 2, _CUP_Y), *edges], FIRST_FELT_SHADE + FELT_SHADES - 1)
    for _ in range(70):
        x, y, lean = rng.uniform(20, WIDTH - 20), rng.uniform(116, 410), rng.uniform(0.1, 0.9)
        if abs(x - WIDTH / 2) > 200:
            corners = [(lean, 0), (1, lean), (1 - lean, 1), (0, 1 - lean)]
            scrap = polygons(rng.randint(14, 24), rng.randint(14, 24), corners)
            paint(canvas, scrap, x, y, rng.choice((Ink.GOLD, Ink.SKY, Ink.CORAL, Ink.PAPER)), Ink.FELT)
    for side in (-1, 1):
        paint(canvas, disc(130, 18), WIDTH / 2 + side * 118, _BALL_Y - 4, Ink.GOLD, Ink.FELT)
    paint(canvas, polygons(260, 310, _BOWL), WIDTH / 2, _CUP_Y + 4, Ink.GOLD, Ink.FELT)
    paint(canvas, box(WIDTH - 48, 2 * (HEIGHT - 18 - _PLINTH_Y), 24), WIDTH / 2, _PLINTH_Y, Ink.SHADE, Ink.FELT)
    return canvas
