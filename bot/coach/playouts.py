"""Values for a large stock, from playing true shuffles of it with the relaxed game as a guide.

A playout is not scored by how it ends, which is mostly luck. It starts from the guide's value, and at each turn adds
what the chosen run is worth over the cards that are really left, less what the guide had promised. The mean is the
same, and most of the luck is gone.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from bot.coach.graph import Graph
from bot.coach.relaxed import STROKE, Relaxed
from bot.coach.tableaux import CODES, RANKS, Floats, Ints, distinct

_SHUFFLES = 1200
_CHOICES = 3
"""A playout chooses among at most this many runs, from those that the guide puts within a stroke of its best."""
_PARTS = 8
_LASTING = 0.15
"""If an end suits the cards that are really left, this share of the benefit is taken to return at each later draw."""
_BATCH = 16
"""How many ends are played out together."""
_VALUES = 2**16

# Best play beats the playouts, by more where the next card matters more and where knowing the stock changed their
# choices. These three weights allow for that. They are least squares against exact values, rounded.
_PER_SURPRISE = 0.85
_PER_SPREAD = -0.035
_PER_GAIN = -0.9


@cache
def _orders(size: int) -> Ints:
    """Return a table, by turn and shuffle, of the index of the card drawn.

    Each shuffle appears in all its rotations, so no card is favoured.
    """
    rng = Random(size)
    orders = np.array([sorted(range(size), key=lambda _: rng.random()) for _ in range(_SHUFFLES // size)], np.uint8)
    return np.concatenate([np.roll(orders, turn, axis=1) for turn in range(size)]).T


class _Draw(NamedTuple):
    """One turn of every shuffle."""

    left: int
    waste: Ints
    held: Ints
    """How many cards of each rank are still in the stock, indexed by shuffle and rank."""
    now: Ints
    then: Ints
    """`now` and `then` are the guide's tables of values after this draw and after the next."""


