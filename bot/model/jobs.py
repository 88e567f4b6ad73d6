"""Work that waits in the database until it is due."""

from enum import StrEnum
from typing import NamedTuple

MAX_KIND_LENGTH = 16
"""The most characters that the database holds of the name of a kind of job."""


class JobKind(StrEnum):
    """The jobs that any club has. A kind of contest names its other jobs in its own folder."""

    CLOSE_CONTEST = "close-contest"
    DAILY_POST = "daily-post"
    DAILY_CARD = "daily-card"
    DAILY_NEWS = "daily-news"
    MATCHES = "matches"
    GREETING = "greeting"
    PURGE_CLUB = "purge-club"
    BACKUP = "backup"
    REMINDER = "reminder"
    CLOSE_SEASON = "close-season"
    SEASON_POST = "season-post"
    CHAMPION_ROLE = "champion-role"
    ANALYSIS = "analysis"
    PAST_ANALYSIS = "past-analysis"


CAN_WAIT = (
    JobKind.DAILY_POST,
    JobKind.DAILY_CARD,
    JobKind.DAILY_NEWS,
    JobKind.MATCHES,
    JobKind.PURGE_CLUB,
    JobKind.BACKUP,
    JobKind.REMINDER,
    JobKind.SEASON_POST,
    JobKind.CHAMPION_ROLE,
)
"""These jobs start after all others that are due, so that midnight in a thousand clubs delays no race's card."""


class Topic(NamedTuple):
    """What a job, an announcement or a live card is about. Each has at most one row for a kind and a subject."""

    kind: str
    subject_id: int
    """The id of whatever the kind is about, such as a contest, a round or a club."""
    club_id: int | None
    """The row is deleted with this club."""


class Job(NamedTuple):
    topic: Topic
    revision: int
    """Rises whenever the job is scheduled, so that a run which began before that does not delete the job."""
    leased_until: float
