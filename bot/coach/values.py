"""The expected score of each move in a position. docs/methods.md describes the method."""

from typing import NamedTuple

import numpy as np

from bot.coach import exact
from bot.coach.graph import Graph
from bot.coach.keys import Floats, Ints, distinct
from bot.coach.playouts import Playouts
from bot.coach.relaxed import Relaxed
from bot.coach.sight import Sight, Values
from bot.coach.tableaux import Tableaux
from bot.engine.moves import DRAW

_SHORTLIST = 8
"""A move's value is the best among this many of the ends of its runs, chosen by their rough values."""
_AHEAD = 48
"""How many ends are played out before any move needs them. It changes no answer, and saves solving a turn again."""
_KEPT = 24
"""How many turns a coach remembers. It is more than a hole has."""


class _Ends(NamedTuple):
    """The sorted codes at which runs can stop with one stock, and the value of stopping at each."""

    codes: Ints
    rough: Floats
    worth: Floats
    """An end's worth is NaN if it was not played out."""

    def shortlist(self, codes: Ints) -> Ints:
        places = self.codes.searchsorted(codes)
        return places[self.rough[places].argsort(kind="stable")[:_SHORTLIST]]

    def best(self, codes: Ints) -> float:
        """Return the value of the best of these codes, or NaN if it has not been worked out."""
        if (self.codes.take(self.codes.searchsorted(codes), mode="clip") != codes).any():
            return np.nan
        return float(self.worth[self.shortlist(codes)].min())


class _Turn:
    """The value of stopping at each tableau that a position leads to without a draw.

    Whether exact or from playouts, a value depends only on the tableau and the stock, so later positions can reuse it.
    An exact turn also keeps some of the values that it found for smaller stocks.
    """

    def __init__(self, root: Sight) -> None:
        self._root, self._tableaux, self._exact = root, Tableaux(root), exact.applies(root)
        self._ends = self._solve() if self._exact else {root.stock: self._estimate()}

    def _solve(self) -> dict[exact.Stock, _Ends]:
        return {
            stock: _Ends(solved.codes, values, values)
            for solved in exact.solve(Graph(self._root, self._tableaux))
            for stock, values in zip(solved.stocks, solved.values, strict=True)
        }

    def _estimate(self) -> _Ends:
        root = self._root
        guide, codes = Relaxed(Graph(root, self._tableaux)), self._tableaux.ends(root)
        ends = _Ends(codes, guide.rough(codes), np.full(len(codes), np.nan))
        needed = [ends.shortlist(self._stops(root, move)) for move in root.moves]
        wanted = distinct(np.concatenate([*needed, ends.rough.argsort()[:_AHEAD]]))
        ends.worth[wanted] = Playouts(guide).draw_values(codes[wanted])
        return ends

    def _stops(self, sight: Sight, move: str) -> Ints:
        return np.array([self._tableaux.code(sight)]) if move == DRAW else self._tableaux.ends(sight.after(move))

    def values(self, sight: Sight) -> Values | None:
        """Return the values of a position's moves, or None unless this turn has worked out all of them."""
        root, ends = self._root, self._ends.get(sight.stock)
        if ends is None or sight.rules != root.rules or exact.applies(sight) != self._exact:
            return None
        if any(whole[: len(part)] != part for part, whole in zip(sight.columns, root.columns, strict=True)):
            return None
        values = {}
        for move in sight.moves:
            value = ends.best(self._stops(sight, move))
            if np.isnan(value):
                return None
            values[move] = round(value, 3) + 0.0  # adding 0.0 mends -0.0
        return values


class Coach:
    """Values positions, and keeps work that later ones can share. What it was asked before never changes an answer."""

    def __init__(self) -> None:
        self._turns: list[_Turn] = []

    def values(self, sight: Sight) -> Values:
        """Return the expected score after each legal move. The result is empty if the hole is over."""
        if not sight.moves:
            return {}
        for turn in self._turns:
            if values := turn.values(sight):
                return values
        self._turns = [_Turn(sight), *self._turns[: _KEPT - 1]]
        values = self._turns[0].values(sight)
        assert values, "a turn knows its own root"
        return values
