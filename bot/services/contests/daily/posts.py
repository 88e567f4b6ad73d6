"""Posting each day's card in a club's channel, once."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from typing import NamedTuple

from bot.model.calendar import Schedule, day_at, moment_of, start_of
from bot.model.clubs import Club, PostFailure, Undelivered
from bot.model.contests import Contest
from bot.model.jobs import NONCE_LIFE, Job, JobKind, LiveCard, Topic
from bot.services import job_runner, live_cards
from bot.services.contests.daily import cards, dealing
from bot.services.context import Context, Transaction
from bot.storage import clubs, jobs

_RETRY, _LOOK_AGAIN = 60.0, 3600.0
_UPGRADED = date(1970, 1, 1)
"""The `posted_day` of a club from format 0001, which kept only the time of its last try."""


class Post(NamedTuple):
    card: cards.DayCard
    channel_id: int
    resent: bool
    """Discord may answer with the message of an earlier try, which shows what was true then."""
    before: LiveCard | None
    """The card that today has had already, in this channel or the club's last."""
    calls: bool
    """It pings the club's role: it is on schedule, or a channel's first, and not a second go at the day."""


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


async def publish(ctx: Context, job: Job, send: Callable[[Post], Awaitable[object]]) -> float | None:
    """Post today's card if it is due, and return when the next one is. A day that was missed is not made up."""
    club_id, now = job.topic.subject_id, ctx.clock()
    await job_runner.catch_up(ctx, club_id)
    async with ctx.db.read() as conn:
        club, schedules = await clubs.get(conn, club_id), await clubs.schedules_of(conn, club_id)
    if club.channel_id is None:
        return None
    if club.removed_at is not None:  # until it is added back, or purged
        return now + _LOOK_AGAIN
    if now < (due_at := next_at(club, schedules, now)):
        return due_at
    today, daily = day_at(schedules, now), await dealing.with_todays(ctx, club_id, _itself)
    if daily.day != today.date:  # midnight came meanwhile
        return now
    before = await live_cards.find(ctx, cards.topic(club_id, daily.id))
    begun_at = job.begun_at if job.begun_at and day_at(schedules, job.begun_at) == today else None
    undelivered = None
    is_there = before is not None and before.channel_id == club.channel_id
    if not is_there and begun_at and now > begun_at + NONCE_LIFE:
        undelivered = Undelivered(PostFailure.INTERRUPTED)
    else:
        calls = before is None and (club.posted_day is not None or club.first_day is None)
        card = await _begin(ctx, club, daily, None if begun_at else job)
        try:
            await send(Post(card, club.channel_id, bool(begun_at or club.post_failure), before, calls))
        except Undelivered as failed:
            undelivered = failed
    await _note(ctx, club, daily, undelivered)
    if undelivered and not undelivered.lasting:
        return ctx.clock() + _RETRY
    return next_at(club._replace(posted_day=today.date), schedules, now)


async def _itself(_tx: Transaction, daily: Contest) -> Contest:
    return daily


async def _begin(ctx: Context, club: Club, daily: Contest, first_try: Job | None) -> cards.DayCard:
    if club.first_day is None:
        async with ctx.db.write_one() as conn:
            await clubs.change(conn, club.id, first_day=daily.day)
    card = await cards.view(ctx, club.id, daily.id)
    if first_try:
        async with ctx.db.write_one() as conn:
            await jobs.note_begun(conn, first_try.topic, ctx.clock())
    return card


async def _note(ctx: Context, club: Club, daily: Contest, undelivered: Undelivered | None) -> None:
    failure, code = (undelivered.failure, undelivered.code) if undelivered else (None, None)
    async with ctx.write(club.id) as tx:
        if (await clubs.get(tx.conn, club.id)).channel_id != club.channel_id:
            return  # a manager moved the post while it was on its way
        await clubs.change(tx.conn, club.id, post_tried_at=tx.now, post_failure=failure, post_error_code=code)
        if undelivered is None:
            await clubs.change(tx.conn, club.id, post_failure_told=False)
        else:  # a first card that failed has explained nothing
            await clubs.change(tx.conn, club.id, first_day=club.first_day)
        if undelivered is None or undelivered.lasting:
            await clubs.change(tx.conn, club.id, posted_day=daily.day)
