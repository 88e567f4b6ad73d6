"""Ending a round before its last hole is over."""

from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.views import Play, Revision
from bot.services.context import Context
from bot.services.play import moves, results
from bot.services.play.stored import load
from bot.storage import rounds


async def give_up(ctx: Context, player: Player, at: Revision) -> Play:
    """Make a round final as it stands, unless it has moved on since `at`.

    Its policy says whether the open hole counts.
    """
    stored = await load(ctx, player, at.round_id)
    if stored.round.shared:
        raise NotOnOffer
    if stored.is_at(at):
        round_, record = stored.round, stored.record
        async with ctx.write(round_.club_id) as tx:
            if await rounds.change_hole(tx.conn, round_.id, record, record._replace(final=True), tx.now):
                early = round_.ended_at is None
                await results.finalise(tx, round_.id, given_up=early, called=early and round_.ranked)
    return await moves.view(ctx, player, at.round_id)
