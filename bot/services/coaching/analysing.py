"""Analysing a final hole in the coach's worker, and storing the analysis."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from bot.coach import foresight, lines
from bot.coach.analysis import Analysis
from bot.engine.hole import Hole
from bot.model.coaching import Subject, Whose
from bot.model.events import HoleAnalysed
from bot.model.origins import RetryOf
from bot.model.rounds import Round
from bot.services.context import Context
from bot.storage import analyses, rounds
from bot.storage.database import Connection

BODIES_KEPT = timedelta(days=31)
"""How long the values of an analysis's moves are kept. It covers the dailies that the fair-play check lists."""
_PEERS = 24
"""How many other entrants' analyses a new one reuses. Lines share their early positions, which cost the most."""


async def stored_analysis(ctx: Context, subject: Subject) -> Analysis | None:
    async with ctx.db.read() as conn:
        return await analyses.get(conn, subject)


async def analyse(ctx: Context, subject: Subject) -> Analysis | None:
    """Analyse a line unless its analysis is stored, which can take seconds.

    Returns None if there is no such final hole, or if its member is erased meanwhile.
    """
    async with ctx.one_at_a_time("analysing", subject):
        async with ctx.db.read() as conn:
            if done := await analyses.get(conn, subject):
                return done
            round_ = await rounds.get(conn, subject.round_id)
            holes = await rounds.holes_of(conn, subject.round_id)
            record = next((hole for hole in holes if hole.number == subject.number and hole.final), None)
            if round_ is None or record is None:
                return None
            earlier = await _earlier(conn, round_, subject)
        hole, evidence = record.rebuilt(round_.rules), None
        analysis = await ctx.workers.coach.run(_job(round_, hole, subject.whose), earlier)
        if subject.whose is Whose.OWN and ctx.wiring.policies[round_.kind].coached:
            evidence = await ctx.workers.coach.run(foresight.evidence, hole, analysis)
        async with ctx.write(round_.club_id) as tx:
            if not await analyses.put(tx.conn, subject, analysis, evidence, tx.now):
                return None
            if round_.member_id:
                await analyses.drop_old_bodies(tx.conn, round_.member_id, tx.now - BODIES_KEPT.total_seconds())
            if subject.whose is Whose.OWN:
                await tx.publish(HoleAnalysed(round_, subject.number))
        return analysis


async def _earlier(conn: Connection, round_: Round, subject: Subject) -> list[Analysis]:
    """The stored analyses of other lines on the same deal, whose values can be reused."""
    same_deal = [(round_.id, subject.number)]
    if isinstance(origin := round_.origin, RetryOf):
        same_deal.append((origin.round_id, origin.hole))
    found = await analyses.of_holes(conn, same_deal)
    if round_.contest_id:
        own = subject.whose is Whose.OWN
        found += await analyses.in_contest(conn, round_.contest_id, subject.number, subject.whose, _PEERS if own else 1)
    return found


def _job(round_: Round, hole: Hole, whose: Whose) -> Callable[[list[Analysis]], Analysis]:
    handed = origin.ply if isinstance(origin := round_.origin, RetryOf) else 0
    match whose:
        case Whose.OWN:
            return partial(lines.judge, hole, handed)
        case Whose.COACH:
            return partial(lines.coachs_line, hole, handed)
        case Whose.BEST:
            return partial(lines.best_line, hole.trail[0])