class Playouts:
    def __init__(self, graph: Graph) -> None:
        self._tableaux, self._guide = graph.tableaux, Relaxed(graph)
        self._stock, self._size = np.array(graph.stock), len(graph.stock)
        self._whole = np.bincount(self._stock, minlength=RANKS).astype(np.int32)

    def rough(self, ends: Ints) -> Floats:
        """Return the relaxed game's value of stopping at each of these codes."""
        outlook = self._catch_up_window(self._guide.after_draw(self._size - 1), ends)
        values: Floats = (outlook * self._whole).sum(axis=1) / (self._size * STROKE)
        return values

    def draw_values(self, ends: Ints) -> Floats:
        """Return, for each of these codes, the expected score of a player who stops there and draws."""
        drawn = self._stock[_orders(self._size)]
        shuffles = drawn.shape[1]
        held = np.tile(self._whole, (shuffles, 1))
        codes = np.repeat(ends.astype(np.int32)[:, None], shuffles, axis=1)
        totals = np.zeros(len(ends))
        then = self._guide.after_draw(self._size - 1)
        for left, waste in zip(range(self._size - 1, 0, -1), drawn, strict=False):
            held[np.arange(shuffles), waste] -= 1
            now = then
            then = self._guide.after_draw(left - 1)
            for start in range(0, len(ends), _BATCH):
                some = slice(start, start + _BATCH)
                codes[some], found = self._play(codes[some], _Draw(left, waste, held, now, then))
                totals[some] += found
        values: Floats = self.rough(ends) + totals / (shuffles * STROKE)
        return values

    def _catch_up_window(self, table: Ints, codes: Ints) -> Ints:
        """Return a table, by code and rank, of the value of stopping at that code if that rank is drawn next."""
        outlook = table.take(self._guide.numbers[codes], axis=1).T.astype(np.int32, order="C")
        outlook[codes == 0] -= STROKE  # after a clear the card stays in the stock
        return outlook

    def _play(self, codes: Ints, draw: _Draw) -> tuple[Ints, Floats]:
        """Play one turn from a code for each end and shuffle. Return the new codes, and what to add to each end's
        total.
        """
        cases, case = np.unique((codes * RANKS + draw.waste).ravel(), return_inverse=True)
        starts, wastes = np.divmod(cases, RANKS)
        promised = draw.now[wastes, self._guide.numbers[starts]]
        options, firsts = self._options(starts, wastes, promised + STROKE, draw)
        outlook = self._catch_up_window(draw.then, options)
        chosen, gain = self._choose(outlook, firsts[case], np.diff(firsts)[case], draw)
        chosen = chosen.reshape(codes.shape)
        # Only whole numbers are summed, so an end's total is the same whichever ends are played beside it.
        expected = np.einsum("esr,sr->es", outlook.take(chosen, axis=0), draw.held).sum(axis=1) / draw.left
        surprise = expected - promised[case].reshape(codes.shape).sum(axis=1)
        spread = self._spread(outlook)[chosen].sum(axis=1) / self._size
        found = _PER_SURPRISE * surprise + _PER_SPREAD * spread
        if draw.left > 1:  # with one card left the choice is exact, and best play can add nothing
            found += _PER_GAIN * gain.reshape(codes.shape).sum(axis=1) / (_PARTS * draw.left * self._size)
        return options[chosen], found

    def _spread(self, outlook: Ints) -> Ints:
        """Return each row's standard deviation over the stock's cards, multiplied by the number of those cards."""
        total = np.einsum("or,r->o", outlook, self._whole).astype(np.int64)
        squares = np.einsum("or,or,r->o", outlook, outlook, self._whole).astype(np.int64)
        spread: Ints = np.sqrt(squares * self._size - total**2).astype(np.int32)
        return spread

    def _options(self, codes: Ints, wastes: Ints, limits: Ints, draw: _Draw) -> tuple[Ints, Ints]:
        """Return the codes at which each position's runs can stop within its limit, and where each position's list
        begins.

        The lists are joined in one array, and each has its best code first.
        """
        numbers, stopping = self._guide.numbers, self._guide.stopping[draw.left]
        positions = len(codes)
        origins: Ints = np.arange(positions)
        keys = []
        while len(origins):
            value = stopping[numbers[codes]]
            keys.append(((origins * _VALUES + _VALUES // 2 + value) * CODES + codes)[value <= limits[origins]])
            which, codes, wastes = self._tableaux.plays(codes, wastes)
            origins = origins[which]
            good = draw.now[wastes, numbers[codes]] <= limits[origins]
            rest, wastes = np.divmod(distinct(((origins * CODES + codes) * RANKS + wastes)[good]), RANKS)
            origins, codes = np.divmod(rest, CODES)
        found = distinct(np.concatenate(keys))
        return found % CODES, found.searchsorted(np.arange(positions + 1) * _VALUES * CODES)

    def _choose(self, outlook: Ints, firsts: Ints, counts: Ints, draw: _Draw) -> tuple[Ints, Ints]:
        """Return each playout's best option for the cards that its shuffle has left, and its gain over the guide's
        choice.
        """
        trust = round(_PARTS * (1 + _LASTING * (draw.left - 1)))
        weights = _PARTS * draw.left * self._whole + trust * (self._size * draw.held - draw.left * self._whole)

        def score(playouts: Ints, place: int) -> Ints:
            rows = outlook.take(firsts[playouts] + place, axis=0)
            scores: Ints = np.einsum("pr,pr->p", rows, weights.take(playouts % len(weights), axis=0))
            return scores

        chosen = firsts.copy()
        first, least = np.zeros((2, len(firsts)), np.int32)
        undecided = np.flatnonzero(counts > 1)
        first[undecided] = least[undecided] = score(undecided, 0)
        for place in range(1, _CHOICES):
            undecided = undecided[counts[undecided] > place]
            scores = score(undecided, place)
            better = scores < least[undecided]
            winners = undecided[better]
            chosen[winners], least[winners] = firsts[winners] + place, scores[better]
        return chosen, first - least
