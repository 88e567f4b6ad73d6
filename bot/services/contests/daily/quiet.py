"""Pausing the daily post in a club where nobody plays, and bringing it back."""

from datetime import date

from bot.model.clubs import QUIET_DAYS, Club
from bot.model.events import RoundSettled
from bot.model.jobs import JobKind, Topic
from bot.services import announcements
from bot.services.context import Transaction
from bot.storage import clubs, days
from bot.storage.database import Connection


async def is_quiet(conn: Connection, club: Club, today: date) -> bool:
    """Whether nothing was played in a club during its channel's last `QUIET_DAYS` dailies.

    Dailies are counted, and not days, so that the bot's own downtime pauses nothing.
    """
    earliest = club.first_day and await days.nth_latest(conn, club.id, QUIET_DAYS, club.first_day, today)
    if not earliest or await days.any_entered(conn, club.id, earliest[0]):  # the usual case, and the quicker query
        return False
    return (await clubs.last_played(conn, club.id) or 0) < earliest[1]


async def resume(tx: Transaction, event: RoundSettled) -> None:
    """Post today's card in a paused club, now that someone has played a daily to its end."""
    round_ = event.round
    ended = round_.day and round_.ended_at is not None and event.before.ended_at is None
    if ended and (await clubs.get(tx.conn, round_.club_id)).post_paused:
        await clubs.change(tx.conn, round_.club_id, post_paused=False, posted_day=None)
        await announcements.queue(tx, Topic(JobKind.DAILY_POST, round_.club_id, round_.club_id))
