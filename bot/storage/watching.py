"""Which rounds a manager may watch."""

import sqlalchemy as sa

from bot.model.contests import State
from bot.model.rounds import Round
from bot.storage.database import Connection
from bot.storage.rounds import ROUND
from bot.storage.schema import contests, rounds


async def watchable(conn: Connection, club_id: int, member_id: int, limit: int) -> list[Round]:
    """Return a member's latest rounds that a manager may watch, which are in the club's contests that are over."""
    query = sa.select(*ROUND).join(contests).where(rounds.c.club_id == club_id, rounds.c.member_id == member_id)
    query = query.where(contests.c.state != State.OPEN, ~rounds.c.unwatchable)
    return [Round(*row) for row in await conn.execute(query.order_by(rounds.c.id.desc()).limit(limit))]


async def is_unwatchable(conn: Connection, round_id: int) -> bool:
    return bool(await conn.scalar(sa.select(rounds.c.unwatchable).where(rounds.c.id == round_id)))


async def unwatchable_of(conn: Connection, member_id: int) -> list[int]:
    query = sa.select(rounds.c.id).where(rounds.c.member_id == member_id, rounds.c.unwatchable)
    return list(await conn.scalars(query.order_by(rounds.c.id)))
