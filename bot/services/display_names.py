"""Keeping members' stored display names current."""

from bot.model.members import Player
from bot.services.context import Context
from bot.storage import members


async def refresh_display_name(ctx: Context, player: Player) -> None:
    """Store a member's new display name. Nothing is stored about someone who has never played in this club."""
    async with ctx.db.read() as conn:
        known = await members.name_of(conn, player.club_id, player.id)
    if known not in (None, player.name):
        async with ctx.db.write(player.club_id) as conn:
            await members.enrol(conn, player)
