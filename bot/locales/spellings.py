"""The catalogue's lists of the ways in which people spell a word."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from bot.locales import pgettext


def bare(text: str) -> str:
    """Return text in lower case and without accents, which phones and people leave out."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("½", " 1/2")).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).replace(" 1/2", "½")


def english_for(spellings: Mapping[str, str]) -> dict[str, str]:
    """Turn {English word: its translations, between commas} into {translation: English word}."""
    return {bare(word).strip(): english for english, words in spellings.items() for word in words.split(",")}


def in_order(english: Iterable[object], spellings: str) -> dict[str, str]:
    """Map each translation to its English word. `spellings` follows the order of `english`, split by semicolons."""
    return english_for(dict(zip(map(str, english), spellings.split(";"), strict=False)))


def any_of(spellings: Iterable[str]) -> str:
    """A pattern that matches the longest of these spellings."""
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


def numbers() -> dict[str, str]:
    spellings = pgettext(
        "typed in a duration; a number's spellings between commas",
        "one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve",
    )
    return in_order(range(1, 13), spellings)
