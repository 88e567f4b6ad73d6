"""Taking the deal for a hole that is dealt when its player reaches it."""

from bot.engine.grades import Grade, GradedDeal
from bot.engine.rules import Rules
from bot.services.context import Context
from bot.storage import members, rounds

STARTER_HOLES = 3


async def deal_for(ctx: Context, member_id: int | None, rules: Rules, grade: Grade) -> GradedDeal:
    """A deal of that grade. It is a starter deal for a member's first practice holes, unless they chose a grade."""
    starter = member_id is not None and grade is Grade.GENTLE and await _is_starting(ctx, member_id)
    return await ctx.reserve.take(rules, grade, starter=starter)


async def _is_starting(ctx: Context, member_id: int) -> bool:
    async with ctx.db.read() as conn:
        if await rounds.has_practised(conn, member_id, STARTER_HOLES):
            return False
        return not (await members.preferences(conn, member_id)).grade_chosen
