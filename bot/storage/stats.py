"""The queries behind a member's stats."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.stats import HoleStats, RecentHole
from bot.storage.database import Connection
from bot.storage.schema import exclusions, holes, rounds
from bot.storage.tallies import FOR_RECORD, IN_CLOSED_RACE

_COUNTS = holes.c.ended_at.is_not(None) | (holes.c.final & rounds.c.net.is_not(None))
_AGAINST_PAR = holes.c.score - holes.c.par + sa.case((rounds.c.contest_id.is_not(None), holes.c.penalties), else_=0)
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
