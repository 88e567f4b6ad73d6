"""Why a move cannot be played, as data that an interface can put in its own words."""

from enum import Enum
from typing import NamedTuple

from bot.engine.cards import Card


class Fault(Enum):
    """A reason why a move cannot be played. Its value is the English wording, for users of the engine alone."""

    HOLE_OVER = "the hole is over"
    STOCK_EMPTY = "the stock is empty"
    NOT_A_MOVE = "that is not a move"
    COLUMN_EMPTY = "column {column} is empty"
    DOES_NOT_FIT = "the {card.spoken} does not fit on the {waste.spoken}"
    NOTHING_TO_UNDO = "there is nothing to undo"
    LOG_FULL = "undo stops after {limit:,} actions on one hole"
    UNREADABLE = "that is not a column (1–7), a card (7s, 10h), d, f, u or h"
    NOT_EXPOSED = "the {card.spoken} is not an exposed card"
    SUIT_OR_HINT = "it is ambiguous: put a card's rank first, as in 7h, and a hint's h by itself"
    ACE_OR_HINT = "it is ambiguous: type ah for the Ace of hearts, or 1, h for column 1 and a hint"
    CARD_OR_DRAW = (
        "it is ambiguous: the {card.spoken} is column {column}. For column {card.rank} and a draw, type {card.rank}, d"
    )
    BURIED_OR_DRAW = (
        "it is ambiguous: the {card.spoken} is not exposed. For column {card.rank} and a draw, type {card.rank}, d"
    )
    BURIED_OR_HINT = (
        "it is ambiguous: the {card.spoken} is not exposed. For column {card.rank} and a hint, type {card.rank}, h"
    )
    CARD_OR_HINT = (
        "it is ambiguous: the {card.spoken} is column {column}. For column {card.rank} and a hint, type {card.rank}, h"
    )
    QUEEN_OR_DRAW = "it is ambiguous: d is a draw or a Queen. Type qh or qd for a Queen, or d, h or d, d for two moves"
    WORD_OR_MOVES = "it is ambiguous: if those letters are moves, put spaces between them"
    AFTER_HINT = "the rest was not played, so that you see the hint you paid for"


class Objection(NamedTuple):
    """A fault, with the values that fill the placeholders of its wording."""

    fault: Fault
    column: str = ""
    card: Card | None = None
    waste: Card | None = None
    limit: int = 0

    def __str__(self) -> str:
        return self.fault.value.format(**self._asdict())


class IllegalMoveError(ValueError):
    """The rules forbid the move. The message gives the reason in English, and `objection` gives it as data."""

    def __init__(self, *args: object, objection: Objection | None = None) -> None:
        super().__init__(*args)
        self.objection = objection or Objection(Fault.NOT_A_MOVE)


def illegal(
    fault: Fault, *, column: str = "", card: Card | None = None, waste: Card | None = None, limit: int = 0
) -> IllegalMoveError:
    """Return the error to raise for a fault."""
    objection = Objection(fault, column, card, waste, limit)
    return IllegalMoveError(str(objection), objection=objection)
