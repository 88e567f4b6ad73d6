"""A tournament's stored records. It has entrants, and a contest for each of its stages.

Players call a stage a round. The code does not, because there a *round* is one player's holes.
"""

from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.engine.grades import Grade
from bot.engine.rules import Rules

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 64
USUAL_STAGES, MOST_STAGES = 3, 8
"""The default and the largest number of stages in stroke play."""
LONGEST_NAME = 40
MISSED_ROUND_COST = 2
"""With open entry, a missed round counts as this many strokes more than that round's worst result."""
USUAL_SIGN_UP = 10 * 60
LONGEST_SIGN_UP = 8 * 24 * 3600
"""A start is less than this many seconds away, which allows any time of day a week from now."""
USUAL_SECONDS = {1: 10 * 60, 3: 20 * 60, 9: 45 * 60}
"""The default length of a stage in seconds, by its number of holes."""
LONGEST_WAIT = 7 * 24 * 3600
"""The seconds for which a tournament waits for a press, before it is called off."""


class Format(StrEnum):
    KNOCKOUT = "knockout"
    STROKE = "stroke"


class Phase(StrEnum):
    DRAFT = "draft"
    """The host is being asked which start they meant. Nobody else can see the tournament."""
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    LAPSED = "lapsed"
    """The tournament was called off because it waited too long for a press."""


class Exit(StrEnum):
    WITHDREW = "withdrew"
    REMOVED = "removed"
    ERASED = "erased"


class RulingKind(StrEnum):
    STARTED = "started"
    ENDED_STAGE = "ended-round"
    REMOVED = "removed"
    CANCELLED = "cancelled"


class Terms(NamedTuple):
    """What a host asks for. None takes the default."""

    name: str | None = None
    format: Format | None = None
    length: int = 1
    stages: int | None = None
    rules: Rules | None = None
    grade: Grade = Grade.FAIR
    handicapped: bool = False
    seconds: float | None = None
    weekly: bool = False


class NewTournament(NamedTuple):
    club_id: int
    host_id: int | None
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
    open_entry: bool
    weekly: bool
    phase: Phase


class Tournament(NamedTuple):
    id: int
    club_id: int
    host_id: int | None
    channel_id: int | None
    """The channel where the bot announces each stage. None where it cannot post, and a press must announce it."""
    name: str | None
    format: Format
    length: int
    """The number of holes in a stage."""
    stages: int | None
    """The number of stages. None for a knockout, where the size of the field decides it."""
    rules: Rules
    grade: Grade
    handicapped: bool
    seconds: float
    """How long a stage lasts."""
    opened_at: float
    starts_at: float
    phase: Phase
    ended_at: float | None
    held_at: float | None
    """When the tournament began to wait for `Start now`, because it fell due in a long outage. Otherwise None."""
    open_entry: bool
    """Latecomers may join, and a missed round puts nobody out. Stroke play has this, unless it is from format 0002."""
    weekly: bool
    """The tournament is a night of its club's fixture."""

    @property
    def open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.RUNNING)


class TournamentChanges(TypedDict, total=False):
    channel_id: int | None
    opened_at: float
    starts_at: float
    phase: Phase
    ended_at: float
    held_at: float | None
    seconds: float


class Entrant(NamedTuple):
    id: int
    member_id: int | None
    """The member, or None after they have erased their data."""
    seed: int | None
    """The entrant's seed, from 1. None until the tournament starts."""
    exit: Exit | None
    left_in: int | None
    """The number of the stage that was open, or was next to open, when the entrant left."""
    champion: bool
    total: float | None
    """The running total of stroke play. It is stored with the place, so that a board need not read the whole field."""
    place: int | None


class EntrantChanges(TypedDict, total=False):
    seed: int
    exit: Exit
    left_in: int
    champion: bool
    total: float | None
    place: int | None


class Progress(NamedTuple):
    """How far an unfinished round has got."""

    holes_ended: int
    cards_left: int
    """The cards left on the last hole reached."""
    net: int
    """The score and penalties of the holes on which a move was made, as they stand."""
    played_at: float


class Standing(NamedTuple):
    """What a board says of its player's place in stroke play. The total and the place are None until a hole counts."""

    stage: int
    stages: int
    handicapped: bool
    total: float | None
    place: int | None
    tied: bool


class Ruling(NamedTuple):
    """Something that the host or a manager did."""

    deed: RulingKind
    member_id: int | None
    subject: int | None = None
    """The number of the stage that was ended, or the id of the entrant who was removed."""


class Title(NamedTuple):
    tournament_id: int
    name: str | None
    host: str | None
    """The host's name, or None after they have erased their data."""
    weekly: bool
