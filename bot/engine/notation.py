"""The `.board` format of PySolFC and black-hole-solver.

A `Talon:` line (the stock, next card first), a `Foundations:` line (the waste card), then one line for each
column, exposed card last. In mid-game the piles are shorter, and the cards already played are left out.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from bot.engine.cards import DECK, Card, normalise, parse_card
from bot.engine.deal import COLUMNS, DEPTH, STOCK, Deal
from bot.engine.position import Position
from bot.engine.rules import Rules

_LABEL = re.compile(r"\W*(talon|stock|foundations?|waste)\b\s*[:=]?(.*)", re.IGNORECASE)
_COLUMN_LABEL = re.compile(r"^\s*+(?:col(?:umn)?\s*+)?[1-7]?\s*[:.)]", re.IGNORECASE)
_EMPTY_PILE = re.compile(r"--?|[–—]|\[\]|[(\[]?(?:empty|none)[)\]]?", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LINE_BREAK = re.compile(r"(?<!\r)\r*\n|\r")
_SEPARATORS = re.compile(r"[\s,;|\"'`\u200b\ufeff\x1a]+")


class BoardError(ValueError):
    """The text is not a board. The message names the line and what is wrong with it."""


class _Row(NamedTuple):
    line: int
    cards: list[Card]


@dataclass
class _Scanned:
    """What the lines of a file hold, before the sizes of the piles are checked."""

    piles: dict[str, _Row] = field(default_factory=dict)
    columns: list[_Row] = field(default_factory=list)
    marked_empty: list[int] = field(default_factory=list)
    blank: list[int] = field(default_factory=list)
    seen: dict[Card, int] = field(default_factory=dict)

    @property
    def missing(self) -> list[Card]:
        return [card for card in DECK if card not in self.seen]


def format_board(deal: Deal) -> str:
    lines = [f"Talon: {_codes(deal.stock)}", f"Foundations: {deal.waste.code}"]
    lines += [_codes(column) for column in deal.columns]
    return "\n".join(lines) + "\n"


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def parse_board(text: str) -> Deal:
    """Read a whole deal, forgiving letter case, spacing, suit symbols, comments and a title. Raises `BoardError`."""
    return _whole_deal(_scan(text))


def parse_position(text: str, rules: Rules) -> Position:
    """Read a whole deal or a position in mid-game, as forgivingly as `parse_board`. Raises `BoardError`.

    A file does not say where the played cards came from, so the position's deal has them in any free places.
    """
    scanned = _scan(text)
    talon, foundation = _piles(scanned)
    if not foundation.cards:
        raise BoardError(f"line {foundation.line}: the foundation is empty; give it the waste card")
    *buried, waste = foundation.cards
    played = buried + scanned.missing
    if len(talon.cards) == STOCK and len(played) <= DEPTH and not _could_run(played, waste):
        # This raises an error that names the card or the line that was left out.
        return Position.opening(_whole_deal(scanned), rules)
    for row, what, size in ((talon, "the talon", STOCK), *((row, "a column", DEPTH) for row in scanned.columns)):
        if len(row.cards) > size:
            raise BoardError(f"line {row.line}: {what} holds {size}, but this line has {len(row.cards)} cards")
    columns, spare = _seven_columns(scanned), iter([*played, waste])
    tableau = [card for column in columns for card in (*column, *islice(spare, DEPTH - len(column)))]
    deal = Deal.of([*tableau, *spare, *talon.cards])
    return Position(deal, rules, tuple(map(len, columns)), waste, STOCK - len(talon.cards))


def _scan(text: str) -> _Scanned:
    scanned = _Scanned()
    for number, line in enumerate(_lines(text), 1):
        pile, words = _split(line)
        started = bool(scanned.piles or scanned.columns)
        marked_empty = _EMPTY_PILE.fullmatch("".join(words)) if words else _COLUMN_LABEL.match(line)
        if marked_empty:
            words = []
        if not pile and _is_decoration(words):
            if started and not words and "`" not in line:
                (scanned.marked_empty if marked_empty else scanned.blank).append(number)
            continue
        inside_board = started and len(scanned.columns) + len(scanned.marked_empty) < COLUMNS
        clearly_a_pile = pile is not None and ":" in line
        if not (inside_board or clearly_a_pile or _mostly_cards(words)):
            continue  # a title above the board, or a remark below it
        row = _Row(number, _read_cards(words, number, scanned.seen))
        if not pile:
            scanned.columns.append(row)
        elif pile in scanned.piles:
            raise BoardError(f"line {number}: a second '{pile}:' line; keep one board in a file")
        else:
            scanned.piles[pile] = row
    return scanned


def _lines(text: str) -> list[str]:
    """Split text into lines, with terminal colours and comments removed and wide letters made plain."""
    plain = unicodedata.normalize("NFKC", _TERMINAL_COLOUR.sub("", text))
    return [line.partition("#")[0] for line in _LINE_BREAK.split(plain.removesuffix("\n").removesuffix("\r"))]


def _split(line: str) -> tuple[str | None, list[str]]:
    """Return the pile that a line names, or None, and the words after its label."""
    if label := _LABEL.match(line):
        name, rest = label.groups()
        pile = "Talon" if name.lower() in ("talon", "stock") else "Foundations"
    else:
        pile, rest = None, _COLUMN_LABEL.sub("", line)
    return pile, [word for word in _SEPARATORS.split(rest) if word]


def _is_decoration(words: list[str]) -> bool:
    """Return whether a line is blank, or is a rule such as `=====`."""
    return not any(character.isalnum() for character in "".join(words))


def _mostly_cards(words: list[str]) -> bool:
    cards = [word for word in words if parse_card(word) is not None]
    return len(cards) > len(words) / 2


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


def _piles(scanned: _Scanned) -> tuple[_Row, _Row]:
    if "Talon" not in scanned.piles:
        raise BoardError(f"there is no 'Talon:' line; add one with the {STOCK} stock cards")
    if "Foundations" not in scanned.piles:
        raise BoardError("there is no 'Foundations:' line; add one with the waste card")
    return scanned.piles["Talon"], scanned.piles["Foundations"]


def _whole_deal(scanned: _Scanned) -> Deal:
    (talon, foundation), columns = _piles(scanned), scanned.columns
    absent = f" (missing: {_codes(scanned.missing)})" if scanned.missing else ""

    def check_size(row: _Row, what: str, size: int) -> None:
        if len(row.cards) != size:
            raise BoardError(f"line {row.line}: {what} holds {size}, but this line has {len(row.cards)} cards{absent}")

    check_size(talon, "the talon", STOCK)
    check_size(foundation, "the foundation", 1)
    for column in columns:
        check_size(column, "a column", DEPTH)
    if len(columns) != COLUMNS:
        last = max(row.line for row in (talon, foundation, *columns))
        raise BoardError(f"line {last}: the board ends after {len(columns)} of its {COLUMNS} columns{absent}")
    tableau = [card for column in columns for card in column.cards]
    return Deal.of(tableau + foundation.cards + talon.cards)


def _could_run(played: list[Card], waste: Card) -> bool:
    """Return whether some order of these cards leads to `waste` with no draw, under the most lenient rules."""
    runs = ((*order, waste) for order in permutations(played))
    return any(all(card.rank in Rules.EASY.takes(under.rank) for under, card in pairwise(run)) for run in runs)


def _seven_columns(scanned: _Scanned) -> list[list[Card]]:
    """Return all seven columns with the empty ones in their places, since moves name columns by number."""
    filled = {row.line: row.cards for row in scanned.columns}
    marked = [*filled, *scanned.marked_empty]
    first = max(row.line for row in scanned.piles.values()) + 1
    block = range(first, first + COLUMNS)
    # With blank lines at both ends, there is no telling which is a column and which is only spacing.
    could_be_shifted = first in scanned.blank and block.stop in scanned.blank
    if set(marked) <= set(block) <= {*marked, *scanned.blank} and not could_be_shifted:
        return [filled.get(line, []) for line in block]
    for lines in (list(filled), marked):
        if len(lines) == COLUMNS:
            return [filled.get(line, []) for line in sorted(lines)]
    raise BoardError(
        f"line {max([first - 1, *marked])}: the board ends after {len(marked)} of its {COLUMNS} columns; "
        "give each column one line, with a - for an empty one"
    )
