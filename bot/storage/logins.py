"""Recent gateway logins."""

import sqlalchemy as sa

from bot.storage.database import Connection, insert
from bot.storage.schema import logins


async def since(conn: Connection, shard: int, start: float) -> list[float]:
    return list(await conn.scalars(sa.select(logins.c.at).where(logins.c.shard == shard, logins.c.at > start)))


async def record(conn: Connection, shard: int, now: float, forget_before: float) -> None:
    await conn.execute(logins.delete().where(logins.c.at < forget_before))
    await conn.execute(insert(conn, logins).values(shard=shard, at=now).on_conflict_do_nothing())
