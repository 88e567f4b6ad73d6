"""Closing a season when its last day closes, and recounting it when its results change."""

from bot.model.events import ContestClosed, TablesChanged
from bot.model.jobs import Job, JobKind, Topic
from bot.model.seasons import last_day, month_of
from bot.services.context import Context, Transaction, Wiring
from bot.services.seasons import announcing, honours, role, titles
from bot.storage import clubs, jobs, seasons

_DUE_AFTER_UPGRADE = 0.0
"""The due time that marks a club whose play predates seasons.

Its job closes the past seasons without announcing them.
"""
_ZONES_APART = 27 * 3600
"""A change of time zone moves a month's end by fewer seconds than this."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestClosed, _follow_daily)
    wiring.subscribe(TablesChanged, _follow_tables)
    wiring.online_jobs[JobKind.CLOSE_SEASON] = _close_on_time
    honours.wire(wiring)


async def _bring_forward(tx: Transaction, club_id: int, at: float) -> None:
    """Make the club's closing job due no later than `at`. The job works out its own next time."""
    due_at = await seasons.closing_due(tx.conn, club_id)
    await jobs.schedule(
        tx.conn, Topic(JobKind.CLOSE_SEASON, club_id, club_id), at if due_at is None else min(at, due_at)
    )


async def _close_next(tx: Transaction, club_id: int, *, announce: bool) -> float | None:
    """Close the oldest open season if it is over. Returns when to check again, which is now if one was closed."""
    if (month := await seasons.next_to_close(tx.conn, club_id)) is None:
        return None
    if tx.now < (closes_at := await titles.closes_at(tx.conn, club_id, month)):
        today = await clubs.today(tx.conn, club_id, tx.now)
        return closes_at if today.date >= last_day(month) else max(today.ends_at, closes_at - _ZONES_APART)
    if await seasons.has_open_daily(tx.conn, club_id, month):
        return None  # that daily is about to close, and its event will call this again
    await titles.award(tx, club_id, month)
    if announce:
        await announcing.queue(tx, club_id, month)
    return tx.now


async def _follow_daily(tx: Transaction, event: ContestClosed) -> None:
    club_id, day = event.contest.club_id, event.contest.day
    if day is None:
        return
    if await seasons.get(tx.conn, club_id, month_of(day)):  # a result was voided or restored
        await titles.award(tx, club_id, month_of(day))
        await announcing.mark_stale(tx, club_id, month_of(day))
    elif await seasons.closing_due(tx.conn, club_id) == _DUE_AFTER_UPGRADE:
        await _bring_forward(tx, club_id, _DUE_AFTER_UPGRADE)
    elif again_at := await _close_next(tx, club_id, announce=True):
        await _bring_forward(tx, club_id, again_at)


async def _follow_tables(tx: Transaction, event: TablesChanged) -> None:
    """Recount every closed season, since the event does not say whose results came or went."""
    club_id = event.club_id
    if closed := await seasons.of_club(tx.conn, club_id):
        await _bring_forward(tx, club_id, tx.now)
    for season in closed:
        await announcing.mark_stale(tx, club_id, season.month)
    if await seasons.holders(tx.conn, club_id):
        await role.queue(tx, club_id)


async def _close_on_time(ctx: Context, job: Job) -> float | None:
    club_id = job.topic.subject_id
    async with ctx.db.read() as conn:
        upgraded = await seasons.closing_due(conn, club_id) == _DUE_AFTER_UPGRADE
    await titles.recount(ctx, club_id)
    while True:
        async with ctx.write(club_id) as tx:
            again_at = await _close_next(tx, club_id, announce=not upgraded)
        if again_at != tx.now:
            break
    if upgraded:
        await honours.award_for_the_past(ctx, club_id)
    return again_at
