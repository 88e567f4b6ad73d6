"""The board, pasted together from cached tiles."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from renderer import cards, encode, events, fairway
from renderer.cards import CARD_HEIGHT, CARD_WIDTH, MARGIN, RADIUS, STRIP
from renderer.paint import box, disc, felt, lettering, paint, polygons, words
from renderer.palette import Ink
from renderer.scene import HEIGHT, PASSED_SHOWN, STOCK, WIDTH, BoardScene, Look, Mark

_COLUMNS, _PITCH = 7, 118
_LEFT = 7
_TOP = 54
_TABLEAU_END = 468
"""The y at which the tableau ends, and the stock, the waste and the caption begin."""
_PILE_TOP = _TABLEAU_END + 6
_PILE_MIDDLE = _PILE_TOP + CARD_HEIGHT / 2
_LABELS = HEIGHT - 18
_STOCK_LEFT, _WASTE_LEFT, _CAPTION_LEFT = 18, 366, 492
_PASSED_PITCH = 62
_CAPTION_WIDTH = WIDTH - _CAPTION_LEFT - 12
_STOCK_MIDDLE, _WASTE_MIDDLE = _STOCK_LEFT + CARD_WIDTH / 2, _WASTE_LEFT + CARD_WIDTH / 2
_LABEL_WIDTH = 136
_STOCK_TAG = _LABELS - 3
_SIGN_ROOM = 44
"""The pixels kept free under a column for its arrow or its tag."""


def board_png(scene: BoardScene, look: Look, *, hurried: bool = False) -> bytes:
    sheet = encode.Sheet(_background(scene))
    _draw(sheet.canvas, scene)
    return sheet.png(look, hurried=hurried)


def animation_gif(scenes: Sequence[BoardScene], look: Look) -> bytes:
    """Return a looping GIF that shows the boards one after another."""
    return encode.gif(map(draw_board, scenes), len(scenes), look)


replay_gif = animation_gif
"""The name under which `animation_gif` was first released."""


def warm_up() -> None:
    """Draw the cards and the usual tiles now, so that no early press waits for them."""
    for suit in range(4):
        for rank in range(1, 14):
            cards.face((rank, suit))
    for height in range(6):
        _column(height, False, None)
        _column(height, bool(height), None)


def draw_board(scene: BoardScene) -> Image.Image:
    """Return the board as an image of palette indices."""
    canvas = _background(scene).copy()
    _draw(canvas, scene)
    return canvas


def _background(scene: BoardScene) -> Image.Image:
    return felt() if any(scene.columns) else events.cleared(scene.words.cleared)


def _draw(canvas: Image.Image, scene: BoardScene) -> None:
    marks = {mark.place: mark for mark in scene.marks}
    first = _LEFT + (_COLUMNS - len(scene.columns)) * _PITCH // 2  # a layout of fewer columns is centred
    for at, column in enumerate(scene.columns if any(scene.columns) else ()):
        left, playable = first + at * _PITCH, at in scene.playable
        canvas.paste(_column(len(column), playable, marks.get(at)), (left, 0))
        canvas.paste(_number(at + 1, _ring(marks.get(at), playable)), (left, 0))
        for depth, card in enumerate(column):
            sprite = cards.face(card) if depth == len(column) - 1 else cards.index(card)
            canvas.paste(sprite, (left + 5 + MARGIN, _TOP + depth * STRIP + MARGIN))

    passed = scene.passed[-PASSED_SHOWN:]
    canvas.paste(_piles(min(scene.stock, 3), _ring(marks.get(STOCK), scene.must_draw), len(passed)), (0, _TABLEAU_END))
    _label_piles(canvas, scene, marks.get(STOCK))
    if scene.stock:
        words(str(scene.stock), 48, Ink.BACK, Ink.PAPER).put(canvas, _STOCK_MIDDLE, _PILE_MIDDLE)
    for behind, card in enumerate(reversed(passed), 1):
        canvas.paste(cards.side_index(card), (_WASTE_LEFT - behind * _PASSED_PITCH + MARGIN, _PILE_TOP + MARGIN))
    canvas.paste(cards.face(scene.waste), (_WASTE_LEFT + MARGIN, _PILE_TOP + MARGIN))
    if scene.fairway is None:
        canvas.paste(_caption(*scene.caption, scene.over, bool(scene.long_run)), (_CAPTION_LEFT, _TABLEAU_END))
    else:
        fairway.draw(canvas, scene.fairway, sum(map(len, scene.columns)))
        if not scene.long_run:  # its comet takes the caption's place
            fairway.caption(canvas, *scene.caption, scene.over)
    _celebrate(canvas, scene)


def _celebrate(canvas: Image.Image, scene: BoardScene) -> None:
    if scene.long_run:
        events.comet(canvas, scene.long_run, _CAPTION_LEFT - 10, _TABLEAU_END + 2, _CAPTION_WIDTH + 14)
    if scene.long_run and any(scene.columns):
        floors = [_TOP + max(0, len(column) - 1) * STRIP + CARD_HEIGHT + _SIGN_ROOM for column in scene.columns]
        events.sparks(canvas, floors, _LEFT, _PITCH)
    if scene.ribbon:
        events.ribbon(canvas, scene.ribbon, _TABLEAU_END - 34)
    if scene.ribbon and not scene.passed:
        events.trophy(canvas, (_STOCK_MIDDLE + _WASTE_MIDDLE) / 2 + 2, (_TABLEAU_END + HEIGHT) / 2)


def _ring(mark: Mark | None, playable: bool) -> Ink | None:
    """Return the colour of the ring around a card, or None if it is neither marked nor playable."""
    if mark:
        return Ink.SKY if mark.good else Ink.CORAL
    return Ink.GOLD if playable else None


def _label_piles(canvas: Image.Image, scene: BoardScene, mark: Mark | None) -> None:
    """Label the stock and the waste. The labels are not part of the cached tile, so every language shares it."""
    if ring := _ring(mark, scene.must_draw):
        _label_tag(canvas, mark.label if mark else scene.words.draw, ring, _STOCK_MIDDLE, _STOCK_TAG)
    else:
        words(scene.words.stock, 26, Ink.MIST, Ink.FELT, _LABEL_WIDTH).put(canvas, _STOCK_MIDDLE, _LABELS)
    words(scene.words.waste, 26, Ink.MIST, Ink.FELT, _LABEL_WIDTH).put(canvas, _WASTE_MIDDLE, _LABELS)


def _blank_tag(tile: Image.Image, ink: Ink, x: float, y: float) -> None:
    paint(tile, box(116, 38, 12), x, y, ink, Ink.FELT)


def _label_tag(tile: Image.Image, label: str, ink: Ink, x: float, y: float) -> None:
    words(label, 30, Ink.DARK, ink, 104).put(tile, x, y)


@cache
def _number(number: int, ring: Ink | None) -> Image.Image:
    tile = felt().crop((_LEFT, 0, _LEFT + _PITCH, 48))
    paint(tile, disc(42), _PITCH / 2, 26, ring or Ink.SHADE, Ink.FELT)
    words(str(number), 32, Ink.DARK if ring else Ink.MIST, ring or Ink.SHADE).put(tile, _PITCH / 2, 26)
    return tile


@lru_cache(maxsize=32)
def _column(height: int, playable: bool, mark: Mark | None) -> Image.Image:
    """Return the tile of a column's felt and blank cards, with an arrow under a playable card or a tag if marked."""
    tile = felt().crop((_LEFT, 0, _LEFT + _PITCH, _TABLEAU_END))
    x, ring = _PITCH / 2, _ring(mark, playable)
    if not height:
        paint(tile, box(CARD_WIDTH, CARD_HEIGHT, RADIUS, outline=3), x, _TOP + CARD_HEIGHT / 2, Ink.SHADE, Ink.FELT)
    for depth in range(height):
        cards.blank(tile, 5, _TOP + depth * STRIP, ring if depth == height - 1 else None, on_card=depth > 0)
    below = _TOP + (height - 1) * STRIP + CARD_HEIGHT + 22
    if mark and ring:
        _blank_tag(tile, ring, x, below)
        _label_tag(tile, mark.label, ring, x, below)
    elif ring:
        paint(tile, polygons(46, 26, [(0.5, 0), (1, 1), (0, 1)]), x, below + 2, ring, Ink.FELT)
    return tile


