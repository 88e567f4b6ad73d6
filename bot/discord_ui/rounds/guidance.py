"""The line above the board. It fits one line of a phone, so that the buttons stay under the player's thumb."""

from collections.abc import Sequence

from bot.discord_ui.transport.text import dotted
from bot.engine.cards import ACE, KING, Card
from bot.engine.moves import DRAW
from bot.locales import _, ngettext
from bot.locales.cards import rank_name
from bot.model.views import Board, Hint, Play

_CARDS_ON_A_LINE = 6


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
    if not hint.advice.rewind:
        return _("This hole could never be cleared.")
    return ngettext("No clear is left. Rewind {n} move?", "No clear is left. Rewind {n} moves?", hint.advice.rewind)


def hint_sentences(board: Board, move: str, *, in_full: bool) -> tuple[str, str]:
    """Two sentences: the hinted move, and its basis. To fit one line, the first may leave out the card's column."""
    if not board.playable:
        return _("Hint: draw."), _("Nothing fits.")
    seen = _("It has seen the stock.") if board.stock_left else ""
    if move == DRAW:
        return _("Hint: draw."), seen
    card = board.exposed(int(move) - 1)
    if seen and not in_full:
        return _("Hint: play {card}.", card=card), seen
    return _("Hint: play the {card} from column {column}.", card=card, column=move), seen


def _listed(cards: Sequence[Card], room: int) -> str:
    if len(cards) <= room:
        return " ".join(map(str, cards))
    return f"{cards[0]}…{cards[-1]} ({len(cards)})"


def _what_happened(play: Play) -> str:
    played, passed = play.last_run, play.passed
    room = 52 if play.preferences.text_only else _CARDS_ON_A_LINE
    if not played:
        return _("Passed {cards}, then drew {card}.", cards=_listed(passed, room - 1), card=play.board.waste)
    if not play.just_drew:
        return _("Played {cards}", cards=_listed(played, room + 2))
    if not passed:
        return dotted(_("Played {cards}", cards=_listed(played, room)), _("drew {card}", card=play.board.waste))
    room = room if len(played) + len(passed) <= room else room // 2
    return dotted(_("Played {cards}", cards=_listed(played, room)), _("passed {cards}", cards=_listed(passed, room)))


def _what_fits(board: Board) -> str:
    waste, takes = board.waste, [rank_name(rank) for rank in board.takes]
    if not takes:
        return _("Nothing goes on a King, so Draw.")
    if not board.playable:
        return _("Nothing fits on the {card}, so Draw.", card=waste)
    if len(takes) == 1:
        return _("Play any {rank} on the {card}.", rank=takes[0], card=waste)
    if waste.rank in (ACE, KING):
        return _("Play any {rank} or {other} on the {card}.", rank=takes[0], other=takes[1], card=waste)
    return _("Play one rank above or below the {card}.", card=waste)
