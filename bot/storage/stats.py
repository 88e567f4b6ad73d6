"""The queries behind a member's stats."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.matches import Record
from bot.model.rounds import Kind
from bot.model.stats import HoleStats, RecentHole
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import holes, rounds
from bot.storage.tallies import FOR_RECORD, IN_CLOSED_RACE

_LATELY = 7
_COUNTS = holes.c.ended_at.is_not(None) | (holes.c.final & rounds.c.net.is_not(None))
_AGAINST_PAR = holes.c.score - holes.c.par + sa.case((rounds.c.kind != Kind.PRACTICE, holes.c.penalties), else_=0)
_WHEN = func.coalesce(holes.c.ended_at, holes.c.played_at), holes.c.round_id, holes.c.number


async def hole_stats(conn: Connection, club_ids: Collection[int], member_id: int) -> HoleStats:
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
        .where(rounds.c.member_id == member_id, rounds.c.club_id.in_(club_ids), ~rounds.c.void)
    )
    return HoleStats(*(int(value or 0) for value in (await conn.execute(query)).one()))


async def recent_holes(conn: Connection, club_ids: Collection[int], member_id: int, limit: int) -> list[RecentHole]:
    """Return a member's latest holes in these clubs, oldest first."""
    query = (
        sa.select(_AGAINST_PAR, holes.c.score)
        .select_from(rounds.join(holes))
        .where(rounds.c.member_id == member_id, rounds.c.club_id.in_(club_ids), FOR_RECORD, _COUNTS)
        .order_by(*(part.desc() for part in _WHEN))
    )
    return [RecentHole(*row) for row in await conn.execute(query.limit(limit))][::-1]


def _record(mine: sa.ColumnElement[Any], theirs: sa.ColumnElement[Any]) -> list[sa.ColumnElement[int]]:
    return [func.count().filter(outcome) for outcome in (mine < theirs, mine > theirs, mine == theirs)]


async def met_lately(conn: Connection, club_id: int, member_id: int, limit: int) -> list[int]:
    """Return the members who played most of this member's last few dailies."""
    listed, own = (rounds.c.club_id == club_id) & (rounds.c.points > 0), rounds.c.member_id == member_id
    latest = sa.select(rounds.c.day).where(listed, own, rounds.c.kind == Kind.DAILY).order_by(rounds.c.day.desc())
    days = list(await conn.scalars(latest.limit(_LATELY)))
    query = sa.select(rounds.c.member_id).where(
        listed, rounds.c.day.in_(days), ~own, rounds.c.member_id.not_in(excluded_from(club_id))
    )
    most = query.group_by(rounds.c.member_id).order_by(func.count().desc(), rounds.c.member_id)
    return list(await conn.scalars(most.limit(limit)))


def _dailies_against(club: int, member: int, other: int) -> sa.Select[*tuple[Any, ...]]:
    theirs = rounds.alias()
    return (
        sa.select(*_record(rounds.c.net, theirs.c.net))
        .select_from(rounds.join(theirs, (theirs.c.contest_id == rounds.c.contest_id) & (theirs.c.member_id == other)))
        .where(rounds.c.member_id == member, rounds.c.club_id == club, rounds.c.kind == Kind.DAILY)
        .where(rounds.c.final, theirs.c.final, ~rounds.c.void, ~theirs.c.void)
    )


_DAILIES_AGAINST = Prepared(_dailies_against)


async def in_dailies(conn: Connection, club_id: int, member_id: int, other_id: int) -> Record:
    """Return a member's record against another, over the dailies in which both have a final result."""
    [counts] = await _DAILIES_AGAINST.all(conn, club_id, member_id, other_id)
    return Record._make(counts)


async def in_races(conn: Connection, club_id: int, member_id: int) -> dict[int, Record]:
    """Map each rival to the numbers of closed races in which this member placed above, below and level with them."""
    rival = rounds.alias()
    mine, theirs = (func.coalesce(side.c.place, 2**30) for side in (rounds, rival))
    query = (
        sa.select(rival.c.member_id, *_record(mine, theirs))
        .select_from(rounds.join(rival, rival.c.contest_id == rounds.c.contest_id))
        .where(rounds.c.member_id == member_id, rounds.c.club_id == club_id, IN_CLOSED_RACE)
        .where(rival.c.member_id != member_id, ~rounds.c.void, ~rival.c.void)
        .where(rival.c.member_id.not_in(excluded_from(club_id)))
        .group_by(rival.c.member_id)
    )
    return {rival_id: Record._make(counts) for rival_id, *counts in await conn.execute(query)}
