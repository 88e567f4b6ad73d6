"""A race with its table."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.contests import Contest, Voids
from bot.model.members import Person, Player
from bot.model.ranking import Placed
from bot.model.rounds import Round

DEFAULT_SECONDS = 24 * 3600
"""The seconds for which a race stays open, unless its host says otherwise."""


class Terms(NamedTuple):
    length: int = 1
    rules: Rules | None = None
    """The rule set, or None for the host's last choice."""
    seconds: float = DEFAULT_SECONDS
    opponent: Player | None = None
    grade: Grade = Grade.FAIR
    handicapped: bool = False


@dataclass(frozen=True)
class Race:
    contest: Contest
    finishers: list[Placed[Round]]
    others: list[Round]
    """The rounds with no place: in play, not finished or void. The furthest on come first."""
    unlisted: list[Round]
    """The rounds of members who have been excluded since they entered. They keep their places, but have no row."""
    people: dict[int | None, Person]
    cards_left: dict[int, float]
    """The mean of the cards left on each hole, by the id of the finished round."""
    nets: dict[int, list[int]]
    """The net on each hole, by the id of the round."""
    grade: Grade | None
    """The grade of all the race's deals, or None if they differ."""
    voids: list[Voids]

    @property
    def entries(self) -> list[Round]:
        return [*(row.entry for row in self.finishers), *self.others, *self.unlisted]

    def entry_of(self, member_id: int) -> Round | None:
        return next((entry for entry in self.entries if entry.member_id == member_id), None)

    @property
    def in_mid_round(self) -> list[Round]:
        """The rounds that closing the race now would cut short."""
        return [entry for entry in self.entries if entry.net is None and not entry.final]
