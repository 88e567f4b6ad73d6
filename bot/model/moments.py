"""Times to come, as people say them: `20:00`, `Friday 8pm` or `tomorrow 19:30`."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from bot.model.calendar import ONE_DAY, WEEK, moment_on, tzinfo_of
from bot.model.dates import days_written, is_weekday

PartOfDay = Literal["am", "pm", "night"]
_NIGHT_ENDS_HOUR = 5


class Spoken(NamedTuple):
    """A typed time, taken apart and put into English."""

    day: str
    """Empty if only a time of day was typed."""
    hour: str
    """The hour's digits as typed, since `08:30` is in the morning and `8:30` need not be."""
    minute: int | None
    part: PartOfDay | None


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
    """The hours that can be meant, from the day's start. `8:30` and a bare `10` can be in either half of the day."""
    hour = int(spoken.hour)
    if hour > 23 or (spoken.part == "am" and hour > 12):
        return []
    if spoken.part == "night" and hour <= 12 and hour % 12 < _NIGHT_ENDS_HOUR:  # 1 on Friday night is on Saturday
        return [24 + hour % 12]
    if spoken.part:
        return [hour % 12 + (0 if spoken.part == "am" else 12)]
    either_half = not spoken.hour.startswith("0") and hour < (12 if spoken.minute is None else 10)
    return [hour, hour + 12] if either_half else [hour]


def _days(text: str, today: date) -> list[list[date]]:
    """Each reading of a typed day, as a list of days. The first of them on which the time is still to come is meant."""
    if not text:
        return [[today, today + ONE_DAY]]
    meant = days_written(text, today)
    return [[meant[-1], meant[-1] + WEEK]] if is_weekday(text) else [[day] for day in meant]
