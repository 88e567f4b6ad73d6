"""Positions with one clearly best move, and finding fresh ones that are worth a thought."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random, SystemRandom
from typing import NamedTuple

from bot.coach.analysis import MISTAKE
from bot.coach.lines import Study
from bot.coach.sight import Sight, Values, best_move, loss
from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.moves import DRAW
from bot.engine.position import Position
from bot.engine.rules import Rules

_STOCKS = range(4, 9)
"""A fresh drill's stock sizes: small enough for quick, exact values, and large enough for the draws to matter."""
_CARDS_LEFT = range(8, 25)
_DEALS = 30
"""After this many deals without the lesson that was wanted, a drill with any lesson is accepted."""


class Lesson(Enum):
    """What a drill teaches."""

    WHICH_CARD = auto()
    SHORTER_RUN = auto()
    DRAW = auto()
    """Draw, although a card fits."""
    TAKE = auto()
    """Play the only card that fits, for a gain of under a stroke. Without it, one fitting card would always mean a
    draw.
    """


_MIX = {Lesson.WHICH_CARD: 8, Lesson.SHORTER_RUN: 4, Lesson.DRAW: 5, Lesson.TAKE: 3}


class Problem(NamedTuple):
    position: Position
    values: Values
    runs: dict[str, str]
    """Maps each move to the coach's run that starts with it, up to the next draw. It is empty for `DRAW`."""


def lead(values: Values) -> float:
    """Return the strokes by which the best move beats the second best, or 0 if there is no choice."""
    return sorted(loss(values, move) for move in values)[1] if len(values) > 1 else 0.0


def is_clear(values: Values) -> bool:
    """Return whether every move but the best is a mistake."""
    return lead(values) >= MISTAKE


def lesson_of(problem: Problem) -> Lesson | None:
    """Return what a problem teaches, or None if its best move is not clear, or is obvious."""
    values, runs, best = problem.values, problem.runs, best_move(problem.values)
    if not is_clear(values):
        return None
    if best == DRAW:
        return Lesson.DRAW
    if len(problem.position.playable) == 1:
        return Lesson.TAKE if lead(values) < 1 else None
    return Lesson.SHORTER_RUN if len(runs[best]) < max(map(len, runs.values())) else Lesson.WHICH_CARD


def fresh(rules: Rules, rng: Random | None = None) -> Problem:
    """Return a new problem that has a lesson. It comes from a shuffle of its own, so it gives no real deal away."""
    rng = rng or SystemRandom()
    [wanted] = rng.choices(list(_MIX), list(_MIX.values()))
    other, deals = None, 0
    while other is None or deals < _DEALS:
        deals += 1
        for problem in _along_a_hole(rules, rng):
            if (lesson := lesson_of(problem)) is wanted:
                return problem
            if lesson:
                other = problem
    return other


def _along_a_hole(rules: Rules, rng: Random) -> Iterator[Problem]:
    """Yield the choices that the casual player meets at two stock sizes of a new deal, so that they look like real
    play.
    """
    position, stock = Position.opening(Deal.shuffled(rng), rules), rng.choice(_STOCKS[1:])
    study = Study(position)
    _score, line = CasualPlayer(position.columns, rules).play_out(position, position.deal.stock, rng)
    for move in line:
        position = position.play(move)
        if position.stock_left in (stock, stock - 1) and position.cards_left in _CARDS_LEFT and position.playable:
            sight = Sight.of(position)
            runs = {first: "" if first == DRAW else first + study.run(sight.after(first)) for first in sight.moves}
            yield Problem(position, study.values(sight), runs)
