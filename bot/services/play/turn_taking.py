"""On a shared board anyone may press, but not right after their own move."""

from math import ceil

from bot.engine.moves import HINT
from bot.model.holes import HoleRecord
from bot.model.members import Player
from bot.model.refusals.together import NotYourTurn, Overtaken
from bot.model.rounds import Round
from bot.model.together import WAIT, Turn
from bot.services.context import Context, Transaction
from bot.storage import members, turns


async def take(tx: Transaction, player: Player, round_: Round, seen: HoleRecord, *, moving: bool) -> None:
    """Record a member's press, or refuse it. `moving` is false for a press that goes on from a hole that is over.

    Call this in the transaction that stores the press, so a refusal undoes that.
    """
    last = await turns.last(tx.conn, round_.id)
    if moving and last and last.member_id == player.id and _was_a_move(last, seen) and tx.now < last.at + WAIT:
        raise NotYourTurn(ceil(last.at + WAIT - tx.now))
    await members.enrol(tx.conn, player)
    await turns.add(tx.conn, round_.id, Turn(seen.number, len(seen.log), player.id, tx.now))


def _was_a_move(last: Turn, hole: HoleRecord) -> bool:
    """Whether the last press played, drew or undid. Taking a hint and dealing this hole are not moves."""
    return last.number == hole.number and hole.log[last.log_length :] != HINT


async def check_not_overtaken(ctx: Context, player: Player, round_: Round) -> None:
    """After a press that changed nothing, raise `Overtaken` if someone else pressed last.

    A double tap is not refused.
    """
    async with ctx.db.read() as conn:
        last = await turns.last(conn, round_.id)
        if last and last.member_id != player.id:
            raise Overtaken((await members.names(conn, round_.club_id, [last.member_id])).get(last.member_id))
