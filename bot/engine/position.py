"""A position, and the moves that lead from it."""

from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.deal import COLUMNS, DEPTH, Deal
from bot.engine.faults import Fault, illegal
from bot.engine.faults import IllegalMoveError as IllegalMoveError
from bot.engine.moves import COLUMN_MOVES as COLUMN_MOVES
from bot.engine.moves import DRAW as DRAW
from bot.engine.rules import Rules


class Position(NamedTuple):
    """An immutable state of play. `heights` counts each column's cards, and `drawn` the stock cards turned."""

    deal: Deal
    rules: Rules
    heights: tuple[int, ...]
    waste: Card
    drawn: int

    @classmethod
    def opening(cls, deal: Deal, rules: Rules) -> "Position":
        return cls(deal, rules, (DEPTH,) * COLUMNS, deal.waste, 0)

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(column[:height] for column, height in zip(self.deal.columns, self.heights, strict=True))

    @property
    def cards_left(self) -> int:
        return sum(self.heights)

    @property
    def stock_left(self) -> int:
        return len(self.deal.stock) - self.drawn

    @property
    def cleared(self) -> bool:
        return not any(self.heights)

    @property
    def over(self) -> bool:
        return self.cleared or not (self.stock_left or self.playable)

    @property
    def score(self) -> int:
        """The number of cards left in the columns or, after a clear, minus the number left in the stock."""
        return self.cards_left or -self.stock_left

    @property
    def playable(self) -> list[int]:
        """The columns, counted from 0, whose exposed card fits."""
        takes, columns = self.rules.takes(self.waste.rank), self.deal.columns
        return [at for at, height in enumerate(self.heights) if height and columns[at][height - 1].rank in takes]

    @property
    def moves(self) -> str:
        """Every legal move, columns first."""
        draw = DRAW if self.stock_left and not self.cleared else ""
        return "".join(COLUMN_MOVES[at] for at in self.playable) + draw

    def exposed(self, column: int) -> Card | None:
        height = self.heights[column]
        return self.deal.columns[column][height - 1] if height else None

    def play(self, move: str) -> "Position":
        """Return the position after `move`. Raises `IllegalMoveError`."""
        deal, rules, heights, waste, drawn = self
        if move == DRAW:
            if not any(heights):
                raise illegal(Fault.HOLE_OVER)
            if drawn == len(deal.stock):
                raise illegal(Fault.STOCK_EMPTY)
            return Position(deal, rules, heights, deal.stock[drawn], drawn + 1)
        at = COLUMN_MOVES.find(move)
        if at < 0 or len(move) != 1:
            raise illegal(Fault.NOT_A_MOVE)
        card = self.exposed(at)
        if card is None:
            raise illegal(Fault.COLUMN_EMPTY, column=move)
        if card.rank not in rules.takes(waste.rank):
            raise illegal(Fault.DOES_NOT_FIT, card=card, waste=waste)
        return Position(deal, rules, (*heights[:at], heights[at] - 1, *heights[at + 1 :]), card, drawn)

    def draws_until_fit(self) -> str:
        """Return a line of one draw, and as many more as it takes for a card to fit or the stock to run out."""
        position = self.play(DRAW)
        while position.moves == DRAW:
            position = position.play(DRAW)
        return DRAW * (position.drawn - self.drawn)

    def after(self, line: str) -> "Position":
        """Return the position after every move of `line`. Raises `IllegalMoveError`."""
        position = self
        for move in line:
            position = position.play(move)
        return position
