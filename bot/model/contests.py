"""A contest: deals, a club, a closing time, and one round for each member who enters."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.rounds import COURSE, Kind

LENGTHS = (1, 3, COURSE)
"""The numbers of holes that a host can choose."""


class State(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    CANCELLED = "cancelled"
    DECLINED = "declined"


class Contest(NamedTuple):
    id: int
    club_id: int
    kind: Kind
    rules: Rules
    length: int
    state: State
    opened_at: float
    entry_until: float
    closes_at: float
    """When it will close at the latest or, once it is over, when it did."""
    day: date | None
    host_id: int | None
    opponent_id: int | None
    duel: bool
    rematch_id: int | None
    grade: Grade
    """What was asked for."""
    resumed_at: float
    """When the last outage that paused it ended, or 0."""
    challenged_at: float | None
    """When a duel's opponent was pinged."""
    closer_id: int | None
    """Who ended it before its time or, while it is open, has given notice. None again if they erase their data."""
    by_manager: bool
    """They did so as a manager, and not as its host."""
    handicapped: bool
    """Each entrant's handicap comes off every hole."""

    @property
    def open(self) -> bool:
        return self.state is State.OPEN


class NewContest(NamedTuple):
    club_id: int
    kind: Kind
    rules: Rules
    grade: Grade
    opened_at: float
    entry_until: float
    closes_at: float
    day: date | None = None
    host_id: int | None = None
    opponent_id: int | None = None
    duel: bool = False
    handicapped: bool = False


class ContestChanges(TypedDict, total=False):
    state: State
    entry_until: float
    closes_at: float
    rematch_id: int
    resumed_at: float
    challenged_at: float | None
    closer_id: int
    by_manager: bool
