"""Playing cards: large indices for phones, with pips or a court figure on the body."""

from functools import cache

from PIL import Image

from renderer.paint import Point, Stamp, box, curve, disc, lettering, mirrored, oval, paint, polygons
from renderer.palette import SUITS, Ink
from renderer.scene import Face

CARD_WIDTH, CARD_HEIGHT = 108, 148
STRIP = 56
"""The height in pixels of the part of a buried card that shows."""
RADIUS = 10
MARGIN = 5
"""The pixels from a card's edge to its printed area, which is pasted as a plain rectangle."""

_PRINT_WIDTH = CARD_WIDTH - 2 * MARGIN
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_STEM = mirrored(curve([(0.47, 0.55), (0.47, 0.8), (0.42, 0.93), (0.3, 1)]))
_SUIT_OUTLINES: tuple[tuple[list[Point], ...], ...] = (
    (mirrored(curve([(0.5, 0), (0.36, 0.24), (0.04, 0.36), (0.04, 0.6), (0.04, 0.86), (0.4, 0.9), (0.5, 0.6)])), _STEM),
    (mirrored(curve([(0.5, 0.25), (0.42, -0.06), (0, -0.03), (0, 0.32), (0, 0.56), (0.34, 0.72), (0.5, 1)])),),
    (mirrored(curve([(0.5, 0), (0.38, 0.19), (0.24, 0.36), (0.08, 0.5), (0.24, 0.64), (0.38, 0.81), (0.5, 1)])),),
    (
        *(oval(x, y, 0.22, 0.22) for x, y in ((0.5, 0.22), (0.22, 0.59), (0.78, 0.59))),
        oval(0.5, 0.52, 0.1, 0.13),
        _STEM,
    ),
)
_PIP_ROWS = {2: "11", 3: "111", 4: "22", 5: "212", 6: "222", 7: "232", 8: "323", 9: "333", 10: "343"}
_HEADWEAR = {
    11: [*curve([(0.08, 1), (-0.1, 0.45), (0.45, 0.25), (0.7, 0.55), (0.72, 0.3), (0.85, 0.1), (1, 0.05)]), (0.88, 1)],
    12: mirrored([(0.5, 0.1), (0.39, 0.66), (0.27, 0.35), (0.22, 0.72), (0.06, 0.55), (0.18, 1)]),
    13: mirrored([(0.5, 0), (0.3, 0.55), (0, 0.1), (0.12, 1)]),
}


@cache
def _pip(suit: int, size: int, ink: Ink, on: Ink) -> Stamp:
    return Stamp.of(polygons(size, size, *_SUIT_OUTLINES[suit]), ink, on)


@cache
def index(card: Face) -> Image.Image:
    """Return the strip with the rank and suit, which is all that shows of a buried card."""
    rank, suit = card
    strip = Image.new("L", (_PRINT_WIDTH, STRIP - MARGIN - 4), Ink.PAPER)
    label = lettering(_RANKS[rank - 1], 54, fit=54)
    paint(strip, label, max(label.width / 2, 22), 21, SUITS[suit], Ink.PAPER)
    _pip(suit, 40, SUITS[suit], Ink.PAPER).put(strip, _PRINT_WIDTH - 21, 21)
    return strip


@cache
def side_index(card: Face) -> Image.Image:
    """Return the rank above the suit, for a card that is covered from the right."""
    rank, suit = card
    side = Image.new("L", (52, 100), Ink.PAPER)
    paint(side, lettering(_RANKS[rank - 1], 54, fit=50), 26, 21, SUITS[suit], Ink.PAPER)
    _pip(suit, 40, SUITS[suit], Ink.PAPER).put(side, 26, 74)
    return side


