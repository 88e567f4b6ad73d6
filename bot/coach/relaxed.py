"""The relaxed game, which guides the playouts: each draw is independent, with the stock's present frequencies."""

from itertools import accumulate

import numpy as np

from bot.coach.graph import Graph
from bot.coach.keys import Floats, Ints
from bot.coach.runs import Runs

STROKE = 56
"""One stroke, in the whole units that keep sums independent of their order. A sum of 16 values fits an int16."""
_OPTIMISM = 10
"""A draw's value is moved from the mean outcome towards the best by the gap divided by this."""


class Relaxed:
    """The relaxed game's values for one graph. Its tables list the graph's tableaux on one axis, layer after layer."""

    def __init__(self, graph: Graph) -> None:
        self.stock, self._tableaux = graph.stock, graph.tableaux
        size, lengths = len(graph.stock), [len(layer.codes) for layer in graph.layers]
        self._numbers = np.zeros(graph.tableaux.count, np.int32)
        """Maps a tableau's code to its index on that axis."""
        self._numbers[graph.within(size)] = np.arange(sum(lengths), dtype=np.int32)
        scores = np.array([layer.cards * STROKE for layer in graph.layers], np.int16)
        self._stopping: list[Ints] = [scores.repeat(lengths)]
        """`_stopping[cards in the stock][tableau]` is the value of ending a run there."""
        for left in range(1, size):
            self._stopping.append(_optimistic_mean(*self._outcomes(graph, left), size))
        self._first_totals, _least = self._outcomes(graph, size)

    def _outcomes(self, graph: Graph, left: int) -> tuple[Ints, Ints]:
        """Return, by tableau, the sum and the least of the values after each draw from a stock of `left` cards."""
        stock, draws, after = np.array(self.stock), len(self.stock) - left, self._stopping[left - 1]
        starts = accumulate((len(layer.codes) for layer in graph.layers), initial=0)
        spans = list(zip(graph.layers, starts, strict=False))
        runs = graph.best_runs(draws + 1, (after[at : at + layer.tableaux_within[draws + 1]] for layer, at in spans))
        total, least = np.zeros((2, len(after)), np.int16)
        for (layer, at), best in zip(spans, runs, strict=True):
            if within := layer.tableaux_within[draws]:
                outcomes = best[stock, :within]
                np.add.reduce(outcomes, out=total[at : at + within])
                np.minimum.reduce(outcomes, out=least[at : at + within])
        if graph.clears:  # after a clear no card is drawn
            total[0], least[0] = -left * STROKE * len(stock), -left * STROKE
        return total, least

    def rough(self, ends: Ints) -> Floats:
        """Return the mean value of stopping at each of these codes and drawing from the whole stock."""
        values: Floats = self._first_totals[self._numbers[ends]] / (len(self.stock) * STROKE)
        return values

    def runs(self, positions: Ints, left: int) -> Runs:
        """Return the runs from these positions, valued for a stock of `left` cards."""
        return Runs(self._tableaux, positions, lambda codes: self._stopping[left].take(self._numbers.take(codes)))


def _optimistic_mean(total: Ints, least: Ints, count: int) -> Ints:
    """Return the mean of `count` outcomes, moved a little towards the best.

    In a true stock the best card is sure to come, whereas independent draws may never bring it.
    """
    mean = (total + count // 2) // count
    optimistic: Ints = mean - (mean - least + _OPTIMISM // 2) // _OPTIMISM
    return optimistic
