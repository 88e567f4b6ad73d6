"""Playing moves as a player types them. docs/reference.md lists the moves."""

import re
from typing import NamedTuple

from bot.engine.cards import Card, parse_card
from bot.engine.faults import Fault, Objection, illegal
from bot.engine.hole import HINT, UNDO, Hole
from bot.engine.position import COLUMN_MOVES, DRAW, IllegalMoveError, Position
from bot.engine.spelling import ENGLISH, Dialect, Token, tokens_in


class Stop(NamedTuple):
    """Where typed moves stopped, and why."""

    text: str
    reason: str


class Halt(NamedTuple):
    """Where typed moves stopped, with the reason as data. `Stop` has it in English."""

    text: str
    objection: Objection


class Typed(NamedTuple):
    hole: Hole
    played: int
    """How many typed moves were played. An `f` counts as one, however many cards it drew."""
    halt: Halt | None = None


def apply_typed(hole: Hole, text: str) -> tuple[Hole, Stop | None]:
    """Play typed moves as `play_typed` does. Return the hole and, if they stopped early, where and why in English."""
    hole, _played, halt = play_typed(hole, text)
    return hole, Stop(halt.text, str(halt.objection)) if halt else None


def play_typed(hole: Hole, text: str, dialect: Dialect = ENGLISH) -> Typed:
    """Apply moves in order, up to the first that is illegal or ambiguous, or that would hide a hint just paid for."""
    played, hint_bought = 0, False
    for token in tokens_in(text, dialect):
        if hint_bought and token.text != HINT:
            return Typed(hole, played, Halt(token.text, Objection(Fault.AFTER_HINT)))
        try:
            for move in _read(token, hole.position):
                if move == HINT and hole.hint_cost:
                    hint_bought = True
                if not (move == HINT and hole.log.endswith(HINT)):
                    hole = hole.apply(move)
                played += 1
        except IllegalMoveError as error:
            return Typed(hole, played, Halt(token.text, error.objection))
    return Typed(hole, played)


def _read(token: Token, position: Position) -> list[str]:
    """Return the one or two moves that a token stands for, each as a string of actions. Raises `IllegalMoveError`."""
    text = token.text
    if token.fault:
        raise illegal(token.fault)
    if text == "f":
        return [position.draws_until_fit()]
    if len(text) == 1:
        return [UNDO if text == "z" else text]
    card = parse_card(re.sub("^d", "q", text).replace(" ", ""))
    if card is None:
        raise illegal(Fault.ACE_OR_HINT)
    column = _column_exposing(position, card)
    if text[0] == DRAW:
        return _queen_or_draw(text, card, column)
    could_be_two = text[0] in COLUMN_MOVES[1:] and text[-1] in (DRAW, HINT)
    if could_be_two and (" " in text or (token.by_column and text[-1] == DRAW)):
        if column is None or column not in position.moves:
            return [text[0], text[-1]]
        if text[0] in position.moves:
            raise illegal(Fault.CARD_OR_DRAW if text[-1] == DRAW else Fault.CARD_OR_HINT, card=card, column=column)
    if column is not None:
        return [column]
    if not could_be_two:
        raise illegal(Fault.NOT_EXPOSED, card=card)
    raise illegal(Fault.BURIED_OR_DRAW if text[-1] == DRAW else Fault.BURIED_OR_HINT, card=card)


def _queen_or_draw(text: str, queen: Card, column: str | None) -> list[str]:
    """Read `dd`, `dh` and the like for a player whose Queen is D. What could be that Queen costs nothing."""
    if text in ("dd", "d h"):
        if column is None:
            return [DRAW, text[-1]]
    elif column is not None:
        return [column]
    elif text != "dh":
        raise illegal(Fault.NOT_EXPOSED, card=queen)
    raise illegal(Fault.QUEEN_OR_DRAW)


def _column_exposing(position: Position, card: Card) -> str | None:
    return next((move for at, move in enumerate(COLUMN_MOVES) if position.exposed(at) == card), None)
