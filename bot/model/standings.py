"""What results add up to."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Generic, NamedTuple, TypedDict, TypeVar

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.handicaps import Progress
from bot.model.ranking import Placed
from bot.model.streaks import Streak

F = TypeVar("F")
PAGE = 10


class Best(NamedTuple):
    strokes: int
    grade: Grade | None
    """None for a course of several grades."""


Bests = dict[tuple[Rules, int], Best]
"""By rule set and length."""


class Tally(NamedTuple):
    """One member's totals in one club."""

    member_id: int
    name: str
    points: int = 0
    dailies: int = 0
    streak: int = 0
    """With `covers`, as it stood on `last_day`."""
    best_streak: int = 0
    covers: int = 0
    last_day: date | None = None
    races: int = 0
    wins: int = 0
    handicap: float | None = None
    gap_day: date | None = None
    """The last day that they missed before `last_day`, and then the figures that making it up would give."""
    streak_if_kept: int = 0
    covers_if_kept: int = 0

    def streak_on(self, day: date, spared: Collection[date]) -> Streak:
        """Of the days before `last_day`, only `gap_day` may be spared that was not when this was counted."""
        if self.gap_day in spared:
            best = max(self.best_streak, self.streak_if_kept)
            return Streak(self.streak_if_kept, self.covers_if_kept, best, self.last_day).on(day, spared)
        return Streak(self.streak, self.covers, self.best_streak, self.last_day).on(day, spared)


class TallyChanges(TypedDict, total=False):
    points: int
    dailies: int
    streak: int
    best_streak: int
    covers: int
    last_day: date | None
    gap_day: date | None
    streak_if_kept: int
    covers_if_kept: int
    handicap: float | None


@dataclass(frozen=True, slots=True)
class Row(Generic[F]):
    """A member's line in a table, with that table's own figures."""

    member_id: int
    name: str
    figures: F


@dataclass(frozen=True, slots=True)
class Page(Generic[F]):
    """Some rows of a table."""

    rows: list[Placed[Row[F]]]
    size: int
    """Of the whole table."""
    number: int = 0
    own: Placed[Row[F]] | None = None
    """The asker's row, on whatever page it is."""

    @property
    def pages(self) -> int:
        return max(1, ceil(self.size / PAGE))


class DayResult(NamedTuple):
    net: int
    points: int


class Points(NamedTuple):
    points: int
    days: int


class Wins(NamedTuple):
    wins: int
    races: int


class PersonalBest(NamedTuple):
    length: int
    beaten: int | None
    """The best before this one, if there was one."""


class HoleStats(NamedTuple):
    played: int
    cleared: int
    over_par: int
    """Summed against par: the score in practice, and net in ranked play."""
    penalties: int
    longest_run: int
    in_play: int
    abandoned: int
    replayed: int


class Rivalry(NamedTuple):
    name: str
    won: int
    lost: int
    level: int


class Stats(NamedTuple):
    tally: Tally
    streak: Streak
    holes: HoleStats
    bests: Bests
    recent: list[tuple[int, bool]]
    """Strokes against par, and whether it was a clear. Oldest first."""
    rivals: list[Rivalry]
    """The asker first, then the most often met."""
    handicap: Progress


def daily_points(par: int, net: int) -> int:
    return max(1, 10 + par - net)
