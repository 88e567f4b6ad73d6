"""The duels that wait for a member, and whether a duel's live card pings its opponent."""

from bot.model.contests import Contest
from bot.model.members import Player
from bot.services.contests.races import viewing
from bot.services.contests.races.race import Race
from bot.services.context import Context
from bot.storage import challenges, clubs, contests, rounds

MOST_UNANSWERED, PERIOD = 3, 24 * 3600
"""A member can ping another for this many duels that the other has not entered, within this many seconds."""


async def waiting_for(ctx: Context, player: Player) -> list[Race]:
    """The duels to which a member was challenged here, and in which they have yet to tee off."""
    async with ctx.db.read() as conn:
        duels = await challenges.waiting_for(conn, player.club_id, player.id, ctx.clock())
        if duels and player.id in await clubs.excluded(conn, player.club_id):
            return []
        return [await viewing.with_table(conn, duel) for duel in duels]


async def claim_ping(ctx: Context, poster: Player, race_id: int) -> int | None:
    """The member to ping with a duel's card that is about to be posted, if any. Only its host can send its one ping."""
    async with ctx.write(poster.club_id) as tx:
        race = await viewing.find(tx.conn, poster.club_id, race_id)
        if not race.open or race.opponent_id is None or race.host_id != poster.id or race.challenged_at is not None:
            return None
        if await rounds.attempt(tx.conn, race_id, race.opponent_id):
            return None
        if await challenges.unanswered(tx.conn, poster.id, race.opponent_id, tx.now - PERIOD) >= MOST_UNANSWERED:
            return None
        await contests.change(tx.conn, race_id, challenged_at=tx.now)
        return race.opponent_id


async def release_ping(ctx: Context, race: Contest) -> None:
    """Give a duel its ping back, because the card that carried it never reached the channel."""
    async with ctx.db.write_one() as conn:
        await contests.change(conn, race.id, challenged_at=None)
