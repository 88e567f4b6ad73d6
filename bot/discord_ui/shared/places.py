"""A player's place among friends, in words."""

from typing import Any

from bot.discord_ui.shared import words
from bot.locales import _, pgettext, reader
from bot.model.ranking import Placed


def ordinal(place: int) -> str:
    """A place as 1st, 2nd and so on. Each context is one of CLDR's categories of ordinal numbers."""
    match reader().locale.ordinal_form(place):
        case "one":
            return pgettext("ordinal: one", "{place}st", place=place)
        case "two":
            return pgettext("ordinal: two", "{place}nd", place=place)
        case "few":
            return pgettext("ordinal: few", "{place}rd", place=place)
        case _other:
            return pgettext("ordinal: other", "{place}th", place=place)


def among_friends(row: Placed[Any], size: int, leader: str | None, *, final: bool) -> str:
    """Tell a member their place among `size` results. `leader` is the name of one who is first.

    It is empty if theirs is the only result.
    """
    if size < 2:
        return ""
    if row.place == 1 and row.tied and final:
        return _("**You share the win**, in a field of {size}.", size=size)
    if row.place == 1 and row.tied:
        return _("**You share the lead**, in a field of {size}.", size=size)
    if row.place == 1 and final:
        return _("**You won**, in a field of {size}.", size=size)
    if row.place == 1:
        return _("**You lead** a field of {size}.", size=size)
    return behind(row, size, words.name(leader), final=final)


def behind(row: Placed[Any], size: int, name: str, *, final: bool) -> str:
    """Tell a member who is not first their place, and that they are behind the member whose escaped name this is."""
    place = {2: _("Second"), 3: _("Third")}.get(row.place) or ordinal(row.place)
    if final:
        return _("**{place}** of {size}, behind {name}.", place=place, size=size, name=name)
    return _("**{place}** of {size} so far, behind {name}.", place=place, size=size, name=name)
