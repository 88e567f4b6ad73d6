"""Values for a large stock, from playing true shuffles of it with the relaxed game as a guide.

A playout is not scored by how it ends, which is mostly luck. It starts from the guide's value, and at each turn adds
what the chosen run is worth over the cards that are really left, less what the guide had promised. The mean is the
same, and most of the luck is gone.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from bot.coach.keys import Floats, Ints, numbered
from bot.coach.relaxed import STROKE, Relaxed
from bot.coach.runs import Runs
from bot.coach.tableaux import RANKS

_SHUFFLES = 1200
_CHOICES = 3
"""A playout chooses among at most this many runs, from those that the guide puts within a stroke of its best."""
_PARTS = 8
_LASTING = 0.15
"""If an end suits the cards that are really left, this share of the benefit is taken to return at each later draw."""
_BATCH = 16
"""How many ends are played out together."""
_NONE = -1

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
    held: Ints
    """How many cards of each rank are still in the stock, indexed by shuffle and rank."""
    promised: Ints
    """The guide's value of each case, which is a code at which a playout stopped and a rank that it then drew."""
    options: Ints
    """By place and case, the rows of `outlook` for the codes at which a run may stop, best first, or else `_NONE`."""
    outlook: Ints
    spread: Ints
    """For each row of `outlook`, how much the next card matters."""


class Playouts:
    """Plays shuffles of a guide's stock. An axis of ranks here has only those that the stock holds."""

    def __init__(self, guide: Relaxed) -> None:
        self._guide, self._size = guide, len(guide.stock)
        self._ranks, self._stock = numbered(np.array(guide.stock))
        self._whole = np.bincount(self._stock).astype(np.int32)

    def draw_values(self, ends: Ints) -> Floats:
        """Return, for each of these codes, the expected score of a player who stops there and draws."""
        drawn = self._stock[_orders(self._size)]
        shuffles = drawn.shape[1]
        held = np.tile(self._whole, (shuffles, 1))
        # By end and shuffle, the index of the playout's tableau among the codes that `runs` starts from.
        stopped = np.repeat(np.arange(len(ends))[:, None], shuffles, axis=1)
        totals = np.zeros(len(ends))
        runs = self._after_draw(ends, self._size - 1)
        for left, waste in zip(range(self._size - 1, 0, -1), drawn, strict=False):
            held[np.arange(shuffles), waste] -= 1
            cases, promised = stopped * len(self._ranks) + waste, runs.values
            codes, options = _options(runs, cases)
            del runs  # two turns' runs together can take many megabytes
            runs = self._after_draw(codes, left - 1)
            outlook = _outlook(runs, codes)
            draw = _Draw(left, held, promised, options, outlook, self._spread(outlook))
            for start in range(0, len(ends), _BATCH):
                some = slice(start, start + _BATCH)
                stopped[some], found = self._play(cases[some], draw)
                totals[some] += found
        values: Floats = self._guide.rough(ends) + totals / (shuffles * STROKE)
        return values

    def _after_draw(self, codes: Ints, left: int) -> Runs:
        """Return the runs after each rank is drawn at each of these codes, leaving `left` cards in the stock."""
        return self._guide.runs((codes[:, None] * RANKS + self._ranks).ravel(), left)

    def _play(self, cases: Ints, draw: _Draw) -> tuple[Ints, Floats]:
        """Play one turn from a case for each end and shuffle. Return the chosen options, and what to add to each end's
        total.
        """
        chosen, gain = self._choose(draw.options.take(cases.ravel(), axis=1), draw)
        chosen = chosen.reshape(cases.shape)
        # Only whole numbers are summed, so an end's total is the same whichever ends are played beside it.
        expected = np.einsum("esr,sr->es", draw.outlook.take(chosen, axis=0), draw.held).sum(axis=1) / draw.left
        surprise = expected - draw.promised.take(cases).sum(axis=1)
        spread = draw.spread.take(chosen).sum(axis=1) / self._size
        found = _PER_SURPRISE * surprise + _PER_SPREAD * spread
        if draw.left > 1:  # with one card left the choice is exact, and best play can add nothing
            found += _PER_GAIN * gain.reshape(cases.shape).sum(axis=1) / (_PARTS * draw.left * self._size)
        return chosen, found

    def _spread(self, outlook: Ints) -> Ints:
        """Return each row's standard deviation over the stock's cards, multiplied by the number of those cards."""
        total = np.einsum("or,r->o", outlook, self._whole).astype(np.int64)
        squares = np.einsum("or,or,r->o", outlook, outlook, self._whole).astype(np.int64)
        spread: Ints = np.sqrt(squares * self._size - total**2).astype(np.int32)
        return spread

    def _choose(self, options: Ints, draw: _Draw) -> tuple[Ints, Ints]:
        """Return each playout's best option for the cards that its shuffle has left, and its gain over the guide's
        choice.
        """
        trust = round(_PARTS * (1 + _LASTING * (draw.left - 1)))
        weights = _PARTS * draw.left * self._whole + trust * (self._size * draw.held - draw.left * self._whole)

        def score(playouts: Ints, place: int) -> Ints:
            rows = draw.outlook.take(options[place].take(playouts), axis=0)
            scores: Ints = np.einsum("pr,pr->p", rows, weights.take(playouts % len(weights), axis=0))
            return scores

        chosen = options[0].copy()
        first, least = np.zeros((2, len(chosen)), np.int32)
        undecided = np.flatnonzero(options[1] != _NONE)
        first[undecided] = least[undecided] = score(undecided, 0)
        for place in range(1, _CHOICES):
            undecided = np.flatnonzero(options[place] != _NONE)
            scores = score(undecided, place)
            better = scores < least[undecided]
            winners = undecided.compress(better)
            chosen[winners], least[winners] = options[place].take(winners), scores.compress(better)
        return chosen, first - least


def _outlook(runs: Runs, codes: Ints) -> Ints:
    """Return a table, by code and rank, of the value of stopping at that code if that rank is drawn next."""
    outlook = runs.values.reshape(len(codes), -1).astype(np.int32)
    outlook[codes == 0] -= STROKE  # after a clear the card stays in the stock
    return outlook


def _options(runs: Runs, cases: Ints) -> tuple[Ints, Ints]:
    """Return the codes at which these cases' runs may stop, and a table by place and case of indexes among them."""
    met = np.flatnonzero(np.bincount(cases.ravel()) > 0)
    stops, firsts = runs.stops(met, STROKE)
    places, which = np.nonzero(np.arange(_CHOICES)[:, None] < np.diff(firsts))
    options = np.full((_CHOICES, len(runs.values)), _NONE)
    codes, options[places, met[which]] = numbered(stops[firsts[which] + places])
    return codes, options
