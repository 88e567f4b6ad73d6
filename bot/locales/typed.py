"""Dates, times, durations and zones typed in the reader's language, put into the English that the parsers read.

Text with a word that the language does not have is left as it is, so English is understood everywhere.
"""

import re
from collections.abc import Mapping
from functools import cache

from babel import Locale
from babel.dates import get_relative_name

from bot.locales import ENGLISH, pgettext, reader
from bot.locales.spellings import any_of, bare, english_for, in_order, numbers

_LETTER = r"[^\W\d½]"
_WORD = re.compile(rf"{_LETTER}+(?:'{_LETTER}+)?")
_RELATIVE = re.compile(r"last|this|next|ago|in \d+ (?:days|weeks)")
_NUMERIC = re.compile(r"(\d\d?)[./-] ?(\d\d?)(?:[./-] ?(\d{4}|\d\d)|\.)?")
_SHORTEST_PREFIX = 3
_IN_ENGLISH = Locale("en")


def _translated(folded: str, known: Mapping[str, str]) -> str | None:
    """Replace each known spelling with its English. Return None if a word is left over."""
    spelling = re.compile(rf"(?<!{_LETTER})(?:{any_of(known)})(?!{_LETTER})")
    if _WORD.search(spelling.sub(" ", folded)):
        return None
    return " ".join(spelling.sub(lambda found: f" {known[found[0]]} ", folded).split())


def _is_one_of(text: str, phrases: str) -> bool:
    """Return whether text is one of these comma-separated phrases, ignoring case, accents, hyphens and spaces."""
    letters = [re.sub(r"\W", "", bare(phrase)) for phrase in (text, *phrases.split(","))]
    return letters[0] in letters[1:]


def _time_words() -> dict[str, str]:
    """The words that durations share with dates such as `2 days ago` and `last month`."""
    relative = pgettext(
        "typed in a date or a duration; a word's spellings between commas",
        "last; this; next; ago; in; for; month; year",
    )
    units = {
        "days": pgettext("typed in a duration; spellings between commas", "day, days, d"),
        "weeks": pgettext("typed in a duration; spellings between commas", "week, weeks, w"),
    }
    english = ("last", "this", "next", "ago", "in", "for", "month", "year")
    return numbers() | english_for(units) | in_order(english, relative)


def _named(word: str, kind: str) -> str | None:
    """Return the English name of the month or weekday that a word names or abbreviates, or None unless just one.

    `kind` is "months" or "days".
    """
    theirs, english = getattr(reader().locale, kind)["format"], getattr(_IN_ENGLISH, kind)["format"]["wide"]
    found = {n for n, short in theirs["abbreviated"].items() if bare(short).rstrip(".") == word} or {
        n for n, name in theirs["wide"].items() if len(word) >= _SHORTEST_PREFIX and bare(name).startswith(word)
    }
    return str(english[found.pop()]) if len(found) == 1 else None


def day(text: str) -> str:
    """Put a typed date into English."""
    if reader().locale == ENGLISH.locale:
        return text
    folded, locale = bare(text).strip(), reader().locale
    near = {days: get_relative_name("day", days, locale=locale) or "" for days in range(-2, 3)}
    near[-2] += "," + pgettext("typed in a date; spellings between commas", "the day before yesterday")
    near[0] += "," + pgettext("typed in a date; spellings between commas", "today")
    fillers = english_for(
        {"": pgettext("words and ordinals' endings that a typed date may hold, which are skipped", "the, of, th")}
    )
    words = [word for word in re.finditer(rf"\d+|{_WORD.pattern}", folded) if word[0] not in fillers]
    for days, phrases in near.items():
        if words and _is_one_of(folded[words[0].start() : words[-1].end()], phrases):
            return f"{-days} days ago" if days < 0 else f"in {days} days"
    weekdays, months = (
        {word[0]: name for word in words if (name := _named(word[0], kind))} for kind in ("days", "months")
    )
    if _RELATIVE.search(relative := _translated(folded, weekdays | fillers | _time_words()) or ""):
        return relative
    # `mar` is a weekday and a month in Spanish and French. It is the month only where the date would lack one.
    rest = [word[0] for word in words if not re.fullmatch(r"\d{4}", word[0])]
    before = ""
    if words and words[0][0] in weekdays and (sum(map(str.isdecimal, rest)) != 1 or len(rest) > 2):
        before, folded = f"{weekdays[words[0][0]]} ", folded[words[0].end() :]
    english = _translated(folded, weekdays | months | fillers)
    return text if english is None else _day_first(before + english)


