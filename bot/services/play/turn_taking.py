"""On a shared board anyone may press, but not twice in a row without a wait."""

from math import ceil

from bot.model.holes import HoleRecord
from bot.model.members import Player
from bot.model.refusals.together import NotYourTurn, Overtaken
from bot.model.rounds import Round
from bot.model.together import WAIT, Turn
from bot.services.context import Context, Transaction
from bot.storage import members, turns
from bot.storage.database import Connection


async def check_turn(conn: Connection, player: Player, round_: Round, now: float) -> None:
    last = await turns.last(conn, round_.id)
    if last and last.member_id == player.id and now < last.at + WAIT:
        raise NotYourTurn(ceil(last.at + WAIT - now))


async def take(tx: Transaction, player: Player, round_: Round, seen: HoleRecord) -> None:
    """Record a member's turn, or refuse it.

    Call this in the transaction that stores the press, so a refusal undoes that.
    """
    await check_turn(tx.conn, player, round_, tx.now)
    await members.enrol(tx.conn, player)
    await turns.add(tx.conn, round_.id, Turn(seen.number, len(seen.log), player.id, tx.now))


async def check_not_overtaken(ctx: Context, player: Player, round_: Round) -> None:
    """After a press that changed nothing, raise `Overtaken` if someone else pressed last.

    A double tap is not refused.
    """
    async with ctx.db.read() as conn:
        last = await turns.last(conn, round_.id)
        if last and last.member_id != player.id:
            raise Overtaken((await members.names(conn, round_.club_id, [last.member_id])).get(last.member_id))
