"""Auto-share, which posts a member's daily result for them in a chat that has no live card."""

from bot.model.members import Player
from bot.model.rounds import Kind
from bot.model.views import Play
from bot.services.context import Context
from bot.services.play import moves
from bot.storage import clubs, members, rounds


async def choose(ctx: Context, player: Player, on: bool) -> None:
    async with ctx.db.write_one() as conn:
        await members.set_auto_share(conn, player.club_id, player.id, on)


async def due(ctx: Context, player: Player, round_id: int) -> Play | None:
    """The round, if it is a daily's result that its member wants shared here and that has not been shared yet."""
    async with ctx.db.read() as conn:
        if not await members.auto_shares(conn, player.club_id, player.id):
            return None
        round_, club = await rounds.get(conn, round_id), await clubs.get(conn, player.club_id)
    if round_ is None or club.gets_cards or round_.club_id != club.id or round_.posted_at is not None:
        return None
    shareable = round_.kind is Kind.DAILY and round_.final and round_.points
    return await moves.view(ctx, player, round_id) if shareable else None
