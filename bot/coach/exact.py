"""Exact values, by working back through every subset of a small stock.

With `k` cards in the stock a value is held as `(value + k) * k!`: the cards that will be left and the draws that will
be made, summed over all orders. That is a whole number, so nothing is rounded, and the largest tables fit in bytes.
"""

from collections.abc import Iterator
from itertools import combinations
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from bot.coach.graph import Graph
from bot.coach.keys import Floats, Ints
from bot.coach.sight import Sight
from bot.coach.tableaux import RANKS

Stock = tuple[int, ...]

ALWAYS = 8
"""With at most this many cards in the stock, values are exact whatever they cost."""
_AT_MOST = 12
_AFFORDABLE = 12_000_000
"""The most work (tableaux times subsets of the stock) for exact values of a stock above `ALWAYS`, up to `_AT_MOST`."""
_BYTES = 2_500_000
"""The most bytes in one layer's table of runs. Subsets of the stock are taken in batches that keep to it."""
_SPARE = 50_000
"""The most values that are handed back for the smaller stocks of one size, to save solving later turns."""


class Solved(NamedTuple):
    """The values for the stocks of one size."""

    stocks: list[Stock]
    codes: Ints
    """The sorted codes of the tableaux that the draws down to that size can reach."""
    values: Floats
    """By stock and code, the expected score of a player who stops there and draws."""


def applies(sight: Sight) -> bool:
    """Return whether a position is small enough to be valued exactly."""
    tableaux = prod(len(column) + 1 for column in sight.columns)
    subsets = prod(sight.stock.count(rank) + 1 for rank in set(sight.stock))
    return len(sight.stock) <= (_AT_MOST if tableaux * subsets <= _AFFORDABLE else ALWAYS)


def solve(graph: Graph) -> Iterator[Solved]:
    """Yield the values for the graph's stock, and for the smaller stocks whose values take little room."""
    size = len(graph.stock)
    stocks: list[Stock] = [()]
    tables: list[Ints] = [np.full((1, layer.tableaux_within[size]), layer.cards, np.uint8) for layer in graph.layers]
    for left in range(size + 1):
        if left:
            larger = sorted(set(combinations(graph.stock, left)))
            tables, stocks = _before_the_draw(graph, stocks, tables, larger), larger
        if left == size or sum(table.size for table in tables) <= _SPARE:
            codes = graph.within(size - left)
            order = codes.argsort()
            totals = np.concatenate(tables, axis=1).take(order, axis=1).astype(np.int64)
            yield Solved(stocks, codes[order], (totals - left * factorial(left)) / factorial(left))


def _before_the_draw(graph: Graph, stocks: list[Stock], tables: list[Ints], larger: list[Stock]) -> list[Ints]:
    """Return each layer's values by stock and tableau for the `larger` stocks, from those with one card fewer."""
    left = len(larger[0])
    draws = len(graph.stock) - left
    orders = factorial(left)
    kind = np.min_scalar_type((graph.layers[-1].cards + left) * orders)
    totals: list[Ints] = [np.full((len(larger), layer.tableaux_within[draws]), orders, kind) for layer in graph.layers]
    batch = max(1, _BYTES // (RANKS * graph.width * tables[0].itemsize))
    for start in range(0, len(stocks), batch):
        links = _links(stocks[start : start + batch], larger)
        runs = graph.best_runs(draws + 1, (table[start : start + batch].T.copy() for table in tables))
        for total, best in zip(totals, runs, strict=True):
            if tableaux := total.shape[1]:
                for rank, (after, before, copies) in links.items():
                    total[before] += best[rank, :tableaux].T[after] * copies.astype(kind)[:, None]
    if graph.clears:
        totals[0][:] = 0
    return totals


def _links(stocks: list[Stock], larger: list[Stock]) -> dict[int, Ints]:
    """Map each rank to three rows: the stock's index after drawing it, its index before, and its copies before."""
    numbers = {stock: number for number, stock in enumerate(stocks)}
    links: dict[int, list[tuple[int, int, int]]] = {}
    for before, stock in enumerate(larger):
        for rank in set(stock):
            at = stock.index(rank)
            if (after := numbers.get(stock[:at] + stock[at + 1 :])) is not None:
                links.setdefault(rank, []).append((after, before, stock.count(rank)))
    return {rank: np.array(rows).T for rank, rows in links.items()}
