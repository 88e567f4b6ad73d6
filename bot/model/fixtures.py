"""A fixture: a club's weekly tournament, which players know as club night. A *night* is one of its tournaments."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from bot.engine.grades import Grade
from bot.engine.rules import DEFAULT_RULES, Rules
from bot.model.calendar import ONE_DAY, WEEK, moment_on, tzinfo_of
from bot.model.tournaments import USUAL_SECONDS, USUAL_STAGES, Format

CARD_AHEAD_SECONDS = 6 * 3600
"""How long before its start a night's card is posted."""
MOST_EMPTY_NIGHTS = 3
"""A fixture pauses after this many nights in a row that nobody joined."""
FRIDAY = 4


class FixtureState(StrEnum):
    ON = "on"
    PAUSED = "paused"
    STOPPED = "stopped"


class Fixture(NamedTuple):
    """The defaults are what the set-up screen offers: three rounds of one hole, as stroke play."""

    club_id: int
    zone: str
    night: date
    """The day of the next night whose card is yet to be posted. Its weekday is the fixture's."""
    minute: int = 20 * 60
    """The start, in minutes after midnight in `zone`."""
    state: FixtureState = FixtureState.STOPPED
    last_night: date | None = None
    """The day of the latest night that was opened or missed. Every later night is on a later day."""
    empty_nights: int = 0
    host_id: int | None = None
    channel_id: int | None = None
    """None before the first start, and once the channel was found deleted. The daily's channel then stands in."""
    name: str | None = None
    format: Format = Format.STROKE
    length: int = 1
    stages: int | None = USUAL_STAGES
    rules: Rules = DEFAULT_RULES
    grade: Grade = Grade.FAIR
    handicapped: bool = False
    seconds: float = USUAL_SECONDS[1]

    @property
    def on(self) -> bool:
        return self.state is FixtureState.ON

    @property
    def starts_at(self) -> float:
        return moment_on(self.night, self.minute, self.zone)

    def from_now(self, now: float, weekday: int) -> "Fixture":
        """This fixture with the first night on that weekday that has neither begun nor been opened."""
        today = datetime.fromtimestamp(now, tzinfo_of(self.zone)).date()
        first = max(today, self.last_night + ONE_DAY) if self.last_night else today
        moved = self._replace(night=first + (weekday - first.weekday()) % 7 * ONE_DAY)
        return moved if moved.starts_at > now else moved._replace(night=moved.night + WEEK)

    def skips(self, now: float) -> bool:
        """Whether a night that is still to come is being left out."""
        return self.night > self.from_now(now, self.night.weekday()).night


SHARED_TERMS = ("host_id", "name", "format", "length", "stages", "rules", "grade", "handicapped", "seconds")
"""The fields that a fixture and its tournaments have in common, apart from the club and the channel."""
