"""Giving each hole its opponent's line: at once if that is quick, and otherwise from the coach's worker."""

from bot.model.jobs import Job, Topic
from bot.model.rounds import Round
from bot.model.tour import Animal
from bot.services.contests.tour import results, styles
from bot.services.context import Context, Transaction
from bot.services.play.results import writing
from bot.storage import jobs, rivals, rounds

JOB = "tour-lines"


async def begin_hole(tx: Transaction, round_: Round) -> None:
    """Store the opponent's line for the hole that a match has just reached, or queue a job to work it out."""
    animal, line = Animal.of(round_), ""
    if animal in styles.SLOW:
        # The job is due from the match's start, so that reaching a new hole does not send it to the back of the queue.
        await jobs.schedule(tx.conn, Topic(JOB, round_.id, round_.club_id), round_.started_at)
    else:
        line = styles.line_of(animal, (await rounds.holes_of(tx.conn, round_.id))[-1].cards, round_.rules)
    await rivals.store(tx.conn, round_.id, round_.hole, None, line)


async def run_job(ctx: Context, job: Job) -> None:
    await work_out(ctx, job.topic.subject_id)


async def work_out(ctx: Context, round_id: int) -> None:
    """Work out and store the lines that a match lacks, which can take seconds. A hole that was given up needs none."""
    async with ctx.one_at_a_time(JOB, round_id):
        async with ctx.db.read() as conn:
            round_, holes = await rounds.get(conn, round_id), await results.holes_with_lines(conn, round_id)
        lacking = {hole.number: hole.cards for hole, line in holes if not line and (hole.ended_at or not hole.final)}
        if round_ is None or not lacking:
            return
        found = await ctx.workers.coach.run(styles.lines_of, Animal.of(round_), lacking, round_.rules)
        async with writing(ctx, round_) as tx:
            for number, line in found.items():
                await rivals.store(tx.conn, round_id, number, None, line)
            if latest := await rounds.get(tx.conn, round_id):
                await results.store_if_decided(tx.conn, latest)
