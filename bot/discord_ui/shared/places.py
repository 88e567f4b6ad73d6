"""A player's place among friends, in words."""

from typing import Any

from bot.discord_ui.shared import words
from bot.locales import _
from bot.model.ranking import Placed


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
    place = {2: _("Second"), 3: _("Third")}.get(row.place) or _("Place {place}", place=row.place)
    if final:
        return _("**{place}** of {size}, behind {name}.", place=place, size=size, name=words.name(leader))
    return _("**{place}** of {size} so far, behind {name}.", place=place, size=size, name=words.name(leader))
