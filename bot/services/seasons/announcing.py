"""Posting a season's result in the daily's channel, once. The post is then a live card, so a void corrects it."""

from datetime import date

from bot.model.jobs import JobKind, Topic
from bot.model.seasons import month_of
from bot.services import announcements, live_cards
from bot.services.announcements import Announcer
from bot.services.context import Context, Transaction
from bot.services.seasons import viewing
from bot.services.seasons.viewing import SeasonTable
from bot.storage import clubs, contests, seasons


async def _topic(tx: Transaction, club_id: int, month: date) -> Topic | None:
    """A season has no id of its own, so its topic has the id of its first daily."""
    daily_id = await seasons.first_daily_id(tx.conn, club_id, month)
    return Topic(JobKind.SEASON_POST, daily_id, club_id) if daily_id else None


async def queue(tx: Transaction, club_id: int, month: date) -> None:
    if topic := await _topic(tx, club_id, month):
        await announcements.queue(tx, topic)


async def mark_stale(tx: Transaction, club_id: int, month: date) -> None:
    if topic := await _topic(tx, club_id, month):
        await live_cards.mark_stale(tx, topic)


async def table(ctx: Context, club_id: int, first_daily_id: int) -> SeasonTable:
    async with ctx.db.read() as conn:
        daily = await contests.get(conn, first_daily_id)
    assert daily is not None and daily.day is not None
    return await viewing.table(ctx, club_id, month_of(daily.day))


async def post_result(ctx: Context, about: Topic, announcer: Announcer[SeasonTable]) -> float | None:
    """Post a season's result, unless nobody won it or another month has gone by."""
    async with ctx.db.read() as conn:
        club = await clubs.get(conn, about.club_id or 0)
    if club.channel_id is None or club.removed_at is not None:
        return None
    found = await table(ctx, club.id, about.subject_id)
    if not (found.is_last_month and found.season and found.season.champions):
        return None
    return announcer.retry_at(await announcer.post(club.channel_id, found, live_card=about))
