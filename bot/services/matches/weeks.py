"""The job that pairs a club when its week begins, and stores each match's result when the week is over."""

from bot.model.calendar import week_of
from bot.model.events import ContestClosed, ExcuseChanged, MatchSettled, RoundSettled, TablesChanged
from bot.model.jobs import Job, JobKind, Topic
from bot.model.rounds import Kind
from bot.services.context import Context, Transaction, Wiring
from bot.services.matches import pairing, scoring, viewing
from bot.storage import clubs, excuses, jobs, matches

_MATCHES_PER_WRITE = 10


def wire(wiring: Wiring) -> None:
    wiring.opponents[Kind.DAILY] = pairing.opponent_in_daily
    wiring.exporters["matches"] = viewing.exported
    wiring.online_jobs[JobKind.MATCHES] = _run_job
    wiring.subscribe(ContestClosed, _follow_daily)
    wiring.subscribe(RoundSettled, _follow_void)
    wiring.subscribe(ExcuseChanged, _follow_excuse)


def _topic(club_id: int) -> Topic:
    return Topic(JobKind.MATCHES, club_id, club_id)


async def _queue(tx: Transaction, club_id: int) -> None:
    await jobs.schedule(tx.conn, _topic(club_id), tx.now)


async def switch(tx: Transaction, club_id: int, *, on: bool) -> None:
    """Turn a club's matches on or off. Turning them off ends this week's with no result."""
    await clubs.change(tx.conn, club_id, no_matches=not on)
    if on:
        await _queue(tx, club_id)
    else:
        await matches.delete_week(tx.conn, club_id, week_of((await clubs.today(tx.conn, club_id, tx.now)).date))
    await tx.publish(TablesChanged(club_id))


async def _follow_daily(tx: Transaction, event: ContestClosed) -> None:
    """Run the job when Sunday's daily closes, to settle the week. On other days, start it if the club has none."""
    daily = event.contest
    if daily.day and (daily.day.isoweekday() == 7 or not await jobs.exists(tx.conn, _topic(daily.club_id))):
        await _queue(tx, daily.club_id)


async def _follow_void(tx: Transaction, event: RoundSettled) -> None:
    daily = event.round
    if daily.day and daily.void != event.before.void:
        await matches.unsettle(tx.conn, daily.club_id, week_of(daily.day), daily.member_id)
        # The job never settles a match against an erased member again, so the honours are recounted now.
        await tx.publish(MatchSettled(daily.club_id, daily.member_id or 0))
        await _queue(tx, daily.club_id)


async def _follow_excuse(tx: Transaction, event: ExcuseChanged) -> None:
    await matches.unsettle(tx.conn, event.club_id, week_of(event.day))
    await _queue(tx, event.club_id)


async def _run_job(ctx: Context, job: Job) -> float | None:
    return await bring_up_to_date(ctx, job.topic.subject_id)


async def bring_up_to_date(ctx: Context, club_id: int) -> float | None:
    """Pair this week and settle past ones. Returns when to look again, or None if nothing is being played.

    That is the next midnight and not next Monday, which a change of time zone could move.
    """
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, club_id, ctx.clock())
    await pairing.pair_week(ctx, club_id, today.date)
    async with ctx.db.read() as conn:
        week = week_of(today.date)
        due = await matches.unsettled(conn, club_id, week)
        played = await matches.any_daily(conn, club_id, week, today.date)
        active = played or bool(await matches.opponents(conn, club_id, week))
    for first in range(0, len(due), _MATCHES_PER_WRITE):
        async with ctx.write(club_id) as tx:
            excused = await excuses.of_club(tx.conn, club_id)
            for past, member_id in due[first : first + _MATCHES_PER_WRITE]:
                found = await matches.of_member(tx.conn, club_id, past, member_id)
                match = found and await scoring.scored(tx.conn, club_id, found, today.date, excused)
                if match and not match.to_play:
                    await matches.settle(tx.conn, club_id, past, member_id, match.lead)
                    await tx.publish(MatchSettled(club_id, member_id))
    return today.ends_at if active else None