@cache
def face(card: Face) -> Image.Image:
    """Return the whole printed area of an exposed card."""
    rank, suit = card
    sheet = Image.new("L", (_PRINT_WIDTH, CARD_HEIGHT - 2 * MARGIN), Ink.PAPER)
    sheet.paste(index(card))
    x, y = _PRINT_WIDTH / 2, 94
    if rank == 1:
        _pip(suit, 68, SUITS[suit], Ink.PAPER).put(sheet, x, y)
    elif rank in _HEADWEAR:
        sheet.paste(_court(card), (4, 53))
    else:
        rows = _PIP_ROWS[rank]
        size = 32 if len(rows) == 2 else 23 if rank < 10 else 21
        for row, count in enumerate(map(int, rows)):
            gap = {2: 44, 3: 29}.get(count, 23)
            for at in range(count):
                across, down = (at - (count - 1) / 2) * gap, (row - (len(rows) - 1) / 2) * (40 if size == 32 else 27)
                _pip(suit, size, SUITS[suit], Ink.PAPER).put(sheet, x + across, y + down)
    return sheet


def _court(card: Face) -> Image.Image:
    rank, suit = card
    ink, x = SUITS[suit], 45
    panel = Image.new("L", (90, 83), Ink.CREAM)
    paint(panel, box(38, 44 if rank == 12 else 28, 13), x, 43 if rank == 12 else 36, ink, Ink.CREAM)
    robe = mirrored(curve([(0.5, 0), (0.2, 0.05), (0.03, 0.3), (0, 1)]))
    paint(panel, polygons(72, 26, robe), x, 70, ink, Ink.CREAM)
    paint(panel, polygons(30, 18, [(0, 0), (1, 0), (0.5, 1)]), x, 68, Ink.CREAM, ink)
    paint(panel, box(28, 34, 14), x, 41, Ink.SKIN, Ink.DARK)
    if rank == 13:
        beard = mirrored([(0.5, 0.2), (0.25, 0.25), (0, 0), (0.12, 0.6), (0.5, 1)])
        paint(panel, polygons(28, 24, beard), x, 56, Ink.PAPER, Ink.EDGE)
    for eye in (-6, 6):
        paint(panel, disc(4), x + eye, 39, Ink.DARK, Ink.SKIN)
    paint(panel, box(8, 2, 1), x, 51, Ink.RED, Ink.PAPER)
    paint(panel, polygons(42, 26, _HEADWEAR[rank]), x, 17, ink if rank == 11 else Ink.GOLD, Ink.CREAM)
    panel.paste(Ink.GOLD, (x - 16, 27, x + 16, 31))
    paint(panel, box(90, 83, 3, outline=2), x, 41.5, Ink.GOLD, Ink.PAPER)
    return panel


def blank(canvas: Image.Image, left: int, top: int, ring: Ink | None = None, *, on_card: bool = False) -> None:
    """Paint a card with no print, with a ring or else a shadow. `on_card` says that it overlaps another."""
    x, y = left + CARD_WIDTH / 2, top + CARD_HEIGHT / 2
    card = box(CARD_WIDTH, CARD_HEIGHT, RADIUS)
    if ring is not None:
        paint(canvas, box(CARD_WIDTH + 10, CARD_HEIGHT + 10, RADIUS + 5), x, y, ring, Ink.FELT)
        paint(canvas, box(CARD_WIDTH - 4, CARD_HEIGHT - 4, RADIUS - 2), x, y, Ink.PAPER, ring)
        return
    if on_card:
        paint(canvas, card, x, y - 2, Ink.EDGE, Ink.PAPER)
    paint(canvas, card, x, y + 3, Ink.SHADE, Ink.FELT)
    paint(canvas, card, x, y, Ink.PAPER, Ink.EDGE if on_card else Ink.SHADE)


@cache
def back() -> Image.Image:
    """Return the printed area of a face-down card, with a disc for the stock's count."""
    width, height = _PRINT_WIDTH, CARD_HEIGHT - 2 * MARGIN
    sheet = Image.new("L", (width, height), Ink.PAPER)
    paint(sheet, box(width - 2, height - 2, 6), width / 2, height / 2, Ink.BACK, Ink.PAPER)
    lozenge = Stamp.of(polygons(8, 10, [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]), Ink.PAPER, Ink.BACK)
    for y in range(13, height - 8, 16):
        for x in range(14, width - 8, 14):
            lozenge.put(sheet, x, y)
    paint(sheet, disc(84), width / 2, height / 2, Ink.BACK, Ink.PAPER)
    paint(sheet, disc(74), width / 2, height / 2, Ink.PAPER, Ink.BACK)
    return sheet
