"""The one tip above a beginner's board. It is chosen by the position, so nothing is stored."""

from bot.locales import _
from bot.model.views import Play

_OPENING_CARDS_LEFT = 33
_LAST_DRAWS = 3


def tip(play: Play) -> str:
    board = play.board
    if not board.takes:
        return ""  # the board's own line says that nothing goes on a King
    if not board.playable:
        return _("When no card is one higher or lower than the {card}, press **Draw**.", card=board.waste)
    if board.cards_left < _OPENING_CARDS_LEFT:
        if board.stock_left <= _LAST_DRAWS:
            return _("The hole ends when the stock runs out. Leave as few cards as you can.")
        if len(board.playable) > 1:
            return _("You have a choice. Look at which card each one would uncover.")
        if len(play.offers[0].moves) > 1 and not play.preferences.hide_runs:
            return _("**Run** plays a card and those that must follow it, in one press.")
    return _("Clear the columns: play a card **one higher or lower** than the {card}.", card=board.waste)
