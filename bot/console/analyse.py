"""The `analyse` command, which judges each move of a line on a board file."""

import json
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from bot.coach.analysis import MISTAKE
from bot.coach.sight import Sight, Values, best_move, loss
from bot.coach.values import Coach
from bot.console.board_files import mid_game_note, read_position
from bot.engine.faults import Fault, IllegalMoveError
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.engine.position import Position
from bot.engine.rules import Rules


class _LineError(ValueError):
    """The given line cannot be played. The message names the move and what is wrong with it."""


class _Step(NamedTuple):
    position: Position
    move: str
    values: Values

    @property
    def loss(self) -> float:
        return loss(self.values, self.move)


def _read_line(text: str, position: Position) -> str:
    characters = unicodedata.normalize("NFKC", text).lower()
    line = "".join(each for each in characters if not each.isspace() and each not in ",;\ufeff\u200b")
    for number, move in enumerate(line, 1):
        where = f"move {number} of the line, {move!r},"
        if move not in COLUMN_MOVES + DRAW:
            raise _LineError(f"{where} is not a move; write a column (1-7), or d for a draw, as in 45d5dd")
        if position.over:
            raise _LineError(f"{where} cannot be played: {Fault.HOLE_OVER.value}; end the line before it")
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            legal = ", ".join(position.moves)
            raise _LineError(
                f"{where} cannot be played: {error} (legal under {position.rules} rules: {legal})"
            ) from None
    return line


def _steps(position: Position, line: str | None) -> Iterator[_Step]:
    """Yield each move of the line with its position and values. If `line` is None, the coach plays the hole out."""
    coach, moves = Coach(), iter(line or "")
    while not position.over and (line is None or (move := next(moves, ""))):
        values = coach.values(Sight.of(position))
        if line is None:
            move = best_move(values)
        yield _Step(position, move, values)
        position = position.play(move)


def _named(position: Position, move: str) -> str:
    card = None if move == DRAW else position.exposed(COLUMN_MOVES.index(move))
    return f"{move} {card.code}" if card else "draw"


def _verdict(step: _Step) -> str:
    if not step.loss:
        return "best" if len(step.values) > 1 else "forced"
    word = "mistake" if step.loss >= MISTAKE else "close"
    return f"{word}; best is {_named(step.position, best_move(step.values))}"


def _print_table(steps: list[_Step]) -> None:
    print("  move  waste  played  expected    loss  verdict")
    for number, step in enumerate(steps, 1):
        played = f"{step.position.waste.code:<5}  {_named(step.position, step.move):<6}"
        print(f"  {number:>4}  {played}  {step.values[step.move]:>8.3f}  {step.loss:>6.3f}  {_verdict(step)}")


def analyse_file(args: Namespace) -> int:
    start = read_position(args.file, Rules(args.rules))
    if start is None:
        return 1
    try:
        given = None if args.line is None else _read_line(args.line, start)
    except _LineError as error:
        print(f"{args.file}: {error}", file=sys.stderr)
        return 1
    steps = list(_steps(start, given))
    line = "".join(step.move for step in steps)
    end = start.after(line)
    lost = round(sum((step.loss for step in steps), 0.0), 3)
    mistakes = [number for number, step in enumerate(steps, 1) if step.loss >= MISTAKE]
    if args.json:
        found = {
            "file": args.file,
            "rules": start.rules,
            "line": line,
            "values": [step.values for step in steps],
            "losses": [step.loss for step in steps],
            "mistakes": mistakes,
            "strokes_lost": lost,
            "score": end.score,
            "finished": end.over,
        }
        print(json.dumps(found))
        return 0
    whose = "the coach's line" if given is None else "the line"
    print(f"{args.file}: {whose} under {start.rules} rules{mid_game_note(start)}\n  {line or 'no moves'}")
    if steps:
        _print_table(steps)
    score = f"score {end.score}" if end.over else f"score {end.score} so far, and the hole is not over"
    print(f"strokes lost {lost:.3f}, mistakes {len(mistakes)}, {score}")
    return 0
