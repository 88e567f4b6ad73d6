"""Starter deals: the gentle deals that even a beginner usually clears. A beginner plays any card that fits."""

from random import Random, SystemRandom

from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.grades import Grade, GradedDeal
from bot.engine.grading import grade_of
from bot.engine.par import par
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve

_LEAST_CLEARS = {1: 1, 4: 2, 12: 6, 50: 28, 400: 260}
"""Maps a number of playouts to the clears that they must include.

The last asks for 65%, so that a deal whose playouts were lucky is still cleared 60% of the time.
"""


def is_starter(deal: Deal, rules: Rules) -> bool:
    """Return whether a deal passes as a starter deal. The same deal always gets the same answer."""
    beginner, opening, rng = CasualPlayer(deal.columns, rules, care=0), Position.opening(deal, rules), Random(0)
    clears = 0
    for playouts in range(1, max(_LEAST_CLEARS) + 1):
        clears += beginner.play_out(opening, deal.stock, rng)[0] <= 0
        if clears < _LEAST_CLEARS.get(playouts, 0):
            return False
    return grade_of(deal, rules) is Grade.GENTLE


def search_starter(rules: Rules, shuffles: int, rng: Random | None = None) -> GradedDeal | None:
    """Try up to `shuffles` shuffles, and return the first starter deal, or None. Its grade is gentle."""
    rng = rng or Random(SystemRandom().getrandbits(256))  # the system's randomness is slow for so many shuffles
    for _ in range(shuffles):
        if is_starter(deal := Deal.shuffled(rng), rules):
            return GradedDeal(deal.code, par(deal, rules), solve(Position.opening(deal, rules)).score, Grade.GENTLE)
    return None
