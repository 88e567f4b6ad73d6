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
    """The latest moment at which an open contest will close, or the moment at which a closed one did."""
    day: date | None
    host_id: int | None
    opponent_id: int | None
    duel: bool
    rematch_id: int | None
    grade: Grade
    """The grade that was asked for. Each deal records the grade that it really has."""
    resumed_at: float
    """When the last outage that paused the contest ended, or 0 if none has."""
    challenged_at: float | None
    """When a duel's opponent was pinged."""
    closer_id: int | None
    """The member who ended the contest early, or gave its last call. None after they erase their data."""
    by_manager: bool
    """The contest was ended early by a manager, and not by its host."""
    handicapped: bool
    """Each entrant's handicap comes off every hole."""
    last_call_at: float | None
    """When a race's host or a manager gave its last call."""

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
    last_call_at: float | None


class Voids(NamedTuple):
    """The results in a contest that one manager has voided."""

    manager: str | None
    """The manager's name, or None after they have erased their data."""
    results: int
    restored: bool
    """These results have since been restored."""
