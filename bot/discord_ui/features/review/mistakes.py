"""A review's first page, and the pages after it: one mistake on each, the worst first."""

from functools import partial

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review import footer
from bot.discord_ui.features.review.actions import Mistake, Parting, ScoreSum, Step
from bot.discord_ui.rounds import quiz, scenes
from bot.discord_ui.shared.coach_words import run_cards
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Part, Screen, pager
from bot.discord_ui.transport.text import lines
from bot.locales import _, ngettext
from bot.services.coaching.reviews import FinalHole
from bot.services.coaching.verdicts import MistakeView, Summary


def screen(summary: Summary, mistake: MistakeView, guess: str = "") -> Screen:
    """One mistake. `guess` is the answer on a button of an older message, which asked for the best move first."""
    final, puzzle = mistake.final, mistake.puzzle
    board, move = final.line.boards[mistake.ply], final.line.moves[mistake.ply]
    caption = _("Move {number} cost", number=mistake.ply + 1), strokes(mistake.loss)
    if puzzle is None:
        shown = scenes.picture(scenes.static_scene(board, caption, scenes.mark(move, _("PLAYED"), good=False)), board)
        told = lines(_what_was_played(mistake), footer.held_back(final))
    else:
        shown = quiz.picture(puzzle, caption, move, _("PLAYED"))
        advice = quiz.advice(puzzle, None if mistake.cut_short else mistake.played)
        told = lines(quiz.mark_of(puzzle, guess), _what_was_played(mistake), advice)
    turning = pager(
        mistake.rank, mistake.rank + 1 < mistake.out_of, partial(Mistake, final.round.id, final.hole.number)
    )
    if final.has_rival and not mistake.rank:
        turning[:1] = _to_rival(final)  # the first page has no use for Previous
    parts = lines(f"### {_title(mistake)}", told), shown, [*turning, *footer.retry_from(final, mistake.ply)]
    return Screen([*parts, *_further_in(summary, mistake.ply)], final.preferences)


def none_made(summary: Summary) -> Screen:
    """The first page of a review that found no mistake."""
    final, end = summary.final, summary.final.line.boards[-1]
    shown = scenes.picture(scenes.playable_scene(end), end)
    parts = lines(f"### {_praise(summary)}", footer.held_back(final)), shown, _to_rival(final)
    return Screen([*parts, *_further_in(summary, summary.began)], final.preferences)


def _to_rival(final: FinalHole) -> list[Button]:
    return [Button(_("Your rival"), Parting(final.round.id, final.hole.number))] if final.has_rival else []


def _further_in(summary: Summary, ply: int) -> list[Part]:
    final = summary.final
    round_id, number = final.round.id, final.hole.number
    return [
        footer.other_holes(summary),
        [
            Button(_("Step through"), Step(round_id, number, round_id, ply=ply)),
            Button(_("Chart"), ScoreSum(round_id, number)),
        ],
        [Button(_("Result") if final.round.final else _("Continue"), Open(round_id))],
    ]


def _title(mistake: MistakeView) -> str:
    cost = strokes(mistake.loss)
    if mistake.rank:
        return _(
            "Mistake {number} of {count} cost {cost} cards", number=mistake.rank + 1, count=mistake.out_of, cost=cost
        )
    return ngettext(
        "{n} mistake cost {cost} cards", "The worst of {n} mistakes cost {cost} cards", mistake.out_of, cost=cost
    )


def _praise(summary: Summary) -> str:
    if len(summary.expected) == 1:
        return _("No move to judge")
    if summary.helped:
        return _("No mistake in the moves made without help")
    if not summary.final.line.boards[-1].over:
        return _("No mistake until you gave up") if summary.final.round.given_up else _("No mistake until time ran out")
    flawless = not (summary.breakdown.lost or summary.final.hole.penalties)
    return "🎉 " + (_("Every move was the best") if flawless else _("No mistakes"))


def _what_was_played(mistake: MistakeView) -> str:
    cards = run_cards(mistake.final.line.boards[mistake.ply], mistake.played)
    if mistake.final.round.shared:
        return _("The team played {cards}.", cards=cards) if cards else _("The team drew.")
    return _("You played {cards}.", cards=cards) if cards else _("You drew.")
