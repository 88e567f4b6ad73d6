"""What becomes of an excluded member's races when they erase their data."""

from bot.model.events import ErasingMember
from bot.model.rounds import Kind
from bot.services.context import Transaction
from bot.services.play import results
from bot.storage import contests, personal, rounds


async def void_if_excluded(tx: Transaction, event: ErasingMember) -> None:
    """Void the member's races in each club that has excluded them. With no owner, those results would count again."""
    for club_id in await personal.excluded_from(tx.conn, event.member_id):
        for race_id in await contests.entered_by(tx.conn, club_id, event.member_id, [Kind.RACE]):
            if entry := await rounds.attempt(tx.conn, race_id, event.member_id):
                await results.settle(tx, entry.id, void=True)
