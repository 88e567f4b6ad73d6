"""The coach's figures and moves, in words."""

from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.text import small
from bot.engine.cards import Card, rank_label
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.locales import _
from bot.model.views import Board


def change(value: float) -> str:
    return f"+{strokes(value)}" if round(value, 1) > 0 else strokes(value)


def card_of(board: Board, move: str) -> Card:
    return board.columns[COLUMN_MOVES.index(move)][-1]


def move_name(board: Board, move: str) -> str:
    return _("Draw") if move == DRAW else str(card_of(board, move))


def run_cards(board: Board, run: str) -> str:
    """The cards of a run, in the order in which they were played."""
    columns = [list(column) for column in board.columns]
    return " ".join(str(columns[COLUMN_MOVES.index(move)].pop()) for move in run)


def stock_line(ranks: tuple[int, ...]) -> str:
    """List the ranks that are left in the stock. The coach knows only this, and any player can work it out."""
    return small(_("Still to come, in any order: {ranks}", ranks=" ".join(map(rank_label, ranks)))) if ranks else ""
