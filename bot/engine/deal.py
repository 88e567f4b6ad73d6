"""A shuffled deck laid out for one hole."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from bot.engine.cards import BY_CODE, DECK, Card

COLUMNS = 7
DEPTH = 5
TABLEAU = COLUMNS * DEPTH
STOCK = len(DECK) - TABLEAU - 1


@dataclass(frozen=True, slots=True)
class Deal:
    columns: tuple[tuple[Card, ...], ...]
    """The seven columns, each with its most deeply buried card first."""
    waste: Card
    stock: tuple[Card, ...]
    """The stock, with the card that is drawn first at the start."""

    @classmethod
    def of(cls, cards: Sequence[Card]) -> Self:
        """Lay out a whole deck: seven columns of five, the waste card, then the stock."""
        if len(cards) != len(DECK) or len(set(cards)) != len(DECK):
            raise ValueError("A deal holds each of the 52 cards once.")
        columns = tuple(tuple(cards[start : start + DEPTH]) for start in range(0, TABLEAU, DEPTH))
        return cls(columns, cards[TABLEAU], tuple(cards[TABLEAU + 1 :]))

    @classmethod
    def shuffled(cls, rng: Random) -> Self:
        return cls.of(rng.sample(DECK, len(DECK)))

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Rebuild a deal from its `code`."""
        return cls.of([BY_CODE[word] for word in code.split()])

    @property
    def code(self) -> str:
        """The 52 card codes in the order of `of`, separated by spaces."""
        cards = [card for column in self.columns for card in column]
        return " ".join(card.code for card in (*cards, self.waste, *self.stock))
