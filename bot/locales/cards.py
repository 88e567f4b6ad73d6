"""Cards, rule sets and illegal moves, in the reader's language."""

from functools import lru_cache

from bot.engine.cards import Card
from bot.engine.faults import Fault, Objection
from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.locales import N_, Catalogue, _, number, reader

_RANKS = {1: N_("Ace"), 11: N_("Jack"), 12: N_("Queen"), 13: N_("King")}
_OF_SUIT = (N_("{rank} of spades"), N_("{rank} of hearts"), N_("{rank} of diamonds"), N_("{rank} of clubs"))


def rank_name(rank: int) -> str:
    return _(_RANKS[rank]) if rank in _RANKS else str(rank)


def card_name(card: Card) -> str:
    return _card_name(card, reader())


@lru_cache(maxsize=512)
def _card_name(card: Card, _for: Catalogue) -> str:
    """Name a card. It is cached for each catalogue, because a board's alt text names every card at every press."""
    return _(_OF_SUIT[card.suit], rank=rank_name(card.rank))


def rules_name(rules: Rules) -> str:
    match rules:
        case Rules.CLASSIC:
            return _("Classic")
        case Rules.STANDARD:
            return _("Standard")
        case Rules.EASY:
            return _("Easy")


def rules_in_brief(rules: Rules) -> str:
    match rules:
        case Rules.CLASSIC:
            return _("Nothing goes on a King")
        case Rules.STANDARD:
            return _("A Queen goes on a King")
        case Rules.EASY:
            return _("King and Ace connect")


def grade_name(grade: Grade | None) -> str:
    """Name a grade. None stands for a round whose holes have different grades."""
    match grade:
        case Grade.GENTLE:
            return _("Gentle")
        case Grade.FAIR:
            return _("Fair")
        case Grade.TOUGH:
            return _("Tough")
        case Grade.WINNABLE:
            return _("Winnable")
        case Grade.RANDOM:
            return _("Random")
        case None:
            return _("Mixed")


def reason(objection: Objection) -> str:
    """Say why a move cannot be played, as a clause that follows a colon."""
    card, waste = (card_name(named) if named else "" for named in (objection.card, objection.waste))
    rank, column = objection.card.rank if objection.card else 0, objection.column
    match objection.fault:
        case Fault.HOLE_OVER:
            return _("the hole is over")
        case Fault.STOCK_EMPTY:
            return _("the stock is empty")
        case Fault.NOT_A_MOVE:
            return _("that is not a move")
        case Fault.COLUMN_EMPTY:
            return _("column {column} is empty", column=column)
        case Fault.DOES_NOT_FIT:
            return _("the {card} does not fit on the {waste}", card=card, waste=waste)
        case Fault.NOTHING_TO_UNDO:
            return _("there is nothing to undo")
        case Fault.LOG_FULL:
            return _("undo stops after {limit} actions on one hole", limit=number(objection.limit))
        case Fault.UNREADABLE:
            return _("that is not a column (1–7), a card (7s, 10h), d, f, u or h")
        case Fault.NOT_EXPOSED:
            return _("the {card} is not an exposed card", card=card)
        case Fault.SUIT_OR_HINT:
            return _("it is ambiguous: put a card's rank first, as in 7h, and a hint's h by itself")
        case Fault.ACE_OR_HINT:
            return _("it is ambiguous: type ah for the Ace of hearts, or 1, h for column 1 and a hint")
        case Fault.CARD_OR_DRAW:
            message = N_("it is ambiguous: the {card} is column {column}. For column {rank} and a draw, type {rank}, d")
            return _(message, card=card, column=column, rank=rank)
        case Fault.BURIED_OR_DRAW:
            message = N_("it is ambiguous: the {card} is not exposed. For column {rank} and a draw, type {rank}, d")
            return _(message, card=card, rank=rank)
        case Fault.BURIED_OR_HINT:
            message = N_("it is ambiguous: the {card} is not exposed. For column {rank} and a hint, type {rank}, h")
            return _(message, card=card, rank=rank)
        case Fault.CARD_OR_HINT:
            message = N_("it is ambiguous: the {card} is column {column}. For column {rank} and a hint, type {rank}, h")
            return _(message, card=card, column=column, rank=rank)
        case Fault.QUEEN_OR_DRAW:
            return _(
                "it is ambiguous: d is a draw or a Queen. Type qh or qd for a Queen, or d, h or d, d for two moves"
            )
        case Fault.WORD_OR_MOVES:
            return _("it is ambiguous: if those letters are moves, put spaces between them")
        case Fault.AFTER_HINT:
            return _("the rest was not played, so that you see the hint you paid for")
