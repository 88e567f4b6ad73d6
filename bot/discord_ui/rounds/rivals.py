"""A hole's rival, in words and on the board's fairway."""

from bot.discord_ui.shared import kinds, people, words
from bot.discord_ui.transport.text import one_line, plain
from bot.locales import _, ngettext
from bot.model.rounds import Round
from bot.model.views import Rival
from renderer.people import Badge
from renderer.scene import Fairway

_LONGEST_NAME = 12
"""The letters of a name that fit in a board's line, which must not wrap."""


def computer(round_: Round) -> Badge:
    return kinds.of(round_.kind).computer(round_) or people.computer_badge()


def fairway(rival: Rival, round_: Round) -> Fairway:
    return Fairway(_("You"), people.badge(rival.person) if rival.person else computer(round_), rival.cards_left)


def standing(rival: Rival, round_: Round, lead: int) -> str:
    """Who is ahead. `lead` is how many cards fewer the member has left."""
    if rival.person:
        full = rival.person.name
        return _against(plain(full, _LONGEST_NAME) + "…" * (one_line(full, _LONGEST_NAME) != one_line(full)), lead)
    if named := kinds.of(round_.kind).computer(round_):
        return _against(people.as_computer(named.name), lead)
    if lead > 0:
        return ngettext("{n} card ahead of the computer", "{n} cards ahead of the computer", lead)
    if lead < 0:
        return ngettext("{n} card behind the computer", "{n} cards behind the computer", -lead)
    return _("Level with the computer")


def _against(name: str, lead: int) -> str:
    if lead > 0:
        return ngettext("{n} card ahead of {name}", "{n} cards ahead of {name}", lead, name=name)
    if lead < 0:
        return ngettext("{n} card behind {name}", "{n} cards behind {name}", -lead, name=name)
    return _("Level with {name}", name=name)


def standing_in_brief(lead: int) -> str:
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
