"""Records that the coach's services share: what an analysis is of, and a position that a player is asked about."""

from enum import StrEnum
from typing import NamedTuple, Self

from bot.coach.sight import Sight, Values, best_move
from bot.engine.position import Position
from bot.model.views import Board

RECENT_DAILIES = 20
"""How many of a member's latest finished dailies the coach keeps analysed."""
RECENT_HOLES = 40
"""Training takes mistakes from this many of a member's latest analysed holes."""
AS_GOOD = 0.15
"""A guess that loses fewer strokes than this counts as right, since that is within the coach's own error."""


class Whose(StrEnum):
    """Whose line on a hole's deal is meant: its player's, the coach's, or the best possible."""

    OWN = "own"
    COACH = "coach"
    BEST = "best"


class Subject(NamedTuple):
    round_id: int
    number: int
    whose: Whose = Whose.OWN


class Puzzle(NamedTuple):
    board: Board
    sight: Sight
    values: Values
    run: str
    """The moves that the coach plays before it draws."""

    @classmethod
    def of(cls, position: Position, values: Values, run: str) -> Self:
        return cls(Board.of(position), Sight.of(position), values, run)

    @property
    def best(self) -> str:
        return best_move(self.values)

    @property
    def stock(self) -> tuple[int, ...]:
        return self.sight.stock
