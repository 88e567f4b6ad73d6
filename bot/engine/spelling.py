"""Splitting typed text into tokens, before any is tried on a hole. docs/reference.md lists the moves."""

import re
import unicodedata
from typing import NamedTuple

from bot.engine.cards import RANK_CODES, SUIT_CODES, SUIT_SYMBOLS
from bot.engine.faults import Fault
from bot.engine.moves import COLUMN_MOVES, DRAW, HINT, UNDO

_SYMBOLS = "♠♥♦♣♤♡♢♧"
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = dict(zip(_RANK_WORDS, RANK_CODES.lower(), strict=True)) | {"1": "a"}
_SUITS = dict(zip(SUIT_CODES.lower(), SUIT_SYMBOLS, strict=True))
_SPELT_CARD = re.compile(
    rf"(?:\bthe )?(?P<rank>10|[2-9]|\b(?:{'|'.join(_RANK_WORDS)}|[1atjqk]))[ -]?(?:of[ -]?)?"
    rf"(?P<suit>(?:(?:spade|heart|diamond|club)s?|[shdc])(?![a-z])|[{_SYMBOLS}])"
)
_COLUMN_THEN_MOVE = re.compile(r"[1-7][ -]?[dh]")

_ACTIONS = {"draw": DRAW, "undo": UNDO, "hint": HINT}
_WORD = re.compile(r"(?:[2-7] h(?![^ ,;.])|[1-7] of\b ?|[^ ,;.])+")
"""Matches a word. `7 h` and a misspelt `7 of spdes` count as one word, so that neither plays column 7 by accident."""
_TOKEN = re.compile(rf"(?:10|[2-9atjqk])[shdc{_SYMBOLS}]|1h|[2-7] h|(?!10)[1-7](?! of)|[dfuzh]")
_WORD_WITH_D = re.compile(rf"d h(?![^ ,;.])|{_WORD.pattern}")
"""Used in place of `_WORD` in a language where D is the Queen."""
_TOKEN_WITH_D = re.compile(rf"d[shdc{_SYMBOLS}]|d h|{_TOKEN.pattern}")
"""Used in place of `_TOKEN` in a language where D is the Queen."""
_ONE_MOVE_OR_TWO = re.compile(r".|[2-7d] ?[dh]")
_NO_WORD_STARTS = re.compile(rf"dd|[^aeiou]{{3}}|.*[0-9{_SYMBOLS}]")
_WORDS_THAT_SPELL_MOVES = frozenset({"ash", "dad", "dash", "dud", "duh", "fad", "fuzz", "uh"})


class Dialect(NamedTuple):
    """What a player's language has that could be taken for moves."""

    d_is_queen: bool = False
    words: frozenset[str] = frozenset()
    """The language's words that happen to spell moves, such as German's `du`."""


ENGLISH = Dialect()


class Token(NamedTuple):
    text: str
    by_column: bool = False
    """True if the word that the token came from names columns by number, so that `7d` may be column 7 and a draw."""
    fault: Fault | None = None
    """Why the token is not a move in any position, or None if it could be one."""


def tokens_in(text: str, dialect: Dialect = ENGLISH) -> list[Token]:
    text = re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", unicodedata.normalize("NFKC", text)).lower()
    text = _SPELT_CARD.sub(_as_one_token, " ".join(text.split()))
    words = (_WORD_WITH_D if dialect.d_is_queen else _WORD).findall(text)
    return [token for word in words for token in _tokens_of(_ACTIONS.get(word, word), dialect)]


def _as_one_token(spelt: re.Match[str]) -> str:
    """Rewrite a spelt card such as `7 of diamonds` as `7♦`, which cannot be taken for a column and a draw."""
    rank, suit = _RANKS.get(spelt["rank"], spelt["rank"]), spelt["suit"]
    if spelt[0] == rank + suit[0] or _COLUMN_THEN_MOVE.fullmatch(spelt[0]):
        return spelt[0]
    return rank + _SUITS.get(suit[0], suit)


def _tokens_of(word: str, dialect: Dialect) -> list[Token]:
    if word in _WORDS_THAT_SPELL_MOVES or word in dialect.words:
        return [Token(word, fault=Fault.WORD_OR_MOVES)]
    texts, unread = _split(word, _TOKEN_WITH_D if dialect.d_is_queen else _TOKEN)
    if dialect.d_is_queen and word.endswith("dh") and texts[-1:] == [HINT]:
        return [Token(word, fault=Fault.QUEEN_OR_DRAW)]  # `53dh` may end in the Queen of hearts
    if unread and not (unread[0].isdigit() or _NO_WORD_STARTS.match("".join(texts))):
        return [Token(word, fault=Fault.UNREADABLE)]  # "help" or "dunno" must not buy a hint or draw a card
    by_column = any(text in COLUMN_MOVES for text in texts) and all(map(_ONE_MOVE_OR_TWO.fullmatch, texts))
    tokens = [Token(text, by_column) for text in texts] + ([Token(unread, fault=Fault.UNREADABLE)] if unread else [])
    if HINT in texts[: len(tokens) - 1]:
        return [*tokens[: texts.index(HINT)], Token(word, fault=Fault.SUIT_OR_HINT)]
    return tokens


def _split(word: str, token: re.Pattern[str]) -> tuple[list[str], str]:
    """Return the tokens at the start of `word`, and whatever is left that is not a token."""
    texts, at = [], 0
    while match := token.match(word, at):
        texts.append(match[0])
        at = match.end()
    return texts, word[at:]
