"""Time zones as people name them.

A zone is stored under its name in the time zone database, or as an offset the way people write one: `UTC+5:30`.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.model.calendar import tzinfo_of

_USUAL = ("UTC", "America/Los_Angeles", "America/New_York", "Europe/London", "Europe/Berlin", "Asia/Tokyo")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2}?)(?:[:.,h]?(00|15|30|45)|[.,](0|25|5|50|75))?h?")
_OTHER_NAMES = {
    "GB": ("UK", "Great Britain", "England", "Scotland", "Wales"),
    "NL": ("Holland",),
    "AE": ("UAE",),
    "US": ("USA", "US"),
}
_OTHER_ABBREVIATIONS = {
    "Asia/Jerusalem": ["IST"],
    "Asia/Dhaka": ["BST"],
    "Asia/Riyadh": ["AST"],
    "Asia/Singapore": ["SST"],
}
"""Abbreviations that tzdata lacks for these zones. Without them, `BST` would mean only Britain, and not Bangladesh."""
_A_YEAR_AHEAD = [datetime(2036, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(53)]
"""A moment in each week of a year that is far enough off for any pending change of a zone's rules to be over."""


def find_zone(text: str) -> str | None:
    """The zone to store for `text`. None if it is unknown or ambiguous."""
    meant = zones_meant(text)
    return meant[0] if len(meant) == 1 else None


def zones_meant(text: str) -> list[str]:
    """One zone for each clock that a zone's name or abbreviation, an offset, a city or a country can mean."""
    text = unicodedata.normalize("NFKC", text).strip("() ")
    text = text.partition("(")[0]  # a client may send a suggestion's label, with its remark in brackets
    if offset := _offset_zone(text):
        return [offset]
    by_clock: dict[tuple[timedelta, ...], str] = {}
    for zone in sorted(_places().get(_key(text), []), key=_obscurity):
        by_clock.setdefault(_clock(zone), zone)
    if len(by_clock) != 1 and (exact := _zones().get("_".join(text.lower().split()))):
        return [exact]
    return list(by_clock.values())


def _obscurity(zone: str) -> tuple[bool, bool]:
    """A sort key that puts first the zones that name a clock, and then each clock's largest city."""
    return zone not in _abbreviations(), all(zone != largest for _country, largest, _remark in _table("zonenow.tab"))


def suggest_zones(text: str) -> list[str]:
    """Suggest the zones that `text` can mean, then places whose names start with it, then those that contain it."""
    if not text.strip():
        return list(_USUAL)
    key = _key(text)
    names = sorted((name for name in _places() if key and key in name), key=lambda name: not name.startswith(key))
    return list(dict.fromkeys([*zones_meant(text), *(zone for name in names for zone in _places()[name])]))


def every_clock(now: float) -> list[tuple[str, datetime]]:
    """The largest city on each of the world's clocks, and the time there, from west to east."""
    zones = [zone for _country, zone, _remark in _table("zonenow.tab") if not zone.startswith("Antarctica/")]
    return local_times(now, zones)


def local_times(now: float, zones: list[str]) -> list[tuple[str, datetime]]:
    """Each zone and the time there, from west to east."""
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
def _table(name: str) -> list[tuple[str, str, str]]:
    """The country code, the zone and the remark on each row of one of tzdata's tables."""
    text = resources.files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return [(row[0], row[2], "".join(row[3:])) for row in rows]


@cache
def _abbreviations() -> dict[str, list[str]]:
    """The best-known zone on each clock that has abbreviations in common use, and those abbreviations."""
    listed = {zone: re.findall(r"\b[A-Z]{3,4}\b", remark) for _country, zone, remark in _table("zonenow.tab")}
    return {zone: names for zone, names in listed.items() if names} | _OTHER_ABBREVIATIONS


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


@cache
def _places() -> dict[str, list[str]]:
    """The zones that each place name can mean. A city's name outranks a country's, which outranks any other."""
    english = Locale("en")
    cities, countries, others = (defaultdict[str, list[str]](list) for _ in range(3))
    for code, zone, _remark in _table("zone.tab"):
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
    for name, zone in _clock_names(english):
        others[_key(name)].append(zone)
    return others | countries | cities


def _clock_names(english: Locale) -> Iterator[tuple[str, str]]:
    """Each name of a clock, such as `PST` or `Pacific Time`, with each zone that goes by it.

    A general name, such as `Mountain Time`, leaves out zones with no summer time, unless no zone has one. Those zones
    go by `Mountain Standard Time`.
    """
    for zone, abbreviations in _abbreviations().items():
        yield from ((name, zone) for name in abbreviations)
    metazones = defaultdict[str, list[str]](list)
    for _country, zone, _remark in (*_table("zonenow.tab"), *_table("zone.tab")):  # the largest cities first
        metazones[get_global("meta_zones").get(zone, "")].append(zone)
        yield from ((name, zone) for name in english.time_zones.get(zone, {}).get("long", {}).values())
    for metazone, names in english.meta_zones.items():
        every = metazones[metazone]
        changing = [zone for zone in every if changes_clocks(zone)] or every
        for variant, name in names.get("long", {}).items():
            yield from ((name, zone) for zone in (every if variant == "standard" else changing))
        if initials := names.get("short", {}).get("generic"):  # `PT` is Pacific Time, and Portugal too
            of_country = [zone for country, zone, _remark in _table("zone.tab") if country == initials]
            yield from ((initials, zone) for zone in changing + of_country)
