"""Hints."""

from bisect import bisect_left
from typing import NamedTuple

from bot.engine.hole import Hole
from bot.engine.position import DRAW, Position
from bot.engine.solver import solve


class Advice(NamedTuple):
    move: str
    doomed: bool = False
    """The hole can no longer be cleared."""
    rewind: int = 0
    """If doomed: the undos back to the last position where it could be, or 0 if it never could."""


def best_move(position: Position) -> tuple[str, int]:
    """A move that keeps the best score reachable (a card, where one is as good as drawing), and that score."""
    score, line = solve(position)
    if line[0] != DRAW:
        return line[0], score
    cards = (move for move in position.moves if move != DRAW)
    return next((move for move in cards if solve(position.play(move)).score == score), DRAW), score


def advise(hole: Hole, *, tell_doom: bool) -> Advice:
    """The hint for a hole in play. A free hint never consults the stock, so it cannot give any of it away."""
    if not hole.position.playable:
        return Advice(DRAW)
    move, score = best_move(hole.position)
    if score <= 0 or not tell_doom:
        return Advice(move)
    first_lost = bisect_left(hole.trail, True, key=lambda position: not solve(position).winnable)
    return Advice(move, doomed=True, rewind=len(hole.trail) - first_lost if first_lost else 0)
