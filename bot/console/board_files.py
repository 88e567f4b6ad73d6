"""Reading the `.board` files that `solve` and `analyse` are given."""

import sys
from pathlib import Path

from bot import textfile
from bot.engine.notation import BoardError, parse_position
from bot.engine.position import Position
from bot.engine.rules import Rules

LARGEST = 64 * 1024


def _read(name: str) -> str:
    if name == "-":
        data = sys.stdin.buffer.read(LARGEST + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise BoardError("it is over 64 KB, and a board is nine short lines; check that this is the right file")
    return textfile.decode(data)


def mid_game_note(position: Position) -> str:
    """Return a note that a position is from mid-game, or "" for an opening.

    A deal with a card left out by mistake can read as mid-game, and this note lets the user notice.
    """
    if position == Position.opening(position.deal, position.rules):
        return ""
    return f", from mid-game (columns {position.cards_left}, stock {position.stock_left}, waste {position.waste.code})"


def read_position(name: str, rules: Rules) -> Position | None:
    """Read the position in a file, or in standard input for `-`. On a failure, print why and return None."""
    try:
        return parse_position(_read(name), rules)
    except (BoardError, OSError) as error:
        print(f"{name}: {error.strerror if isinstance(error, OSError) else error}", file=sys.stderr)
        return None
