"""Tableaux as numbers, for NumPy.

A tableau's code has a digit for the height of each column. A position is `code * RANKS + the waste's rank`.
"""

from math import prod

import numpy as np

from bot.coach.keys import Ints, distinct, split
from bot.coach.sight import Sight
from bot.engine.cards import ACE, KING
from bot.engine.deal import COLUMNS

RANKS = KING + 1
"""The length of an axis of ranks, on which 0 stands for no card."""
_LOW_COLUMNS = 4
_ROW = 8
"""The length of an axis of columns. It has one to spare, because NumPy copies eight bytes far quicker than seven."""


class Tableaux:
    """The tableaux that taking cards from a root's columns can leave.

    A table of every code would take megabytes, so a code's low and high digits are looked up apart and then joined.
    """

    def __init__(self, root: Sight) -> None:
        bases = [len(column) + 1 for column in root.columns]
        self.count = prod(bases)
        """How many codes there are."""
        self.places = np.array([prod(bases[:at]) for at in range(COLUMNS)])
        """The place value of each column's digit in a code."""
        self.fits = np.zeros((RANKS, RANKS), bool)
        """`fits[waste's rank, card's rank]` is whether the card can be played."""
        for rank in range(ACE, RANKS):
            self.fits[rank, list(root.rules.takes(rank))] = True
        self._lows = prod(bases[:_LOW_COLUMNS])
        self._low = self._look_up(root, np.arange(self._lows))
        self._high = self._look_up(root, np.arange(0, self.count, self._lows))
        self._low_playable, self._high_playable = self._playable(self._low), self._playable(self._high)

    def _look_up(self, root: Sight, codes: Ints) -> Ints:
        exposed = np.zeros((len(codes), _ROW), np.uint8)
        for at, column in enumerate(root.columns):
            exposed[:, at] = np.take((0, *column), codes // self.places[at] % (len(column) + 1))
        return exposed

    def _playable(self, exposed: Ints) -> Ints:
        """Return a table, by position and column, of the exposed rank if it can be played, and otherwise 0."""
        playable: Ints = self.fits.take(exposed, axis=1) * exposed
        return playable.swapaxes(0, 1).reshape(-1, _ROW)

    def code(self, sight: Sight) -> int:
        return int(self.places @ [len(column) for column in sight.columns])

    def exposed(self, codes: Ints) -> Ints:
        """Return a table, by column and tableau, of the exposed rank."""
        high, low = split(codes, self._lows)
        return (self._low.take(low, axis=0) | self._high.take(high, axis=0)).T[:COLUMNS]

    def plays(self, positions: Ints) -> tuple[Ints, Ints]:
        """Return two arrays over every legal play: its position's index, and the position after it."""
        codes, wastes = split(positions, RANKS)
        high, low = split(positions, self._lows * RANKS)
        cards = self._low_playable.take(low, axis=0) | self._high_playable.take(high * RANKS + wastes, axis=0)
        (plays,) = (cards.ravel() != 0).nonzero()
        which, columns = split(plays, _ROW)
        return which, (codes.take(which) - self.places.take(columns)) * RANKS + cards.take(plays)

    def ends(self, sight: Sight) -> Ints:
        """Return the codes at which a run from this position can stop, including its own."""
        positions: Ints = np.array([self.code(sight) * RANKS + sight.waste])
        found = []
        while len(positions):
            found.append(positions)
            _which, after = self.plays(positions)
            positions = distinct(after)
        return distinct(np.concatenate(found) // RANKS)
