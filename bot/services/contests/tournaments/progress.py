"""Moving a tournament through its start, the close of each stage, and its end. `announcing` opens the stages."""

from math import inf

from bot.model.events import ContestChanged, ContestClosed
from bot.model.jobs import Job
from bot.model.rounds import Kind
from bot.model.tournaments import FEWEST_ENTRANTS, Phase, Tournament
from bot.services import live_cards
from bot.services.contests import lifecycle
from bot.services.contests.tournaments import fixture, topics, totals, viewing
from bot.services.contests.tournaments.bracket import Bracket, Stage
from bot.services.context import Context, Transaction, Wiring
from bot.services.standings import handicaps
from bot.storage import jobs, tournaments


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestChanged, _follow_stage)
    wiring.subscribe(ContestClosed, _follow_stage)
    wiring.urgent_jobs[topics.NEXT_STEP] = _on_time


async def advance(tx: Transaction, tournament_id: int) -> Bracket:
    """Take every step that is due, and schedule the next. Call this after any change to a tournament."""
    while True:
        tournament = await tournaments.get(tx.conn, tournament_id)
        assert tournament is not None
        bracket = await viewing.with_bracket(tx.conn, tournament)
        if not await _step(tx, bracket):
            await _store_standings(tx, bracket)
            for kind in (topics.CARD, topics.RESULT):
                await live_cards.mark_stale(tx, topics.of(kind, tournament))
            return bracket


async def _store_standings(tx: Transaction, bracket: Bracket) -> None:
    """Store each stroke player's total and place where they have changed."""
    rows = {} if bracket.knockout else {row.entry.entrant.id: row for row in totals.table(bracket)}
    for entrant in bracket.entrants:
        total, place = (row.entry.result, row.place) if (row := rows.get(entrant.id)) else (None, None)
        if (total, place) != (entrant.total, entrant.place):
            await tournaments.change_entrant(tx.conn, entrant.id, total=total, place=place)


async def _step(tx: Transaction, bracket: Bracket) -> bool:
    """Take the next step, if one is due. Returns whether the bracket changed, and so must be read again."""
    match bracket.tournament.phase:
        case Phase.SIGN_UP:
            return await _start_if_due(tx, bracket)
        case Phase.RUNNING:
            stage = bracket.open_stage
            return await (_close_if_done(tx, bracket, stage) if stage else _after_stage(tx, bracket))
        case Phase.FINISHED:
            return await _declare_winner(tx, bracket)
        case Phase.DRAFT | Phase.CANCELLED | Phase.TOO_FEW | Phase.LAPSED:
            return False


async def _start_if_due(tx: Transaction, bracket: Bracket) -> bool:
    tournament, field = bracket.tournament, bracket.field
    if bracket.held:
        return await _lapse_if_due(tx, bracket)
    if tx.now < tournament.starts_at:
        await schedule(tx, topics.NEXT_STEP, tournament, tournament.starts_at)
        return False
    if tournament.weekly:
        await fixture.note_turnout(tx, tournament.club_id, len(field))
    if len(field) < FEWEST_ENTRANTS:
        await end(tx, tournament, Phase.TOO_FEW)
        return True
    figures = await handicaps.current(tx.conn, tournament.club_id, [entrant.member_id or 0 for entrant in field])
    for seed, entrant in enumerate(sorted(field, key=lambda entrant: figures.get(entrant.member_id or 0, inf)), 1):
        await tournaments.change_entrant(tx.conn, entrant.id, seed=seed)
    await tournaments.change(tx.conn, tournament.id, phase=Phase.RUNNING, starts_at=tx.now)
    return True


async def _close_if_done(tx: Transaction, bracket: Bracket, stage: Stage) -> bool:
    moment = bracket.closing_time(stage)
    if max(moment, tx.now) >= stage.contest.closes_at:  # the contest's own job closes it when its time is up
        return False
    if tx.now < moment:
        await schedule(tx, topics.NEXT_STEP, bracket.tournament, moment)
        return False
    await lifecycle.close(tx, stage.contest.id)
    return True


async def _after_stage(tx: Transaction, bracket: Bracket) -> bool:
    tournament = bracket.tournament
    if bracket.decided:
        await end(tx, tournament, Phase.FINISHED)
        return True
    if tournament.channel_id:
        await schedule(tx, topics.STAGE, tournament, tx.now)
    return await _lapse_if_due(tx, bracket)


async def _lapse_if_due(tx: Transaction, bracket: Bracket) -> bool:
    if tx.now >= bracket.lapses_at:
        await end(tx, bracket.tournament, Phase.LAPSED)
        return True
    await schedule(tx, topics.NEXT_STEP, bracket.tournament, bracket.lapses_at)
    return False


async def _declare_winner(tx: Transaction, bracket: Bracket) -> bool:
    """Store who the champions are, at the end and after a void or its reversal. Returns whether they changed."""
    champions = bracket.knockout_champions() if bracket.knockout else totals.champions(bracket)
    wrong = [entrant for entrant in bracket.entrants if entrant.champion != (entrant in champions)]
    for entrant in wrong:
        await tournaments.change_entrant(tx.conn, entrant.id, champion=not entrant.champion)
    return bool(wrong)


async def end(tx: Transaction, tournament: Tournament, phase: Phase) -> None:
    await tournaments.change(tx.conn, tournament.id, phase=phase, ended_at=tx.now)
    await schedule(tx, topics.NEXT_STEP, tournament, tx.now)  # the job runs once more, and is then deleted
    await schedule(tx, topics.RESULT, tournament, tx.now)


async def schedule(tx: Transaction, kind: str, tournament: Tournament, moment: float) -> None:
    await jobs.schedule(tx.conn, topics.of(kind, tournament), moment)


async def _follow_stage(tx: Transaction, event: ContestChanged | ContestClosed) -> None:
    contest = event.contest
    # A closing stage publishes a change for each of its rounds. Wait for `ContestClosed`, which follows them.
    telling = contest.kind is Kind.TOURNAMENT and (contest.open or isinstance(event, ContestClosed))
    if telling and (tournament_id := await tournaments.id_of_contest(tx.conn, contest.id)):
        await advance(tx, tournament_id)


async def _on_time(ctx: Context, job: Job) -> None:
    async with ctx.write(job.topic.club_id or 0) as tx:
        await advance(tx, job.topic.subject_id)
