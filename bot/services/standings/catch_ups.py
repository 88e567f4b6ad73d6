"""Whether a round in play is the one that keeps its player's streak."""

from bot.model.origins import PastDaily
from bot.model.rounds import Round
from bot.services.context import Context
from bot.services.standings import streaks
from bot.storage import clubs


async def keeps_streak(ctx: Context, round_: Round) -> bool:
    """Whether the round replays a missed day that will break the streak unless it is made up today."""
    if not isinstance(round_.origin, PastDaily) or round_.member_id is None:
        return False
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, round_.club_id, ctx.clock())
        streak = await streaks.of_member(conn, round_.club_id, round_.member_id, today.date)
    return streak.at_risk and streak.chance is not None and streak.chance.day == round_.origin.day
