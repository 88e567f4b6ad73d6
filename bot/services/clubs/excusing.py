"""Excusing a day, with which a manager protects everyone's streak from it."""

from datetime import date, timedelta

from bot.model.dates import read_day
from bot.model.events import TablesChanged
from bot.model.refusals.clubs import TooFarToExcuse
from bot.services.context import Context
from bot.services.standings import recounts
from bot.storage import clubs, excuses, tallies

_REACH = 180
"""How many days from today one can be excused. Under half a year, so a date with no year gets the right one."""


async def nearby_days(ctx: Context, club_id: int) -> tuple[date, list[date]]:
    """Today, and the days most likely to need excusing: the last fortnight, and the week to come."""
    async with ctx.db.read() as conn:
        today = (await clubs.today(conn, club_id, ctx.clock())).date
    return today, [today + timedelta(days) for days in (*range(0, -15, -1), *range(1, 8))]


async def excuse(ctx: Context, club_id: int, when: str) -> tuple[date, bool]:
    """Excuse a day. Returns the day, and whether it is newly excused.

    Excusing it again finishes any recount of streaks that was cut short.
    """
    async with ctx.write(club_id) as tx:
        today = (await clubs.today(tx.conn, club_id, tx.now)).date
        day = read_day(when, today)
        if abs((day - today).days) > _REACH:
            raise TooFarToExcuse(day, _REACH)
        new = day not in await excuses.of_club(tx.conn, club_id)
        await clubs.ensure(tx.conn, club_id)
        await excuses.add(tx.conn, [(club_id, day)])
        await tx.publish(TablesChanged(club_id))
        played_since = [t.member_id for t in await tallies.of_club(tx.conn, club_id) if t.last_day and t.last_day > day]
    for member_id in played_since:  # a transaction each, so that no press waits behind a large club
        async with ctx.write(club_id) as tx:
            await recounts.recount_streak(tx, club_id, member_id, day)
    return day, new