def _day_first(text: str) -> str:
    """Spell out the month of a date such as `3/2` if the language writes the day first, so that it is not ambiguous."""
    pattern, found = reader().locale.date_formats["short"].pattern, _NUMERIC.fullmatch(text)
    if found and pattern.startswith("d") and int(found[1]) <= 12 and 1 <= int(found[2]) <= 12:
        return f"{found[1]} {_IN_ENGLISH.months['format']['wide'][int(found[2])]} {found[3] or ''}"
    return text


def hour_words() -> dict[str, str]:
    """The words that follow the hour in a time of day, each mapped to nothing."""
    return english_for({"": pgettext("words that a typed time may end with; spellings between commas", "o'clock")})


def time_of_day(text: str) -> str:
    """Put a typed time into English. Its word for the hour is dropped, as in `8 Uhr 30`, `20 h 30` or `9h30min`."""
    word = any_of(hour_words())
    if found := re.fullmatch(rf"(\d\d?)(?:[:.](\d\d))? ?(?:{word})(?: ?(\d\d) ?(?:min|m)?)?", bare(text).strip()):
        return f"{found[1]}:{found[2] or found[3] or '00'}"
    return re.sub(rf"(?<=[ap]\.) (?=m)|(?:{word})$", "", bare(text).strip())


@cache
def _places(locale: Locale) -> dict[str, str]:
    countries = {name: _IN_ENGLISH.territories.get(code, name) for code, name in locale.territories.items()}
    cities = {names["city"]: zone for zone, names in locale.time_zones.items() if "city" in names}
    return {bare(name): english for name, english in (countries | cities).items()}


def place(text: str) -> str:
    """Put a typed place into English: a country becomes its English name, and a time zone's city becomes the zone's."""
    if reader().locale == ENGLISH.locale:
        return text
    return _places(reader().locale).get(bare(text).strip(), text)


@cache
def _clock_names(locale: Locale) -> dict[str, str]:
    found = {}
    for metazone, names in locale.meta_zones.items():
        english = _IN_ENGLISH.meta_zones.get(metazone, {}).get("long", {})
        for variant, in_english in english.items():
            if name := names.get("long", {}).get(variant):
                found[bare(name)] = in_english
            if abbreviation := names.get("short", {}).get(variant):  # people say `MEZ` all year round
                found[bare(abbreviation)] = english.get("generic", in_english)
    return found


def clock_name(text: str) -> str:
    """Put the name of a clock, such as `MESZ` or `heure du Pacifique`, into English."""
    return _clock_names(reader().locale).get(bare(text).strip(), text)


def duration(text: str) -> str:
    """Put a typed duration into English."""
    if reader().locale == ENGLISH.locale:
        return text
    quarter = pgettext("typed in a duration; spellings between commas", "a quarter of an hour")
    if _is_one_of(text, quarter):
        return "15 minutes"
    known = _time_words() | english_for(
        {
            "15 minutes": quarter,
            "minutes": pgettext("typed in a duration; spellings between commas", "minute, minutes, min, m"),
            "hours": pgettext("typed in a duration; spellings between commas", "hour, hours, h"),
            "and": pgettext("typed in a duration; spellings between commas", "and"),
            "half": pgettext("typed in a duration; spellings between commas", "half"),
            "1.5": pgettext("typed in a duration, where a language has one word for it", "sesqui"),
        }
    )
    if not (english := _translated(re.sub(r"(?<=[a-z])\.", "", bare(text)), known)):
        return text
    english = re.sub(r"^(?:in|for) ", "", english)
    english = re.sub(r"^(?:1 )?half[ -]+", "0.5 ", english)
    english = re.sub(r"and half (?=[a-z])", "and 0.5 ", english).replace("and half", "and a half")
    return english if re.match(r"[\d.,½]", english) else f"1 {english}"
