"""Each club's fixture, and the roll of its winners."""

import sqlalchemy as sa

from bot.model.fixtures import Fixture
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection, insert
from bot.storage.schema import columns_of, entrants, fixtures, tournaments

_FIXTURE = sa.select(*columns_of(fixtures, Fixture._fields))


async def get(conn: Connection, club_id: int) -> Fixture | None:
    row = (await conn.execute(_FIXTURE.where(fixtures.c.club_id == club_id))).first()
    return Fixture(*row) if row else None


async def put(conn: Connection, fixture: Fixture) -> None:
    statement = insert(conn, fixtures).values(**fixture._asdict())
    await conn.execute(statement.on_conflict_do_update(index_elements=["club_id"], set_=fixture._asdict()))


async def hosted_by(conn: Connection, member_id: int) -> list[Fixture]:
    return [Fixture(*row) for row in await conn.execute(_FIXTURE.where(fixtures.c.host_id == member_id))]


async def forget_names(conn: Connection, host_id: int) -> None:
    """Clear the names of the fixtures that this member set up."""
    await conn.execute(fixtures.update().where(fixtures.c.host_id == host_id).values(name=None))


async def winners(conn: Connection, club_id: int) -> list[tuple[float, int | None]]:
    """Return the start and the champion of each night, newest first. An erased champion is None.

    Excluded members are left out.
    """
    listed = entrants.c.member_id.is_(None) | entrants.c.member_id.not_in(excluded_from(club_id))
    query = sa.select(tournaments.c.starts_at, entrants.c.member_id).join(entrants)
    query = query.where(tournaments.c.club_id == club_id, tournaments.c.weekly, entrants.c.champion, listed)
    found = await conn.execute(query.order_by(tournaments.c.id.desc(), entrants.c.id))
    return [(start, member_id) for start, member_id in found]
