"""Lengths of time as people type them, for races and tournaments."""

import re
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from bot.model.refusals.contests import BadDuration

SHORTEST, LONGEST = 5 * 60, 7 * 24 * 3600
"""The limits of a duration, in seconds."""
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}
_UNIT = r"s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?|n)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?"
_SPAN = re.compile(rf"(\d{{1,6}}(?:\.\d{{1,3}})?|\.\d{{1,3}})[ -]?(?:({_UNIT})(?![a-z])\.?|$)[ ,]*(?:and |[&+] ?)?")
_NEXT_SMALLER = {"": "m", "m": "s", "h": "m", "d": "h", "w": "d"}
"""The unit of a bare number, by the unit that came before it: the 30 of `1h30` is minutes."""
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_REWRITES = (
    (r"^(?:in|for) | from now$", ""),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(NUMBER_WORDS, 1)),
    (r"(?: and a half| ?½)(?= ?[a-z])", ".5"),
    (r"\bhalf an?\b", "0.5"),
    (r"^an?\b", "1"),
    (r"^(?:1 )?quarter(?: of an)?[ -]hour$", "15m"),
    (r"(\d) ?([a-z]+) and a half$", r"\1.5\2"),
    (r"(?<=\d)[,. ](?=\d{3} ?m)", ""),  # a separator of thousands, as in 1,500 minutes
    (r"(?<=\d),(?=\d)", "."),
    (r"^0?([0-4]):([0-5]\d) ?h?$", r"\1h\2"),  # 5:00 and above is left unread, since it could be minutes and seconds
)


class Unit(IntEnum):
    MINUTES = 60
    HOURS = 3600
    DAYS = 24 * 3600


class Span(NamedTuple):
    number: int
    unit: Unit

    @classmethod
    def of(cls, seconds: float) -> "Span":
        """The span of that many seconds, in the largest unit that divides it."""
        unit = next((unit for unit in reversed(Unit) if seconds % unit == 0), Unit.MINUTES)
        return cls(round(seconds / unit), unit)

    @property
    def typed(self) -> str:
        return f"{self.number} {self.unit.name.lower()}"


_USUAL = [Span.of(minutes * 60) for minutes in (5, 15, 30, 60, 180, 720, 1440, 3 * 1440, 7 * 1440)]


def suggestions(text: str) -> list[Span]:
    """The usual spans whose text starts with `text`, followed by any that `text` itself could mean."""
    text = text.strip().lower()
    found = [span for span in _USUAL if span.typed.startswith(text)]
    for guess in [f"{text} {unit.name}" for unit in Unit] if text.isdecimal() else [text]:
        with suppress(BadDuration):
            found.append(Span.of(parse_duration(guess)))
    return list(dict.fromkeys(found))


def parse_duration(text: str) -> float:
    """Read `30m`, `1h30`, `1,5h`, `in 1 hour and 30 minutes` or a bare number of minutes as seconds.

    Raises `BadDuration` if the text is unreadable or outside the limits.
    """
    text = " ".join(text.lower().split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    seconds, unit, at = 0.0, "", 0
    while at < len(text):
        span = _SPAN.match(text, at)
        if span is None or not (span[2] or unit in _NEXT_SMALLER):
            raise BadDuration
        unit = span[2][0] if span[2] else _NEXT_SMALLER[unit]
        seconds, at = seconds + float(span[1]) * _UNITS[unit], span.end()
    if not SHORTEST <= seconds <= LONGEST:
        raise BadDuration
    return seconds
