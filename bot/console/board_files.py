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


def stage(position: Position) -> str:
    """A deal with a card left out can read as a position in mid-game, so say when one was read."""
    if position == Position.opening(position.deal, position.rules):
        return ""
    return f", from mid-game (columns {position.cards_left}, stock {position.stock_left}, waste {position.waste.code})"


def shown(name: str) -> str:
    """A file's name, even if it is not valid text."""
    return name.encode(errors="replace").decode()


def read_position(name: str, rules: Rules) -> Position | None:
    """None, once standard error has been told why, if the file holds no position."""
    try:
        return parse_position(_read(name), rules)
    except (BoardError, textfile.NotTextError, OSError) as error:
        print(f"{shown(name)}: {error.strerror if isinstance(error, OSError) else error}", file=sys.stderr)
        return None
