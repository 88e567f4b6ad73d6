"""The duels that wait for their opponent, and the pings that duels have sent."""

from typing import Any

import sqlalchemy as sa

from bot.model.contests import Contest, State
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, contests, rounds, spent_attempts


def _waiting(club: int, member: int, now: float) -> sa.Select[*tuple[Any, ...]]:
    tried = [
        sa.exists().where(table.c.contest_id == contests.c.id, table.c.member_id == member)
        for table in (rounds, spent_attempts)
    ]
    query = sa.select(*columns_of(contests, Contest._fields)).where(
        contests.c.opponent_id == member,
        contests.c.club_id == club,
        contests.c.state == State.OPEN,
        contests.c.closes_at > now,
        ~sa.or_(*tried),
    )
    return query.order_by(contests.c.closes_at, contests.c.id)


_WAITING = Prepared(_waiting)


async def waiting_for(conn: Connection, club_id: int, member_id: int, now: float) -> list[Contest]:
    """Return the duels to which a member was challenged and which they can still enter, the first to close first."""
    return [Contest(*row) for row in await _WAITING.all(conn, club_id, member_id, now)]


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
