"""Telling a club's managers, once, of what has failed while nobody was watching.

A job records its failure with `storage.alerts.add`, and clears it when the same work succeeds.
"""

from bot.model.alerts import Alert
from bot.services.context import Context
from bot.storage import alerts


async def claim(ctx: Context, club_id: int) -> list[Alert]:
    """The alerts that no manager has been told of. They now count as told."""
    async with ctx.db.read() as conn:
        if not await alerts.any_untold(conn, club_id):
            return []
    async with ctx.db.write_one() as conn:
        return await alerts.claim(conn, club_id)
