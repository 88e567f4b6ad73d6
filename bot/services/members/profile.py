"""A member's settings, which follow them everywhere."""

from typing import Unpack

from bot.model.members import Player, PreferenceChanges, Preferences
from bot.services.context import Context
from bot.storage import members


async def preferences(ctx: Context, player: Player) -> Preferences:
    async with ctx.db.read() as conn:
        return await members.preferences(conn, player.id)


async def prefer(ctx: Context, player: Player, **changes: Unpack[PreferenceChanges]) -> None:
    if "grade" in changes:
        changes["grade_chosen"] = True
    async with ctx.db.write_one() as conn:
        await members.prefer(conn, player.id, **changes)
