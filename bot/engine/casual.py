"""The casual player: a simulated player who cannot see the stock. How often it clears a deal sets the grade.

At each waste card it follows a longest run half the time, and otherwise plays any card that fits until none does.
"""

from collections.abc import Iterable
from random import Random

from bot.engine.cards import KING, Card
from bot.engine.position import COLUMN_MOVES, DRAW, Position
from bot.engine.rules import Rules

_Heights = tuple[int, ...]
_Play = tuple[str, _Heights, int]
"""A move, the tableau that it leaves, and the rank that it puts on the waste."""


class CasualPlayer:
    """Plays one deal's columns. It is shown each stock card only when that card is drawn.

    `care` is how often it follows a longest run. With 0 it is a beginner, who plays any card that fits.
    `overlooks` is how often it misses that a card fits, and draws.
    """

    def __init__(
        self, columns: tuple[tuple[Card, ...], ...], rules: Rules, care: float = 0.5, overlooks: float = 0
    ) -> None:
        self._care, self._overlooks = care, overlooks
        self._ranks = [[0, *(card.rank for card in column)] for column in columns]
        """`_ranks[column][height]` is the rank exposed when the column has that height, or 0 if it is empty."""
        self._takes = {rank: rules.takes(rank) for rank in range(1, KING + 1)}
        self._known_plays: dict[tuple[_Heights, int], list[_Play]] = {}
        self._known_lengths: dict[tuple[_Heights, int], int] = {}

    def _plays(self, heights: _Heights, waste: int) -> list[_Play]:
        plays = self._known_plays.get((heights, waste))
        if plays is None:
            takes, ranks = self._takes[waste], self._ranks
            plays = self._known_plays[heights, waste] = [
                (COLUMN_MOVES[at], (*heights[:at], height - 1, *heights[at + 1 :]), ranks[at][height])
                for at, height in enumerate(heights)
                if ranks[at][height] in takes
            ]
        return plays

    def _longest(self, heights: _Heights, waste: int) -> int:
        """Return the number of cards in a longest run from this position."""
        length = self._known_lengths.get((heights, waste))
        if length is None:
            length = 0
            for _move, left, rank in self._plays(heights, waste):
                length = max(length, 1 + self._longest(left, rank))
            self._known_lengths[heights, waste] = length
        return length

    def play_out(self, position: Position, stock: Iterable[Card], rng: Random) -> tuple[int, str]:
        """Play from `position` to the end, drawing from `stock`. Returns the score and the line."""
        heights, runs = position.heights, list[str]()
        for card in (position.waste, *stock):
            waste, run, careful = card.rank, "", rng.random() < self._care
            while plays := self._plays(heights, waste):
                if self._overlooks and len(runs) < position.stock_left and rng.random() < self._overlooks:
                    break
                if careful and len(plays) > 1:
                    rest = self._longest(heights, waste) - 1
                    plays = [play for play in plays if self._longest(play[1], play[2]) == rest]
                move, heights, waste = rng.choice(plays) if len(plays) > 1 else plays[0]
                run += move
            runs.append(run)
            if not any(heights):
                break
        return sum(heights) or len(runs) - 1 - position.stock_left, DRAW.join(runs)
