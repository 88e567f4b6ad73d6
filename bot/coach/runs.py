"""The runs from a few positions, for when a table of every position would be mostly wasted."""

from collections.abc import Callable

import numpy as np

from bot.coach.keys import Ints, distinct, numbered, split
from bot.coach.tableaux import RANKS, Tableaux

_VALUES = 2**16
"""How many values a stop can have, from negative to positive."""


class Runs:
    """Every run from some starting positions, given what it is worth to stop at each code.

    Its arrays list the starts, then the positions one play from them, then those two plays from them, and so on.
    """

    def __init__(self, tableaux: Tableaux, starts: Ints, stopping: Callable[[Ints], Ints]) -> None:
        self._code_count = tableaux.count
        codes, sources, targets = [], [], []
        positions, listed = starts, 0
        while len(positions):
            codes.append((positions // RANKS).astype(np.int32))
            which, after = tableaux.plays(positions)
            sources.append((listed + which).astype(np.int32))
            listed += len(positions)
            positions, numbers = numbered(after)
            targets.append((listed + numbers).astype(np.int32))
        self._codes, self._targets = np.concatenate(codes), np.concatenate(targets)
        self._play_counts = np.bincount(np.concatenate(sources), minlength=listed).astype(np.int32)
        self._firsts = self._play_counts.cumsum(dtype=np.int32) - self._play_counts
        """For each position, the index in `_targets` at which its plays begin."""
        self._stop = stopping(self._codes)
        self._best = self._stop.copy()
        for source, target in zip(reversed(sources), reversed(targets), strict=True):
            np.minimum.at(self._best, source, self._best.take(target))
        self.values = self._best[: len(starts)]
        """For each start, the least value at which a run can stop."""

    def stops(self, starts: Ints, margin: int) -> tuple[Ints, Ints]:
        """Return the codes at which runs can stop within a margin of the best, and where each start's list begins.

        `starts` holds indexes into `values`. The lists are joined in one array, and each has its best code first.
        """
        limits, listed = self.values.take(starts) + margin, len(self._codes)
        origins: Ints = np.arange(len(starts))
        reached, visits = starts, []
        while len(reached):
            visits.append((origins, reached))
            which, reached = self._onward(reached)
            origins = origins.take(which)
            good = self._best.take(reached) <= limits.take(origins)
            origins, reached = split(distinct((origins * listed + reached).compress(good)), listed)
        origins, reached = map(np.concatenate, zip(*visits, strict=True))
        values = self._stop.take(reached)
        keys = (origins * _VALUES + _VALUES // 2 + values) * self._code_count + self._codes.take(reached)
        ranked, codes = split(distinct(keys.compress(values <= limits.take(origins))), self._code_count)
        return codes, ranked.searchsorted(np.arange(len(starts) + 1) * _VALUES)

    def _onward(self, positions: Ints) -> tuple[Ints, Ints]:
        """Return two arrays over every play from these positions: its position's index, and the position after it."""
        counts = self._play_counts.take(positions)
        which = np.arange(len(positions)).repeat(counts)
        shifts = self._firsts.take(positions) - (counts.cumsum() - counts)
        return which, self._targets.take(np.arange(len(which)) + shifts.take(which))
