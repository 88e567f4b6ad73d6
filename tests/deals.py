"""Deals built for tests."""

from bot.engine.cards import DECK, parse_card
from bot.engine.deal import Deal


def built(columns, waste, stock=""):
    """A deal whose columns end, and whose stock starts, with these cards. Columns are given exposed card first."""
    tops = [[parse_card(word) for word in column.split()] for column in columns]
    drawn = [parse_card(word) for word in f"{waste} {stock}".split()]
    spare = [card for card in DECK if card not in drawn and not any(card in top for top in tops)]
    cards = []
    for top in tops + [[]] * (7 - len(tops)):
        cards += [spare.pop() for _ in range(5 - len(top))] + top[::-1]
    return Deal.of(cards + drawn + spare)


LADDER = built(
    [
        "2S 3S 4S 5S 6S",
        "7S 8S 9S TS JS",
        "QS KS QH JH TH",
        "9H 8H 7H 6H 5H",
        "4H 3H 2H AH 2D",
        "3D 4D 5D 6D 7D",
        "8D 9D TD JD QD",
    ],
    "AS",
).code
"""Under Standard rules it clears in one run, column by column, for −16."""

NO_CLEAR = built(["KS KH KD KC", "QS", "QH", "QD", "QC", "5S", "5H"], "9S", "8S 2S 4S").code
"""Under Classic rules it cannot be cleared, and nothing fits until the third draw."""
