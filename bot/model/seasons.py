"""A season is a month of dailies. It is known by its first day."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.model.calendar import ONE_DAY


def month_of(day: date) -> date:
    return day.replace(day=1)


def month_before(day: date) -> date:
    return month_of(month_of(day) - ONE_DAY)


def month_after(day: date) -> date:
    return month_of(month_of(day) + timedelta(days=31))


def last_day(month: date) -> date:
    return month_after(month) - ONE_DAY


class Champion(NamedTuple):
    member_id: int
    name: str
    points: int


class Season(NamedTuple):
    """A season that has closed."""

    month: date
    won_at: float | None
    """When the season closed, or None if nobody is on its table."""
    champions: list[Champion]

    @property
    def champion_erased(self) -> bool:
        """Whether the season's winner has erased their data. The title then passes to nobody else."""
        return self.won_at is not None and not self.champions


class SeasonTitle(NamedTuple):
    month: date
    points: int
    shared: bool


class RoleFailure(StrEnum):
    """Why the champion's role cannot be handed over."""

    BOT_ABSENT = "bot-absent"
    DELETED = "deleted"
    EVERYONE = "everyone"
    MANAGED = "managed"
    HAS_PERMISSIONS = "has-permissions"
    HAS_OVERWRITES = "has-overwrites"
    NO_PERMISSION = "no-permission"
    TOO_HIGH = "too-high"
    REFUSED = "refused"
    UNREACHABLE = "unreachable"
