"""A hole as it is stored. It holds the undrawn stock, so the interface may not import it."""

from typing import NamedTuple

from bot.engine.deal import Deal
from bot.engine.grades import Grade, GradedDeal
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.model.members import Person


class RivalRecord(NamedTuple):
    """A hole's rival with their whole line, which tells something of the undrawn stock."""

    person: Person | None
    """None for the computer."""
    line: str
    """It is empty while the computer is still working it out."""
    penalties: int = 0
    net: int | None = None
    """The net of their whole round."""
    handicap: float = 0.0


class HoleRecord(NamedTuple):
    number: int
    cards: str
    par: int
    best: int
    log: str
    score: int
    penalties: int
    run: int
    ended_at: float | None
    final: bool
    grade: Grade

    @property
    def deal(self) -> GradedDeal:
        return GradedDeal(self.cards, self.par, self.best, self.grade)

    def rebuilt(self, rules: Rules) -> Hole:
        return Hole.from_log(Deal.from_code(self.cards), rules, self.log)

    def played_to(self, hole: Hole, now: float) -> "HoleRecord":
        """This record with the log of `hole`, and with the figures that follow from that log."""
        return self._replace(
            log=hole.log,
            score=hole.position.score,
            penalties=hole.penalties,
            run=max(hole.runs, default=0),
            ended_at=now if hole.position.over else None,
        )
