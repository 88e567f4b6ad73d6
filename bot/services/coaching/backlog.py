"""Analysing dailies in the background: each as it becomes final, and then active members' past ones."""

from datetime import timedelta

from bot.coach import VERSION
from bot.model.coaching import Subject
from bot.model.events import RoundSettled
from bot.model.jobs import Job, JobKind, Topic
from bot.services.coaching.analysing import analyse
from bot.services.context import Context, Transaction, Wiring
from bot.storage import analyses, clubs, jobs, rounds

_ACTIVE_FOR = timedelta(days=30)


def wire(wiring: Wiring) -> None:
    wiring.subscribe(RoundSettled, _queue)
    wiring.background_jobs[JobKind.ANALYSIS] = _analyse_round
    wiring.background_jobs[JobKind.PAST_ANALYSIS] = _analyse_a_past_daily


async def _queue(tx: Transaction, event: RoundSettled) -> None:
    round_ = event.round
    if round_.final and round_.member_id and tx.wiring.policies[round_.kind].coached:
        await jobs.schedule(tx.conn, Topic(JobKind.ANALYSIS, round_.id, round_.club_id), tx.now)


async def _analyse_round(ctx: Context, job: Job) -> None:
    await analyse(ctx, Subject(job.topic.subject_id, 1))
    async with ctx.db.write() as conn:
        if (round_ := await rounds.get(conn, job.topic.subject_id)) is None or round_.member_id is None:
            return
        # Look through the member's past again: it may be unanalysed, or a void may have made an older daily recent.
        if await analyses.daily_lacking(conn, round_.club_id, round_.member_id):
            await analyses.note_coached(conn, round_.club_id, round_.member_id, 0)
        await jobs.schedule(conn, Topic(JobKind.PAST_ANALYSIS, round_.club_id, round_.club_id), ctx.clock())


async def _analyse_a_past_daily(ctx: Context, job: Job) -> float | None:
    """Analyse one past daily and come due again, so that today's dailies and other clubs' get their turns."""
    club_id = job.topic.subject_id
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, club_id, ctx.clock())
        if (member_id := await analyses.member_behind(conn, club_id, today.date - _ACTIVE_FOR)) is None:
            return None
        round_id = await analyses.daily_lacking(conn, club_id, member_id)
    if round_id is None or await analyse(ctx, Subject(round_id, 1)) is None:
        async with ctx.db.write_one() as conn:
            await analyses.note_coached(conn, club_id, member_id, VERSION)
    return ctx.clock()
