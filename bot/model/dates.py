"""Dates and times as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.model.calendar import ONE_DAY, WEEK, Day, tzinfo_of, week_of
from bot.model.durations import NUMBER_WORDS
from bot.model.refusals.clubs import UnreadablePeriod, UnreadableTime
from bot.model.refusals.contests import AmbiguousDate, UnreadableDate
from bot.model.seasons import last_day, month_before, month_of

_DAYS_AHEAD = {"day before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "day after tomorrow": 2}
_DAYS_IN = {"day": 1, "days": 1, "week": 7, "weeks": 7}
_COUNTS = {"a": "1"} | {word: str(number) for number, word in enumerate(NUMBER_WORDS, 1)}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_FILLERS = ("on", "the", "of", "st", "nd", "rd", "th", "年", "月", "日")
_LABEL = re.compile(r"\((\d{4}-\d\d-\d\d)\)$")
"""Matches the end of a suggested day's label, in any language. A client may send the label in place of the value."""
_ORDERS = {2: ("dm", "md"), 3: ("dmy", "mdy", "ymd")}
_PERIOD = re.compile(r"(2\d{3})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?: \(.*\))?")
"""Matches a period, or its suggestion's label with the month's name in brackets, which a client may send instead."""
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m\.?)?")
_MOMENT = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>", re.IGNORECASE)
_SOON = timedelta(days=31)


def moment_in(text: str) -> int | None:
    """The timestamp in the markup that Discord's `@time` sends, such as `<t:1772452800:R>`. None for other text."""
    return int(found[1]) if (found := _MOMENT.fullmatch(text.strip())) else None


def read_day(text: str, today: Day) -> date:
    """The one day that `text` can mean, past or future. Raises `UnreadableDate` or `AmbiguousDate`."""
    match days_meant(text, today):
        case [day]:
            return day
        case [first, *_, last]:
            raise AmbiguousDate(first, last)
        case _:
            raise UnreadableDate(today.date - ONE_DAY)


def days_meant(text: str, today: Day) -> list[date]:
    """Every day that `text` can mean, earliest first."""
    if moment := moment_in(text):
        return [datetime.fromtimestamp(moment, tzinfo_of(today.zone)).date()]
    return days_written(text, today.date)


def days_written(text: str, today: date) -> list[date]:
    """Every day that a date in figures or words can mean, earliest first."""
    text = unicodedata.normalize("NFKC", text).strip()
    with suppress(ValueError):
        return [date.fromisoformat(label[1] if (label := _LABEL.search(text)) else text)]
    return sorted(_meanings(_words(text), today))


def is_weekday(text: str) -> bool:
    """Whether `text` is only a weekday, such as `Friday` or `this Fri`, and so leaves its week open."""
    words = [word for word in _words(text) if word != "this"]
    return len(words) == 1 and _named(words[0], _WEEKDAYS) is not None


def _words(text: str) -> list[str]:
    """The numbers and words of a date. A translation may have `ago` first or `last` last, so they are moved back."""
    words = [word for word in re.findall(r"[0-9]+|[^\W0-9]+", text.lower()) if word not in _FILLERS]
    return sorted(words, key=lambda word: (word == "ago") - (word in ("last", "this", "next")))


def _meanings(words: list[str], today: date) -> set[date]:
    match words:
        case _ if (ahead := _DAYS_AHEAD.get(" ".join(words))) is not None:
            return {today + ahead * ONE_DAY}
        case ["in", count, unit] | [count, unit, "ago"] if unit in _DAYS_IN:
            with suppress(ValueError, OverflowError):
                away = int(_COUNTS.get(count, count)) * _DAYS_IN[unit] * ONE_DAY
                return {today + away if words[0] == "in" else today - away}
            return set()
        case ["last" | "this" | "next" as which, word] if weekday := _named(word, _WEEKDAYS):
            ahead = weekday - today.isoweekday()  # `this Monday` on a Tuesday may be yesterday, or the one to come
            meant = {"last": [ahead % 7 - 7], "this": [ahead, ahead % 7], "next": [ahead % 7 or 7]}
            return {today + days * ONE_DAY for days in meant[which]}
        case [word] if weekday := _named(word, _WEEKDAYS):
            return {today - (today.isoweekday() - weekday) % 7 * ONE_DAY}
        case [word, *rest] if weekday := _named(word, _WEEKDAYS):
            return {day for day in _dates(rest, today) if day.isoweekday() == weekday}
        case _:
            return _dates(words, today)


def _named(word: str, names: Sequence[str]) -> int | None:
    """The position in `names`, from 1, of the name that `word` is or abbreviates."""
    return next((number for number, name in enumerate(names, 1) if len(word) >= 3 and name.startswith(word)), None)


def _dates(words: list[str], today: date) -> set[date]:
    """The dates that the words could mean, in any order in which people write a day, a month and a year."""
    found = set()
    for order in _ORDERS.get(len(words), ()):
        part = dict(zip(order, words, strict=True))
        for year in _years(part.get("y"), today):
            with suppress(ValueError, OverflowError):
                day = date(year, _named(part["m"], _MONTHS) or int(part["m"]), int(part["d"]))
                if "y" in part or day <= today + _SOON:
                    found.add(day)
                    break
    return found


def _years(typed: str | None, today: date) -> list[int]:
    """The years that `typed` could mean, latest first. Two digits can mean only this year or one next to it."""
    near = [today.year + 1, today.year, today.year - 1]
    if typed is None:
        return near
    if len(typed) == 4 and typed.isdecimal():
        return [int(typed)]
    return [year for year in near if f"{year % 100:02}" == typed]


def read_minute(text: str, zone: str) -> int:
    """Read a time of day, such as `8:30`, `20` or `8pm`, as minutes after midnight. Raises `UnreadableTime`."""
    if moment := moment_in(text):
        text = f"{datetime.fromtimestamp(moment, tzinfo_of(zone)):%H:%M}"
    if found := _TIME.fullmatch(unicodedata.normalize("NFKC", text).strip().lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
    raise UnreadableTime


class Period(NamedTuple):
    first: date
    last: date


def read_period(text: str, today: Day) -> Period | None:
    """Read a year, month or day: `2026`, `2026-05` or `2026-05-31`. None for no text.

    It also reads `last month`, `this week` and any date. Raises `UnreadablePeriod` or `AmbiguousDate`.
    """
    if not (text := unicodedata.normalize("NFKC", text).strip()):
        return None
    with suppress(ValueError):
        if found := _PERIOD.fullmatch(text):
            year, month, day = (int(part) if part else None for part in found.groups())
            first = date(year or 0, 1 if month is None else month, 1 if day is None else day)
            return Period(first, first if day else last_day(first) if month else first.replace(month=12, day=31))
    match _words(text):
        case ["last" | "this" as which, "week" | "weeks"]:
            first = week_of(today.date - WEEK if which == "last" else today.date)
            return Period(first, first + 6 * ONE_DAY)
        case ["last" | "this" as which, "month"]:
            first = month_before(today.date) if which == "last" else month_of(today.date)
            return Period(first, last_day(first))
        case ["last" | "this" as which, "year"]:
            return read_period(str(today.date.year - (which == "last")), today)
        case _:
            with suppress(UnreadableDate):
                if 2000 <= (meant := read_day(text, today)).year < 3000:
                    return Period(meant, meant)
    raise UnreadablePeriod
