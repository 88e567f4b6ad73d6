"""One member's record in one club."""

from bot.model.members import Player
from bot.model.standings import Rivalry, Stats
from bot.services.context import Context
from bot.services.standings import handicaps, streaks
from bot.storage import bests, clubs, members, standings, tallies

RECENT = 12
RIVALS = 5


async def of_member(ctx: Context, asker: Player, member_id: int) -> Stats | None:
    club_id = asker.club_id
    async with ctx.db.read() as conn:
        tally = await tallies.of_member(conn, club_id, member_id)
        if tally is None:
            return None
        meetings = await standings.head_to_head(conn, club_id, member_id)
        rivals = sorted(meetings, key=lambda rival: (rival != asker.id, -sum(meetings[rival]), rival))[:RIVALS]
        names = await members.names(conn, club_id, rivals)
        return Stats(
            tally,
            await streaks.of_member(conn, club_id, member_id, (await clubs.today(conn, club_id, ctx.clock())).date),
            await standings.hole_stats(conn, club_id, member_id),
            await bests.scores(conn, member_id, club_id, anywhere=False),
            await standings.recent_holes(conn, club_id, member_id, RECENT),
            [Rivalry(names[rival], *meetings[rival]) for rival in rivals if rival in names],
            await handicaps.progress(conn, club_id, member_id),
        )
