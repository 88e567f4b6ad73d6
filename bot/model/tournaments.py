"""A tournament: entrants, and a contest for each of its rounds.

A *round* is one player's holes, so the code calls a tournament's round a *stage*.
"""

from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.engine.grades import Grade
from bot.engine.rules import Rules

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 64
USUAL_STAGES, MOST_STAGES = 3, 8
"""Of stroke play."""
LONGEST_NAME = 40
USUAL_SIGN_UP = 10 * 60
USUAL_SECONDS = {1: 10 * 60, 3: 20 * 60, 9: 45 * 60}
"""For a stage, by its holes."""
LONGEST_WAIT = 7 * 24 * 3600
"""For the press that opens a stage."""


class Format(StrEnum):
    KNOCKOUT = "knockout"
    STROKE = "stroke"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    LAPSED = "lapsed"
    """Its next stage was never opened."""


class Exit(StrEnum):
    WITHDREW = "withdrew"
    REMOVED = "removed"
    ERASED = "erased"


class Deed(StrEnum):
    STARTED = "started"
    ENDED_STAGE = "ended-round"
    REMOVED = "removed"
    CANCELLED = "cancelled"


class Terms(NamedTuple):
    """What a host asks for. None stands for the usual."""

    name: str | None = None
    format: Format | None = None
    length: int = 1
    stages: int | None = None
    rules: Rules | None = None
    grade: Grade = Grade.FAIR
    handicapped: bool = False
    starts_in: float | None = None
    seconds: float | None = None


class NewTournament(NamedTuple):
    club_id: int
    host_id: int
    channel_id: int | None
    name: str | None
    format: Format
    length: int
    stages: int | None
    rules: Rules
    grade: Grade
    handicapped: bool
    seconds: float
    opened_at: float
    starts_at: float


class Tournament(NamedTuple):
    id: int
    club_id: int
    host_id: int | None
    channel_id: int | None
    """Where the bot announces each stage. None where it cannot post, so that a press must."""
    name: str | None
    format: Format
    length: int
    """The holes of a stage."""
    stages: int | None
    """None for a knockout, whose field decides."""
    rules: Rules
    grade: Grade
    handicapped: bool
    seconds: float
    """How long a stage lasts."""
    opened_at: float
    starts_at: float
    phase: Phase
    ended_at: float | None

    @property
    def open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.RUNNING)


class TournamentChanges(TypedDict, total=False):
    channel_id: int | None
    starts_at: float
    phase: Phase
    ended_at: float


class Entrant(NamedTuple):
    id: int
    member_id: int | None
    """None once they have erased their data."""
    seed: int | None
    """From 1. It is given at the start."""
    exit: Exit | None
    left_in: int | None
    """The number of the stage that was open, or next to open, at their exit."""
    champion: bool


class EntrantChanges(TypedDict, total=False):
    seed: int
    exit: Exit
    left_in: int
    champion: bool


class Ruling(NamedTuple):
    """Something that the host or a manager did."""

    deed: Deed
    member_id: int | None
    subject: int | None = None
    """The stage's number, or the entrant's id."""


class Title(NamedTuple):
    tournament_id: int
    name: str | None
    ended_at: float
