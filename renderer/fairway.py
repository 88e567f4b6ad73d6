"""The corner of a board that shows a rival: two balls on a small fairway, under the caption on one line."""

from functools import cache, lru_cache

from PIL import Image

from renderer import lanes, people
from renderer.paint import box, felt, paint, polygons, text_width, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Fairway

_CAPTION_HEIGHT, _PANEL_HEIGHT, _GAP = 64, 108, 6
_PANEL_TOP = HEIGHT - _PANEL_HEIGHT - 8
_WIDTH, _PAD = 336, 14
_LEFT = WIDTH - _WIDTH - 12
_TEE, _CUP, _GRASS_Y, _BALL = 36, 296, 78, 40
_CARDS = 35
_OWN = Badge("", "", None)


def draw(canvas: Image.Image, fairway: Fairway, own_left: int) -> None:
    canvas.paste(_panel(), (_LEFT, _PANEL_TOP))
    y, right = _PANEL_TOP + 28, _LEFT + _WIDTH - _PAD
    own = words(f"{fairway.own_label} {own_left}", lanes.SMALL, Ink.PAPER, Ink.SHADE, 112)
    own.put_left(canvas, _LEFT + _PAD, y)
    figure = words(fairway.rival_figure, lanes.SMALL, fairway.rival.ink, Ink.SHADE)
    figure.put_right(canvas, right, y)
    people.name(fairway.rival, lanes.SMALL, fairway.rival.ink, Ink.SHADE, 138).put_right(
        canvas, right - figure.mask.width - 8, y
    )
    # The balls run side by side, so that neither hides the other.
    for badge, left, down in ((fairway.rival, fairway.rival_left, -8), (_OWN, own_left, 10)):
        x = _LEFT + _CUP - (_CUP - _TEE) * (_CARDS if left is None else left) / _CARDS
        people.ball(badge, _BALL - 10 * (badge is _OWN), Ink.GRASS).put(canvas, x, _PANEL_TOP + _GRASS_Y + down)


def caption(canvas: Image.Image, small: str, large: str, over: bool) -> None:
    canvas.paste(_caption(small, large, over), (_LEFT, _PANEL_TOP - _GAP - _CAPTION_HEIGHT))


def _blank(top: int, height: int, ink: Ink) -> Image.Image:
    tile = felt().crop((_LEFT, top, _LEFT + _WIDTH, top + height))
    paint(tile, box(_WIDTH, height, 18), _WIDTH / 2, height / 2, ink, Ink.FELT)
    return tile


@cache
def _panel() -> Image.Image:
    tile = _blank(_PANEL_TOP, _PANEL_HEIGHT, Ink.SHADE)
    paint(tile, box(_WIDTH - 2 * _PAD, 44, 22), _WIDTH / 2, _GRASS_Y, Ink.GRASS, Ink.SHADE)
    paint(tile, box(18, 10, 5), _CUP, _GRASS_Y + 12, Ink.DARK, Ink.GRASS)
    paint(tile, box(4, 30, 2), _CUP, _GRASS_Y - 3, Ink.PAPER, Ink.GRASS)
    paint(tile, polygons(18, 16, [(0, 0), (1, 0.5), (0, 1)]), _CUP + 11, _GRASS_Y - 10, Ink.PAPER, Ink.GRASS)
    return tile


@lru_cache(maxsize=40)
def _caption(small: str, large: str, over: bool) -> Image.Image:
    panel, lead_ink, figure_ink = (Ink.PAPER, Ink.DARK, Ink.DARK) if over else (Ink.SHADE, Ink.MIST, Ink.GOLD)
    tile, room = _blank(_PANEL_TOP - _GAP - _CAPTION_HEIGHT, _CAPTION_HEIGHT, panel), _WIDTH - 2 * _PAD - 12
    wanted = text_width(small, 30), text_width(large, 46)
    squeeze = min(1.0, room / sum(wanted))
    lead = words(small, 30, lead_ink, panel, int(wanted[0] * squeeze) + 1)
    figure = words(large, 46, figure_ink, panel, int(wanted[1] * squeeze) + 1)
    left = (_WIDTH - lead.mask.width - 12 - figure.mask.width) / 2
    lead.put_left(tile, left, _CAPTION_HEIGHT / 2 + 2)
    figure.put_left(tile, left + lead.mask.width + 12, _CAPTION_HEIGHT / 2)
    return tile
