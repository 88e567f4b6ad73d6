"""A training position, and the verdict on its answer."""

from functools import partial

from bot.coach.sight import loss
from bot.discord_ui.features.training.actions import Answer, Train
from bot.discord_ui.rounds import quiz
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.coach_words import run_cards
from bot.discord_ui.shared.newcomers import the_rule
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.engine.moves import DRAW
from bot.locales import _, day_name, ngettext
from bot.locales.cards import rules_name
from bot.model.coaching import Puzzle
from bot.model.training import PastPlay, Question
from bot.services.coaching.training import DrillView


def question(shown: DrillView, *, learning: bool) -> Screen:
    """Ask for the best move.

    The screen does not yet say what the member once played, since that would rule a move out.
    """
    puzzle, _runs, past = shown.drill.question
    again = _("You missed it last time.") if past and past.again else ""
    text = lines(
        _heading(shown), _source(past), again, the_rule() if learning else "", f"**{_('What is best here?')}**"
    )
    return Screen(quiz.question(puzzle, text, partial(Answer, shown.drill.id)), shown.preferences)


def verdict(shown: DrillView, pressed: str | None) -> Screen:
    drill = shown.drill
    (puzzle, runs, past), guess = drill.question, drill.answer or ""
    wrong = "" if drill.solved else guess
    # A reason compares the best move with one other: the member's wrong answer, or else the move in their game.
    compared = wrong or (past.move if past else "")
    back_then = _back_then(drill.question, past) if past else ""
    another = past is None or past.move != compared
    text = lines(
        _heading(shown),
        small(_("You had already answered this one, and that answer stands.")) if guess != (pressed or "") else "",
        quiz.mark_of(puzzle, guess),
        _goes_on(puzzle, runs.get(wrong, "")) if another else back_then,
        quiz.advice(puzzle, runs.get(compared)),
        back_then if another else "",
        small(_("This one will come back later.")) if past and not drill.solved else "",
    )
    best = _("Draw") if puzzle.best == DRAW else _("Column {number}", number=puzzle.best)  # the font has no suits
    picture = quiz.picture(puzzle, (_("Best move"), best), wrong, _("CHOSEN"))
    return Screen([text, picture, [Button(_("Next position"), Train(drill.id), "success")]], shown.preferences)


def _heading(shown: DrillView) -> str:
    lately, rules = shown.lately, shown.drill.question.puzzle.board.rules
    right = sum(lately)
    tally = ngettext("{right} right of {n} answer", "{right} right of your last {n} answers", len(lately), right=right)
    return lines(f"### {_('Training')}", small(dotted(rules_name(rules), tally if lately else "")))


def _source(past: PastPlay | None) -> str:
    if past is None:
        return _("A fresh position.")
    date = day_name(past.day) if past.day else when(past.played_at, "D")
    return _(kinds.of(past.kind).training_source, date=date)


def _back_then(asked: Question, past: PastPlay) -> str:
    lost = strokes(loss(asked.puzzle.values, past.move))
    if past.move == DRAW:
        return _("In your game you drew, which lost {strokes}.", strokes=lost)
    first, _space, rest = run_cards(asked.puzzle.board, asked.runs.get(past.move, past.move)).partition(" ")
    told = _("In your game you played the {card}, which lost {strokes}.", card=first, strokes=lost)
    return f"{told} {_('You went on with {cards}.', cards=rest)}" if rest else told


def _goes_on(puzzle: Puzzle, run: str) -> str:
    first, _space, rest = run_cards(puzzle.board, run).partition(" ")
    return _("The {card} leads on to {cards}.", card=first, cards=rest) if rest else ""
