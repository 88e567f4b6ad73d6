"""The state of each topic's latest post."""

import sqlalchemy as sa

from bot.model.announcements import CHANNEL_FAILURES, Announcement, PostState
from bot.model.jobs import JobKind, Topic
from bot.storage.database import Connection, insert
from bot.storage.schema import announcements, columns_of


def _about(topic: Topic) -> sa.ColumnElement[bool]:
    return (announcements.c.kind == topic.kind) & (announcements.c.subject_id == topic.subject_id)


async def get(conn: Connection, topic: Topic, edition: str) -> Announcement:
    """The post of this edition, which is pending unless it has been tried."""
    query = sa.select(*columns_of(announcements, Announcement._fields))
    row = (await conn.execute(query.where(_about(topic), announcements.c.edition == edition))).first()
    return Announcement(*row) if row else Announcement(edition)


async def put(conn: Connection, topic: Topic, post: Announcement) -> None:
    """Store a post in place of the topic's earlier one."""
    statement = insert(conn, announcements).values(**topic._asdict(), **post._asdict())
    await conn.execute(statement.on_conflict_do_update(index_elements=["kind", "subject_id"], set_=post._asdict()))


async def forget_if_settled(conn: Connection, topic: Topic) -> None:
    settled = announcements.c.state.in_((PostState.SENT, PostState.FAILED))
    await conn.execute(announcements.delete().where(_about(topic), settled))


async def refused(conn: Connection, club_id: int) -> list[Topic]:
    """The topics whose latest post Discord refused, or whose channel was gone. A greeting is tried only once."""
    query = sa.select(*columns_of(announcements, Topic._fields)).where(
        announcements.c.club_id == club_id,
        announcements.c.failure.in_(CHANNEL_FAILURES),
        announcements.c.kind != JobKind.GREETING,
    )
    return [Topic(*row) for row in await conn.execute(query)]
