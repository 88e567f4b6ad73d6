"""Setting a reminder, switching it on and stopping it.

A member may act from any club, so each transaction here and in `sending` is locked by the member's id.
"""

import secrets
from collections.abc import Awaitable, Callable

from bot.model.announcements import Undelivered
from bot.model.jobs import JobKind, Topic
from bot.model.refusals import NotOnOffer
from bot.model.refusals.reminders import DmFailed, DmsClosed, NoSharedServer, TriedJustNow
from bot.model.reminders import DMS_CLOSED, HOURS, NO_SHARED_SERVER, Origin, Reminder, Status
from bot.services.clubs import zones
from bot.services.context import Context, Transaction
from bot.storage import clubs, jobs, reminders
from bot.storage.database import Connection

BETWEEN_TESTS = 60.0
"""The least seconds between test DMs. Each DM that Discord refuses counts towards a ban of the bot's address."""
_TEST_HOLDS = 24 * 3600.0
"""The seconds after a delivered test DM in which switching the reminder off and on sends no other."""


async def current(ctx: Context, member_id: int, origin: Origin) -> Reminder:
    """The member's reminder, or the default that they would get here. Nothing is stored."""
    async with ctx.db.read() as conn:
        return await reminders.of_member(conn, member_id) or await _default(conn, member_id, origin, ctx.clock())


async def set_hour(ctx: Context, member_id: int, origin: Origin, hour: int) -> None:
    if hour not in HOURS:
        raise NotOnOffer
    async with ctx.write(member_id) as tx:
        reminder = await _stored(tx, member_id, origin)
        await reminders.change(tx.conn, member_id, hour=hour)
        await _schedule(tx, reminder._replace(hour=hour))


async def set_zone(ctx: Context, member_id: int, origin: Origin, place: str) -> None:
    if (zone := zones.find_zone(place)) is None:
        raise NotOnOffer
    async with ctx.write(member_id) as tx:
        reminder = await _stored(tx, member_id, origin)
        await reminders.change(tx.conn, member_id, zone=zone)
        await _schedule(tx, reminder._replace(zone=zone))


async def switch_on(
    ctx: Context, member_id: int, origin: Origin, send_test: Callable[[Reminder], Awaitable[int]]
) -> None:
    """Switch a member's reminder on for this club, or move it here.

    `send_test` sends a test DM and returns its channel's id, or raises `Undelivered`.
    """
    async with ctx.write(member_id) as tx:
        reminder = await _stored(tx, member_id, origin)
        if reminder.on or (reminder.dm_channel_id and tx.now < reminder.tested_at + _TEST_HOLDS):
            await _begin(tx, reminder, origin)
            return
        if tx.now < reminder.tested_at + BETWEEN_TESTS:
            raise TriedJustNow(reminder.tested_at + BETWEEN_TESTS)
        await reminders.change(tx.conn, member_id, status=Status.TESTING, tested_at=tx.now, dm_channel_id=None)
    try:
        dm_channel_id = await send_test(reminder)
    except Undelivered as undelivered:
        raise refusal_of(undelivered) from undelivered
    async with ctx.write(member_id) as tx:
        await reminders.change(tx.conn, member_id, dm_channel_id=dm_channel_id)
        tested = await reminders.of_member(tx.conn, member_id)
        if tested and tested.status is Status.TESTING:  # the member may have stopped it or erased their data meanwhile
            await _begin(tx, tested, origin)


def refusal_of(undelivered: Undelivered) -> DmsClosed | NoSharedServer | DmFailed:
    if undelivered.code == DMS_CLOSED:
        return DmsClosed()
    return NoSharedServer() if undelivered.code == NO_SHARED_SERVER else DmFailed()


async def stop(ctx: Context, member_id: int) -> None:
    """Switch a member's reminder off. Its job then finds no ticket, and is deleted."""
    async with ctx.write(member_id) as tx:
        await reminders.change(tx.conn, member_id, status=Status.OFF, ticket=None)


async def _default(conn: Connection, member_id: int, origin: Origin, now: float) -> Reminder:
    return Reminder(member_id, *origin, zone=(await clubs.today(conn, origin.club_id, now)).zone)


async def _stored(tx: Transaction, member_id: int, origin: Origin) -> Reminder:
    reminder = await reminders.of_member(tx.conn, member_id)
    if reminder is None:
        reminder = await _default(tx.conn, member_id, origin, tx.now)
        await clubs.ensure(tx.conn, origin.club_id)
        await reminders.add(tx.conn, reminder)
    return reminder


async def _begin(tx: Transaction, reminder: Reminder, origin: Origin) -> None:
    """Switch a reminder on and schedule it.

    A job cannot change its club, so a reminder that moves gets a new ticket.
    """
    await clubs.ensure(tx.conn, origin.club_id)
    await reminders.change(tx.conn, reminder.member_id, **origin._asdict())
    if reminder.on and reminder.club_id == origin.club_id:
        return
    ticket = secrets.randbits(63)
    await reminders.change(tx.conn, reminder.member_id, status=Status.ON, ticket=ticket, on_since=tx.now, ignored=0)
    await _schedule(tx, reminder._replace(club_id=origin.club_id, ticket=ticket))


async def _schedule(tx: Transaction, reminder: Reminder) -> None:
    if reminder.ticket is not None:
        topic = Topic(JobKind.REMINDER, reminder.ticket, reminder.club_id)
        await jobs.schedule(tx.conn, topic, reminder.next_due(tx.now))
