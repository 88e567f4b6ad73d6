"""Posting each day's card in a club's channel, once."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.model.announcements import Announcement, PostFailure, PostState
from bot.model.calendar import Schedule, day_at, moment_of, start_of
from bot.model.clubs import Club
from bot.model.contests import Contest
from bot.model.jobs import JobKind, Topic
from bot.services import job_runner, live_cards
from bot.services.announcements import Announcer
from bot.services.contests.daily import cards, dealing, news, quiet
from bot.services.context import Context, Transaction
from bot.storage import clubs

_LOOK_AGAIN = 3600.0
_UPGRADED = date(1970, 1, 1)
"""The `posted_day` of a club from format 0001, which kept only the time of its last try."""


def topic(club_id: int) -> Topic:
    return Topic(JobKind.DAILY_POST, club_id, club_id)


def next_at(club: Club, schedules: Sequence[Schedule], now: float) -> float:
    """When the next card is due. A time that has passed means at once."""
    today = day_at(schedules, now)
    if club.posted_day is None:
        return now
    posted = club.posted_day >= today.date
    if club.posted_day == _UPGRADED and club.post_failure is not PostFailure.UNREACHABLE:
        posted = (club.post_tried_at or 0) >= start_of(schedules, now)
    return moment_of(schedules, today.ends_at if posted else now, club.post_minute)


async def post_card(ctx: Context, about: Topic, announcer: Announcer[cards.DayCard | None]) -> float | None:
    """Post today's card if it is due, and return when the next one is. A day that was missed is not made up.

    In a club that has gone quiet, the post has no card, and says that the cards are paused.
    """
    club_id, now = about.subject_id, ctx.clock()
    await job_runner.run_urgent_jobs(ctx, club_id)
    async with ctx.db.read() as conn:
        club, schedules = await clubs.get(conn, club_id), await clubs.schedules_of(conn, club_id)
    if club.channel_id is None or club.post_paused:
        return None
    if club.removed_at is not None:  # wait until the bot is added back, or the club is deleted
        return now + _LOOK_AGAIN
    if now < (due_at := next_at(club, schedules, now)):
        return due_at
    today = day_at(schedules, now)
    async with ctx.db.read() as conn:
        is_quiet = await quiet.is_quiet(conn, club, today.date)
    if is_quiet:
        return await _pause(ctx, club, today.date, announcer)
    daily = await dealing.with_todays(ctx, club_id, _itself)
    if daily.day != today.date:  # midnight came meanwhile
        return now
    card_topic = cards.topic(club_id, daily.id)
    # The role is pinged by a card that is on schedule or is its channel's first, but never twice in a day.
    pings = await live_cards.find(ctx, card_topic) is None and (club.posted_day is not None or club.first_day is None)
    await news.write(ctx, club_id)
    card = await cards.view(ctx, club_id, daily.id)
    card = card._replace(first=card.first or club.first_day is None, pings_role=pings)
    post = await announcer.post(club.channel_id, card, edition=f"{daily.day} {club.channel_id}", live_card=card_topic)
    await _note(ctx, club, daily, post)
    return announcer.retry_at(post) or next_at(club._replace(posted_day=today.date), schedules, now)


async def _pause(ctx: Context, club: Club, today: date, announcer: Announcer[cards.DayCard | None]) -> float | None:
    """Say that the cards are paused, and pause them unless someone has played or saved a channel meanwhile."""
    edition = f"paused {club.posted_day} {club.channel_id}"
    if not (post := await announcer.post(club.channel_id or 0, None, edition=edition)).settled:
        return announcer.retry_at(post)
    async with ctx.write(club.id) as tx:
        if not await quiet.is_quiet(tx.conn, await clubs.get(tx.conn, club.id), today):
            return tx.now
        await clubs.change(tx.conn, club.id, post_paused=True)
    return None


async def _itself(_tx: Transaction, daily: Contest) -> Contest:
    return daily


async def _note(ctx: Context, club: Club, daily: Contest, post: Announcement) -> None:
    """Record how the post fared, for `/golf-admin status` and for the time of the next one."""
    async with ctx.write(club.id) as tx:
        if (await clubs.get(tx.conn, club.id)).channel_id != club.channel_id:
            return  # a manager moved the post while it was on its way
        change = partial(clubs.change, tx.conn, club.id)
        await change(post_tried_at=tx.now, post_failure=post.failure, post_error_code=post.error_code)
        if post.state is PostState.SENT:
            await change(first_day=club.first_day or daily.day)
        if post.settled:
            await change(posted_day=daily.day)
