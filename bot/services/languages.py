"""Storing the language that a member reads, and that of a club's public messages. Only the interface reads the tags."""

from bot.model.events import TablesChanged
from bot.model.members import Languages, Player
from bot.services.context import Context, Transaction
from bot.storage import clubs, reminders, requesters


async def of(ctx: Context, player: Player, locale: str) -> Languages:
    """The member's language and the club's. `locale` is that of their Discord, and applies unless they have chosen one.

    The member's reminder is switched to their language too.
    """
    async with ctx.db.read() as conn:
        chosen, reminded_in = await requesters.chosen(conn, player.id, player.club_id)
    own = chosen.own or locale
    if reminded_in not in (None, own):
        async with ctx.db.write_one() as conn:
            await reminders.change(conn, player.id, locale=own)
    return Languages(own, chosen.club)


async def of_club(ctx: Context, club_id: int) -> str:
    async with ctx.db.read() as conn:
        return (await clubs.get(conn, club_id)).language


async def set_for_club(tx: Transaction, club_id: int, language: str) -> None:
    """Change a club's language. The week's daily cards change at once, and any other live card at its next edit."""
    if (await clubs.get(tx.conn, club_id)).language != language:
        await clubs.change(tx.conn, club_id, language=language)
        await tx.publish(TablesChanged(club_id))
