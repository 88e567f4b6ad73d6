"""The 52 cards and their names."""

from typing import NamedTuple

ACE, KING = 1, 13
RANK_CODES = "A23456789TJQK"
SUIT_CODES = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_TO_CODE = str.maketrans("♠♥♦♣♤♡♢♧", SUIT_CODES * 2, "\ufe0e\ufe0f")


def rank_label(rank: int) -> str:
    """Return a rank as it is printed on a card: `A`, `7`, `10`, `K`."""
    return "10" if rank == 10 else RANK_CODES[rank - 1]


def rank_name(rank: int) -> str:
    """Return a rank as it is spoken: `Ace`, `7`, `King`."""
    return _RANK_NAMES.get(rank, str(rank))


class Card(NamedTuple):
    rank: int
    """1 (Ace) to 13 (King)."""
    suit: int
    """An index into `SUIT_CODES`."""

    def __str__(self) -> str:
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    @property
    def code(self) -> str:
        """The rank and the suit as two ASCII characters, as in `TH`."""
        return RANK_CODES[self.rank - 1] + SUIT_CODES[self.suit]

    @property
    def spoken(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for suit in range(4) for rank in range(ACE, KING + 1))
BY_CODE = {card.code: card for card in DECK}


def normalise(text: str) -> str:
    """Return `text` in upper case, with suit symbols (plain, hollow or emoji) turned into letters."""
    return text.translate(_TO_CODE).upper()


def parse_card(text: str) -> Card | None:
    """Read a card such as `7s`, `10H`, `th` or `Q♦`. Return None if the text is not a card."""
    return BY_CODE.get(normalise(text).replace("10", "T"))
