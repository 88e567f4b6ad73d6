"""What every kind of contest shares: opening, one attempt each, and closing. A kind's `Policy` has the rest."""

from collections.abc import Sequence

from bot.engine.grades import GradedDeal
from bot.model.contests import Contest, NewContest, State
from bot.model.events import ContestChanged, ContestClosed, RoundSettled
from bot.model.jobs import Job, JobKind, Topic
from bot.model.members import Player
from bot.model.refusals.contests import AttemptSpent, ContestOver
from bot.model.rounds import NewRound
from bot.services.context import Context, Transaction, Wiring
from bot.services.play import results, rivals
from bot.services.standings import handicaps
from bot.storage import contests, jobs, members, rounds

_ROUNDS_PER_WRITE = 20
"""How many rounds a closing contest finalises in one transaction, during which the club's presses wait."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestChanged, _update_closing_time)
    wiring.urgent_jobs[JobKind.CLOSE_CONTEST] = _close_on_time


async def create(tx: Transaction, new: NewContest, deals: Sequence[GradedDeal]) -> Contest:
    contest = await contests.create(tx.conn, new, deals)
    await _close_at(tx, contest, contest.closes_at)
    return contest


async def enter(tx: Transaction, contest: Contest, player: Player) -> int:
    """Start a member's one attempt, and return its round's id. The caller has checked that they have none."""
    if not contest.open or tx.now >= contest.entry_until:
        raise ContestOver(contest.kind)
    if await contests.is_spent(tx.conn, contest.id, player.id):
        raise AttemptSpent(contest.kind)
    await members.enrol(tx.conn, player)
    terms = contest.kind, contest.rules, contest.length, contest.grade
    new = NewRound(contest.club_id, player.id, *terms, contest_id=contest.id, day=contest.day)
    if contest.handicapped:
        new = new._replace(handicap=(await handicaps.current(tx.conn, contest.club_id, [player.id])).get(player.id, 0))
    round_id = await rounds.create(tx.conn, new, await contests.deals(tx.conn, contest.id), tx.now)
    await rivals.choose(tx, round_id)
    await tx.publish(ContestChanged(contest))
    return round_id


async def close(tx: Transaction, contest_id: int, outcome: State = State.CLOSED) -> None:
    """Close a contest, and make each of its rounds final as it stands. Closing it again does nothing."""
    contest = await contests.get(tx.conn, contest_id)
    if contest is None or not contest.open:
        return
    contest = contest._replace(state=outcome, closes_at=min(tx.now, contest.closes_at))
    await contests.change(tx.conn, contest.id, state=contest.state, closes_at=contest.closes_at)
    await contests.forget_spent(tx.conn, contest.id)
    for entry in await rounds.in_contest(tx.conn, contest.id):
        if not entry.final:
            await results.finalise(tx, entry.id)
    await tx.publish(ContestChanged(contest))
    if outcome is State.CLOSED:
        await store_places(tx, contest)


async def store_places(tx: Transaction, contest: Contest, *, corrected: bool = False) -> None:
    """Store the places of a contest that has closed, and publish `ContestClosed`."""
    policy = tx.wiring.policies[contest.kind]
    if policy.awards_places:
        entries = await rounds.in_contest(tx.conn, contest.id)
        places = {row.entry.id: row.place for row in policy.finishers(entries)}
        for entry in entries:
            place = places.get(entry.id)
            await rounds.change(tx.conn, entry.id, place=place, won=place == 1 and len(entries) > 1)
    await tx.publish(ContestClosed(contest, corrected))


async def set_deadline(tx: Transaction, contest: Contest, moment: float) -> None:
    """Have an open contest take entries until `moment`, and close then."""
    await contests.change(tx.conn, contest.id, entry_until=moment, closes_at=moment)
    await _close_at(tx, contest, moment)


async def _close_at(tx: Transaction, contest: Contest, moment: float) -> None:
    await jobs.schedule(tx.conn, Topic(JobKind.CLOSE_CONTEST, contest.id, contest.club_id), moment)


async def _closing_time(tx: Transaction, contest: Contest) -> float:
    return tx.wiring.policies[contest.kind].closing_time(contest, await rounds.in_contest(tx.conn, contest.id))


async def follow_round(tx: Transaction, event: RoundSettled) -> None:
    if event.round.contest_id and (contest := await contests.get(tx.conn, event.round.contest_id)):
        await tx.publish(ContestChanged(contest))


async def _update_closing_time(tx: Transaction, event: ContestChanged) -> None:
    contest = event.contest
    if contest.open and tx.wiring.policies[contest.kind].closes_early:
        moment = await _closing_time(tx, contest)
        await _close_at(tx, contest, moment)
        if moment <= tx.now < contest.closes_at:  # once `closes_at` has passed, the job closes it in batches
            await close(tx, contest.id)


async def _close_on_time(ctx: Context, job: Job) -> float | None:
    async with ctx.db.read() as conn:
        contest = await contests.get(conn, job.topic.subject_id)
        if contest is None or not contest.open:
            return None
        unfinished = [entry.id for entry in await rounds.in_contest(conn, contest.id) if not entry.final]
    if ctx.clock() >= contest.closes_at:
        for first in range(0, len(unfinished), _ROUNDS_PER_WRITE):
            async with ctx.write(contest.club_id) as tx:
                for round_id in unfinished[first : first + _ROUNDS_PER_WRITE]:
                    await results.finalise(tx, round_id)
    async with ctx.write(contest.club_id) as tx:
        moment = await _closing_time(tx, contest)
        if tx.now < moment:
            return moment
        await close(tx, contest.id)
    return None
