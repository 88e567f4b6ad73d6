"""Finding where a hole was lost, in hindsight. It is kept for users of the library: the bot uses `bot.coach`.

A turning point is a move after which the best reachable score got worse. It is a mistake if a move that would have
saved strokes also does clearly better for the par player, over fixed shuffles of the unseen cards.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from bot.engine.hole import Hole
from bot.engine.par import ParPlayer
from bot.engine.position import DRAW, Position
from bot.engine.solver import solve

PLAYOUTS = 120
CLEAR_MARGIN = 0.5
"""To be clearly better, a move must gain at least this many strokes on average."""
CLEAR_ERRORS = 2.5
"""To be clearly better, a move's average gain must also be more than this many standard errors above zero."""


class TurningPoint(NamedTuple):
    ply: int
    """How many moves of the line came before the turning point."""
    before: int
    """The best reachable score before the move."""
    after: int

    @property
    def lost(self) -> int:
        return self.after - self.before


class Verdict(NamedTuple):
    better: str
    mistake: bool
    edge: float
    """Strokes by which `better` beats the move played, on average, for a player who cannot see the stock."""


def turning_points(hole: Hole) -> list[TurningPoint]:
    """Return the moves after which the best reachable score got worse. It never improves, so bisection finds all."""

    def between(low: int, before: int, high: int, after: int) -> Iterator[TurningPoint]:
        if before == after:
            return
        if high - low == 1:
            yield TurningPoint(low, before, after)
            return
        middle = (low + high) // 2
        score = solve(hole.trail[middle]).score
        yield from between(low, before, middle, score)
        yield from between(middle, score, high, after)

    return list(between(0, solve(hole.trail[0]).score, len(hole.line), solve(hole.position).score))


def blind_scores(position: Position, moves: str) -> dict[str, list[int]]:
    """Map each move to the par player's scores after it, over the same shuffles of the unseen cards.

    The cards are sorted first, so their true order plays no part.
    """
    unseen = sorted(position.deal.stock[position.drawn :])
    player, rng = ParPlayer(position.deal.columns, position.rules), Random(0)
    scores: dict[str, list[int]] = {move: [] for move in moves}
    for _ in range(PLAYOUTS):
        rng.shuffle(unseen)
        for move in moves:
            after = position.play(move)
            start, stock = (after._replace(waste=unseen[0]), unseen[1:]) if move == DRAW else (after, unseen)
            scores[move].append(player.play_out(start, stock, rng)[0])
    return scores


def judge(position: Position, played: str) -> Verdict:
    """Judge a turning point: it is a mistake if a move that saves strokes is clearly better with the stock unseen."""
    exact = {move: solve(position.play(move)).score for move in position.moves}
    saving = "".join(move for move, score in exact.items() if score < exact[played])
    scores = blind_scores(position, played + saving)
    verdicts = []
    for move in saving:
        gains = [mine - other for mine, other in zip(scores[played], scores[move], strict=True)]
        edge = fmean(gains)
        clear = edge >= CLEAR_MARGIN and edge > CLEAR_ERRORS * pstdev(gains) / sqrt(PLAYOUTS)
        verdicts.append(Verdict(move, clear, edge))
    return min(verdicts, key=lambda verdict: (not verdict.mistake, exact[verdict.better], -verdict.edge))


def examine(hole: Hole, index: int) -> tuple[list[TurningPoint], Verdict | None]:
    """Return all of a hole's turning points, and the verdict on the one at `index`, or None if there is no such one."""
    points = turning_points(hole)
    if index >= len(points):
        return points, None
    ply = points[index].ply
    return points, judge(hole.trail[ply], hole.line[ply])
