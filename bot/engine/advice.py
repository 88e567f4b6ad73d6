"""Hints: the move to suggest, and whether the hole can still be cleared."""

from bisect import bisect_left
from typing import NamedTuple

from bot.engine.hole import Hole
from bot.engine.position import DRAW, Position
from bot.engine.solver import solve


class Advice(NamedTuple):
    move: str
    doomed: bool = False
    """True if the hole can no longer be cleared."""
    rewind: int = 0
    """If `doomed`, how many undos reach the last position that could be cleared, or 0 if there was none."""


def best_move(position: Position) -> tuple[str, int]:
    """Return a move that keeps the best score reachable, and that score. A card is preferred to an equal draw."""
    score, line = solve(position)
    if line[0] != DRAW:
        return line[0], score
    cards = (move for move in position.moves if move != DRAW)
    return next((move for move in cards if solve(position.play(move)).score == score), DRAW), score


def advise(hole: Hole, *, tell_doom: bool) -> Advice:
    """Return the hint for a hole in play. Only with `tell_doom` does it say that the hole cannot be cleared.

    When no card fits, the hint is free. It then says to draw without running the solver, so it reveals nothing.
    """
    if not hole.position.playable:
        return Advice(DRAW)
    move, score = best_move(hole.position)
    if score <= 0 or not tell_doom:
        return Advice(move)
    first_lost = bisect_left(hole.trail, True, key=lambda position: not solve(position).winnable)
    return Advice(move, doomed=True, rewind=len(hole.trail) - first_lost if first_lost else 0)
