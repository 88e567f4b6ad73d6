"""The line above the board. It fits one line of a phone, so that the buttons stay under the player's thumb."""

from bot.engine.moves import DRAW
from bot.locales import _, ngettext
from bot.locales.cards import rank_name
from bot.model.views import Board, Hint, Play


def guidance(play: Play) -> str:
    if play.hint:
        move, note = hint_sentences(play.board, play.hint.advice.move, in_full=play.preferences.text_only)
        return f"💡 **{move}** {note}".rstrip()
    if play.passed or len(play.last_run) > 1 or (play.last_run and play.just_drew):
        return _what_happened(play)
    return _what_fits(play.board)


def lost_hole_warning(hint: Hint | None) -> str:
    """The warning that a paid hint adds when a practice hole can no longer be cleared."""
    if hint is None or not hint.advice.doomed:
        return ""
    return _("This hole can no longer be cleared.") if hint.advice.rewind else _("This hole could never be cleared.")


def hint_sentences(board: Board, move: str, *, in_full: bool) -> tuple[str, str]:
    """Two sentences: the hinted move, and its basis. Only `in_full` does the first name the card's column."""
    if not board.playable:
        return _("Hint: draw."), _("Nothing fits.")
    seen = _("Hints see the stock.") if board.stock_left else ""
    if move == DRAW:
        return _("Hint: draw."), seen
    card = board.exposed(int(move) - 1)
    if in_full:
        return _("Hint: play the {card} from column {column}.", card=card, column=move), seen
    return _("Play {card}.", card=card), seen


def _what_happened(play: Play) -> str:
    played, drawn = len(play.last_run), len(play.passed) + play.just_drew
    if not drawn:
        return ngettext("Played {n} card in a row.", "Played {n} cards in a row.", played)
    if not played:
        return ngettext("**Drew {n} card** in a row.", "**Drew {n} cards** in a row.", drawn)
    if drawn == 1:
        return _("Played {played}, then drew {card}.", played=played, card=play.board.waste)
    return ngettext(
        "Played {played}, then **drew {n} card**.", "Played {played}, then **drew {n} cards**.", drawn, played=played
    )


def _what_fits(board: Board) -> str:
    takes = [rank_name(rank) for rank in board.takes]
    if not takes:
        return _("Nothing goes on a King.")
    if not board.playable:
        return _("Nothing fits, so draw.")
    if len(takes) == 1:
        return _("Play any {rank}.", rank=takes[0])
    return _("Play any {rank} or {other}.", rank=takes[0], other=takes[1])
