"""Live cards: public messages that a job keeps up to date. Changes are gathered, and a channel's edits are spaced."""

from bot.model.announcements import CardMessage
from bot.model.jobs import Topic
from bot.services.context import Context, Transaction
from bot.storage import jobs, live_cards
from bot.storage.database import Connection

EDIT_GAP_SECONDS = 2.0
"""The least time between two edits in a channel. Discord allows three edits of old messages in six seconds."""


async def mark_stale(tx: Transaction, topic: Topic) -> None:
    """Have a topic's live card edited soon, because what it shows may have changed. Without a card, do nothing."""
    if message := await live_cards.get(tx.conn, topic):
        await jobs.schedule(tx.conn, topic, await _turn_at(tx.conn, message))


async def find(ctx: Context, topic: Topic) -> CardMessage | None:
    async with ctx.db.read() as conn:
        return await live_cards.get(conn, topic)


async def find_in_order(ctx: Context, topic: Topic) -> CardMessage | None:
    """Find a card for the job that edits it, without overtaking the club's earlier jobs."""
    async with ctx.in_job_order(topic):
        return await find(ctx, topic)


async def of_message(ctx: Context, message_id: int) -> tuple[Topic, str] | None:
    """The topic whose live card this message is, and the digest of what it shows."""
    async with ctx.db.read() as conn:
        return await live_cards.of_message(conn, message_id)


async def postponed_until(ctx: Context, message: CardMessage) -> float | None:
    """When the card's job is due again, or None if its channel may have an edit now."""
    async with ctx.db.read() as conn:
        turn_at = await _turn_at(conn, message)
    return None if ctx.clock() >= turn_at else turn_at


async def _turn_at(conn: Connection, message: CardMessage) -> float:
    """When a card's channel may next have an edit, less up to 10 ms the older the card's own last edit is.

    Jobs start in the order in which they fall due, so the card with the oldest edit goes first.
    """
    last_edit = await live_cards.last_edit_in(conn, message.channel_id)
    return last_edit + EDIT_GAP_SECONDS - min(0.01, (last_edit - message.edited_at) / 100_000)


async def adopt(ctx: Context, topic: Topic, message: CardMessage) -> CardMessage | None:
    """Store a message as its topic's live card. If it replaces another message, return that one."""
    assert topic.club_id is not None
    async with ctx.write(topic.club_id) as tx:
        before = await live_cards.get(tx.conn, topic)
        if before and before.message_id == message.message_id:
            # The reply to a press is outside the channel's limit, so it delays no other card's edit.
            message, before = message._replace(edited_at=before.edited_at), None
        await live_cards.put(tx.conn, topic, message)
        await mark_stale(tx, topic)  # something may have changed while the message was on its way
    return before


async def note_edit(ctx: Context, topic: Topic, edited: CardMessage) -> None:
    async with ctx.db.write_one() as conn:
        await live_cards.note_edit(conn, topic, edited._replace(edited_at=ctx.clock()))


async def forget(ctx: Context, topic: Topic, deleted: CardMessage) -> None:
    async with ctx.db.write_one() as conn:
        await live_cards.forget(conn, topic, deleted.message_id)
