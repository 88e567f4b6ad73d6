"""Deciding who won each season. The winners are always computed afresh from the rounds."""

from collections import Counter
from datetime import date

from bot.model.seasons import Season, last_day, month_of
from bot.services.context import Context, Transaction
from bot.services.seasons import announcing, role
from bot.services.standings import streaks
from bot.storage import clubs, seasons, standings, tallies
from bot.storage.database import Connection


async def closes_at(conn: Connection, club_id: int, month: date) -> float:
    return (await streaks.day_on(conn, club_id, last_day(month))).closes_at


async def award(tx: Transaction, club_id: int, month: date) -> None:
    """Store the champions of a month that is over: everyone who has the most points."""
    before = await seasons.get(tx.conn, club_id, month)
    if before and before.champion_erased:
        return
    earned = await standings.points(tx.conn, club_id, month, last_day(month))
    excluded = await clubs.excluded(tx.conn, club_id)
    points = {member_id: total.points for member_id, total in earned.items() if member_id not in excluded}
    most = max(points.values(), default=0)
    winners = {member_id: most for member_id, total in points.items() if total == most}
    if before is None or winners != {champion.member_id: champion.points for champion in before.champions}:
        await seasons.put(tx.conn, club_id, month, await closes_at(tx.conn, club_id, month), winners)
        await role.queue(tx, club_id)
        await announcing.mark_stale(tx, club_id, month)


async def recount(ctx: Context, club_id: int, member_id: int | None = None) -> None:
    """Recount every closed season or, with `member_id`, only those that this member could have won."""
    async with ctx.db.read() as conn:
        closed = await seasons.of_club(conn, club_id)
        if member_id is not None:
            own: Counter[date] = Counter()
            for day, points, _ended in await tallies.daily_history(conn, club_id, member_id):
                own[month_of(day)] += points or 0
            closed = [season for season in closed if own[season.month] >= _winning_points(season)]
    for season in closed:  # a transaction each, so that no press waits behind a long history
        async with ctx.write(club_id) as tx:
            await award(tx, club_id, season.month)


def _winning_points(season: Season) -> int:
    return season.champions[0].points if season.champions else 1
