"""Dates, times, durations and places typed in the reader's language, put into the English that the parsers read.

Text with a word that the language does not have is left as it is, so English is understood everywhere.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from babel import Locale

from bot.locales import ENGLISH, pgettext, reader

_WORD = re.compile(r"[^\W\d½]+(?:'[^\W\d½]+)?")
_NUMERIC = re.compile(r"(\d\d?)[./-] ?(\d\d?)(?:[./-] ?(\d{4}|\d\d)|\.)?")
_SHORTEST_PREFIX = 3
_IN_ENGLISH = Locale("en")


def _bare(text: str) -> str:
    """Return text in lower case and without accents, which phones and people leave out."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("½", " 1/2")).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).replace(" 1/2", "½")


def _english_for(spellings: Mapping[str, str]) -> dict[str, str]:
    """Turn {English word: its translations, between commas} into {translation: English word}."""
    return {_bare(word).strip(): english for english, words in spellings.items() for word in words.split(",")}


def _is_one_of(text: str, phrases: str) -> bool:
    """Return whether text is one of these comma-separated phrases, ignoring case, accents, hyphens and spaces."""
    letters = [re.sub(r"\W", "", _bare(phrase)) for phrase in (text, *phrases.split(","))]
    return letters[0] in letters[1:]


def _named(word: str, kind: str) -> str | None:
    """Return the English name of the month or weekday that a word names or abbreviates, or None unless just one.

    `kind` is "months" or "days".
    """
    theirs, english = getattr(reader().locale, kind)["format"], getattr(_IN_ENGLISH, kind)["format"]["wide"]
    found = {n for n, short in theirs["abbreviated"].items() if _bare(short).rstrip(".") == word} or {
        n for n, name in theirs["wide"].items() if len(word) >= _SHORTEST_PREFIX and _bare(name).startswith(word)
    }
    return str(english[found.pop()]) if len(found) == 1 else None


def day(text: str) -> str:
    """Put a typed date into English."""
    if reader().locale == ENGLISH.locale:
        return text
    if _is_one_of(text, pgettext("typed in a date; spellings between commas", "the day before yesterday")):
        return "the day before yesterday"
    known = _english_for(
        {
            "yesterday": pgettext("typed in a date; spellings between commas", "yesterday"),
            "today": pgettext("typed in a date; spellings between commas", "today"),
            "tomorrow": pgettext("typed in a date; spellings between commas", "tomorrow"),
            "": pgettext("words and ordinals' endings that a typed date may hold, which are skipped", "the, of, th"),
        }
    )
    bare = _bare(text).strip()
    if any(word not in known and not (_named(word, "months") or _named(word, "days")) for word in _WORD.findall(bare)):
        return text
    words = [word for word in re.findall(rf"\d+|{_WORD.pattern}", bare) if known.get(word) != ""]
    numbers = sum(map(str.isdecimal, words))

    def english(found: re.Match[str]) -> str:
        word = found[0]
        # `mar` is a weekday and a month in Spanish and French. It is the month only where the date would lack one.
        leads = words[:1] == [word] and not _WORD.search(bare[: found.start()].removeprefix("el ").removeprefix("le "))
        has_year = bool(re.search(r"\d{4}", bare))
        is_weekday = leads and (numbers - has_year != 1 or len(words) - has_year > 2)
        kinds = ("days", "months") if is_weekday else ("months", "days")
        return f" {known[word] if word in known else _named(word, kinds[0]) or _named(word, kinds[1])} "

    return _day_first(" ".join(_WORD.sub(english, bare).split()))


def _day_first(text: str) -> str:
    """Spell out the month of a date such as `3/2` if the language writes the day first, so that it is not ambiguous."""
    pattern, found = reader().locale.date_formats["short"].pattern, _NUMERIC.fullmatch(text)
    if found and pattern.startswith("d") and int(found[1]) <= 12 and 1 <= int(found[2]) <= 12:
        return f"{found[1]} {_IN_ENGLISH.months['format']['wide'][int(found[2])]} {found[3] or ''}"
    return text


def time_of_day(text: str) -> str:
    """Put a typed time into English. Its word for the hour is dropped, as in `8 Uhr 30`, `20 h 30` or `9h30min`."""
    skipped = _english_for({"": pgettext("words that a typed time may end with; spellings between commas", "o'clock")})
    word = "|".join(map(re.escape, sorted(skipped, key=len, reverse=True)))
    if found := re.fullmatch(rf"(\d\d?)(?:[:.](\d\d))? ?(?:{word})(?: ?(\d\d) ?(?:min|m)?)?", _bare(text).strip()):
        return f"{found[1]}:{found[2] or found[3] or '00'}"
    return re.sub(rf"(?<=[ap]\.) (?=m)|(?:{word})$", "", _bare(text).strip())


@cache
def _places(locale: Locale) -> dict[str, str]:
    countries = {name: _IN_ENGLISH.territories.get(code, name) for code, name in locale.territories.items()}
    cities = {names["city"]: zone for zone, names in locale.time_zones.items() if "city" in names}
    return {_bare(name): english for name, english in (countries | cities).items()}


def place(text: str) -> str:
    """Put a typed place into English: a country becomes its English name, and a time zone's city becomes the zone's."""
    if reader().locale == ENGLISH.locale:
        return text
    return _places(reader().locale).get(_bare(text).strip(), text)


def duration(text: str) -> str:
    """Put a typed duration into English."""
    if reader().locale == ENGLISH.locale:
        return text
    if _is_one_of(text, pgettext("typed in a duration; spellings between commas", "a quarter of an hour")):
        return "15 minutes"
    counting = pgettext(
        "typed in a duration; a number's spellings between commas",
        "one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve",
    )
    known = _english_for(
        {
            **{str(number): words for number, words in enumerate(counting.split(";"), 1)},
            "minutes": pgettext("typed in a duration; spellings between commas", "minute, minutes, min, m"),
            "hours": pgettext("typed in a duration; spellings between commas", "hour, hours, h"),
            "days": pgettext("typed in a duration; spellings between commas", "day, days, d"),
            "weeks": pgettext("typed in a duration; spellings between commas", "week, weeks, w"),
            "and": pgettext("typed in a duration; spellings between commas", "and"),
            "half": pgettext("typed in a duration; spellings between commas", "half"),
            "1.5": pgettext("typed in a duration, where a language has one word for it", "sesqui"),
        }
    )
    bare = re.sub(r"(?<=[a-z])\.", "", _bare(text))
    if any(word not in known for word in _WORD.findall(bare)):
        return text
    english = " ".join(_WORD.sub(lambda found: f" {known[found[0]]} ", bare).split())
    english = re.sub(r"^(?:1 )?half[ -]+", "0.5 ", english)
    english = re.sub(r"and half (?=[a-z])", "and 0.5 ", english).replace("and half", "and a half")
    return english if re.match(r"[\d.,½]", english) else f"1 {english}"
