"""How far a player had got at each stock card. It is counted from their moves alone, with no look at the cards."""

from bot.engine.deal import STOCK, TABLEAU
from bot.engine.moves import DRAW, HINT, UNDO


def final_line(log: str) -> str:
    """Return the moves of a log that stand, as `Hole.line` has them."""
    line: list[str] = []
    for action in log.replace(HINT, ""):
        if action == UNDO:
            line.pop()
        else:
            line.append(action)
    return "".join(line)


def cards_left_at(line: str, drawn: int) -> int:
    """Return the cards left as a line turned the stock card of this number, or at its end if it never did."""
    return TABLEAU - sum(map(len, line.split(DRAW)[:drawn]))


def score_of(line: str) -> int:
    return cards_left_at(line, STOCK + 1) or line.count(DRAW) - STOCK
