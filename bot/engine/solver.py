"""The exact solver.

The columns have at most 6^7 combinations of heights, so a set of them fits in one integer: bit
`sum(taken[c] * stride[c])` stands for "`taken[c]` cards have left column c". Playing one card from every member
of a set is then an AND with a mask and a shift. For each waste card in turn, the set of all reachable tableaux
is closed under plays. The first waste card at which the empty tableau appears gives the best score.

A set is kept as slabs, one integer for each height of the last column. Most plays touch few slabs, and the
others then cost nothing.
"""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import ACE, KING
from bot.engine.position import COLUMN_MOVES, DRAW, Position

_SWEEP = (*range(ACE, KING + 1), *range(KING - 1, ACE, -1))
"""The order in which to try ranks. Runs go up and down, so one pass up and down follows many plays."""


class Solution(NamedTuple):
    score: int
    """The best possible score."""
    line: str
    """Moves that reach that score, through to the end of the hole."""

    @property
    def winnable(self) -> bool:
        return self.score <= 0


class _Space:
    """The masks that depend only on the heights of a slab's columns."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self.strides: list[int] = []
        self.layers = [1]
        """`layers[n]`: the tableaux from which n cards have been taken."""
        self.size = 1
        for height in heights:
            self.strides.append(self.size)
            layers = [0] * (len(self.layers) + height)
            for taken in range(height + 1):
                for count, layer in enumerate(self.layers):
                    layers[count + taken] |= layer << taken * self.size
            self.layers = layers
            self.size *= height + 1
        self.everything = (1 << self.size) - 1
        self.exposing = [self._exposing(*column) for column in zip(self.strides, heights, strict=True)]
        """`exposing[c][n]`: the tableaux in which n cards have left column c."""

    def _exposing(self, stride: int, height: int) -> list[int]:
        untouched, width = (1 << stride) - 1, stride * (height + 1)
        while width < self.size:
            untouched |= untouched << width
            width *= 2
        untouched &= self.everything
        return [untouched << taken * stride for taken in range(height)]


_space = lru_cache(maxsize=8)(_Space)


class _Search:
    def __init__(self, position: Position) -> None:
        self.takes = position.rules.takes
        self.space = space = _space(position.heights[:-1])
        self.ranks = [[card.rank for card in reversed(column)] for column in position.columns]
        self.wastes = [card.rank for card in (position.waste, *position.deal.stock[position.drawn :])]
        self.plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        """`plays[rank]`: the mask and the shift that play each card of that rank."""
        for ranks, masks, stride in zip(self.ranks[:-1], space.exposing, space.strides, strict=True):
            for rank, mask in zip(ranks, masks, strict=True):
                self.plays[rank].append((mask, stride))
        self.reached = [[1] + [0] * len(self.ranks[-1])]
        """`reached[n]`: by slab, the tableaux that can be on the table when waste card n is turned up."""
        self._explore()

    def _explore(self) -> None:
        # Playing a rank from the same tableau again, later in the stock, leads nowhere new.
        untried = [[self.space.everything] * (KING + 1) for _ in self.reached[0]]
        for waste in self.wastes:
            slabs, arrivals, arrived_by = [], 0, 0
            for reach, fresh, exit_rank in zip(self.reached[-1], untried, (*self.ranks[-1], 0), strict=True):
                waiting = [0] * (KING + 1)
                for rank in self.takes(waste):
                    waiting[rank] = reach
                for rank in self.takes(arrived_by) if arrivals else ():
                    waiting[rank] |= arrivals
                before = fresh[exit_rank]
                slabs.append(self._close(reach | arrivals, waiting, fresh))
                arrivals, arrived_by = before ^ fresh[exit_rank], exit_rank
            self.reached.append(slabs)
            if slabs[-1].bit_length() == self.space.size:
                return

    def _close(self, reach: int, waiting: list[int], untried: list[int]) -> int:
        """Return `reach` plus every tableau of this slab that plays lead to. `waiting[rank]` holds those where `rank`
        fits.
        """
        plays, takes = self.plays, self.takes
        while any(waiting):
            for rank in _SWEEP:
                if not waiting[rank]:
                    continue
                sources, waiting[rank], found = waiting[rank] & untried[rank], 0, 0
                if not sources:
                    continue
                untried[rank] ^= sources
                for mask, stride in plays[rank]:
                    if moved := sources & mask:
                        found = found | moved << stride if found else moved << stride
                if found:
                    reach |= found
                    for onto in takes(rank):
                        waiting[onto] = waiting[onto] | found if waiting[onto] else found
        return reach

    def _emptiest(self) -> int:
        ends = []
        for slab, reach in enumerate(self.reached[-1]):
            for taken, layer in reversed(list(enumerate(self.space.layers))):
                if found := layer & reach:
                    ends.append((slab + taken, slab * self.space.size + found.bit_length() - 1))
                    break
        return max(ends)[1]

    def _holds(self, slabs: list[int], tableau: int) -> bool:
        slab, bit = divmod(tableau, self.space.size)
        return bool(slabs[slab] >> bit & 1)

    def line_to_best(self) -> str:
        """Return a best line, by walking back from the emptiest tableau reached, one waste card at a time."""
        tableau, runs = self._emptiest(), []
        for waste, before in reversed(list(zip(self.wastes, self.reached[:-1], strict=False))):
            run = ""
            if not self._holds(before, tableau):
                start = self._run_to(tableau, 0, waste, before, set())
                assert start is not None, "every tableau reached was reached by a run"
                tableau, run = start
            runs.append(run)
        return DRAW.join(reversed(runs))

    def _run_to(
        self, tableau: int, next_rank: int, waste: int, starts: list[int], tried: set[tuple[int, int]]
    ) -> tuple[int, str] | None:
        """Find a run onto `waste` from a tableau in `starts` to `tableau`, and return (that start, the run) or None.

        Unless `next_rank` is 0, the run's last card must take that rank.
        """
        for move, ranks, stride in zip(COLUMN_MOVES, self.ranks, (*self.space.strides, self.space.size), strict=True):
            taken = tableau // stride % (len(ranks) + 1)
            if not taken:
                continue
            rank, earlier = ranks[taken - 1], tableau - stride
            if (next_rank and next_rank not in self.takes(rank)) or (earlier, rank) in tried:
                continue
            tried.add((earlier, rank))
            if rank in self.takes(waste) and self._holds(starts, earlier):
                return earlier, move
            if found := self._run_to(earlier, rank, waste, starts, tried):
                return found[0], found[1] + move
        return None


def solve(position: Position) -> Solution:
    """Return the best possible score from `position`, with the stock known, and a line that reaches it.

    The score comes from playing that line by the rules, which checks the search.
    """
    line = _Search(position).line_to_best()
    return Solution(position.after(line).score, line)
