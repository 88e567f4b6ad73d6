"""A review's pages of mistakes, worst first."""

from functools import partial

from bot.discord_ui.features.review import footer
from bot.discord_ui.features.review.actions import Mistake
from bot.discord_ui.features.training.actions import Train
from bot.discord_ui.rounds import quiz, scenes
from bot.discord_ui.shared.coach_words import run_cards
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Part, Screen, pager
from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.services.coaching.verdicts import MistakeView


def screen(mistake: MistakeView, guess: str) -> Screen:
    final, puzzle = mistake.final, mistake.puzzle
    here = partial(Mistake, final.round.id, final.hole.number)
    board, move = final.line.boards[mistake.ply], final.line.moves[mistake.ply]
    title = _("Mistake {number} of {count}", number=mistake.rank + 1, count=mistake.out_of)
    top, caption = lines(footer.heading(final), f"### 🔍 {title}"), (_("Lost"), strokes(mistake.loss))
    turning = pager(mistake.rank, mistake.rank + 1 < mistake.out_of, here)
    parts: list[Part]
    if puzzle is None:
        scene = scenes.static_scene(board, caption, scenes.mark(move, _("PLAYED"), good=False))
        parts = [lines(top, _what_was_played(mistake)), scenes.picture(scene, board), footer.held_back(final), turning]
    elif not guess:
        asks = _(
            "Move {number} lost {strokes}. What is best here?", number=mistake.ply + 1, strokes=strokes(mistake.loss)
        )
        parts = quiz.question(puzzle, lines(top, asks), partial(here, mistake.rank))
    else:
        advice = quiz.advice(puzzle, None if mistake.cut_short else mistake.played)
        mark = f"**{_made_again(mistake)}**" if guess == move else quiz.mark_of(puzzle, guess)
        text = lines(top, mark, _what_was_played(mistake), advice)
        parts = [
            text,
            quiz.picture(puzzle, caption, move, _("PLAYED")),
            [*turning, *footer.retry_from(final, mistake.ply)],
        ]
    done = puzzle is not None and guess and mistake.rank + 1 == mistake.out_of
    last = [footer.to_summary(final), *([Button(_("Train"), Train())] if done else [])]
    return Screen([*parts, last], final.preferences)


def _made_again(mistake: MistakeView) -> str:
    if mistake.final.round.shared:
        return _("Not quite: that is the move the team made.")
    return _("Not quite: that is the move you made.")


def _what_was_played(mistake: MistakeView) -> str:
    cards = run_cards(mistake.final.line.boards[mistake.ply], mistake.played)
    first, _space, rest = cards.partition(" ")
    about = {"number": mistake.ply + 1, "card": first, "strokes": strokes(mistake.loss)}
    if mistake.final.round.shared:
        drew = _("On move {number} the team drew, which lost {strokes}.", **about)
        played = _("On move {number} the team played the {card}, which lost {strokes}.", **about)
        went_on = _("It went on with {cards}.", cards=rest)
    else:
        drew = _("On move {number} you drew, which lost {strokes}.", **about)
        played = _("On move {number} you played the {card}, which lost {strokes}.", **about)
        went_on = _("You went on with {cards}.", cards=rest)
    return f"{played} {went_on}" if rest else played if cards else drew
