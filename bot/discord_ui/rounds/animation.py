"""A line, move by move: as the frames of a GIF, and in words."""

import asyncio
import time
from functools import partial

from bot.discord_ui.rounds import scenes
from bot.discord_ui.rounds.plain import watched_line
from bot.discord_ui.transport.screen import Picture, look_of
from bot.engine.moves import DRAW
from bot.locales import _
from bot.locales.cards import card_name
from bot.model.members import Preferences
from bot.model.views import Line
from bot.services.context import Context
from renderer.board import draw_board
from renderer.encode import gif_chunks
from renderer.scene import BoardScene


async def gif(ctx: Context, line: Line, preferences: Preferences) -> bytes:
    """Draw a line as a GIF. The result is empty for a member who is shown no pictures."""
    if preferences.text_only or preferences.plain_board:
        return b""
    shown, chunks = frames(line), []
    async with ctx.one_at_a_time("drawing a GIF", None):
        for chunk in gif_chunks(map(draw_board, shown), len(shown), look_of(preferences)):
            chunks.append(chunk)
            await _give_way()
    return b"".join(chunks)


async def _give_way() -> None:
    """Wait for a turn of the event loop, and then as long again. A frame in every turn would slow each press."""
    start = time.monotonic()
    await asyncio.sleep(0)
    await asyncio.sleep(time.monotonic() - start)


def picture(line: Line, drawn: bytes) -> Picture:
    return Picture(lambda _look: drawn, describe(line), "gif", partial(watched_line, line))


def frames(line: Line) -> list[BoardScene]:
    """A frame for each position of the line, which marks the move that follows."""
    shown = []
    for number, (board, move) in enumerate(zip(line.boards, line.moves, strict=False), 1):
        progress = _("Move {number} of {count}", number=number, count=len(line.moves))
        mark = scenes.mark(move, _("DRAW") if move == DRAW else _("PLAY"))
        shown.append(scenes.static_scene(board, (progress, _("{count} left", count=board.cards_left)), mark))
    return [*shown, scenes.playable_scene(line.boards[-1])]


def describe(line: Line) -> str:
    """List the cards played, in one sentence for each card that was turned up."""
    wastes = (card_name(board.waste) for board in line.boards)
    sentences = []
    for turn, run in enumerate(line.moves.split(DRAW)):
        card, played = next(wastes), ", ".join(next(wastes) for _move in run)
        if turn == 0 and played:
            sentences.append(_("On the {card}: play {cards}.", card=card, cards=played))
        elif turn == 0:
            sentences.append(_("On the {card}.", card=card))
        elif played:
            sentences.append(_("Draw the {card}: play {cards}.", card=card, cards=played))
        else:
            sentences.append(_("Draw the {card}.", card=card))
    return "\n".join(sentences)
