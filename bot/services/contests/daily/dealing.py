"""Dealing today's daily, for its first player or for its card, whichever comes first."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.model.calendar import Day
from bot.model.contests import Contest, NewContest
from bot.model.rounds import Kind
from bot.services.contests import lifecycle
from bot.services.context import Context, Transaction
from bot.storage import clubs, contests

T = TypeVar("T")


async def with_todays(
    ctx: Context, club_id: int, then: Callable[[Transaction, Contest], Awaitable[T]], member_id: int | None = None
) -> T:
    """Call `then` with today's daily inside a transaction, after dealing it if need be.

    For `member_id`, see `Context.write`.
    """
    while True:
        async with ctx.write(club_id, member_id=member_id) as tx:
            today = await clubs.today(tx.conn, club_id, tx.now)
            if contest := await contests.daily(tx.conn, club_id, today.date):
                return await then(tx, contest)
        await _deal(ctx, club_id, today)


async def _deal(ctx: Context, club_id: int, day: Day) -> None:
    """Deal a day's daily, unless another caller has, or the day or its settings change while the deal is fetched."""
    async with ctx.one_at_a_time("opening the daily", club_id):
        async with ctx.db.read() as conn:
            if await contests.daily(conn, club_id, day.date):
                return
        deal = await ctx.reserve.take(day.rules, day.grade)
        async with ctx.write(club_id) as tx:
            if await clubs.today(tx.conn, club_id, tx.now) == day and not await contests.daily(
                tx.conn, club_id, day.date
            ):
                await clubs.ensure(tx.conn, club_id)
                times = tx.now, day.ends_at, day.closes_at
                await lifecycle.create(
                    tx, NewContest(club_id, Kind.DAILY, day.rules, day.grade, *times, day.date), [deal]
                )
