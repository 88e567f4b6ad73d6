"""What is looked up before every interaction: the languages to answer in, and the role that makes a manager."""

from typing import NamedTuple

from bot.model.members import Languages, Player
from bot.services.context import Context
from bot.storage import reminders, requesters


class Requester(NamedTuple):
    languages: Languages
    manager_role_id: int | None


async def look_up(ctx: Context, player: Player, locale: str) -> Requester:
    """`locale` is that of the member's Discord, and is their language unless they have chosen one.

    The member's reminder is switched to their language too.
    """
    async with ctx.db.read() as conn:
        chosen = await requesters.chosen(conn, player.id, player.club_id)
    own = chosen.languages.own or locale
    if chosen.reminded_in not in (None, own):
        async with ctx.db.write_one() as conn:
            await reminders.change(conn, player.id, locale=own)
    return Requester(Languages(own, chosen.languages.club), chosen.manager_role_id)
