"""Counts of each member's recent public replies in a club."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.storage import clubs
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, post_counts


class PostCount(NamedTuple):
    club_id: int
    member_id: int
    since: float
    posts: int


_COUNT = sa.select(*columns_of(post_counts, PostCount._fields))
_GET = Prepared(lambda club, member: _COUNT.where(post_counts.c.club_id == club, post_counts.c.member_id == member))
_PUT = Prepared(
    lambda insert, **count: (
        insert(post_counts).values(count).on_conflict_do_update(index_elements=["club_id", "member_id"], set_=count)
    ),
    *PostCount._fields,
)


async def get(conn: Connection, club_id: int, member_id: int) -> PostCount | None:
    row = await _GET.first(conn, club_id, member_id)
    return PostCount(*row) if row else None


async def put(conn: Connection, count: PostCount) -> None:
    await clubs.ensure(conn, count.club_id)
    await _PUT.run(conn, *count)


async def of_member(conn: Connection, member_id: int) -> list[PostCount]:
    return [PostCount(*row) for row in await conn.execute(_COUNT.where(post_counts.c.member_id == member_id))]


async def forget(conn: Connection, member_id: int) -> None:
    await conn.execute(post_counts.delete().where(post_counts.c.member_id == member_id))
