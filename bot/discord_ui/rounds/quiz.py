"""Asking for the best move in training, and telling it there and in reviews."""

from collections.abc import Callable
from dataclasses import replace

from bot.coach.reasons import reason
from bot.coach.sight import loss
from bot.discord_ui.rounds import scenes
from bot.discord_ui.shared.coach_reasons import worded
from bot.discord_ui.shared.coach_words import move_name, run_cards, stock_line
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Button, Part, Picture
from bot.discord_ui.transport.text import lines
from bot.engine.moves import DRAW
from bot.locales import _
from bot.model.coaching import AS_GOOD, Puzzle

TELL = "tell"
"""The answer of a member who asks to be told the best move without guessing."""
_PER_ROW = 4


def question(puzzle: Puzzle, text: str, to: Callable[[str], Action]) -> list[Part]:
    board = puzzle.board
    buttons = [Button(move_name(board, move), to(move), "primary") for move in board.moves]
    buttons.append(Button(_("Tell me"), to(TELL)))
    return [
        lines(text, stock_line(puzzle.stock)),
        scenes.picture(replace(scenes.playable_scene(board), caption=(_("Best move"), "?")), board),
        *(buttons[at : at + _PER_ROW] for at in range(0, len(buttons), _PER_ROW)),
    ]


def mark_of(puzzle: Puzzle, guess: str, run: str = "") -> str:
    """Say whether a guess, which leads to `run`, was right. The text is empty if there was no guess."""
    if guess not in puzzle.values:
        return ""
    lost = loss(puzzle.values, guess)
    if guess == puzzle.best:
        return f"✓ **{_('Right!')}**"
    if lost < AS_GOOD:
        return f"✓ **{_('Right: that is about as good.')}**"
    if guess == DRAW:
        return f"**{_('Not quite: drawing costs {strokes} cards.', strokes=strokes(lost))}**"
    cards = run_cards(puzzle.board, run or guess)
    return f"**{_('Not quite: playing {cards} costs {strokes} cards.', cards=cards, strokes=strokes(lost))}**"


def advice(puzzle: Puzzle, played: str | None) -> str:
    """The coach's run and, if one holds, a reason to prefer it to the run that was `played`."""
    cards = run_cards(puzzle.board, puzzle.run)
    if not puzzle.run:
        better = _("The coach draws.")
    elif any(puzzle.sight.after(puzzle.run).columns) and puzzle.stock:
        better = _("The coach plays {cards}, then draws.", cards=cards)
    else:
        better = _("The coach plays {cards}.", cards=cards)
    why = None if played is None else reason(puzzle.sight, played, puzzle.run)
    return lines(f"**{better}**", worded(why) if why else "")


def picture(puzzle: Puzzle, caption: tuple[str, str], worse: str, label: str) -> Picture:
    """The position with its best move marked. The `worse` move, unless it is empty, is marked with `label`."""
    marks = [scenes.mark(puzzle.best, _("BETTER") if worse else _("BEST"))]
    if worse:
        marks.insert(0, scenes.mark(worse, label, good=False))
    return scenes.picture(scenes.static_scene(puzzle.board, caption, *marks), puzzle.board)
