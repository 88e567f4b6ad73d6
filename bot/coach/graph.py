"""The tableaux that can be reached from a position, and the best run from each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from bot.coach.sight import Sight
from bot.coach.tableaux import CODES, PLACES, RANKS, Ints, Tableaux, code_of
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

    def __init__(self, sight: Sight) -> None:
        self.stock = sight.stock
        self.tableaux = Tableaux(sight)
        self._wraps = {rank: list(sight.rules.takes(rank) or [0]) for rank in (ACE, KING)}
        self.layers = list(self._layers(sight))[::-1]
        """The layers, starting with the one that has the fewest cards."""
        self.width = max(len(layer.codes) for layer in self.layers)
        self.clears = self.layers[0].cards == 0
        self.ends: Ints = np.concatenate([layer.codes[: layer.tableaux_within[0]] for layer in self.layers])
        """The codes of the tableaux that can be reached with no draw, layer by layer."""

    def _layers(self, sight: Sight) -> Iterator[Layer]:
        limits, drawable = np.arange(len(self.stock) + 1), sorted(set(self.stock))
        takers = [np.flatnonzero(column).tolist() or [0] for column in self.tableaux.fits.T]
        one_taker, other_taker = ([ranks[at] for ranks in takers] for at in (0, -1))
        scratch = np.empty(CODES, np.intp)
        codes: Ints = np.array([code_of(sight)])
        # By waste rank and tableau, the fewest draws that it takes to get there.
        draws = np.full((RANKS, 1), _NEVER, np.uint8)
        draws[sight.waste] = 0
        cards = sum(map(len, sight.columns))
        while len(codes):
            fewest = draws.min(axis=0)
            draws[drawable] = np.minimum(draws[drawable], fewest + 1)
            exposed = self.tableaux.exposed(codes).astype(np.intp)
            cells = exposed * len(codes) + np.arange(len(codes))[:, None]
            cost = np.minimum(draws[one_taker], draws[other_taker]).take(cells.ravel())
            plays = cost.argsort(kind="stable")
            cost = cost.take(plays)
            plays_within = np.searchsorted(cost, limits.astype(np.uint8), side="right").tolist()
            plays, cost = plays[: plays_within[-1]], cost[: plays_within[-1]]
            below, numbers = _numbered((codes[:, None] - PLACES).take(plays), scratch)
            target = exposed.take(plays) * len(below) + numbers
            yield Layer(
                cards,
                codes.astype(np.int32),
                np.searchsorted(fewest, limits, side="right").tolist(),
                plays_within,
                cells.take(plays).astype(np.int32),
                target.astype(np.int32),
            )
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
                best[0] = stop
            yield best


def _numbered(codes: Ints, scratch: Ints) -> tuple[Ints, Ints]:
    """Return the distinct codes in order of first appearance, and the index among them of each given code."""
    order = np.arange(len(codes))
    scratch[codes] = len(codes)
    np.minimum.at(scratch, codes, order)
    found = codes[scratch.take(codes) == order]
    scratch[found] = order[: len(found)]
    return found, scratch.take(codes)


def _lower(table: Ints, rows: Ints, values: Ints) -> None:
    """Do `np.minimum.at(table, rows, values)`, but quickly for a table with more than one axis."""
    if table.ndim == 1:
        np.minimum.at(table, rows, values)
        return
    waiting, owner = np.arange(len(rows)), np.empty(len(table), np.intp)
    while len(waiting):  # two columns can show one rank, and then two plays share a row
        wanted = rows.take(waiting)
        owner[wanted] = waiting
        served = owner.take(wanted) == waiting
        some = wanted[served]
        table[some] = np.minimum(table.take(some, axis=0), values.take(waiting[served], axis=0))
        waiting = waiting[~served]
