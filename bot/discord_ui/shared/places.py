"""A player's place among friends, in words."""

from collections.abc import Sequence
from typing import Any

from bot.discord_ui.shared import words
from bot.locales import _, list_of, ngettext, pgettext, reader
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


def named(row: Placed[Any]) -> str:
    return _("{place} (tied)", place=ordinal(row.place)) if row.tied else ordinal(row.place)


def who_is_first(names: Sequence[str], count: int, *, final: bool) -> str:
    """Name the leader or the winner, or the two who share first place. More than two are counted.

    `count` members are first, and `names` has the first two of their names, escaped.
    """
    if count <= 1:
        return "" if not count else _("{name} won.", name=names[0]) if final else _("{name} leads.", name=names[0])
    who = list_of([*names[:2]]) if count == 2 else ngettext("{n} player", "{n} players", count)
    return _("{names} shared the win.", names=who) if final else _("{names} share the lead.", names=who)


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
    place = named(row)
    if final:
        return _("**{place}** of {size}, behind {name}.", place=place, size=size, name=name)
    return _("**{place}** of {size} so far, behind {name}.", place=place, size=size, name=name)
