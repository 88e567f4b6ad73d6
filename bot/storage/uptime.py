"""When each shard was last reachable, its recent outages, and the contests that they paused."""

import sqlalchemy as sa

from bot.model.uptime import Outage, Shards
from bot.storage.database import Connection, insert
from bot.storage.schema import clubs, heartbeats, outages, pauses


def served_by(shards: Shards, club_id: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    """Match the clubs that these shards serve.

    Discord picks a server's shard by its id, and sends the events of any place that lacks the bot to shard 0.
    """
    if shards.share == 1:
        return sa.true()
    club = clubs.alias()
    shard = sa.select(club.c.id // 2**22 % shards.total).where(club.c.id == club_id, club.c.installed)
    return sa.func.coalesce(shard.scalar_subquery(), 0).in_(shards.ids)


async def last_seen(conn: Connection, shards: Shards) -> float | None:
    """Return when all of these shards were last reachable or, if they have no heartbeat yet, when any shard was."""
    theirs = (heartbeats.c.total == shards.total) & heartbeats.c.shard.in_(shards.ids)
    seen = heartbeats.c.seen_at
    found: float | None = await conn.scalar(
        sa.select(sa.func.coalesce(sa.func.min(seen).filter(theirs), sa.func.max(seen)))
    )
    return found


async def beat(conn: Connection, shards: Shards, now: float) -> None:
    statement = insert(conn, heartbeats).values(
        [{"shard": n, "total": shards.total, "seen_at": now} for n in shards.ids]
    )
    await conn.execute(
        statement.on_conflict_do_update(index_elements=["shard"], set_={"total": shards.total, "seen_at": now})
    )


async def forget_other_layouts(conn: Connection, shards: Shards) -> None:
    """Delete heartbeats from another number of shards, or a return to that number would look like an outage."""
    await conn.execute(heartbeats.delete().where(heartbeats.c.total != shards.total))


async def add_outage(conn: Connection, shards: Shards, outage: Outage, forget_before: float) -> list[Outage]:
    """Store an outage and delete old ones. Return these shards' stored outages, this one included."""
    theirs = outages.c.shard == shards.ids[0]
    await conn.execute(outages.delete().where(theirs, outages.c.ended_at < forget_before))
    await conn.execute(insert(conn, outages).values(shard=shards.ids[0], **outage._asdict()).on_conflict_do_nothing())
    found = await conn.execute(sa.select(outages.c.began_at, outages.c.ended_at).where(theirs))
    return [Outage(*row) for row in found]


async def add_pause(conn: Connection, contest_id: int, pause: Outage) -> None:
    await conn.execute(pauses.insert().values(contest_id=contest_id, **pause._asdict()))


async def pauses_of(conn: Connection, contest_id: int) -> list[Outage]:
    query = sa.select(pauses.c.began_at, pauses.c.ended_at).where(pauses.c.contest_id == contest_id)
    return [Outage(*row) for row in await conn.execute(query)]
