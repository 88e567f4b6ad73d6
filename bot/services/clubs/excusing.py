"""Excusing a day, with which a manager protects everyone's streak from it."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.model.calendar import Day
from bot.model.dates import read_day
from bot.model.events import ExcuseChanged, TablesChanged
from bot.model.refusals.clubs import TooFarToExcuse
from bot.services.context import Context
from bot.services.standings import recounts
from bot.storage import clubs, excuses, tallies

_REACH = 180
"""How many days from today one can be excused. Under half a year, so a date with no year gets the right one."""


class DayToExcuse(NamedTuple):
    day: date
    days_ahead: int
    """How many days after today it is. Negative for a past day."""
    excused: bool
    by_outage: bool
    """The day is excused because the bot missed much of it, and no manager can take that back."""


async def nearby_days(ctx: Context, club_id: int) -> tuple[Day, list[date]]:
    """Today, and the days most likely to need excusing: the last fortnight, and the week to come."""
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, club_id, ctx.clock())
    return today, [today.date + timedelta(days) for days in (*range(0, -15, -1), *range(1, 8))]


async def look_up(ctx: Context, club_id: int, when: str) -> DayToExcuse:
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, club_id, ctx.clock())
        day = read_day(when, today)
        if abs(ahead := (day - today.date).days) > _REACH:
            raise TooFarToExcuse(day, _REACH)
        excused = day in await excuses.of_club(conn, club_id)
        return DayToExcuse(day, ahead, excused, await excuses.by_outage(conn, club_id, day))


async def set_excused(ctx: Context, club_id: int, when: str, on: bool) -> DayToExcuse:
    """Excuse a day, or take its excuse back. Doing it again finishes any recount of streaks that was cut short."""
    found = await look_up(ctx, club_id, when)
    if found.by_outage:
        return found
    day = found.day
    async with ctx.write(club_id) as tx:
        await clubs.ensure(tx.conn, club_id)
        await (excuses.add if on else excuses.remove)(tx.conn, club_id, day)
        await tx.publish(ExcuseChanged(club_id, day))
        await tx.publish(TablesChanged(club_id))
        played_since = [t.member_id for t in await tallies.of_club(tx.conn, club_id) if t.last_day and t.last_day > day]
    for member_id in played_since:  # a transaction each, so that no press waits behind a large club
        async with ctx.write(club_id) as tx:
            await recounts.recount_streak(tx, club_id, member_id, day)
    return found._replace(excused=on)
