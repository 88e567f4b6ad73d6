"""Counting the pings that duels have sent."""

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.schema import contests, rounds


async def unanswered(conn: Connection, host_id: int, opponent_id: int, since: float) -> int:
    """Count the host's pings to the opponent since that time, in any club, for duels that the opponent did not enter.

    Pings by hosts who have erased their data count as this host's, so that erasing earns no more pings.
    """
    entered = sa.exists().where(rounds.c.contest_id == contests.c.id, rounds.c.member_id == opponent_id)
    query = sa.select(sa.func.count()).where(
        contests.c.opponent_id == opponent_id,
        (contests.c.host_id == host_id) | contests.c.host_id.is_(None),
        contests.c.challenged_at > since,
        ~entered,
    )
    return await conn.scalar(query) or 0
