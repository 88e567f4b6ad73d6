"""Opening each stage and telling the chat, by a post or a press, and posting the result.

A stage's time runs from its announcement, so its clock restarts at each try to post that. A stage whose announcement is
given up is taken back, unless an entrant has teed off.
"""

from bot.model.announcements import CHANNEL_FAILURES, PostState
from bot.model.contests import NewContest
from bot.model.jobs import Topic
from bot.model.rounds import Kind
from bot.model.tournaments import Phase
from bot.services import announcements
from bot.services.announcements import NEWS_SECONDS, Announcer
from bot.services.contests import lifecycle
from bot.services.contests.tournaments import progress, topics, viewing
from bot.services.contests.tournaments.bracket import Bracket, Stage
from bot.services.context import Context
from bot.storage import clubs, tournaments


async def open_stage(ctx: Context, club_id: int, tournament_id: int, *, by_press: bool) -> Bracket | None:
    """Open the stage that is due, for the caller to announce. None if no stage is due, or another caller opened it."""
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
                await announcements.note_sent_as_reply(tx, topics.of(topics.STAGE, terms), str(contest.id))
            return await progress.advance(tx, tournament_id)


async def take_back(ctx: Context, opened: Bracket, *, channel_lost: bool = False) -> None:
    """Drop a stage that the chat was not told of, so that it is opened afresh. It stays if someone has teed off."""
    tournament = opened.tournament
    async with ctx.write(tournament.club_id) as tx:
        bracket = await viewing.find(tx.conn, tournament.club_id, tournament.id)
        if (stage := _still_open(bracket, opened)) and not any(seat.round for seat in stage.seats):
            await tournaments.drop_stage(tx.conn, stage.contest.id)
        if channel_lost and bracket.tournament.channel_id == tournament.channel_id:
            # A fixture's night moves to the daily's channel. Any other tournament waits for a press.
            daily_channel_id = (await clubs.get(tx.conn, tournament.club_id)).channel_id
            moves = tournament.weekly and daily_channel_id != tournament.channel_id
            await tournaments.change(tx.conn, tournament.id, channel_id=daily_channel_id if moves else None)
        await progress.advance(tx, tournament.id)


async def post_stage(ctx: Context, about: Topic, announcer: Announcer[Bracket]) -> float | None:
    """Open the stage that is due, if one is, and ping those who have the open stage to play."""
    bracket = await viewing.view(ctx, about.club_id or 0, about.subject_id)
    if (channel_id := bracket.tournament.channel_id) is None:
        return None
    bracket = await open_stage(ctx, bracket.tournament.club_id, about.subject_id, by_press=False) or bracket
    stage = bracket.open_stage
    if stage is None:
        return None
    edition = str(stage.contest.id)
    if (await announcer.state_of(edition)).state is PostState.UNCONFIRMED:
        if all(seat.round for seat in bracket.awaited(stage)):
            return None
        bracket = await _restart_clock(ctx, bracket)
    post = await announcer.post(channel_id, bracket, edition=edition)
    if post.state is PostState.FAILED:
        await take_back(ctx, bracket, channel_lost=post.failure in CHANNEL_FAILURES)
    return announcer.retry_at(post)


async def _restart_clock(ctx: Context, opened: Bracket) -> Bracket:
    """Give the open stage its whole time from now."""
    tournament = opened.tournament
    async with ctx.write(tournament.club_id) as tx:
        if stage := _still_open(await viewing.find(tx.conn, tournament.club_id, tournament.id), opened):
            await lifecycle.set_deadline(tx, stage.contest, tx.now + tournament.seconds)
        return await progress.advance(tx, tournament.id)


def _still_open(now: Bracket, opened: Bracket) -> Stage | None:
    """The stage that was opened, as it now stands, if it is still open."""
    stage = now.open_stage
    return stage if stage and stage.contest.id == opened.stages[-1].contest.id else None


async def post_result(ctx: Context, about: Topic, announcer: Announcer[Bracket]) -> float | None:
    """Post the result while it is news. A tournament with none is posted only if it leaves entrants waiting."""
    bracket = await viewing.view(ctx, about.club_id or 0, about.subject_id)
    channel_id, ended_at = bracket.tournament.channel_id, bracket.tournament.ended_at
    if channel_id is None or ended_at is None or ctx.clock() > ended_at + NEWS_SECONDS:
        return None
    if bracket.tournament.phase is not Phase.FINISHED and not bracket.left_waiting:
        return None
    return announcer.retry_at(await announcer.post(channel_id, bracket, live_card=about))
