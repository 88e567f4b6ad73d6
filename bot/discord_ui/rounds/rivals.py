"""A hole's rival, in words and on the board's fairway."""

from bot.discord_ui.shared import people, words
from bot.discord_ui.transport.text import one_line, plain
from bot.locales import _, ngettext
from bot.model.views import Rival
from renderer.scene import Fairway

_LONGEST_NAME = 12
"""The letters of a name that fit in a board's line, which must not wrap."""


def fairway(rival: Rival) -> Fairway:
    return Fairway(_("You"), people.badge(rival.person) if rival.person else people.computer_badge(), rival.cards_left)


def standing(rival: Rival, own_left: int) -> str:
    """Who is ahead."""
    lead = rival.cards_left - own_left
    if rival.person is None:
        if lead > 0:
            return ngettext("{n} card ahead of the computer", "{n} cards ahead of the computer", lead)
        if lead < 0:
            return ngettext("{n} card behind the computer", "{n} cards behind the computer", -lead)
        return _("Level with the computer")
    full = rival.person.name
    name = plain(full, _LONGEST_NAME) + "…" * (one_line(full, _LONGEST_NAME) != one_line(full))
    if lead > 0:
        return ngettext("{n} card ahead of {name}", "{n} cards ahead of {name}", lead, name=name)
    if lead < 0:
        return ngettext("{n} card behind {name}", "{n} cards behind {name}", -lead, name=name)
    return _("Level with {name}", name=name)


def standing_in_brief(rival: Rival, own_left: int) -> str:
    lead = rival.cards_left - own_left
    if lead > 0:
        return ngettext("{n} card ahead", "{n} cards ahead", lead)
    return ngettext("{n} card behind", "{n} cards behind", -lead) if lead else _("Level")


def verdict(rival: Rival | None) -> str:
    """How a final round went against its rival. It is empty if the round has no result."""
    if rival is None or rival.margin is None:
        return ""
    size = abs(rival.margin)
    by = f"{size:.0f}" if size == int(size) else words.strokes(size)
    if rival.person is None:
        if rival.margin > 0:
            return _("You beat the computer by {margin}.", margin=by)
        return _("The computer did better by {margin}.", margin=by) if size else _("Same score as the computer.")
    name = plain(rival.person.name)
    if rival.margin > 0:
        return _("You beat {name} by {margin}.", name=name, margin=by)
    if rival.margin < 0:
        return _("{name} did better by {margin}.", name=name, margin=by)
    return _("Same score as {name}.", name=name)
