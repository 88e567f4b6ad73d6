"""Erasing a member's data on request."""

from bot.model.events import ContestChanged, ErasingMember, TablesChanged
from bot.services.context import Context
from bot.storage import contests, personal, post_counts

NO_DATA = 1
"""What `generation` returns for a member about whom nothing is stored."""


async def generation(ctx: Context, member_id: int) -> int:
    """A number that changes when a member plays again after erasing.

    An old confirmation carries the old number, and so cannot erase new games.
    """
    async with ctx.db.read() as conn:
        if not await personal.clubs_of(conn, member_id):
            return NO_DATA
        return NO_DATA + 1 + (await personal.first_round_id(conn, member_id) or 0)


async def erase(ctx: Context, member_id: int) -> None:
    async with ctx.db.read() as conn:
        club_ids = await personal.clubs_of(conn, member_id)
    async with ctx.write(*club_ids) as tx:
        await post_counts.forget(tx.conn, member_id)
        await tx.publish(ErasingMember(member_id))
        kept = [kind for kind, policy in ctx.wiring.policies.items() if policy.awards_places]
        for contest_id in await personal.erase(tx.conn, member_id, kept):
            if contest := await contests.get(tx.conn, contest_id):
                await tx.publish(ContestChanged(contest))
        for club_id in club_ids:
            await tx.publish(TablesChanged(club_id))
