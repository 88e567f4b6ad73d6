"""Storing the language of a club's public messages. Only the interface reads the tags."""

from bot.model.events import TablesChanged
from bot.services.context import Context, Transaction
from bot.storage import clubs


async def of_club(ctx: Context, club_id: int) -> str:
    async with ctx.db.read() as conn:
        return (await clubs.get(conn, club_id)).language


async def set_for_club(tx: Transaction, club_id: int, language: str) -> None:
    """Change a club's language. The week's daily cards change at once, and any other live card at its next edit."""
    if (await clubs.get(tx.conn, club_id)).language != language:
        await clubs.change(tx.conn, club_id, language=language)
        await tx.publish(TablesChanged(club_id))