@lru_cache(maxsize=32)
def _piles(thickness: int, ring: Ink | None, passed: int) -> Image.Image:
    """Return the tile of the stock, and of blank cards for the waste."""
    tile = felt().crop((0, _TABLEAU_END, _CAPTION_LEFT, HEIGHT))
    top, x = _PILE_TOP - _TABLEAU_END, _STOCK_MIDDLE
    for layer in reversed(range(thickness)):
        cards.blank(tile, _STOCK_LEFT + layer * 5, top, None if layer else ring)
    if thickness:
        tile.paste(cards.back(), (_STOCK_LEFT + MARGIN, top + MARGIN))
    else:
        paint(tile, box(CARD_WIDTH, CARD_HEIGHT, RADIUS), x, top + CARD_HEIGHT / 2, Ink.SHADE, Ink.FELT)
        words("0", 48, Ink.MIST, Ink.SHADE).put(tile, x, top + CARD_HEIGHT / 2)
    if ring:
        _blank_tag(tile, ring, x, _STOCK_TAG - _TABLEAU_END)
    for behind in range(passed, -1, -1):
        left = _WASTE_LEFT - behind * _PASSED_PITCH
        if behind < passed:
            paint(tile, box(CARD_WIDTH, CARD_HEIGHT, RADIUS), left + 52, top + CARD_HEIGHT / 2, Ink.EDGE, Ink.PAPER)
        cards.blank(tile, left, top)
    return tile


@lru_cache(maxsize=40)
def _caption(small: str, large: str, over: bool, low: bool) -> Image.Image:
    """Return the tile of the two-line caption. `low` shrinks it, to make room for the comet above."""
    tile = felt().crop((_CAPTION_LEFT, _TABLEAU_END, WIDTH, HEIGHT))
    x, y, height = (
        (_CAPTION_WIDTH / 2, 136, 104) if low else (_CAPTION_WIDTH / 2, _PILE_MIDDLE - _TABLEAU_END, CARD_HEIGHT)
    )
    panel, lead, figure = (Ink.PAPER, Ink.DARK, Ink.DARK) if over else (Ink.SHADE, Ink.MIST, Ink.GOLD)
    paint(tile, box(_CAPTION_WIDTH, height, 18), x, y, panel, Ink.FELT)
    # The small line bypasses the cache of `words`, which the numbered moves of animations would fill.
    paint(tile, lettering(small, 30 if low else 34, _CAPTION_WIDTH - 24), x, y - (29 if low else 38), lead, panel)
    words(large, 56 if low else 66, figure, panel, _CAPTION_WIDTH - 24).put(tile, x, y + (18 if low else 24))
    return tile
