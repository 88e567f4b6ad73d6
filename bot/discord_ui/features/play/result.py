"""A final round: its result for the player, and its post for the channel."""

from bot.discord_ui.features import words
from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.newcomers import glossary
from bot.discord_ui.features.play import actions, board, heading, verdicts
from bot.discord_ui.features.play.scorecard import picture
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.transport.screen import GREEN, Button, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.engine.grades import GRADED
from bot.locales import _
from bot.model.ranking import Placed
from bot.model.rounds import COURSE, Kind, Round, common_grade
from bot.model.standings import PersonalBest
from bot.model.views import Play, Scorecard
from bot.services.play.posting import FirstTry

_COMPARED = 8


def post_button(round_: Round) -> list[Button]:
    match round_.kind:
        case Kind.PRACTICE:
            label = _("Post")
        case Kind.DAILY:
            label = _("Share")
        case Kind.RACE | Kind.TOURNAMENT | Kind.TOGETHER:
            return []
    return [Button(label, actions.Post(round_.id), "primary")] if round_.final and round_.net is not None else []


def _again(round_: Round) -> Button:
    label, length = (_("New course"), COURSE) if round_.length > 1 else (_("New hole"), 1)
    deal = actions.CHOSEN if round_.grade in GRADED or round_.replay else round_.grade
    return Button(label, actions.Start.new(length, deal=deal, public=round_.public), "success")


def final(
    play: Play, owner: str, scorecard: Scorecard, bests: list[PersonalBest], sequel: str, onward: list[Button]
) -> Screen:
    round_ = play.round
    whose = plain(owner) if round_.public else ""
    if round_.length == 1:
        lead, shown, footing = verdicts.of_hole(play), board.end_picture(play, bests), heading.in_full(play, owner)
    else:
        lead = lines(f"## ⛳ {words.lead_figure(round_.total, ranked=round_.ranked)}", verdicts.details(round_))
        if round_.net is None:
            lead = lines(f"## ⛳ {verdicts.unfinished_title(round_)}", verdicts.cut_short(scorecard))
        terms = words.deal_terms(round_.rules, common_grade(hole.grade for hole in scorecard.holes))
        shown, footing = picture(scorecard), dotted(whose, f"**{words.round_title(round_)}**", terms)
    records, best = verdicts.personal_bests(round_.rules, bests), verdicts.best_possible(scorecard.holes)
    parts = (
        lines(lead, records, best, sequel, small(footing)),
        shown,
        [*onward[:1], *post_button(round_), Button(_("Review"), Review(round_.id, 0))],
        [*onward[1:], Button(_("Menu"), Menu())],
    )
    return Screen(parts, play.preferences)


def posted(scorecard: Scorecard, owner: str) -> Screen:
    """A practice result. It shows no cards, so whoever tries the deal comes to it fresh."""
    round_ = scorecard.round
    parts = (
        lines(
            f"### ⛳ {_what_was_done(round_, plain(owner))}", verdicts.totals(round_), _void_note(round_), glossary()
        ),
        picture(scorecard),
        [_try_button(round_), Button(_("Compare"), actions.Compare(round_.id))],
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
    return Button(_("Try this deal"), actions.TryDeal(round_.id), "success")


def sequel(round_: Round, tries: list[Placed[FirstTry]]) -> tuple[str, list[Button]]:
    """What a practice result adds, and where to go next."""
    return lines(_void_note(round_), first_tries(tries, round_.member_id) if tries else ""), [_again(round_)]


def first_tries(table: list[Placed[FirstTry]], member_id: int | None) -> str:
    rows = [
        words.table_row(row, row.entry.name or _("The poster"), words.net(row.entry.net), own=own)
        for at, row in enumerate(table)
        if (own := row.entry.member_id == member_id) or at < _COMPARED
    ]
    return lines(f"**{_('First tries at this deal')}**", *rows or [_("Nobody has come to it fresh yet.")])


def comparison(source: Round, table: list[Placed[FirstTry]], member_id: int) -> Screen:
    return Screen([first_tries(table, member_id), [_try_button(source)]], accent=GREEN)
