"""The `.board` format of PySolFC and black-hole-solver.

A `Talon:` line (the stock, next card first), a `Foundations:` line (the waste card), then one line for each
column, exposed card last.
"""

import re
import unicodedata

from bot.engine.cards import DECK, Card, normalise, parse_card
from bot.engine.deal import COLUMNS, DEPTH, STOCK, Deal

_LABEL = re.compile(r"\W*(talon|stock|foundations?|waste)\b\s*[:=]?(.*)", re.IGNORECASE)
_COLUMN_LABEL = re.compile(r"^\s*(?:col(?:umn)?\s*)?[1-7]?\s*[:.)]", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_SEPARATORS = re.compile(r"[\s,;|\"'`\u200b\ufeff\x1a]+")


class BoardError(ValueError):
    """The text is not a board. The message names the line and what is wrong with it."""


def format_board(deal: Deal) -> str:
    rows = [" ".join(card.code for card in row) for row in (deal.stock, (deal.waste,), *deal.columns)]
    return "\n".join((f"Talon: {rows[0]}", f"Foundations: {rows[1]}", *rows[2:], ""))


def parse_board(text: str) -> Deal:
    """Read a board, forgiving letter case, spacing, suit symbols, comments and a title. Raises `BoardError`."""
    piles: dict[str, tuple[int, list[Card]]] = {}
    columns: list[tuple[int, list[Card]]] = []
    seen: dict[Card, int] = {}
    text = unicodedata.normalize("NFKC", _TERMINAL_COLOUR.sub("", text))
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = raw.partition("#")[0]
        label = _LABEL.match(line)
        words = [word for word in _SEPARATORS.split(label[2] if label else _COLUMN_LABEL.sub("", line)) if word]
        cards = sum(parse_card(word) is not None for word in words)
        in_body = bool(piles or columns) and len(columns) < COLUMNS
        if not any(map(str.isalnum, "".join(words))) and not label:
            continue
        if cards * 2 <= len(words) and not (in_body or (label and ":" in line)):
            continue  # a title above the board, or a remark below it
        row = number, _read_cards(words, number, seen)
        if not label:
            columns.append(row)
            continue
        name = "Talon" if label[1].lower() in ("talon", "stock") else "Foundations"
        if name in piles:
            raise BoardError(f"line {number}: a second '{name}:' line; keep one board in a file")
        piles[name] = row
    return _lay_out(piles, columns, [card for card in DECK if card not in seen])


def _read_cards(words: list[str], number: int, seen: dict[Card, int]) -> list[Card]:
    cards = []
    for word in words:
        card = parse_card(word)
        if card is None:
            raise BoardError(f"line {number}: {word[:20]!r} is not a card; write rank then suit, as in 7S, 10H or Q♦")
        if card in seen:
            raise BoardError(f"line {number}: {normalise(word)} is a duplicate; it is already on line {seen[card]}")
        seen[card] = number
        cards.append(card)
    return cards


def _lay_out(
    piles: dict[str, tuple[int, list[Card]]], columns: list[tuple[int, list[Card]]], missing: list[Card]
) -> Deal:
    for name, holds in (("Talon", f"the {STOCK} stock cards"), ("Foundations", "the waste card")):
        if name not in piles:
            raise BoardError(f"there is no '{name}:' line; add one with {holds}")
    absent = f" (missing: {' '.join(card.code for card in missing)})" if missing else ""
    rows = [("the talon", STOCK, piles["Talon"]), ("the foundation", 1, piles["Foundations"])]
    for what, size, (number, cards) in rows + [("a column", DEPTH, column) for column in columns]:
        if len(cards) != size:
            raise BoardError(f"line {number}: {what} holds {size}, but this line has {len(cards)} cards{absent}")
    if len(columns) != COLUMNS:
        last = max(number for number, _ in (*piles.values(), *columns))
        raise BoardError(f"line {last}: the board ends after {len(columns)} of its {COLUMNS} columns{absent}")
    return Deal.of([card for _, cards in (*columns, piles["Foundations"], piles["Talon"]) for card in cards])
