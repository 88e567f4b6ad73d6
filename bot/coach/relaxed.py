"""The relaxed game, which guides the playouts: each draw is independent, with the stock's present frequencies."""

from collections.abc import Iterator

import numpy as np

from bot.coach.graph import Graph
from bot.coach.tableaux import CODES, RANKS, Ints

STROKE = 56
"""One stroke, in the whole units that keep sums independent of their order. A sum of 16 values fits an int16."""
_OPTIMISM = 10
"""A draw's value is moved from the mean outcome towards the best by the gap divided by this."""


class Relaxed:
    """The relaxed game's values for one graph. Its tables list the graph's tableaux on one axis, layer after layer."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        size, lengths = len(graph.stock), [len(layer.codes) for layer in graph.layers]
        self._starts = np.cumsum([0, *lengths[:-1]]).tolist()
        self.numbers = np.zeros(CODES, np.int32)
        """Maps a tableau's code to its index on that axis."""
        self.numbers[np.concatenate([layer.codes for layer in graph.layers])] = np.arange(sum(lengths), dtype=np.int32)
        self.stopping = np.zeros((size, sum(lengths)), np.int16)
        """`stopping[cards in the stock, tableau]` is the value of ending a run there."""
        self.stopping[0] = np.repeat(np.array([layer.cards * STROKE for layer in graph.layers], np.int16), lengths)
        stock = np.array(graph.stock)
        for left in range(1, size):
            for layer, (start, best) in zip(graph.layers, self._runs(left - 1), strict=True):
                if within := layer.tableaux_within[size - left]:
                    self.stopping[left, start : start + within] = _optimistic_mean(best[stock, :within])
            if graph.clears:
                self.stopping[left, 0] = -left * STROKE

    def _runs(self, left: int) -> Iterator[tuple[int, Ints]]:
        draws = len(self._graph.stock) - left
        spans = zip(self._graph.layers, self._starts, strict=True)
        stopping = (self.stopping[left, start : start + layer.tableaux_within[draws]] for layer, start in spans)
        return zip(self._starts, self._graph.best_runs(draws, stopping), strict=True)

    def after_draw(self, left: int) -> Ints:
        """Return a table, by the rank drawn and tableau, of the value when `left` cards remain in the stock.

        It is worked out on demand, because the tables for every `left` are too large to keep.
        """
        table = np.empty((RANKS, self.stopping.shape[1]), np.int16)
        for start, best in self._runs(left):
            table[:, start : start + best.shape[1]] = best
        return table


def _optimistic_mean(outcomes: Ints) -> Ints:
    """Return the mean of the outcomes, moved a little towards the best.

    In a true stock the best card is sure to come, whereas independent draws may never bring it.
    """
    mean = (outcomes.sum(axis=0, dtype=np.int16) + len(outcomes) // 2) // len(outcomes)
    optimistic: Ints = mean - (mean - outcomes.min(axis=0) + _OPTIMISM // 2) // _OPTIMISM
    return optimistic
