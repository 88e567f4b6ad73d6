"""One palette for every picture.

Pictures are drawn straight into palette indices, which makes them quick to compose and small to send. A smooth
edge uses a ramp: the blends between a colour and the one under it. A look changes only the colours behind the
indices, so all looks share their sprites and their speed.
"""

from enum import IntEnum, auto
from functools import cache

from renderer.scene import Look


class Ink(IntEnum):
    SPADE = 0
    HEART = auto()
    DIAMOND = auto()
    CLUB = auto()
    FELT = auto()
    SHADE = auto()
    PAPER = auto()
    EDGE = auto()
    CREAM = auto()
    SKIN = auto()
    DARK = auto()
    GOLD = auto()
    SKY = auto()
    CORAL = auto()
    BACK = auto()
    GRASS = auto()
    MIST = auto()
    RED = auto()
    LILAC = auto()
    LEMON = auto()
    MINT = auto()
    PINK = auto()
    ORANGE = auto()
    BLUE = auto()


SUITS = (Ink.SPADE, Ink.HEART, Ink.DIAMOND, Ink.CLUB)
BALLS = (Ink.SKY, Ink.CORAL, Ink.LILAC, Ink.LEMON, Ink.MINT, Ink.PINK, Ink.ORANGE, Ink.BLUE)
"""The colours of members' balls. All are light, so a dark initial can be read on each."""
FELT_SHADES = 12
FIRST_FELT_SHADE = len(Ink)
_STEPS = 2
"""How many blends of two inks smooth an edge. More look the same on a phone, and four add a tenth to the bytes."""

_ON = {
    Ink.PAPER: (*SUITS, Ink.EDGE, Ink.BACK, Ink.DARK, Ink.RED, Ink.FELT, Ink.GOLD),
    Ink.CREAM: (*SUITS, Ink.GOLD, Ink.DARK, Ink.RED),
    Ink.FELT: (Ink.SHADE, Ink.GOLD, Ink.SKY, Ink.CORAL, Ink.GRASS, Ink.MIST, Ink.RED, Ink.DARK),
    Ink.SHADE: (Ink.PAPER, Ink.GOLD, Ink.MIST, Ink.GRASS, Ink.RED, Ink.DARK, *BALLS),
    Ink.DARK: BALLS,
    Ink.GOLD: (Ink.DARK,),
    Ink.SKY: (Ink.PAPER,),
    Ink.CORAL: (Ink.PAPER,),
    Ink.SKIN: (Ink.DARK,),
    Ink.GRASS: (Ink.DARK, Ink.PAPER),
}
_RAMPS = [(under, over) for under, overs in _ON.items() for over in overs]
_FIRST_RAMP = FIRST_FELT_SHADE + FELT_SHADES

_COLOURS = {
    Ink.SPADE: 0x181C26,
    Ink.HEART: 0xD01C2E,
    Ink.DIAMOND: 0xD01C2E,
    Ink.CLUB: 0x181C26,
    Ink.FELT: 0x17693F,
    Ink.SHADE: 0x0B3F26,
    Ink.PAPER: 0xFFFEFA,
    Ink.EDGE: 0x8D9590,
    Ink.CREAM: 0xF8EFD6,
    Ink.SKIN: 0xF3C9A2,
    Ink.DARK: 0x16211B,
    Ink.GOLD: 0xFFC72E,
    Ink.SKY: 0x4FDBFF,
    Ink.CORAL: 0xFF8A70,
    Ink.BACK: 0x1F3F8F,
    Ink.GRASS: 0x4DB05B,
    Ink.MIST: 0xBFE0CB,
    Ink.RED: 0xD01C2E,
    Ink.LILAC: 0xC9A7FF,
    Ink.LEMON: 0xFFF08A,
    Ink.MINT: 0x8FF0C4,
    Ink.PINK: 0xFFA8DC,
    Ink.ORANGE: 0xFFAE42,
    Ink.BLUE: 0x92B4FF,
}
_FOUR_COLOUR = {Ink.DIAMOND: 0x1257D6, Ink.CLUB: 0x0B7F35}
_HIGH_CONTRAST = {
    Ink.SPADE: 0x000000,
    Ink.HEART: 0xB80000,
    Ink.DIAMOND: 0xB80000,
    Ink.CLUB: 0x000000,
    Ink.FELT: 0x000000,
    Ink.SHADE: 0x262626,
    Ink.PAPER: 0xFFFFFF,
    Ink.CREAM: 0xFFFFFF,
    Ink.EDGE: 0x000000,
    Ink.DARK: 0x000000,
    Ink.GOLD: 0xFFD500,
    Ink.MIST: 0xFFFFFF,
    Ink.RED: 0xB80000,
}
_BOTH = {Ink.DIAMOND: 0x0033CC, Ink.CLUB: 0x00611F}


@cache
def ramp(under: Ink, over: Ink) -> list[int]:
    """Return, for each coverage from 0 to 255, the palette index of `over` laid on `under`."""
    backwards = (under, over) not in _RAMPS
    first = _FIRST_RAMP + _STEPS * _RAMPS.index((over, under) if backwards else (under, over))
    blends = list(range(first, first + _STEPS))
    steps = [under, *(reversed(blends) if backwards else blends), over]
    return [steps[round(coverage * (_STEPS + 1) / 255)] for coverage in range(256)]


@cache
def colours(look: Look) -> bytes:
    """Return a look's palette, as RGB triples."""
    chosen = dict(_COLOURS)
    if look.high_contrast:
        chosen |= _HIGH_CONTRAST
    if look.four_colour:
        chosen |= _BOTH if look.high_contrast else _FOUR_COLOUR
    rgb = [chosen[ink].to_bytes(3) for ink in Ink]
    felt = [bytes(round(part * (0.8 + 0.027 * shade)) for part in rgb[Ink.FELT]) for shade in range(FELT_SHADES)]
    blends = [
        bytes(round(a + (b - a) * step / (_STEPS + 1)) for a, b in zip(rgb[under], rgb[over], strict=True))
        for under, over in _RAMPS
        for step in range(1, _STEPS + 1)
    ]
    return b"".join((*rgb, *felt, *blends))
