"""The queries behind leaderboards and stats."""

from collections import Counter
from datetime import date

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.contests import State
from bot.model.dates import Period
from bot.model.ranking import Placed
from bot.model.rounds import Round
from bot.model.standings import DayResult, HoleStats, Points
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import contests, exclusions, holes, rounds
from bot.storage.tallies import FOR_RECORD, IN_CLOSED_RACE

_COUNTS = holes.c.ended_at.is_not(None) | (holes.c.final & rounds.c.net.is_not(None))
_AGAINST_PAR = holes.c.score - holes.c.par + sa.case((rounds.c.contest_id.is_not(None), holes.c.penalties), else_=0)
_WHEN = func.coalesce(holes.c.ended_at, holes.c.played_at), holes.c.round_id, holes.c.number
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
        .where(rounds.c.member_id.not_in(sa.select(exclusions.c.member_id).where(exclusions.c.club_id == club)))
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
    excluded = sa.select(exclusions.c.member_id).where(exclusions.c.club_id == club_id)
    query = (
        sa.select(rounds.c.day, rounds.c.net, func.count())
        .join(contests)
        .where(rounds.c.club_id == club_id, rounds.c.day.between(*days), rounds.c.points > 0)
        .where(contests.c.state == State.CLOSED, rounds.c.member_id.not_in(excluded))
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


async def hole_stats(conn: Connection, club_id: int, member_id: int) -> HoleStats:
    counted = _COUNTS & ~rounds.c.replay
    unfinished = ~_COUNTS & ~rounds.c.replay & (holes.c.number == rounds.c.hole)
    query = (
        sa.select(
            func.count().filter(counted),
            func.count().filter(counted, holes.c.score <= 0),
            func.sum(_AGAINST_PAR).filter(counted),
            func.sum(holes.c.penalties).filter(counted),
            func.max(holes.c.run).filter(counted),
            func.count().filter(unfinished, ~rounds.c.final),
            func.count().filter(unfinished, rounds.c.given_up),
            func.count().filter(_COUNTS, rounds.c.replay),
        )
        .select_from(rounds.join(holes))
        .where(rounds.c.member_id == member_id, rounds.c.club_id == club_id, ~rounds.c.void)
    )
    return HoleStats(*(int(value or 0) for value in (await conn.execute(query)).one()))


async def recent_holes(conn: Connection, club_id: int, member_id: int, limit: int) -> list[tuple[int, bool]]:
    """Return (strokes against par, whether it was cleared) for a member's latest holes, oldest first."""
    query = (
        sa.select(_AGAINST_PAR, holes.c.score <= 0)
        .select_from(rounds.join(holes))
        .where(rounds.c.member_id == member_id, rounds.c.club_id == club_id, FOR_RECORD, _COUNTS)
        .order_by(*(part.desc() for part in _WHEN))
    )
    return [(against_par, cleared) for against_par, cleared in await conn.execute(query.limit(limit))][::-1]


async def head_to_head(conn: Connection, club_id: int, member_id: int) -> dict[int, tuple[int, int, int]]:
    """Map each rival to the numbers of closed races in which this member placed above, below and level with them."""
    rival = rounds.alias()
    excluded = sa.select(exclusions.c.member_id).where(exclusions.c.club_id == club_id)
    mine, theirs = (func.coalesce(side.c.place, 2**30) for side in (rounds, rival))
    outcomes = (func.count().filter(outcome) for outcome in (mine < theirs, mine > theirs, mine == theirs))
    query = (
        sa.select(rival.c.member_id, *outcomes)
        .select_from(rounds.join(rival, rival.c.contest_id == rounds.c.contest_id))
        .where(rounds.c.member_id == member_id, rounds.c.club_id == club_id, IN_CLOSED_RACE)
        .where(rival.c.member_id != member_id, ~rounds.c.void, ~rival.c.void)
        .where(rival.c.member_id.not_in(excluded))
        .group_by(rival.c.member_id)
    )
    return {rival_id: (won, lost, level) for rival_id, won, lost, level in await conn.execute(query)}
