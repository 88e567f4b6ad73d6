"""What a practice result adds, its post for the channel, and the table of first tries at its deal."""

from bot.discord_ui.features.practice.actions import CHOSEN, Compare, Start, TryDeal
from bot.discord_ui.rounds import verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import words
from bot.discord_ui.shared.newcomers import glossary
from bot.discord_ui.transport.screen import GREEN, Button, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.engine.grades import GRADED
from bot.locales import _
from bot.model.ranking import Placed
from bot.model.rounds import COURSE, Round
from bot.model.views import Scorecard
from bot.services.practice import FirstTry

_COMPARED = 8


def play_again(round_: Round) -> Button:
    label, length = (_("New course"), COURSE) if round_.length > 1 else (_("New hole"), 1)
    deal = CHOSEN if round_.grade in GRADED or round_.replay else round_.grade
    return Button(label, Start.new(length, deal=deal, public=round_.public), "success")


def posted(scorecard: Scorecard, owner: str) -> Screen:
    """The public post of a practice result. It shows no cards, so that a friend can still try the deal unseen."""
    round_ = scorecard.round
    parts = (
        lines(
            f"### ⛳ {_what_was_done(round_, plain(owner))}", verdicts.totals(round_), _void_note(round_), glossary()
        ),
        picture(scorecard),
        [_try_button(round_), Button(_("Compare"), Compare(round_.id))],
    )
    return Screen(parts, scorecard.preferences._replace(text_only=False, plain_board=False), place=Place.PUBLIC)


def _void_note(round_: Round) -> str:
    return _("An admin voided this result.") if round_.void else ""


def _what_was_done(round_: Round, name: str) -> str:
    if round_.length > 1:
        return _("{name} replayed a course", name=name) if round_.replay else _("{name} played a course", name=name)
    if round_.replay:
        return _("{name} replayed a hole", name=name)
    return _("{name} cleared a hole", name=name) if round_.score <= 0 else _("{name} played a hole", name=name)


def _try_button(round_: Round) -> Button:
    return Button(_("Try this deal"), TryDeal(round_.id), "success")


def result_lines(round_: Round, tries: list[Placed[FirstTry]]) -> str:
    return lines(_void_note(round_), first_tries(tries, round_.member_id) if tries else "")


def _figures(first: FirstTry) -> str:
    return dotted(words.net(first.net), _("Replay") if first.replay else "")


def first_tries(table: list[Placed[FirstTry]], member_id: int | None) -> str:
    rows = [
        words.table_row(row, row.entry.name or _("The poster"), _figures(row.entry), own=own)
        for at, row in enumerate(table)
        if (own := row.entry.member_id == member_id) or at < _COMPARED
    ]
    return lines(f"**{_('First tries at this deal')}**", *rows or [_("Nobody has come to it fresh yet.")])


def comparison(source: Round, table: list[Placed[FirstTry]], member_id: int) -> Screen:
    return Screen([first_tries(table, member_id), [_try_button(source)]], accent=GREEN)
