"""Showing a time zone, and choosing one by the time that it is there now."""

from collections.abc import Callable
from datetime import datetime, timedelta
from math import ceil

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Choice, Option, Screen
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, day_name, typed
from bot.services.clubs import zones

_MAX_OPTIONS = 25


def in_english(text: str) -> str:
    """Put a typed zone into English. An abbreviation that the reader's language shares, such as `CET`, is kept."""
    place = typed.place(text)
    return place if zones.zones_meant(place) else typed.clock_name(text)


def label(zone: str) -> str:
    """A time zone's label in a suggestion. `find_zone` can read the label back if the remark stays in brackets."""
    name = zones.shown(zone)
    return f"{name} ({_('ignores summer time')})" if zones.ignores_summer_time(zone) else name


def caution(zone: str) -> str:
    if not zones.ignores_summer_time(zone):
        return ""
    return small(_("`{zone}` ignores summer time. If your clocks change, give a city instead.", zone=zones.shown(zone)))


def menu(now: float, pick: Callable[[str], Action], place: str = "", *, others_saved: bool = False) -> Screen:
    """Offer the clocks that an ambiguous `place` can mean, or else all the world's. `pick` makes a zone's action."""
    meant = zones.zones_meant(place)
    clocks = zones.local_times(now, meant) if meant else zones.every_clock(now)
    size = ceil(len(clocks) / ceil(len(clocks) / _MAX_OPTIONS))
    menus = [_choice(clocks[start : start + size], pick) for start in range(0, len(clocks), size)]
    by_time = _("**Or choose by the time there now.** If several match, take a place whose clocks change with yours.")
    text = lines(
        ambiguous_zone() if meant else lines(unknown_zone(), by_time),
        small(_("Your other options were saved.")) if others_saved else "",
    )
    return Screen([text, *menus])


def _choice(clocks: list[tuple[str, datetime]], pick: Callable[[str], Action]) -> Choice:
    first, last = (f"{local:%H:%M}" for _zone, local in (clocks[0], clocks[-1]))
    first = f"{day_name(clocks[0][1].date(), year=False)} {first}"
    return Choice(_("{first} to {last}", first=first, last=last), [_option(*clock, pick) for clock in clocks])


def _option(zone: str, local: datetime, pick: Callable[[str], Action]) -> Option:
    city, offset = zones.city_of(zone), zones.offset_name(local.utcoffset() or timedelta(0))
    changes = _("changes its clocks") if zones.changes_clocks(zone) else _("the same all year")
    return Option(
        dotted(f"{local:%H:%M}", city),
        pick(zone.lower().replace("/", "_")),
        dotted(day_name(local.date(), year=False), offset, changes),
    )


def ambiguous_zone() -> str:
    return _("That name stands for more than one time zone. Choose the place whose clocks match yours.")


def unknown_zone() -> str:
    return _("That is not a time zone I know. Type a nearby city and pick from the list, such as `Europe/Paris`.")
