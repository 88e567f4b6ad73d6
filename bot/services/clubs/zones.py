"""Time zones as people name them.

A zone is stored under its name in the time zone database, or as an offset the way people write one: `UTC+5:30`.
"""

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import available_timezones

from babel import Locale

from bot.model.calendar import tzinfo_of

_USUAL = ("UTC", "America/Los_Angeles", "America/New_York", "Europe/London", "Europe/Berlin", "Asia/Tokyo")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2}?)(?:[:.,h]?(00|15|30|45)|[.,](0|25|5|50|75))?h?")
_OTHER_NAMES = {"GB": ("UK", "Great Britain", "England", "Scotland", "Wales"), "NL": ("Holland",), "AE": ("UAE",)}
_A_YEAR_AHEAD = [datetime(2036, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(53)]
"""A moment in each week of a year that is far enough off for any pending change of a zone's rules to be over."""


def find_zone(text: str) -> str | None:
    """The zone to store for a zone's name, an offset, a city, or a country with one time.

    None if `text` is none of them.
    """
    text = unicodedata.normalize("NFKC", text).strip("() ")
    text = text.partition("(")[0]  # a client may send a suggestion's label, with its remark in brackets
    if offset := _offset_zone(text):
        return offset
    found = _places().get(_key(text), [])
    if len(set(map(_clock, found))) == 1:
        return found[0]
    return _zones().get("_".join(text.lower().split()))


def suggest_zones(text: str) -> list[str]:
    """Suggest the zone that `text` means, then places whose names start with it, then those that contain it."""
    if not text.strip():
        return list(_USUAL)
    key, meant = _key(text), find_zone(text)
    names = sorted((name for name in _places() if key and key in name), key=lambda name: not name.startswith(key))
    return list(dict.fromkeys([*filter(None, [meant]), *(zone for name in names for zone in _places()[name])]))


def every_clock(now: float) -> list[tuple[str, datetime]]:
    """The largest city on each of the world's clocks, and the time there, from west to east."""
    zones = [zone for _country, zone in _table("zonenow.tab") if not zone.startswith("Antarctica/")]
    local = [(zone, datetime.fromtimestamp(now, tzinfo_of(zone))) for zone in zones]
    return sorted(local, key=lambda place: place[1].replace(tzinfo=None))


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def shown(zone: str) -> str:
    """A zone's name for display. The database's `Etc/GMT-2` is shown as people write it, `UTC+2`."""
    return offset_name(_clock(zone)[0]) if zone.startswith("Etc/") else zone


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "-" if offset < timedelta(0) else "+"
    return f"UTC{sign}{hours}:{minutes:02}".removesuffix(":00") if offset else "UTC"


def changes_clocks(zone: str) -> bool:
    return len(set(_clock(zone))) > 1


def ignores_summer_time(zone: str) -> bool:
    """Whether a zone is an offset or an abbreviation, such as `EST`, that stays fixed when its users' clocks change."""
    name = shown(zone)
    return name.startswith(("UTC+", "UTC-", "GMT")) or name in ("EST", "MST")


def _offset_zone(text: str) -> str | None:
    found = _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(text.lower().split())))
    if found is None:
        return None
    sign, hours, minutes, fraction = found.groups("0")
    offset = timedelta(hours=float(f"{hours}.{fraction}"), minutes=int(minutes)) * (-1 if sign == "-" else 1)
    return offset_name(offset) if timedelta(hours=-12) <= offset <= timedelta(hours=14) else None


def _key(name: str) -> str:
    """A place's letters and digits alone, without case or accents."""
    words = unicodedata.normalize("NFKD", name.partition("(")[0]).casefold().replace("&", "and").replace("ı", "i")
    return "".join(filter(str.isalnum, re.sub(r"\bsaint\b", "st", words.strip().removeprefix("the "))))


@cache
def _clock(zone: str) -> tuple[timedelta, ...]:
    """A zone's offset in each week of a year. Zones that keep the same time all year have equal results."""
    return tuple(moment.astimezone(tzinfo_of(zone)).utcoffset() or timedelta(0) for moment in _A_YEAR_AHEAD)


@cache
def _table(name: str) -> list[tuple[str, str]]:
    """The country code and the zone on each row of one of tzdata's tables."""
    text = resources.files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return [(row[0], row[2]) for row in rows]


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


@cache
def _places() -> dict[str, list[str]]:
    """The zones that each place name can mean. A city's name outranks a country's, which outranks a former name."""
    english = Locale("en")
    cities, countries, others = (defaultdict[str, list[str]](list) for _ in range(3))
    for code, zone in _table("zone.tab"):
        city, country = city_of(zone), english.territories.get(code, code)
        for name in (city, english.time_zones.get(zone, {}).get("city", city)):
            cities[_key(name)].append(zone)
        for name in (country, *_OTHER_NAMES.get(code, ())):
            countries[_key(name)].append(zone)
            others[_key(f"{city} {name}")].append(zone)
    for zone in sorted(_zones().values(), key=lambda zone: not zone.startswith("US/")):
        if not zone.startswith("Etc/") and not _offset_zone(zone):
            for name in (zone, city_of(zone)):
                others[_key(name)].append(zone)
    return others | countries | cities
