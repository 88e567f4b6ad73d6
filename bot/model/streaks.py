"""Streaks of dailies, the cover that they earn, and the chance to make up a missed day."""

from collections.abc import Collection, Iterable, Iterator
from datetime import date
from typing import NamedTuple, Self

from bot.model.calendar import ONE_DAY

DAYS_FOR_COVER = 7
MAX_COVERS = 2
MILESTONES = (7, 30, 100, 365)


class Chance(NamedTuple):
    """A missed day that the member can still make up for their streak, by playing its hole."""

    day: date
    until: float
    for_cover: bool
    """The streak is safe either way, and making the day up would give back the cover that was spent on it."""


class Streak(NamedTuple):
    days: int = 0
    covers: int = 0
    best: int = 0
    last_day: date | None = None
    chance: Chance | None = None

    @property
    def at_risk(self) -> bool:
        """Whether the streak will hold only if the member makes up the missed day."""
        return self.chance is not None and not self.chance.for_cover

    def on(self, day: date, excused: Collection[date] = ()) -> Self:
        """The streak as it stands on `day`, which does not count as missed until it is over.

        A missed day that spends cover keeps the streak but adds nothing. So does an excused or made-up day, which
        spends no cover.
        """
        last_day = self.last_day or day
        missed = max(0, (day - last_day).days - 1)
        if missed:
            missed -= sum(last_day < spared < day for spared in excused)
        if missed > self.covers:
            return self._replace(days=0, covers=0)
        return self._replace(covers=self.covers - missed) if missed else self


def day_by_day(days_played: Iterable[date], excused: Collection[date]) -> Iterator[Streak]:
    """The streak as it stood after each day that was played."""
    days = covers = best = 0
    last_day = None
    for day in days_played:
        # Most days follow on, and a table counts a year of them for each member.
        if last_day and day - last_day > ONE_DAY:
            days, covers, *_ = Streak(days, covers, best, last_day).on(day, excused)
        days, last_day = days + 1, day
        if days % DAYS_FOR_COVER == 0:
            covers = min(MAX_COVERS, covers + 1)
        best = max(best, days)
        yield Streak(days, covers, best, last_day)


def streak_of(days_played: Iterable[date], excused: Collection[date] = ()) -> Streak:
    return [Streak(), *day_by_day(days_played, excused)][-1]


def club_streak(days_played: Iterable[date], day: date, excused: Collection[date]) -> int:
    """The days in a row on which someone played, as it stands on `day`. A club earns no cover."""
    streak = Streak()
    for played in days_played:
        streak = Streak(streak.on(played, excused).days + 1, last_day=played)
    return streak.on(day, excused).days


def day_to_keep(today: date, excused: Collection[date]) -> date:
    """The day that can be made up today: yesterday, or the last day before it that was not excused.

    Excused days are skipped because nobody may have been able to play on them.
    """
    day = today - ONE_DAY
    while day in excused:
        day -= ONE_DAY
    return day


def with_chance(secured: Streak, if_kept: Streak, day: date, until: float) -> Streak:
    """The streak to show, given what it is for certain and what it would be with `day` made up.

    A streak is not shown as lost while it can still be kept.
    """
    if if_kept.days > secured.days:
        return if_kept._replace(covers=secured.covers, chance=Chance(day, until, for_cover=False))
    if if_kept.covers > secured.covers:
        return secured._replace(chance=Chance(day, until, for_cover=True))
    return secured


def last_gap(days_played: Collection[date], spared: Collection[date]) -> date | None:
    """The latest day that was missed, among those before the latest day that was played."""
    if not days_played:
        return None
    day = max(days_played)
    while day in days_played or day in spared:
        day -= ONE_DAY
    return day
