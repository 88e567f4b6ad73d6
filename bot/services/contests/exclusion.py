"""What exclusion from a club means for races and tournaments: a member cannot open, post or enter one.

It changes no result, so that a manager cannot take a rival's race without being named. Only a void does that.
"""

from bot.model.events import ContestChanged
from bot.model.members import Player
from bot.model.refusals.contests import Excluded
from bot.model.rounds import Kind
from bot.services.context import Context, Transaction
from bot.storage import clubs, contests
from bot.storage.database import Connection

_REDRAWN = 20


async def check(conn: Connection, player: Player) -> None:
    """Raise a refusal if the member is excluded from the club."""
    if player.id in await clubs.excluded(conn, player.club_id):
        raise Excluded


async def check_poster(ctx: Context, player: Player) -> None:
    """Raise a refusal if the member is excluded, and so may not post a contest's card."""
    async with ctx.db.read() as conn:
        await check(conn, player)


async def mark_cards_stale(tx: Transaction, club_id: int, member_id: int) -> None:
    """Have a member's latest races redrawn, after their exclusion changed. An older one catches up at a press."""
    for contest in await contests.entered_by(tx.conn, club_id, member_id, Kind.RACE, _REDRAWN):
        await tx.publish(ContestChanged(contest))
