"""Tableaux as numbers, for NumPy. A tableau's code holds the heights of its seven columns, in base 6."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.coach.sight import Sight
from bot.engine.cards import ACE, KING
from bot.engine.deal import COLUMNS, DEPTH

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]

RANKS = KING + 1
"""The length of an axis of ranks, on which 0 stands for no card."""
_BASE = DEPTH + 1
PLACES = _BASE ** np.arange(COLUMNS)
"""The place value of each column's digit in a code."""
CODES = _BASE**COLUMNS
_HEIGHTS = np.indices((_BASE,) * COLUMNS, np.uint8).reshape(COLUMNS, CODES)[::-1].T.copy()
_OFFSETS = _BASE * np.arange(COLUMNS, dtype=np.uint8)


def code_of(sight: Sight) -> int:
    return int(sum(len(column) * place for column, place in zip(sight.columns, PLACES, strict=True)))


def distinct(keys: Ints) -> Ints:
    """Return the distinct keys, sorted. It is several times quicker than `np.unique`."""
    keys = np.sort(keys)
    keep = np.ones(len(keys), bool)
    keep[1:] = keys[1:] != keys[:-1]
    return keys[keep]


class Tableaux:
    def __init__(self, sight: Sight) -> None:
        self._ranks = np.array([(0, *column, *[0] * (DEPTH - len(column))) for column in sight.columns], np.uint8)
        self.fits = np.zeros((RANKS, RANKS), bool)
        """`fits[waste's rank, card's rank]` is whether the card can be played."""
        for rank in range(ACE, RANKS):
            self.fits[rank, list(sight.rules.takes(rank))] = True

    def exposed(self, codes: Ints) -> Ints:
        """Return a table, by tableau and column, of the exposed rank."""
        return self._ranks.take(_HEIGHTS.take(codes, axis=0) + _OFFSETS)

    def plays(self, codes: Ints, wastes: Ints) -> tuple[Ints, Ints, Ints]:
        """Return three arrays over every legal play: its position's index, and the code and the waste after it."""
        exposed = self.exposed(codes)
        plays = np.flatnonzero(self.fits.take(wastes[:, None] * RANKS + exposed))
        which, column = np.divmod(plays, COLUMNS)
        return which, codes[which] - PLACES[column], exposed.take(plays)

    def ends(self, sight: Sight) -> Ints:
        """Return the codes at which a run from this position can stop, including its own."""
        codes: Ints = np.array([code_of(sight)])
        wastes: Ints = np.array([sight.waste])
        found = []
        while len(codes):
            found.append(codes)
            _which, codes, wastes = self.plays(codes, wastes)
            codes, wastes = np.divmod(distinct(codes * RANKS + wastes), RANKS)
        return distinct(np.concatenate(found))
