"""A member's reminder: a DM at an hour of their own, about one club's daily."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.model.calendar import MORNING_HOUR, ONE_DAY, moment_on, tzinfo_of

HOURS = range(24)
DEFAULT_HOUR = 18
MAX_IGNORED = 7
"""A reminder switches itself off after this many in a row that the member did not follow with a game."""
LATE_SECONDS = 3600.0
"""A reminder counts as late once this many seconds have passed since its hour."""
DMS_CLOSED, NO_SHARED_SERVER = 50007, 50278
"""Discord's error codes for a member who takes no DMs, and for one who shares no server with the bot."""


class Status(StrEnum):
    """The state of a reminder. Only `ON` sends anything, and the last three say why it switched itself off."""

    OFF = "off"
    TESTING = "testing"
    ON = "on"
    REFUSED = "refused"
    IGNORED = "ignored"
    BOT_REMOVED = "bot-removed"


class Origin(NamedTuple):
    """Where a member asks for a reminder, and in what language."""

    club_id: int
    channel_id: int
    in_server: bool
    locale: str


class Reminder(NamedTuple):
    member_id: int
    club_id: int
    channel_id: int
    in_server: bool
    locale: str
    zone: str
    hour: int = DEFAULT_HOUR
    status: Status = Status.OFF
    ticket: int | None = None
    """The subject id of the reminder's job.

    It is random, so that a job which outlives an erased member does not name them.
    """
    on_since: float = 0
    tested_at: float = 0
    """When a test DM was last tried."""
    dm_channel_id: int | None = None
    """The DM's channel. It is set when a test DM arrives, and cleared when Discord refuses a DM."""
    reminded_at: float = 0
    quiet_until: float = 0
    """The earliest time for the next reminder.

    It is the end of the last reminder's day, in the member's zone or the club's, whichever is later.
    """
    ignored: int = 0

    @property
    def on(self) -> bool:
        return self.status is Status.ON

    def last_due(self, now: float) -> float:
        return max(moment for moment in self._hours_around(now) if moment <= now)

    def next_due(self, now: float) -> float:
        return min(moment for moment in self._hours_around(now) if moment > now)

    def send_at(self, now: float) -> float:
        """When the reminder that was last due may go. One that is late waits for the end of the member's night."""
        if now < self.last_due(now) + LATE_SECONDS:
            return now
        return max(now, self._moment(self._date(now), MORNING_HOUR))

    def next_midnight(self, now: float) -> float:
        return self._moment(self._date(now) + ONE_DAY, 0)

    def _hours_around(self, now: float) -> list[float]:
        return [self._moment(self._date(now) + days * ONE_DAY, self.hour) for days in range(-2, 3)]

    def _date(self, now: float) -> date:
        return datetime.fromtimestamp(now, tzinfo_of(self.zone)).date()

    def _moment(self, day: date, hour: int) -> float:
        return moment_on(day, 60 * hour, self.zone)


class ReminderChanges(TypedDict, total=False):
    club_id: int
    channel_id: int
    in_server: bool
    locale: str
    zone: str
    hour: int
    status: Status
    ticket: int | None
    on_since: float
    tested_at: float
    dm_channel_id: int | None
    reminded_at: float
    quiet_until: float
    ignored: int
