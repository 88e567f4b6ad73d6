"""The expected score of each move in a position. docs/coach.md describes the method."""

import numpy as np

from bot.coach import exact
from bot.coach.graph import Graph
from bot.coach.keys import Ints, distinct
from bot.coach.playouts import Playouts
from bot.coach.relaxed import Relaxed
from bot.coach.sight import Sight, Values
from bot.coach.tableaux import Tableaux
from bot.engine.moves import DRAW

EXACT_STOCK = exact.ALWAYS
_SHORTLIST = 8
"""A move's value is the best among this many of the ends of its runs, chosen by their rough values."""
_AHEAD = 48
"""How many ends are played out before any move needs them. It changes no answer, and saves solving a turn again."""
_KEPT = 24
"""How many turns a coach remembers. It is more than a hole has."""


class _Turn:
    """The value of stopping at each tableau that a position leads to without a draw.

    Whether exact or from playouts, a value depends only on the tableau and the stock, so later positions can reuse it.
    """

    def __init__(self, root: Sight) -> None:
        graph = Graph(root, Tableaux(root))
        order = graph.within(0).argsort()
        self._root, self._tableaux, self._ends = root, graph.tableaux, graph.within(0)[order]
        self._exact = exact.applies(root)
        if self._exact:
            self._rough = self._worth = exact.draw_values(graph)[order]
            return
        guide = Relaxed(graph)
        del graph
        playouts = Playouts(guide)
        self._rough = guide.rough(self._ends)
        needed = [self._shortlist(self._stops(root, move)) for move in root.moves]
        wanted = distinct(np.concatenate([*needed, self._rough.argsort()[:_AHEAD]]))
        self._worth = np.full(len(order), np.nan)
        self._worth[wanted] = playouts.draw_values(self._ends[wanted])

    def _stops(self, sight: Sight, move: str) -> Ints:
        return np.array([self._tableaux.code(sight)]) if move == DRAW else self._tableaux.ends(sight.after(move))

    def _shortlist(self, codes: Ints) -> Ints:
        places = self._ends.searchsorted(codes)
        return places[self._rough[places].argsort(kind="stable")[:_SHORTLIST]]

    def values(self, sight: Sight) -> Values | None:
        """Return the values of a position's moves, or None unless this turn has worked out all of them."""
        root = self._root
        if (sight.rules, sight.stock) != (root.rules, root.stock) or exact.applies(sight) != self._exact:
            return None
        if any(whole[: len(part)] != part for part, whole in zip(sight.columns, root.columns, strict=True)):
            return None
        values = {}
        for move in sight.moves:
            codes = self._stops(sight, move)
            if (self._ends.take(self._ends.searchsorted(codes), mode="clip") != codes).any():
                return None
            value = float(self._worth[self._shortlist(codes)].min())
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
