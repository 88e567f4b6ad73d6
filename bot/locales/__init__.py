"""Translation. Every sentence that a player reads is looked up here, in the language that `reading` has set.

The English text is the message's id. `messages.pot` lists them all, and a `<locale>.po` beside it translates them.
Values go in as named `{placeholders}`, so that a translation can reorder them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from math import inf
from pathlib import Path

from babel import Locale
from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Catalogue:
    locale: Locale
    messages: NullTranslations

    @property
    def tag(self) -> str:
        return _tag(str(self.locale))


def _tag(name: str) -> str:
    """Return a locale's name in the form that buttons and the database hold, such as `pt-br`."""
    return name.lower().replace("_", "-")


def _own_name(path: Path) -> str:
    """Read a language's name for itself from its file's header. Babel would load 2 MB of data to give it."""
    with path.open(encoding="utf-8") as lines:
        return next(found[1] for line in lines if (found := re.fullmatch(r'"Language-Team: (.+)\\n"\n', line)))


ENGLISH = Catalogue(Locale("en"), NullTranslations())
_reader = ContextVar("reader", default=ENGLISH)
reader = _reader.get
LANGUAGES = dict(
    sorted({"en": "English", **{_tag(path.stem): _own_name(path) for path in FOLDER.glob("*.po")}}.items())
)
"""Maps the tag of each supported language to its own name for itself."""


def file_of(tag: str) -> Path | None:
    """Return the `.po` file for a Discord locale such as `pt-BR`: its own, or else its language's."""
    files = {_tag(path.stem): path for path in FOLDER.glob("*.po")}
    return files.get(_tag(tag)) or files.get(_tag(tag).partition("-")[0])


@lru_cache(maxsize=64)
def catalogue(tag: str) -> Catalogue:
    """Return the catalogue for a Discord locale, or else English. A language is loaded when it is first used."""
    return _loaded(found) if (found := file_of(tag)) else ENGLISH


@cache
def _loaded(path: Path) -> Catalogue:
    return Catalogue(Locale.parse(path.stem), compiled(path))


def compiled(path: Path) -> GNUTranslations:
    """Compile a `.po` file in memory, so that there is no build step to forget."""
    binary = BytesIO()
    with path.open("rb") as source:
        write_mo(binary, read_po(source))
    binary.seek(0)
    return GNUTranslations(binary)


@contextmanager
def reading(language: str | Catalogue) -> Iterator[None]:
    """Word everything in this block, and in tasks that it starts, for a reader with this locale."""
    token = _reader.set(catalogue(language) if isinstance(language, str) else language)
    try:
        yield
    finally:
        _reader.reset(token)


def _(message: str, /, **values: object) -> str:
    """Translate a message for the present reader, and fill in its placeholders."""
    return _reader.get().messages.gettext(message).format(**values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message that needs a `context`, because its English is ambiguous or is the same as another's."""
    return _reader.get().messages.pgettext(context, message).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message in the plural form that agrees with `count`, which fills `{n}`."""
    return _reader.get().messages.ngettext(one, many, count).format(n=number(count), **values)


def N_(message: str) -> str:
    """Mark a message for the catalogue without translating it. Pass it to `_` later, when there is a reader."""
    return message


def number(value: float) -> str:
    if isinstance(value, int) and abs(value) < 1000:
        return str(value)  # the same in every locale, and a press formats several
    return format_decimal(value, locale=_reader.get().locale)


def tenths(value: float) -> str:
    """Format a number to one decimal place for the reader, and never as minus zero."""
    return format_decimal(round(value, 1) + 0.0, "0.0", locale=_reader.get().locale)


def percent(share: float) -> str:
    return format_percent(share, locale=_reader.get().locale)


def day_name(day: date, *, year: bool = True) -> str:
    pattern = pgettext("CLDR date pattern", "EEE d MMM y") if year else pgettext("CLDR date pattern", "EEE d MMM")
    return format_date(day, pattern, locale=_reader.get().locale)


def weekday_name(day: date, *, in_full: bool = False) -> str:
    return format_date(day, "cccc" if in_full else "ccc", locale=_reader.get().locale)


def days_away(days: int) -> str:
    """How far a day is from today, such as "in 3 days" or "1 day ago"."""
    if not days:
        return _("today")
    return format_timedelta(timedelta(days), "day", inf, add_direction=True, locale=_reader.get().locale)


def list_of(items: list[str]) -> str:
    return format_list(items, locale=_reader.get().locale)
