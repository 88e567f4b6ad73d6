"""Which message is each topic's live card, and what it shows."""

import sqlalchemy as sa

from bot.model.announcements import CardMessage
from bot.model.jobs import Topic
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, live_cards

_GET = Prepared(
    lambda kind, subject: sa.select(*columns_of(live_cards, CardMessage._fields)).where(
        _about(Topic(kind, subject, None))
    )
)
_OF_MESSAGE = Prepared(
    lambda message: sa.select(*columns_of(live_cards, (*Topic._fields, "digest"))).where(
        live_cards.c.message_id == message
    )
)
_LAST_EDIT = Prepared(
    lambda channel: (
        sa.select(live_cards.c.edited_at)
        .where(live_cards.c.channel_id == channel)
        .order_by(live_cards.c.edited_at.desc())
        .limit(1)
    )
)


def _about(topic: Topic) -> sa.ColumnElement[bool]:
    return (live_cards.c.kind == topic.kind) & (live_cards.c.subject_id == topic.subject_id)


async def get(conn: Connection, topic: Topic) -> CardMessage | None:
    row = await _GET.first(conn, topic.kind, topic.subject_id)
    return CardMessage(*row) if row else None


async def of_message(conn: Connection, message_id: int) -> tuple[Topic, str] | None:
    """The topic whose live card this message is, and the digest of what it shows."""
    row = await _OF_MESSAGE.first(conn, message_id)
    return (Topic(*row[:-1]), row[-1]) if row else None


async def last_edit_in(conn: Connection, channel_id: int) -> float:
    """When any live card in a channel was last posted or edited."""
    row = await _LAST_EDIT.first(conn, channel_id)
    return row[0] if row else 0


async def put(conn: Connection, topic: Topic, message: CardMessage) -> None:
    statement = insert(conn, live_cards).values(**topic._asdict(), **message._asdict())
    await conn.execute(statement.on_conflict_do_update(index_elements=["kind", "subject_id"], set_=message._asdict()))


async def note_edit(conn: Connection, topic: Topic, edited: CardMessage) -> None:
    """Store what a live card now shows, unless another message has become the live card meanwhile."""
    same = _about(topic) & (live_cards.c.message_id == edited.message_id)
    await conn.execute(live_cards.update().where(same).values(**edited._asdict()))


async def forget(conn: Connection, topic: Topic, message_id: int) -> None:
    await conn.execute(live_cards.delete().where(_about(topic), live_cards.c.message_id == message_id))
