"""The star, alone and beside a count."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageChops

from renderer.paint import paint, polygons, words
from renderer.palette import Ink


@cache
def star(size: int, *, hollow: bool = False) -> Image.Image:
    def of_reach(scale: float) -> Image.Image:
        reaches = enumerate((0.52 * scale, 0.23 * scale) * 5)
        return polygons(
            size, size, [(0.5 + far * sin(at * pi / 5), 0.53 - far * cos(at * pi / 5)) for at, far in reaches]
        )

    return ImageChops.subtract(of_reach(1), of_reach(0.62)) if hollow else of_reach(1)


def put(canvas: Image.Image, x: float, y: float, size: int, *, earned: bool, on: Ink) -> None:
    """Draw a gold star, or the outline of one that is still to earn."""
    paint(canvas, star(size, hollow=not earned), x, y, Ink.GOLD if earned else Ink.GRASS, on)


def count(canvas: Image.Image, figure: str, right: float, y: float) -> int:
    """Draw a star and a figure on felt, ending at `right`. Returns their width."""
    stamp = words(figure, 50, Ink.GOLD, Ink.FELT)
    stamp.put_right(canvas, right, y)
    put(canvas, right - stamp.mask.width - 36, y - 3, 52, earned=True, on=Ink.FELT)
    return stamp.mask.width + 72
