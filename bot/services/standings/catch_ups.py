"""The streak of a round's player, and whether that round keeps it."""

from bot.model.origins import PastDaily
from bot.model.rounds import Round
from bot.model.streaks import Streak
from bot.services.context import Context
from bot.services.standings import streaks
from bot.storage import clubs


async def streak_of_player(ctx: Context, round_: Round) -> Streak:
    """Today's streak of a round's player, in the round's club."""
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, round_.club_id, ctx.clock())
        return await streaks.of_member(conn, round_.club_id, round_.member_id or 0, today.date)


async def keeps_streak(ctx: Context, round_: Round) -> bool:
    """Whether the round replays a missed day that will break the streak unless it is made up today."""
    if not isinstance(round_.origin, PastDaily):
        return False
    streak = await streak_of_player(ctx, round_)
    return streak.at_risk and streak.chance is not None and streak.chance.day == round_.origin.day
