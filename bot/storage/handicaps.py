"""The dailies that a handicap comes from, and the figure that is stored for each member."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.model.coaching import RECENT_DAILIES, Whose
from bot.model.rounds import Kind
from bot.storage.database import Connection
from bot.storage.schema import analyses, club_members, rounds

OWN_ANALYSIS = (analyses.c.round_id == rounds.c.id) & (analyses.c.whose == Whose.OWN)
"""Joins a round to the analysis of its player's line. Any version counts, so an upgrade takes no handicap away."""


def _latest(club_id: int, member_id: int, limit: int) -> sa.Select[float]:
    return (
        sa.select(analyses.c.lost + rounds.c.penalties)
        .where(rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.kind == Kind.DAILY)
        .where(rounds.c.ended_at.is_not(None), ~rounds.c.void)
        .order_by(rounds.c.day.desc())
        .limit(limit)
    )


async def costs(conn: Connection, club_id: int, member_id: int, limit: int) -> list[float]:
    """Return strokes lost plus penalties for a member's latest completed, analysed dailies, newest first."""
    return list(await conn.scalars(_latest(club_id, member_id, limit).select_from(rounds.join(analyses, OWN_ANALYSIS))))


async def waiting(conn: Connection, club_id: int, member_id: int) -> int:
    """Count a member's recent completed dailies that have no analysis yet."""
    query = _latest(club_id, member_id, RECENT_DAILIES).select_from(rounds.outerjoin(analyses, OWN_ANALYSIS))
    return sum(cost is None for cost in await conn.scalars(query))


async def of_members(conn: Connection, club_id: int, member_ids: Collection[int]) -> dict[int, float]:
    query = sa.select(club_members.c.member_id, club_members.c.handicap).where(
        club_members.c.club_id == club_id,
        club_members.c.member_id.in_(member_ids),
        club_members.c.handicap.is_not(None),
    )
    return dict((await conn.execute(query)).all())
