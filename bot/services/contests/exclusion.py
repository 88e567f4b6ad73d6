"""A member who is excluded from a club cannot open, post or enter a race or tournament there.

Exclusion changes no race's result. Only a void takes a win away, and the card names the manager who voided it.
"""

from bot.model.events import ContestChanged
from bot.model.members import Player
from bot.model.refusals.contests import Excluded
from bot.model.rounds import Kind
from bot.services.context import Context, Transaction
from bot.storage import clubs, contests
from bot.storage.database import Connection

_REDRAWN = 20
"""How many of a member's latest race cards are redrawn when the member is excluded or included."""


async def check(conn: Connection, player: Player) -> None:
    """Raise a refusal if the member is excluded from the club."""
    if player.id in await clubs.excluded(conn, player.club_id):
        raise Excluded


async def check_poster(ctx: Context, player: Player) -> None:
    """Raise a refusal if the member is excluded, and so may not post a contest's card."""
    async with ctx.db.read() as conn:
        await check(conn, player)


async def mark_cards_stale(tx: Transaction, club_id: int, member_id: int) -> None:
    """Have a member's latest race cards redrawn. An older card is redrawn when someone presses it."""
    for contest in await contests.entered_by(tx.conn, club_id, member_id, Kind.RACE, _REDRAWN):
        await tx.publish(ContestChanged(contest))
