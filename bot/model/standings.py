"""The records of leaderboards, tallies and personal bests."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Generic, NamedTuple, TypedDict, TypeVar

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.members import Person
from bot.model.ranking import Placed
from bot.model.streaks import Streak

F = TypeVar("F")
PAGE = 8


class Best(NamedTuple):
    strokes: int
    grade: Grade | None
    """The grade of the deal, or None for a course whose holes have different grades."""


Bests = dict[tuple[Rules, int], Best]
"""Personal bests, by rule set and number of holes."""


class Tally(NamedTuple):
    """One member's totals in one club."""

    member_id: int
    name: str
    points: int = 0
    dailies: int = 0
    streak: int = 0
    """The streak as it stood on `last_day`. `covers` is for the same day."""
    best_streak: int = 0
    covers: int = 0
    last_day: date | None = None
    races: int = 0
    wins: int = 0
    handicap: float | None = None
    gap_day: date | None = None
    """The last day that the member missed before `last_day`. The next two fields are the figures if they make it up."""
    streak_if_kept: int = 0
    covers_if_kept: int = 0

    def streak_on(self, day: date, spared: Collection[date]) -> Streak:
        """The streak as it stands on `day`, where the `spared` days cannot break it.

        Among the days before `last_day`, `spared` may have gained only `gap_day` since this tally was counted.
        """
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
    username: str = ""

    @property
    def person(self) -> Person:
        return Person(self.member_id, self.name, self.username)


@dataclass(frozen=True, slots=True)
class Page(Generic[F]):
    """Some rows of a table."""

    rows: list[Placed[Row[F]]]
    size: int
    """The number of rows in the whole table."""
    number: int = 0
    own: Placed[Row[F]] | None = None
    """The asker's row, on whatever page it is."""
    asker_excluded: bool = False
    leaders: Sequence[Placed[Row[F]]] = ()
    """The rows in first place, whatever page this is."""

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
    """The personal best before this one, if there was one."""


def daily_points(par: int, net: int) -> int:
    return max(1, 10 + par - net)
