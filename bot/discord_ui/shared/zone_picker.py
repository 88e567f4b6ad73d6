"""Showing a time zone, and choosing one: by typing a place or, if that is unknown, by the time there now."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Button, Choice, Form, Option, Part
from bot.discord_ui.transport.text import dotted, small
from bot.locales import _, day_name, typed
from bot.model.refusals import NotOnOffer
from bot.services.clubs import zones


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


def form(submit: Action, purpose: str) -> Form:
    """The form in which a member types a place. `purpose` says what the zone is for."""
    example = _("Such as Los Angeles, India or UTC+2.")
    return Form(_("Time zone"), submit, purpose, _("A city, a country or an offset"), example, "Los Angeles")


class ZonePicker(NamedTuple):
    """The questions that follow a place which names no single zone, with a feature's actions on them."""

    pick: Callable[[str], Action]
    """Makes the action that saves a zone, from its name as a button's id can hold it."""
    at_hour: Callable[[int], Action]
    """Makes the action whose handler calls `places_at`."""
    type_again: Action
    back: Action

    def question(self, now: float, place: str) -> list[Part]:
        """Offer the zones that an ambiguous place can mean, or ask what time it is in an unknown one."""
        if meant := zones.zones_meant(place):
            told = _("That name stands for more than one time zone. Choose the place whose clocks match yours.")
            return [told, self._places(zones.local_times(now, meant)), self._buttons()]
        return [_("I do not know that place. **What time is it there now?**"), self._hours(None), self._buttons()]

    def places_at(self, now: float, hour: int) -> list[Part]:
        """Offer the largest city on each of the world's clocks that show this hour."""
        if not (clocks := [(zone, local) for zone, local in zones.every_clock(now) if local.hour == hour]):
            raise NotOnOffer
        told = _("**Choose a place with your time.** If several match, take one whose clocks change with yours.")
        return [self._hours(hour), told, self._places(clocks), self._buttons()]

    def _hours(self, chosen: int | None) -> Choice:
        options = [
            Option(f"{hour:02}:00–{hour:02}:59", self.at_hour(hour), chosen=hour == chosen) for hour in range(24)
        ]
        return Choice(_("The time there"), options)

    def _places(self, clocks: list[tuple[str, datetime]]) -> Choice:
        return Choice(_("Choose a place"), [_option(zone, local, self.pick) for zone, local in clocks])

    def _buttons(self) -> list[Button]:
        return [Button(_("Type again"), self.type_again), Button(_("Back"), self.back)]


def _option(zone: str, local: datetime, pick: Callable[[str], Action]) -> Option:
    city, offset = zones.city_of(zone), zones.offset_name(local.utcoffset() or timedelta(0))
    changes = _("changes its clocks") if zones.changes_clocks(zone) else _("the same all year")
    return Option(
        dotted(f"{local:%H:%M}", city),
        pick(zone.lower().replace("/", "_")),
        dotted(day_name(local.date(), year=False), offset, changes),
    )
