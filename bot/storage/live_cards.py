"""Where each live card is, and what it shows."""

import sqlalchemy as sa

from bot.model.jobs import LiveCard, Topic
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, live_cards

_GET = Prepared(
    lambda kind, subject: sa.select(*columns_of(live_cards, LiveCard._fields)).where(_about(Topic(kind, subject, None)))
)


def _about(topic: Topic) -> sa.ColumnElement[bool]:
    return (live_cards.c.kind == topic.kind) & (live_cards.c.subject_id == topic.subject_id)


async def get(conn: Connection, topic: Topic) -> LiveCard | None:
    row = await _GET.first(conn, topic.kind, topic.subject_id)
    return LiveCard(*row) if row else None


async def put(conn: Connection, topic: Topic, live_card: LiveCard) -> None:
    statement = insert(conn, live_cards).values(**topic._asdict(), **live_card._asdict())
    await conn.execute(statement.on_conflict_do_update(index_elements=["kind", "subject_id"], set_=live_card._asdict()))


async def note_edit(conn: Connection, topic: Topic, edited: LiveCard) -> None:
    """Unless another message has become the live card meanwhile."""
    same = _about(topic) & (live_cards.c.message_id == edited.message_id)
    await conn.execute(live_cards.update().where(same).values(digest=edited.digest, edited_at=edited.edited_at))


async def forget(conn: Connection, topic: Topic, message_id: int) -> None:
    await conn.execute(live_cards.delete().where(_about(topic), live_cards.c.message_id == message_id))
