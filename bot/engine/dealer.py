"""Shuffling a new deal, and rating it with its par and its best possible score."""

from random import Random, SystemRandom
from typing import NamedTuple

from bot.engine.deal import Deal
from bot.engine.par import par
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve


class RatedDeal(NamedTuple):
    cards: str
    """The deal, as a `Deal.code`."""
    par: int
    best: int


def fresh_deal(rules: Rules, winnable: bool, rng: Random | None = None) -> RatedDeal:
    """Return a new deal. If `winnable`, shuffle until one can be cleared. `rng` defaults to the system's randomness."""
    rng = rng or SystemRandom()
    while True:
        deal = Deal.shuffled(rng)
        solution = solve(Position.opening(deal, rules))
        if solution.winnable or not winnable:
            return RatedDeal(deal.code, par(deal, rules), solution.score)
