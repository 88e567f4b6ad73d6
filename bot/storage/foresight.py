"""Queries for the fair-play check, which looks in closed dailies for signs that a member knew the stock's order."""

from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from bot.coach.foresight import FLAG_THRESHOLD, NEAR_BEST, Evidence
from bot.model.contests import State
from bot.model.standings import daily_points
from bot.storage.database import Connection
from bot.storage.handicaps import OWN_ANALYSIS
from bot.storage.schema import analyses, columns_of, contest_deals, contests, rounds

_ANALYSED = rounds.join(analyses, OWN_ANALYSIS)
_ADMISSIBLE = ~rounds.c.void & ~rounds.c.unwatchable


async def closed_dailies(conn: Connection, club_id: int, since: date) -> dict[date, tuple[int, int]]:
    """Map each day since `since` whose daily has closed to its par and its best possible score."""
    query = sa.select(contests.c.day, contest_deals.c.par, contest_deals.c.best).join(contest_deals)
    query = query.where(contests.c.club_id == club_id, contests.c.day >= since, contests.c.state == State.CLOSED)
    return {day: (par, best) for day, par, best in await conn.execute(query)}


async def candidates(conn: Connection, club_id: int, dailies: dict[date, tuple[int, int]]) -> list[int]:
    """Return the members whose evidence would reach `FLAG_THRESHOLD` if only the holes that add to it were counted.

    Only a hole near the best possible score adds evidence, and the index on points finds those without reading others.
    """
    near_best = sa.union_all(
        *(
            sa.select(rounds.c.member_id, analyses.c.foresight)
            .select_from(_ANALYSED)
            .where(rounds.c.club_id == club_id, rounds.c.day == day, analyses.c.foresight > 0)
            .where(rounds.c.points >= daily_points(par, best + NEAR_BEST))
            for day, (par, best) in dailies.items()
        )
    ).subquery()
    query = sa.select(near_best.c.member_id).group_by(near_best.c.member_id)
    return list(await conn.scalars(query.having(sa.func.sum(near_best.c.foresight) >= FLAG_THRESHOLD)))


async def of_members(
    conn: Connection, club_id: int, member_ids: Collection[int], days: Collection[date]
) -> dict[int, list[tuple[date, int, Evidence]]]:
    """Map each of these members to their (day, round id, evidence) on these days, earliest first."""
    query = sa.select(rounds.c.member_id, rounds.c.day, rounds.c.id, *columns_of(analyses, Evidence._fields))
    query = query.select_from(_ANALYSED).where(
        rounds.c.club_id == club_id, rounds.c.day.in_(days), rounds.c.member_id.in_(member_ids), _ADMISSIBLE
    )
    found: dict[int, list[tuple[date, int, Evidence]]] = {}
    for member_id, day, round_id, *evidence in await conn.execute(query.order_by(rounds.c.day)):
        found.setdefault(member_id, []).append((day, round_id, Evidence(*evidence)))
    return found


async def of_others(
    conn: Connection, club_id: int, member_ids: Collection[int], days: Collection[date], limit: int
) -> list[Evidence]:
    """Return the evidence from the latest `limit` rounds that other members played on these days."""
    query = sa.select(*columns_of(analyses, Evidence._fields)).select_from(_ANALYSED)
    query = query.where(
        rounds.c.club_id == club_id, rounds.c.day.in_(days), rounds.c.member_id.not_in(member_ids), _ADMISSIBLE
    )
    return [Evidence(*row) for row in await conn.execute(query.order_by(rounds.c.day.desc()).limit(limit))]
