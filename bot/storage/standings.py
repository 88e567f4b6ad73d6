"""The queries behind leaderboards."""

from collections import Counter
from collections.abc import Collection
from datetime import date

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.contests import State
from bot.model.dates import Period
from bot.model.ranking import Placed
from bot.model.rounds import Kind, Round
from bot.model.standings import DayResult, Points
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import contests, rounds

_DAY = Prepared(
    lambda club, day: sa.select(rounds.c.member_id, rounds.c.net, rounds.c.points).where(
        rounds.c.club_id == club, rounds.c.day == day, rounds.c.points > 0
    )
)
_PLACE = Prepared(
    lambda club, day, member, net: (
        sa.select(
            func.count().filter(rounds.c.member_id == member),
            func.count().filter(rounds.c.net < net),
            func.count().filter(rounds.c.net == net),
            func.count(),
        )
        .where(rounds.c.club_id == club, rounds.c.day == day, rounds.c.points > 0)
        .where(rounds.c.member_id.not_in(excluded_from(club)))
    )
)


async def day_results(conn: Connection, club_id: int, day: date) -> dict[int, DayResult]:
    return {member_id: DayResult(net, points) for member_id, net, points in await _DAY.all(conn, club_id, day)}


async def place_of(conn: Connection, daily: Round) -> Placed[int] | None:
    """Return a daily round's place in its day's table, with the size of the field, or None if it is not listed."""
    [(listed, better, level, field)] = await _PLACE.all(conn, daily.club_id, daily.day, daily.member_id, daily.net or 0)
    return Placed(better + 1, level > 1, field) if listed else None


async def daily_places(conn: Connection, club_id: int, days: Period) -> dict[tuple[date | None, int | None], int]:
    """Map (day, net) to the place that this net took, for each closed daily in the period."""
    query = (
        sa.select(rounds.c.day, rounds.c.net, func.count())
        .join(contests)
        .where(rounds.c.club_id == club_id, rounds.c.day.between(*days), rounds.c.points > 0)
        .where(contests.c.state == State.CLOSED, rounds.c.member_id.not_in(excluded_from(club_id)))
        .group_by(rounds.c.day, rounds.c.net)
        .order_by(rounds.c.day, rounds.c.net)
    )
    places, above = {}, Counter[date]()
    for day, net, count in await conn.execute(query):
        places[day, net] = above[day] + 1
        above[day] += count
    return places


async def points(
    conn: Connection, club_id: int, first: date, last: date, best_days: int | None = None
) -> dict[int, Points]:
    """Map each member to their points from `first` to `last`. With `best_days`, only that many of their best count."""
    days = sa.select(rounds.c.member_id, rounds.c.points).where(
        rounds.c.club_id == club_id, rounds.c.day.between(first, last), rounds.c.points > 0
    )
    if best_days:
        nth = func.row_number().over(partition_by=rounds.c.member_id, order_by=rounds.c.points.desc())
        days = days.add_columns(nth.label("nth"))
    counted = days.subquery()
    query = sa.select(counted.c.member_id, func.sum(counted.c.points), func.count()).group_by(counted.c.member_id)
    found = await conn.execute(query.where(counted.c.nth <= best_days) if best_days else query)
    return {member_id: Points(int(total), count) for member_id, total, count in found}


async def points_by_day(
    conn: Connection, club_id: int, member_ids: Collection[int], first: date, last: date
) -> dict[tuple[int, date], int]:
    """Map (member, day) to the points that these members earned from `first` to `last`."""
    query = sa.select(rounds.c.member_id, rounds.c.day, rounds.c.points).where(
        rounds.c.club_id == club_id,
        rounds.c.member_id.in_(member_ids),
        rounds.c.kind == Kind.DAILY,  # lets the index of each member's dailies be used
        rounds.c.day.between(first, last),
        rounds.c.points > 0,
    )
    return {(member_id, day): earned for member_id, day, earned in await conn.execute(query)}
