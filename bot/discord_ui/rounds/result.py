"""The result of a final round."""

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play.actions import Post
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.rounds import board, heading, verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.locales import _
from bot.model.rounds import Round, common_grade
from bot.model.standings import PersonalBest
from bot.model.views import Play, Scorecard


def post_button(round_: Round) -> list[Button]:
    """The button that posts a result, if the round has a result and its kind can be posted."""
    label = kinds.of(round_.kind).post_label
    return [Button(_(label), Post(round_.id), "primary")] if label and round_.final and round_.net is not None else []


def final(play: Play, owner: str, scorecard: Scorecard, bests: list[PersonalBest], details: ResultDetails) -> Screen:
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
        lines(lead, records, best, details.text, small(footing)),
        shown,
        [*details.buttons[:1], *post_button(round_), Button(_("Review"), Review(round_.id, 0))],
        [*details.buttons[1:], Button(_("Menu"), Menu())],
    )
    return Screen(parts, play.preferences)
