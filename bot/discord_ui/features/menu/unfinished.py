"""Choosing among unfinished rounds, and giving one up."""

from collections.abc import Sequence

from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Part, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, day_name
from bot.model.members import Preferences
from bot.model.views import Play


def summary(play: Play) -> str:
    """Describe a round well enough to tell it from the member's other unfinished rounds."""
    round_ = play.round
    hole = _("hole {number} of {length}", number=round_.hole, length=round_.length) if round_.length > 1 else ""
    return dotted(words.round_title(round_), day_name(round_.day, year=False) if round_.day else "", hole, _state(play))


def _state(play: Play) -> str:
    return _("at its end") if play.board.over else words.cards_left(play.board.cards_left)


def _details(play: Play) -> str:
    return dotted(words.deal_terms(play.round.rules, play.hole.grade), _("{card} on the waste", card=play.board.waste))


def row(play: Play) -> Beside:
    started = _("Started {when}", when=when(play.round.started_at))
    text = lines(summary(play), small(dotted(words.unusual_terms(play.round.rules), started)))
    return Beside(text, Button(_("Continue"), Open(play.round.id), "success"))


def choose(
    due: Sequence[Beside], unfinished: Sequence[Play], page: int, more: bool, preferences: Preferences
) -> Screen:
    options = [Option(summary(play), actions.AskToGiveUp(play.round.id), _details(play)) for play in unfinished]
    parts: list[Part] = [
        f"## {_('Which round?')}" if len(due) + len(unfinished) > 1 else "",
        *due,
        *map(row, unfinished),
        Choice(_("Give one up"), options) if options else "",
        pager(page, more, actions.Resume),
    ]
    return Screen(parts, preferences, GREEN)


async def _consequence(request: Request, play: Play) -> str:
    round_ = play.round
    if play.board.over and round_.hole == round_.length:
        return _("It is already over, so its result stands.")
    return await kinds.of(round_.kind).giving_up(request, play)


async def confirm(request: Request, play: Play) -> Screen:
    consequence = await _consequence(request, play)
    text = lines(f"## {_('Give this round up?')}", summary(play), small(_details(play)), consequence)
    buttons = [
        Button(_("Keep playing"), Open(play.round.id), "success"),
        Button(_("Give it up"), actions.GiveUp(*play.revision), "danger"),
    ]
    return Screen([text, buttons], play.preferences, GREEN)
