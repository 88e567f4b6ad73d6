"""The field of a daily: who leads it, and who is still playing."""

from typing import NamedTuple

from bot.model.members import Person
from bot.model.ranking import Placed

SHOWN = 6
"""A field is read only as far down as its picture shows it."""


class Finisher(NamedTuple):
    person: Person
    score: int
    penalties: int
    given_up: bool

    @property
    def net(self) -> int:
        return self.score + self.penalties


class DayField(NamedTuple):
    leaders: list[Placed[Finisher]]
    """The first results. Those who share a place are in the order in which they teed off."""
    results: int
    """The number of results in all."""
    winners: int
    """The number of members who are first."""
    on_the_course: list[Person]
    """The first of those who have teed off and have no result yet."""
    playing: int
    """The number of those in all."""
