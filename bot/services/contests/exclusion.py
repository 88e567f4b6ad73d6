"""What exclusion from a club means for the contests that award places: a member cannot open, enter or win one."""

from bot.model.events import ContestChanged
from bot.model.members import Player
from bot.model.refusals.contests import Excluded
from bot.services.contests import lifecycle
from bot.services.context import Context
from bot.storage import clubs, contests
from bot.storage.database import Connection


async def check(conn: Connection, player: Player) -> None:
    """Raise a refusal if the member is excluded from the club."""
    if player.id in await clubs.excluded(conn, player.club_id):
        raise Excluded


async def check_poster(ctx: Context, player: Player) -> None:
    """Raise a refusal if the member is excluded, and so may not post a contest's card."""
    async with ctx.db.read() as conn:
        await check(conn, player)


async def place_again(ctx: Context, club_id: int, member_id: int) -> None:
    """Correct the contests that a member has entered, after they were excluded or included. Each has a transaction."""
    kinds = [kind for kind, policy in ctx.wiring.policies.items() if policy.awards_places]
    async with ctx.db.read() as conn:
        entered = await contests.entered_by(conn, club_id, member_id, kinds)
    for contest_id in entered:
        async with ctx.write(club_id) as tx:
            if contest := await contests.get(tx.conn, contest_id):
                await tx.publish(ContestChanged(contest))
                await lifecycle.correct_places(tx, contest)
