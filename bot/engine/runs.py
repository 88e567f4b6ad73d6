"""The runs that one button plays. They are worked out from the visible cards alone."""

from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.engine.position import Position

MOST_OFFERED = 3
"""The most run buttons on a board. More do not fit on one row of a phone."""


class Run(NamedTuple):
    first: Card
    moves: str
    """The move that plays `first`, and then each move that follows while exactly one card fits."""
    draws: bool
    """True if the run ends where nothing fits and the stock has cards, so that only a draw can follow."""


def run_from(position: Position, move: str) -> Run:
    """Return the run that starts with a column's move. Raises `IllegalMoveError` unless its card fits."""
    position, moves = position.play(move), move
    first = position.waste
    while len(playable := position.playable) == 1:
        moves += COLUMN_MOVES[playable[0]]
        position = position.play(moves[-1])
    return Run(first, moves, position.moves == DRAW)


def offered(position: Position) -> tuple[Run, ...]:
    return tuple(run_from(position, COLUMN_MOVES[at]) for at in position.playable[:MOST_OFFERED])


def run_line(position: Position, move: str) -> str:
    """Return the moves of a run button: its run, then draws until a card fits. For `DRAW`, only those draws."""
    if move == DRAW:
        return position.draws_until_fit()
    run = run_from(position, move)
    return run.moves + (position.after(run.moves).draws_until_fit() if run.draws else "")
