"""The week's match, in which each daily is a hole. A match is seen from the side of one member."""

from datetime import date
from typing import NamedTuple, Self

from bot.model.calendar import week_of
from bot.model.members import Person


class Pairing(NamedTuple):
    """Who plays whom in a week."""

    person: Person
    opponent: Person | None
    """None for the computer."""
    level: int | None
    """The computer's `Level`, if it is the opponent."""
    first_day: date
    """Monday, or the day on which the member's first daily began a match against the computer."""
    hidden: bool
    """The member or their club has turned matches off since, or one of the two sides is excluded."""


class Entry(NamedTuple):
    """One side's play on one day."""

    done: bool
    """The side has a final result, or can no longer get one."""
    net: int | None = None


class MatchDay(NamedTuple):
    day: date
    own: Entry
    theirs: Entry
    outcome: int | None
    """1 if the member won the day, -1 if they lost it, 0 if it is halved, and None until it is decided."""
    excused: bool

    @classmethod
    def of(cls, day: date, own: Entry, theirs: Entry, *, excused: bool, computer: bool) -> Self:
        """The computer misses no day, so it beats a member who does."""
        if excused:
            outcome = 0
        elif not (own.done and theirs.done):
            outcome = None
        elif own.net is None or theirs.net is None:
            outcome = (own.net is not None) - (computer or theirs.net is not None)
        else:
            outcome = (own.net < theirs.net) - (own.net > theirs.net)
        return cls(day, own, theirs, outcome, excused)


class Match(NamedTuple):
    person: Person
    opponent: Person | None
    """None for the computer."""
    days: list[MatchDay]
    """The days from the match's first until Sunday."""

    @property
    def week(self) -> date:
        return week_of(self.days[0].day)

    @property
    def lead(self) -> int:
        return sum(day.outcome or 0 for day in self.days)

    @property
    def to_play(self) -> int:
        return sum(day.outcome is None for day in self.days)

    @property
    def decided(self) -> bool:
        """Whether the days that are left can no longer change who wins."""
        return not self.to_play or abs(self.lead) > self.to_play


class Record(NamedTuple):
    """How often a member has done better than another, worse, and the same."""

    won: int = 0
    lost: int = 0
    level: int = 0
