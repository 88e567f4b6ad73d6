"""A club's calendar: which daily is on at any moment."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.grades import Grade
from bot.engine.rules import DEFAULT_RULES, Rules

GRACE = 30 * 60
ONE_DAY = timedelta(days=1)
WEEK = timedelta(days=7)
MORNING_HOUR = 7
"""The night lasts from midnight until this hour."""
_SHORTEST_DAY, _LONGEST_DAY = 12 * 3600, 52 * 3600
_OFFSET = re.compile(r"UTC([+-])(\d+):?(\d*)")


class Schedule(NamedTuple):
    """A club's daily settings, from the day they take effect."""

    first_day: date
    starts_at: float
    zone: str
    rules: Rules
    fixed_grade: Grade | None = None


_BY_WEEKDAY = (Grade.GENTLE, Grade.GENTLE, Grade.FAIR, Grade.FAIR, Grade.FAIR, Grade.TOUGH, Grade.GENTLE)
_DEFAULT = Schedule(date(1970, 1, 1), 0.0, "UTC", DEFAULT_RULES)


class Day(NamedTuple):
    date: date
    ends_at: float
    zone: str
    rules: Rules
    fixed_grade: Grade | None
    """The grade of every daily, or None if the grade follows the day of the week."""

    @property
    def grade(self) -> Grade:
        return self.fixed_grade or _BY_WEEKDAY[self.date.weekday()]

    @property
    def closes_at(self) -> float:
        return self.ends_at + GRACE

    @property
    def morning_at(self) -> float:
        return moment_on(self.date, 60 * MORNING_HOUR, self.zone)


def tzinfo_of(zone: str) -> tzinfo:
    """The `tzinfo` of a stored zone. `ZoneInfo` alone cannot read an offset such as `UTC+5:30`."""
    if offset := _OFFSET.fullmatch(zone):
        sign, hours, minutes = offset.groups()
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + (minutes or "0"))))
    return ZoneInfo(zone)


def moment_on(day: date, minute: int, zone: str) -> float:
    """The moment at which a zone's clocks show `minute` on `day`. A minute from 1440 on is in the next day.

    A time that summer time skips comes an hour later, and one that it repeats comes the first time round.
    """
    return (datetime.combine(day, time(), tzinfo_of(zone)) + timedelta(minutes=minute)).timestamp()


def day_at(schedules: Sequence[Schedule], now: float) -> Day:
    """The club's day that is in progress at `now`.

    Days follow each other with no gap or overlap. After a change to a zone further east, a day whose midnight has
    passed or is near in the new zone still gets twelve hours, until the calendar has caught up. After a change to a
    zone further west, one day is long.
    """
    current = next((schedule for schedule in reversed(schedules) if schedule.starts_at <= now), _DEFAULT)
    zone = tzinfo_of(current.zone)
    day, start = current.first_day, current.starts_at
    while True:
        midnight = datetime.combine(day + ONE_DAY, time(), zone).timestamp()
        end = max(midnight, start + _SHORTEST_DAY)
        if now < end:
            return Day(day, end, current.zone, current.rules, current.fixed_grade)
        day, start = day + ONE_DAY, end
        if end == midnight:
            day = max(day, datetime.fromtimestamp(now, zone).date() - ONE_DAY)


def start_of(schedules: Sequence[Schedule], now: float) -> float:
    """When the day in progress began."""
    start = now - _LONGEST_DAY
    while (ends_at := day_at(schedules, start).ends_at) <= now:
        start = ends_at
    return start


def moment_of(schedules: Sequence[Schedule], now: float, minute: int) -> float:
    """The moment at which the club's clock shows `minute` on the day in progress.

    The moment is never before yesterday's daily closes, nor after the day's last minute.
    """
    day = day_at(schedules, now)
    moment = moment_on(day.date, minute, day.zone)
    return max(start_of(schedules, now) + GRACE, min(moment, day.ends_at - 60))


def week_of(day: date) -> date:
    """The Monday that begins a day's week."""
    return day - timedelta(day.weekday())
