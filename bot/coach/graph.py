"""The tableaux that can be reached from a position, and the best run from each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from bot.coach.keys import Ints
from bot.coach.sight import Sight
from bot.coach.tableaux import RANKS, Tableaux
from bot.engine.cards import ACE, KING

_NEVER = 99
"""Marks an unreachable position: it is more draws than any stock allows."""


class Layer(NamedTuple):
    """The tableaux with one number of cards left, and the plays from them to the layer below.

    Both are in order of the draws that it takes to reach them, so that those within any number of draws come first.
    """

    cards: int
    codes: Ints
    tableaux_within: list[int]
    plays_within: list[int]
    source: Ints
    """For each play, its cell in a table of this layer by the card's rank and tableau."""
    target: Ints
    """For each play, the cell that it leads to in such a table of the layer below."""


class Graph:
    """The tableaux that a position can lead to, in layers by the number of cards left.

    It may include some that no order of the stock reaches, because it does not count how often a rank is drawn.
    """

    def __init__(self, sight: Sight, tableaux: Tableaux) -> None:
        self.stock = sight.stock
        self.tableaux = tableaux
        self._wraps = {rank: list(sight.rules.takes(rank) or [0]) for rank in (ACE, KING)}
        self.layers = list(self._layers(sight))[::-1]
        """The layers, starting with the one that has the fewest cards."""
        self.width = max(len(layer.codes) for layer in self.layers)
        self.clears = self.layers[0].cards == 0

    def within(self, draws: int) -> Ints:
        """Return the codes of the tableaux that can be reached with at most this many draws, layer by layer."""
        return np.concatenate([layer.codes[: layer.tableaux_within[draws]] for layer in self.layers])

    def _layers(self, sight: Sight) -> Iterator[Layer]:
        limits, drawable = np.arange(len(self.stock) + 1, dtype=np.uint8), sorted(set(self.stock))
        takers = [np.flatnonzero(column).tolist() or [0] for column in self.tableaux.fits.T]
        one_taker, other_taker = ([ranks[at] for ranks in takers] for at in (0, -1))
        numbers = np.empty(self.tableaux.count, np.int32)  # by code, a tableau's index in its layer
        codes: Ints = np.array([self.tableaux.code(sight)])
        # By waste rank and tableau, the fewest draws that it takes to get there.
        draws = np.full((RANKS, 1), _NEVER, np.uint8)
        draws[sight.waste] = 0
        cards = sum(map(len, sight.columns))
        while len(codes):
            fewest = draws.min(axis=0)
            draws[drawable] = np.minimum(draws[drawable], fewest + 1)
            exposed = self.tableaux.exposed(codes).astype(np.int32, order="C")
            cells = np.arange(len(codes), dtype=np.int32) + exposed * len(codes)
            cost = np.minimum(draws[one_taker], draws[other_taker]).take(cells.ravel())
            plays = cost.argsort(kind="stable")
            cost = cost.take(plays)
            plays_within = cost.searchsorted(limits, side="right").tolist()
            plays, cost = plays[: plays_within[-1]], cost[: plays_within[-1]]
            after = (codes - self.tableaux.places[:, None]).take(plays)
            below = _by_draws(after, cost)
            numbers[below] = np.arange(len(below))
            target = exposed.take(plays) * len(below) + numbers.take(after)
            tableaux_within = fewest.searchsorted(limits, side="right").tolist()
            yield Layer(cards, codes.astype(np.int32), tableaux_within, plays_within, cells.take(plays), target)
            cards, codes, draws = cards - 1, below, np.full((RANKS, len(below)), _NEVER, np.uint8)
            np.minimum.at(draws.ravel(), target, cost)

    def best_runs(self, draws: int, stopping: Iterable[Ints]) -> Iterator[Ints]:
        """Yield a table for each layer, by waste rank and tableau, of the least value at which a run can stop.

        `stopping` gives each layer's values for the tableaux within `draws` draws. Any further axis is carried along.
        An entry is meaningful only if its waste card and tableau can come together within those draws. Each table is
        overwritten when the next is asked for.
        """
        for layer, stop in zip(self.layers, stopping, strict=True):
            plays, batch, size = layer.plays_within[draws], stop.shape[1:], len(layer.codes)
            if layer is self.layers[0]:
                by_card, by_waste = np.empty((2, RANKS * self.width, *batch), stop.dtype)
            played = by_card[: RANKS * size].reshape(RANKS, size, *batch)[:, : len(stop)]
            best = by_waste[: RANKS * size].reshape(RANKS, size, *batch)[:, : len(stop)]
            if len(stop):
                played[:] = stop
                _lower(by_card, layer.source[:plays], by_waste.take(layer.target[:plays], axis=0))
                np.minimum(played[ACE : KING - 1], played[ACE + 2 :], out=best[ACE + 1 : KING])
                for rank, takes in self._wraps.items():
                    np.minimum(played[takes[0]], played[takes[-1]], out=best[rank])
            yield best


def _by_draws(codes: Ints, draws: Ints) -> Ints:
    """Return the distinct codes, in order of the fewest draws given for each."""
    fewest = np.full(codes.max(initial=0) + 1, _NEVER, np.uint8)
    np.minimum.at(fewest, codes, draws)
    found = np.flatnonzero(fewest < _NEVER)
    return found.take(fewest.take(found).argsort(kind="stable"))


def _lower(table: Ints, rows: Ints, values: Ints) -> None:
    """Do `np.minimum.at(table, rows, values)`, but quickly for a table with more than one axis."""
    rows = rows.astype(np.intp)
    if table.ndim == 1:
        np.minimum.at(table, rows, values)
        return
    owner = np.empty(len(table), np.int32)
    while len(rows):  # two columns can show one rank, and then two plays share a row
        order = np.arange(len(rows), dtype=np.int32)
        owner[rows] = order
        served = owner.take(rows) == order
        some, lowered = rows.compress(served), values.compress(served, axis=0)
        table[some] = np.minimum(table.take(some, axis=0), lowered, out=lowered)
        rows, values = rows.compress(~served), values.compress(~served, axis=0)
