"""A day and a time typed together, in the reader's language or in English, taken apart for `bot.model.moments`."""

import re

from bot.locales import ENGLISH, pgettext, reading, typed
from bot.locales.spellings import any_of, bare, english_for
from bot.model.moments import PartOfDay, Spoken

_PARTS: dict[str, PartOfDay] = {"a": "am", "p": "pm", "am": "am", "pm": "pm", "noon": "pm"}
_PARTS |= {"night": "night", "tonight": "night", "midnight": "night"}
"""The part of the day that each marker gives. `a` and `p` stand for an `am` or `pm` typed after the hour."""


def _markers() -> dict[str, str]:
    """Map each word that can stand beside a time of day to its marker. The marker `at` says nothing."""
    return english_for(
        {
            "at": pgettext("typed beside a time; spellings between commas", "at, @, every"),
            "am": pgettext("typed beside a time; spellings between commas", "morning, in the morning"),
            "pm": pgettext(
                "typed beside a time; spellings between commas",
                "afternoon, evening, this afternoon, this evening, in the evening",
            ),
            "night": pgettext("typed beside a time; spellings between commas", "night"),
            "tonight": pgettext("typed beside a time; spellings between commas", "tonight"),
            "noon": pgettext("typed as a time; spellings between commas", "noon, midday"),
            "midnight": pgettext("typed as a time; spellings between commas", "midnight"),
        }
    )


def spoken(text: str) -> list[Spoken]:
    """The ways to read `text` as a time of day with a day before or after it. A bare number is not a time."""
    with reading(ENGLISH):
        markers, hour_words = _markers(), typed.hour_words()
    markers, hour_word = markers | _markers(), any_of({"h", *hour_words, *typed.hour_words()})
    marker = re.compile(rf"(?<![a-z])(?:{any_of(markers)})(?![a-z])")
    folded = bare(text)
    if folded.strip().isdecimal():
        return []
    marked = {markers[word] for word in marker.findall(folded)}
    rest = marker.sub(lambda word: " 12 " if markers[word[0]] in ("noon", "midnight") else " ", folded)
    rest = " ".join(rest.replace(",", " ").split())
    clock = (
        rf"(?P<hour>[0-9]{{1,2}})(?:(?:[:.]| ?(?:{hour_word}) ?)(?P<minute>[0-9]{{2}})(?: ?min)?)?"
        rf"(?: ?(?:{hour_word}))?(?: ?(?P<half>[ap])\.? ?m\.?)?"
    )
    ways = (re.fullmatch(pattern, rest) for pattern in (rf"(?:(?P<day>.+?) )??{clock}", rf"{clock} (?P<day>.+)"))
    return [_taken_apart(way, marked) for way in ways if way]


def _taken_apart(found: re.Match[str], marked: set[str]) -> Spoken:
    day = typed.day(found["day"]) if found["day"] else "today" if "tonight" in marked else ""
    part = next((_PARTS[word] for word in (found["half"], *sorted(marked)) if word in _PARTS), None)
    return Spoken(day, found["hour"], int(found["minute"]) if found["minute"] else None, part)
