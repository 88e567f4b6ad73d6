"""What an outage does to a tournament.

After a long one its entrants are no longer together, and a short stage would put out whoever is away. So each stage
then lasts a day, and a start that fell due waits for a press.
"""

from bot.model.events import OutageEnded
from bot.model.tournaments import USUAL_SIGN_UP, Phase, Tournament
from bot.model.uptime import Outage
from bot.services import announcements
from bot.services.contests import lifecycle
from bot.services.contests.tournaments import progress, topics, viewing
from bot.services.context import Transaction
from bot.storage import tournaments

LONG_SECONDS = 3600
"""An outage is long if it lasts longer than this, and longer than one of the tournament's stages."""
STAGE_SECONDS = 24 * 3600
"""The least length of a stage after a long outage."""


async def follow_outage(tx: Transaction, event: OutageEnded) -> None:
    for tournament in await tournaments.open_on(tx.conn, event.shards):
        due = tournament.starts_at <= tx.now + USUAL_SIGN_UP
        if due and event.outage.seconds > max(LONG_SECONDS, tournament.seconds):
            await _slow_down(tx, tournament)
        elif tournament.phase is Phase.SIGN_UP:
            await _extend_sign_up(tx, tournament, event.outage)
        await progress.advance(tx, tournament.id)


async def _slow_down(tx: Transaction, tournament: Tournament) -> None:
    """Lengthen the stages. Hold a sign-up, or announce the open stage again with its whole time."""
    seconds = max(tournament.seconds, STAGE_SECONDS)
    held_at = tx.now if tournament.phase is Phase.SIGN_UP else None
    await tournaments.change(tx.conn, tournament.id, seconds=seconds, held_at=held_at)
    if stage := (await viewing.with_bracket(tx.conn, tournament)).open_stage:
        await lifecycle.set_deadline(tx, stage.contest, tx.now + seconds)
        await announcements.queue_again(tx, topics.of(topics.STAGE, tournament))


async def _extend_sign_up(tx: Transaction, tournament: Tournament, outage: Outage) -> None:
    """Leave a sign-up the time that it had left, up to the default length of a sign-up."""
    remained = tournament.starts_at - max(outage.began_at, tournament.opened_at)
    starts_at = max(tournament.starts_at, tx.now + min(remained, USUAL_SIGN_UP))
    await tournaments.change(tx.conn, tournament.id, starts_at=starts_at)
