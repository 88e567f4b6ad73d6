"""All that the coach is shown of a position."""

from typing import NamedTuple, Self

from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.engine.position import Position
from bot.engine.rules import Rules

Values = dict[str, float]
"""The expected score after each legal move, to three places, with columns first and `DRAW` last."""


class Sight(NamedTuple):
    """A position as a player may know it, in ranks only. The stock's ranks are sorted, so their order is hidden."""

    rules: Rules
    columns: tuple[tuple[int, ...], ...]
    """The ranks in each column, with the most deeply buried card first."""
    waste: int
    stock: tuple[int, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        columns = tuple(tuple(card.rank for card in column) for column in position.columns)
        stock = sorted(card.rank for card in position.deal.stock[position.drawn :])
        return cls(position.rules, columns, position.waste.rank, tuple(stock))

    @property
    def moves(self) -> str:
        takes = self.rules.takes(self.waste)
        cards = "".join(COLUMN_MOVES[at] for at, column in enumerate(self.columns) if column and column[-1] in takes)
        return cards + (DRAW if self.stock and any(self.columns) else "")

    def after(self, run: str) -> Self:
        """Return the sight after these column moves, which must be legal."""
        columns, waste = list(self.columns), self.waste
        for at in map(COLUMN_MOVES.index, run):
            columns[at], waste = columns[at][:-1], columns[at][-1]
        return self._replace(columns=tuple(columns), waste=waste)


def best_move(values: Values) -> str:
    """Return the move with the lowest expected score. A tie goes to the first, so a card comes before a draw."""
    return min(values, key=values.__getitem__)


def loss(values: Values, move: str) -> float:
    """Return the strokes by which a move's expected score is worse than the best move's."""
    return round(values[move] - min(values.values()), 3)
