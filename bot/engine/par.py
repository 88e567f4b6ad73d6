"""The par player: a simulated player who cannot see the stock. Its mean score on a deal is that deal's par.

It plays the longest run. Between equally long ones, it prefers even columns and being rid of Kings and Aces.
"""

from collections.abc import Iterable
from random import Random
from statistics import fmean

from bot.engine.cards import Card
from bot.engine.deal import DEPTH, Deal
from bot.engine.position import COLUMN_MOVES, DRAW, Position
from bot.engine.rules import Rules

PLAYOUTS = 16
_DEAD_END_COST = 4
"""The cost of leaving a card that takes fewer than two ranks (a King or an Ace). A column costs its height squared."""
_NOISE = 4.0
"""The most random noise added to a tableau's cost, so that playouts differ at close calls as people do."""

_Heights = tuple[int, ...]


class ParPlayer:
    """Plays one deal's columns. It is shown each stock card only when that card is drawn."""

    def __init__(self, columns: tuple[tuple[Card, ...], ...], rules: Rules) -> None:
        self._ranks = [[card.rank for card in column] for column in columns]
        self._takes = rules.takes
        self._costs = [
            [
                height**2 + _DEAD_END_COST * sum(len(rules.takes(rank)) < 2 for rank in ranks[:height])
                for height in range(DEPTH + 1)
            ]
            for ranks in self._ranks
        ]
        """`_costs[column][height]` is how bad it is to leave that column at that height."""
        self._known: dict[tuple[_Heights, int], dict[_Heights, str]] = {}

    def _cost(self, heights: _Heights) -> int:
        return sum([costs[height] for costs, height in zip(self._costs, heights, strict=True)])

    def _longest_runs(self, heights: _Heights, waste: int) -> dict[_Heights, str]:
        """Map each tableau that a longest run can leave to one such run."""
        if known := self._known.get((heights, waste)):
            return known
        takes, longest, ends = self._takes(waste), 0, {heights: ""}
        for at, height in enumerate(heights):
            if height and (rank := self._ranks[at][height - 1]) in takes:
                for end, run in self._longest_runs((*heights[:at], height - 1, *heights[at + 1 :]), rank).items():
                    if len(run) + 1 > longest:
                        longest, ends = len(run) + 1, {}
                    if len(run) + 1 == longest:
                        ends[end] = COLUMN_MOVES[at] + run
        self._known[heights, waste] = ends
        return ends

    def play_out(self, position: Position, stock: Iterable[Card], rng: Random) -> tuple[int, str]:
        """Play from `position` to the end, drawing from `stock`. Returns the score and the line."""
        heights, runs = position.heights, []
        for card in (position.waste, *stock):
            ends = self._longest_runs(heights, card.rank)
            if len(ends) == 1:
                [heights] = ends
            else:
                heights = min(ends, key=lambda end: self._cost(end) + rng.random() * _NOISE)
            runs.append(ends[heights])
            if not any(heights):
                break
        return sum(heights) or len(runs) - 1 - position.stock_left, DRAW.join(runs)


def par_line(position: Position, rng: Random) -> str:
    """Return the moves of one playout by the par player, from `position` to the end of the hole."""
    player = ParPlayer(position.deal.columns, position.rules)
    return player.play_out(position, position.deal.stock[position.drawn :], rng)[1]


def par(deal: Deal, rules: Rules) -> int:
    """Return the rounded mean score of the par player's playouts. The same deal always gets the same par."""
    player, opening, rng = ParPlayer(deal.columns, rules), Position.opening(deal, rules), Random(0)
    return round(fmean(player.play_out(opening, deal.stock, rng)[0] for _ in range(PLAYOUTS)))
