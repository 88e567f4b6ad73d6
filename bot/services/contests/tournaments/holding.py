"""What an outage does to a tournament.

After an outage that lasted longer than one of its stages, its entrants are unlikely to be there. So the tournament is
held: it does not start or open a stage, and an open stage keeps no time, until somebody presses to resume it.
"""

from bot.model.events import OutageEnded
from bot.model.tournaments import FEWEST_ENTRANTS, LONGEST_WAIT, USUAL_SIGN_UP, Phase, Tournament
from bot.model.uptime import LONG_OUTAGE_SECONDS, Outage
from bot.services import announcements
from bot.services.contests import lifecycle
from bot.services.contests.tournaments import progress, topics, viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.contests.tournaments.refusals import TooFewToStart
from bot.services.context import Context, Transaction
from bot.storage import tournaments


async def follow_outage(tx: Transaction, event: OutageEnded) -> None:
    for tournament in await tournaments.open_on(tx.conn, event.shards):
        if tournament.held_at is not None:
            continue
        if tournament.starts_at <= tx.now and event.outage.seconds > max(LONG_OUTAGE_SECONDS, tournament.seconds):
            await _hold(tx, tournament)
        elif tournament.phase is Phase.SIGN_UP:
            await _extend_sign_up(tx, tournament, event.outage)
        await progress.advance(tx, tournament.id)


async def _hold(tx: Transaction, tournament: Tournament) -> None:
    await tournaments.change(tx.conn, tournament.id, held_at=tx.now)
    if stage := (await viewing.with_bracket(tx.conn, tournament)).open_stage:
        await lifecycle.set_deadline(tx, stage.contest, tx.now + LONGEST_WAIT)


async def _extend_sign_up(tx: Transaction, tournament: Tournament, outage: Outage) -> None:
    """Leave a sign-up the time that it had left, up to the default length of a sign-up."""
    remained = tournament.starts_at - max(outage.began_at, tournament.opened_at)
    starts_at = max(tournament.starts_at, tx.now + min(remained, USUAL_SIGN_UP))
    await tournaments.change(tx.conn, tournament.id, starts_at=starts_at)


async def resume(ctx: Context, club_id: int, tournament_id: int) -> Bracket | None:
    """Resume a held tournament. An open stage gets its whole time and a new announcement. None if it is not held."""
    async with ctx.write(club_id) as tx:
        bracket = await viewing.find(tx.conn, club_id, tournament_id)
        tournament = bracket.tournament
        if not bracket.held:
            return None
        if tournament.phase is Phase.SIGN_UP and len(bracket.field) < FEWEST_ENTRANTS:
            raise TooFewToStart
        await tournaments.change(tx.conn, tournament_id, held_at=None)
        if stage := bracket.open_stage:
            await lifecycle.set_deadline(tx, stage.contest, tx.now + tournament.seconds)
            await announcements.queue_again(tx, topics.of(topics.STAGE, tournament))
        return await progress.advance(tx, tournament_id)
