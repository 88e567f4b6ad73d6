"""What is done for a member before their request is looked at."""

from bot.model.members import Player
from bot.services.context import Context
from bot.storage import members


async def refresh_display_name(ctx: Context, player: Player) -> None:
    """Follow a change of name. Someone who has never played in this club stays unknown to it."""
    async with ctx.db.read() as conn:
        known = await members.name_of(conn, player.club_id, player.id)
    if known not in (None, player.name):
        async with ctx.db.write(player.club_id) as conn:
            await members.enrol(conn, player)
