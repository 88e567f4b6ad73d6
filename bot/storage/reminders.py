"""Members' reminders."""

from typing import Unpack

import sqlalchemy as sa

from bot.model.reminders import Reminder, ReminderChanges
from bot.model.rounds import Kind
from bot.storage.database import Connection, insert
from bot.storage.schema import columns_of, members, reminders, rounds


async def _one(conn: Connection, where: sa.ColumnElement[bool]) -> Reminder | None:
    row = (await conn.execute(sa.select(*columns_of(reminders, Reminder._fields)).where(where))).first()
    return Reminder(*row) if row else None


async def of_member(conn: Connection, member_id: int) -> Reminder | None:
    return await _one(conn, reminders.c.member_id == member_id)


async def with_ticket(conn: Connection, ticket: int) -> Reminder | None:
    return await _one(conn, reminders.c.ticket == ticket)


async def add(conn: Connection, reminder: Reminder) -> None:
    await conn.execute(insert(conn, members).values(id=reminder.member_id).on_conflict_do_nothing())
    await conn.execute(reminders.insert().values(**reminder._asdict()))


async def change(conn: Connection, member_id: int, **values: Unpack[ReminderChanges]) -> None:
    """Update a member's reminder. It never adds a row, so it cannot bring back a member who has just been erased."""
    await conn.execute(reminders.update().where(reminders.c.member_id == member_id).values(**values))


async def answered(conn: Connection, reminder: Reminder) -> bool:
    """Return whether a reminder's member has begun a daily in its club since it was last sent."""
    since = sa.exists().where(
        rounds.c.member_id == reminder.member_id,
        rounds.c.club_id == reminder.club_id,
        rounds.c.kind == Kind.DAILY,
        rounds.c.started_at >= reminder.reminded_at,
    )
    return bool(await conn.scalar(sa.select(since)))
