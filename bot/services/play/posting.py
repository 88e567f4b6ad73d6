"""Posting a result to the channel."""

from bot.model.members import Player
from bot.model.refusals.play import JustPosted, NotPostable
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.context import Context
from bot.services.play import moves
from bot.storage import rounds

REPOST_AFTER = 30
"""The seconds before a result can be posted again, so that a double tap posts it once."""


async def postable(ctx: Context, player: Player, round_id: int) -> Play:
    mine = await moves.view(ctx, player, round_id)
    if not (mine.round.final and mine.round.net is not None and ctx.wiring.policies[mine.round.kind].postable):
        raise NotPostable
    return mine


async def note_post(ctx: Context, round_: Round) -> None:
    """Record that a round is about to be posted. Raises `JustPosted` if it was posted a moment ago."""
    async with ctx.write(round_.club_id, member_id=round_.member_id) as tx:
        latest = await rounds.get(tx.conn, round_.id)
        if latest and latest.posted_at is not None and tx.now < latest.posted_at + REPOST_AFTER:
            raise JustPosted
        await rounds.change(tx.conn, round_.id, posted_at=tx.now)


async def note_lost_post(ctx: Context, round_: Round) -> None:
    """Let a round whose post failed be posted again at once. Its deal stays on offer, in case the post did arrive."""
    async with ctx.db.write_one() as conn:
        await rounds.change(conn, round_.id, posted_at=ctx.clock() - REPOST_AFTER)
