"""Cards named in the reader's language, put into the English that the engine reads."""

import re
from collections.abc import Mapping
from functools import partial

from bot.engine.cards import SUIT_SYMBOLS, Card
from bot.engine.spelling import Dialect
from bot.locales import ENGLISH, pgettext, reader
from bot.locales.cards import card_name
from bot.locales.spellings import any_of, bare, english_for, in_order, numbers

_FOR_THE_ENGINE = re.compile(r"(?:\d+|[atjqk]|as)[ -]?[shdc]|d ?[dh]")
"""Matches what may be a card or two moves, such as `3d`, `dh` or `as d`. The engine tells which."""
_BY_INITIAL = re.compile(r"\b(10|[1-9])(?: (?![atjqk]))?([^\W\dshdc])\b")
"""Matches a number and a letter that is no English suit, as in `3p` or `3 p`. The K of `3 K Herz` is a rank."""


def _ranks() -> dict[str, str]:
    counted = {word: number for word, number in numbers().items() if 2 <= int(number) <= 10}
    spellings = pgettext("typed in a move; a rank's spellings between commas", "ace; jack; queen; king")
    return counted | in_order("ajqk", spellings)


def dialect() -> Dialect:
    """What could be taken for moves in the reader's language."""
    if reader().locale == ENGLISH.locale:
        return Dialect()
    words = pgettext("typed by mistake: your language's words that spell moves, between commas", "dud, fad")
    return Dialect(d_is_queen=_ranks().get("d") == "q", words=frozenset(english_for({"": words})))


def in_english(text: str) -> str:
    """Put each card's name into English, so that `7 de copas` cannot play column 7, nor `D♥` draw a card."""
    if reader().locale == ENGLISH.locale:
        return text
    ranks = _ranks()
    suits = in_order(
        SUIT_SYMBOLS, pgettext("typed in a move; a suit's spellings between commas", "spades; hearts; diamonds; clubs")
    )
    of = any_of(english_for({"": pgettext("typed in a move, between a rank and a suit", "of")}))
    rank, suit = f"(?:{any_of(ranks)}|10|[1-9atjqk])", f"(?:{any_of(suits)}|[{SUIT_SYMBOLS}])"
    letter = rf"(?:[shc]|d(?! (?:{of}|{suit}|[sc])\b))"  # the d of `3 d de cœur` is a rank
    # `7 de copaz` is rewritten too, since the engine plays no part of a misspelt `7 of copaz`.
    card = rf"(?P<rank>{rank})(?: (?:{of}) |[ -]?(?=(?:{suit}|{letter})(?!\w)))(?P<suit>{suit}|\w+)"
    if card_name(Card(7, 0)).endswith("7"):
        # The 3 of `3 Herz Dame` is a column, but not that of `3 Herz 4 Pik`.
        column = rf"[1-7] (?=\w\w){suit} {rank}\b(?! {suit})"
        card = rf"(?!{column}){card}|(?P<first_suit>{suit})[ -]?(?P<then_rank>{rank})"

    def rewritten(found: re.Match[str]) -> str:
        if _FOR_THE_ENGINE.fullmatch(found[0]):
            return found[0]
        its_rank, its_suit = found["rank"] or found["then_rank"], found["suit"] or found["first_suit"]
        return f"{ranks.get(its_rank, its_rank)} of {suits.get(its_suit, its_suit)}"

    text = re.sub(_BY_INITIAL, partial(_by_initial, suits), " ".join(bare(text).split()))
    return re.sub(rf"(?<!\w)(?:{card})(?!\w)", rewritten, text)


def _by_initial(suits: Mapping[str, str], found: re.Match[str]) -> str:
    """Put a card such as `3p` into English. If two suits have that initial, the engine plays no part of the result."""
    rank, initial = found.groups()
    match list({symbol for name, symbol in suits.items() if name.startswith(initial)}):
        case []:
            return found[0]
        case [symbol]:
            return f"{rank} of {symbol}"
        case _:
            return f"{rank} of {initial}"
