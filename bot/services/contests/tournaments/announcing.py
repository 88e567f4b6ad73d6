"""Opening each stage and telling the chat, by a post or a press, and posting the result.

A stage's time runs from its announcement, so one that could not be announced is taken back.
"""

from collections.abc import Awaitable, Callable

from bot.model.clubs import Undelivered
from bot.model.contests import NewContest
from bot.model.jobs import NONCE_LIFE, Job, JobKind
from bot.model.rounds import Kind
from bot.services.contests import lifecycle
from bot.services.contests.tournaments import progress, viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context
from bot.storage import contests, tournaments

Send = Callable[[int, Bracket], Awaitable[object]]
"""Posts in a channel, under the same nonce for the same news."""
_RETRY = 30.0


async def open_stage(ctx: Context, club_id: int, tournament_id: int, *, by_press: bool) -> Bracket | None:
    """Open the stage that is due, for the caller to announce. None if there is none, or another caller has."""
    async with ctx.one_at_a_time("opening a stage", tournament_id):
        bracket = await viewing.view(ctx, club_id, tournament_id)
        if not bracket.between_stages:
            return None
        terms = bracket.tournament
        deals = [await ctx.reserve.take(terms.rules, terms.grade) for _hole in range(terms.length)]
        async with ctx.write(club_id) as tx:
            bracket = await viewing.find(tx.conn, club_id, tournament_id)
            if not bracket.between_stages:
                return None
            ends_at = tx.now + terms.seconds
            new = NewContest(club_id, Kind.TOURNAMENT, terms.rules, terms.grade, tx.now, ends_at, ends_at)
            contest = await lifecycle.create(tx, new._replace(handicapped=terms.handicapped), deals)
            size, placed = bracket.lineup()
            field = {position: entrant.id for position, entrant in placed.items()}
            await tournaments.add_stage(tx.conn, tournament_id, contest.id, len(bracket.stages) + 1, size, field)
            if by_press:
                await contests.change(tx.conn, contest.id, announced_at=tx.now)
            return await progress.reconsider(tx, tournament_id)


async def take_back(ctx: Context, opened: Bracket, *, channel_lost: bool = False) -> None:
    """The chat was not told of this stage. It stays only if someone has teed off all the same."""
    tournament, contest_id = opened.tournament, opened.stages[-1].contest.id
    async with ctx.write(tournament.club_id) as tx:
        bracket = await viewing.find(tx.conn, tournament.club_id, tournament.id)
        stage = bracket.open_stage
        if stage and stage.contest.id == contest_id and not any(seat.round for seat in stage.seats):
            await tournaments.drop_stage(tx.conn, contest_id)
        if channel_lost and bracket.tournament.channel_id == tournament.channel_id:
            await tournaments.change(tx.conn, tournament.id, channel_id=None)
        await progress.reconsider(tx, tournament.id)
        await progress.schedule(tx, JobKind.TOURNAMENT_ROUND, tournament, tx.now + _RETRY)


async def post_stage(ctx: Context, job: Job, send: Send) -> None:
    """It is sent again after a crash, however long ago: a second ping costs an entrant less than none."""
    club_id, tournament_id = job.topic.club_id or 0, job.topic.subject_id
    bracket = await viewing.view(ctx, club_id, tournament_id)
    if bracket.tournament.channel_id:
        bracket = await open_stage(ctx, club_id, tournament_id, by_press=False) or bracket
    channel_id, stage = bracket.tournament.channel_id, bracket.open_stage
    if channel_id is None or stage is None or stage.contest.announced_at is not None:
        return
    try:
        await send(channel_id, bracket)
    except Undelivered as undelivered:
        await take_back(ctx, bracket, channel_lost=undelivered.lasting)
    else:
        async with ctx.db.write_one() as conn:
            await contests.change(conn, stage.contest.id, announced_at=ctx.clock())


async def post_result(ctx: Context, job: Job, send: Send) -> float | None:
    """At most once."""
    club_id = job.topic.club_id or 0
    async with ctx.write(club_id) as tx:
        bracket = await viewing.find(tx.conn, club_id, job.topic.subject_id)
        tournament = bracket.tournament
        if tournament.announced_at is None:
            await tournaments.change(tx.conn, tournament.id, announced_at=tx.now)
        elif tx.now > tournament.announced_at + NONCE_LIFE:
            return None
    try:
        if tournament.channel_id:
            await send(tournament.channel_id, bracket)
    except Undelivered as undelivered:
        return None if undelivered.lasting else ctx.clock() + _RETRY
    return None
