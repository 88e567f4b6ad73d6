"""Keeping members' stored display names and usernames current."""

from bot.model.members import Player
from bot.services.context import Context
from bot.storage import members


async def refresh_display_name(ctx: Context, player: Player) -> None:
    """Store a member's new names. Nothing is stored about someone who has never played in this club."""
    async with ctx.db.read() as conn:
        known = await members.person(conn, player.club_id, player.id)
    if known and known.renamed(player):
        async with ctx.db.write(player.club_id) as conn:
            await members.enrol(conn, player)
