"""The job that sends a reminder.

If it cannot tell whether one arrived, it resends only while Discord would drop a repeat.
"""

from typing import NamedTuple

from bot.model.announcements import NONCE_SECONDS, PostState
from bot.model.calendar import Day
from bot.model.jobs import Topic
from bot.model.matches import Match
from bot.model.reminders import DMS_CLOSED, MAX_IGNORED, NO_SHARED_SERVER, Reminder, Status
from bot.model.streaks import Streak
from bot.services.announcements import Announcer
from bot.services.context import Context, Transaction
from bot.services.matches import scoring
from bot.services.standings import streaks
from bot.storage import clubs, contests, reminders, rounds
from bot.storage.database import Connection


class DueReminder(NamedTuple):
    """One day's reminder."""

    reminder: Reminder
    today: Day
    channel_id: int
    """The channel that the reminder links to, where the member can play."""
    streak: Streak
    daily_waits: bool
    """The member can still play today's daily. If not, the reminder is for a streak that is at risk."""
    next_at: float
    match: Match | None

    @property
    def last(self) -> bool:
        """Whether this reminder is the last, unless the member plays before `next_at`."""
        return self.reminder.ignored + 1 >= MAX_IGNORED


async def remind(ctx: Context, about: Topic, announcer: Announcer[DueReminder]) -> float | None:
    ticket = about.subject_id
    async with ctx.db.read() as conn:
        found = await reminders.with_ticket(conn, ticket)
    if found is None:
        return None
    last = await announcer.state_of(_edition(found))
    async with ctx.write(found.member_id) as tx:
        reminder = await reminders.with_ticket(tx.conn, ticket)
        if reminder is None or not await _stays_on(tx, reminder):
            return None
        if (send_at := reminder.send_at(tx.now)) > tx.now:
            return min(send_at, reminder.next_due(tx.now))
        due = await _claim(tx, reminder, unconfirmed=last.state is PostState.UNCONFIRMED)
    if due is None:
        return reminder.next_due(tx.now)
    assert reminder.dm_channel_id is not None
    post = await announcer.post(reminder.dm_channel_id, due, edition=_edition(due.reminder), optional=True)
    if not post.settled:
        return announcer.retry_at(post)
    # Only these refusals switch the reminder off. Any other may be the bot's fault, and counts as ignored.
    refused = post.error_code in (DMS_CLOSED, NO_SHARED_SERVER)
    async with ctx.write(found.member_id) as tx:
        if await reminders.with_ticket(tx.conn, ticket):
            await reminders.change(tx.conn, found.member_id, ignored=due.reminder.ignored + 1)
            if refused:
                await reminders.change(tx.conn, found.member_id, status=Status.REFUSED, ticket=None, dm_channel_id=None)
    return None if refused else due.next_at


def _edition(reminder: Reminder) -> str:
    return f"{reminder.reminded_at:.0f}"


async def _stays_on(tx: Transaction, reminder: Reminder) -> bool:
    """Whether a reminder stays on.

    It is switched off once ignored too often, or if its server has since removed the bot.
    """
    removed_at = (await clubs.get(tx.conn, reminder.club_id)).removed_at
    if removed_at is not None and removed_at > reminder.on_since:
        status = Status.BOT_REMOVED
    elif await _ignored(tx.conn, reminder) >= MAX_IGNORED and tx.now >= reminder.quiet_until:
        status = Status.IGNORED
    else:
        return True
    await reminders.change(tx.conn, reminder.member_id, status=status, ticket=None)
    return False


async def _ignored(conn: Connection, reminder: Reminder) -> int:
    return 0 if await reminders.answered(conn, reminder) else reminder.ignored


async def _claim(tx: Transaction, reminder: Reminder, *, unconfirmed: bool) -> DueReminder | None:
    """Today's reminder, if it should go now. It is recorded before it is sent, so that a crash cannot repeat it."""
    conn, now, member_id, club_id = tx.conn, tx.now, reminder.member_id, reminder.club_id
    today = await clubs.today(conn, club_id, reminder.last_due(now))
    if now >= today.ends_at:
        return None
    streak = await streaks.of_member(conn, club_id, member_id, today.date)
    daily_waits = await _daily_waits(conn, reminder, today)
    if not (daily_waits or streak.at_risk):
        return None
    if not (unconfirmed and now < reminder.reminded_at + NONCE_SECONDS):
        if now < reminder.quiet_until:
            return None
        ignored, quiet_until = await _ignored(conn, reminder), max(today.ends_at, reminder.next_midnight(now))
        await reminders.change(conn, member_id, reminded_at=now, quiet_until=quiet_until, ignored=ignored)
        reminder = reminder._replace(reminded_at=now, ignored=ignored)
    club = await clubs.get(conn, club_id)
    channel_id = club.channel_id if club.channel_id and not club.post_failure else reminder.channel_id
    match = await scoring.of_member(conn, club_id, member_id, today.date, today.date)
    return DueReminder(reminder, today, channel_id, streak, daily_waits, reminder.next_due(now), match)


async def _daily_waits(conn: Connection, reminder: Reminder, today: Day) -> bool:
    """Whether the member can still begin that day's daily, or has left it in mid-hole."""
    if (daily := await contests.daily(conn, reminder.club_id, today.date)) is None:
        return True
    if attempt := await rounds.attempt(conn, daily.id, reminder.member_id):
        return attempt.ended_at is None and not attempt.final
    return not await contests.is_spent(conn, daily.id, reminder.member_id)
