"""Times to come, as people say them: `20:00`, `Friday 8pm` or `tomorrow 19:30`."""

from datetime import date, datetime, time
from typing import Literal, NamedTuple

from bot.model.calendar import ONE_DAY, WEEK, tzinfo_of
from bot.model.dates import days_written, is_weekday


class Spoken(NamedTuple):
    """A typed time, taken apart and put into English."""

    day: str
    """Empty if only a time of day was typed."""
    hour: str
    """The hour's digits as typed, since `08:30` is in the morning and `8:30` need not be."""
    minute: int | None
    half: Literal["am", "pm"] | None


def moment_on(day: date, minute: int, zone: str) -> float:
    """When a zone's clocks show this many minutes after midnight on a day.

    A time that summer time skips comes an hour later, and one that it repeats comes the first time round.
    """
    return datetime.combine(day, time(*divmod(minute, 60)), tzinfo_of(zone)).timestamp()


def moments_meant(spoken: Spoken, now: float, zone: str) -> set[float]:
    """Every moment after `now` that a typed time can mean."""
    today, minute = datetime.fromtimestamp(now, tzinfo_of(zone)).date(), spoken.minute or 0
    found = set()
    for hour in _hours(spoken) if minute < 60 else ():
        for days in _days(spoken.day, today):
            moments = (moment_on(day, 60 * hour + minute, zone) for day in days)
            found |= set([moment for moment in moments if moment > now][:1])
    return found


def _hours(spoken: Spoken) -> list[int]:
    """The hours of the 24-hour clock that can be meant. `8:30` and a bare `10` can be in either half of the day."""
    hour = int(spoken.hour)
    if hour > 23 or (spoken.half == "am" and hour > 12):
        return []
    if spoken.half:
        return [hour % 12 + (12 if spoken.half == "pm" else 0)]
    either_half = not spoken.hour.startswith("0") and hour < (12 if spoken.minute is None else 10)
    return [hour, hour + 12] if either_half else [hour]


def _days(text: str, today: date) -> list[list[date]]:
    """Each reading of a typed day, as a list of days. The first of them on which the time is still to come is meant."""
    if not text:
        return [[today, today + ONE_DAY]]
    meant = days_written(text, today)
    return [[meant[-1], meant[-1] + WEEK]] if is_weekday(text) else [[day] for day in meant]
