"""Keeping a streak by playing the hole of a missed day.

The hole is an ordinary replay, recognised by its deal, so it counts however its player reached it. All that it earns is
that the day no longer breaks the streak.
"""

from datetime import date
from typing import NamedTuple

from bot.model.calendar import ONE_DAY, Day
from bot.model.contests import Contest, NewContest, State
from bot.model.events import RoundSettled
from bot.model.members import Player
from bot.model.refusals.catch_up import NothingToKeep, TooLateToKeep, TooSoonToKeep
from bot.model.rounds import Kind, Round
from bot.model.streaks import Streak, day_to_keep
from bot.model.views import Play
from bot.services import practice
from bot.services.context import Context, Transaction, Wiring
from bot.services.standings import recounts, streaks
from bot.storage import clubs, contests, excuses, rounds, tallies
from bot.storage.database import Connection


class Outcome(NamedTuple):
    """What a replay of a missed day's hole did for its player's streak."""

    club_id: int
    day: date
    kept: bool
    streak: Streak
    """The member's streak now."""
    daily_waits: bool
    """The member is pressing in the replay's club, and has not finished today's daily there."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(RoundSettled, _keep_day)


async def begin(ctx: Context, player: Player, day: date) -> Play:
    """Start or resume the replay that would keep `day`."""
    daily = await deal_if_needed(ctx, player, day)
    async with ctx.db.read() as conn:
        if daily is None:
            too_late = day != await _open_to_keep(conn, player.club_id, ctx.clock())
            kept = day in await excuses.of_member(conn, player.club_id, player.id)
            raise TooLateToKeep(day) if too_late and not kept else NothingToKeep(day)
        deals = await contests.deals(conn, daily.id)
    return await practice.start_replay(ctx, player, f"daily {day}", deals, daily.rules)


async def deal_if_needed(ctx: Context, player: Player, day: date) -> Contest | None:
    """The daily of a day that the member can make up, dealt now if it never was. None if they cannot make it up."""
    club_id = player.club_id
    async with ctx.one_at_a_time("dealing a missed daily", club_id):
        async with ctx.db.read() as conn:
            today = await clubs.today(conn, club_id, ctx.clock())
            chance = (await streaks.of_member(conn, club_id, player.id, today.date)).chance
            if chance is None or chance.day != day:
                return None
            missed, daily = await streaks.day_on(conn, club_id, day), await contests.daily(conn, club_id, day)
        if ctx.clock() < missed.closes_at or (daily and daily.open):
            raise TooSoonToKeep(missed.closes_at)
        return daily or await _deal_closed(ctx, club_id, missed)


async def _deal_closed(ctx: Context, club_id: int, day: Day) -> Contest | None:
    """Deal a past day's daily as a closed contest, so that nobody can enter it and no close is announced."""
    deal = await ctx.reserve.take(day.rules, day.grade)
    async with ctx.write(club_id) as tx:
        if await contests.daily(tx.conn, club_id, day.date) is None:
            new = NewContest(club_id, Kind.DAILY, day.rules, day.grade, tx.now, day.ends_at, day.closes_at, day.date)
            await contests.change(tx.conn, (await contests.create(tx.conn, new, [deal])).id, state=State.CLOSED)
        return await contests.daily(tx.conn, club_id, day.date)


async def offer_beside_daily(ctx: Context, player: Player) -> Streak | None:
    """The streak of a member who is playing today's daily, if they have a missed day that they can make up."""
    async with ctx.db.read() as conn:
        tally = await tallies.of_member(conn, player.club_id, player.id)
        if tally is None or tally.last_day is None:
            return None
        today = (await clubs.today(conn, player.club_id, ctx.clock())).date
        if tally.last_day == today - ONE_DAY:  # the usual case, in which their history need not be read
            return None
        attempt = await _attempt(conn, player.club_id, player.id, today)
        if attempt is None or attempt.final:
            return None
        streak = await streaks.of_member(conn, player.club_id, player.id, today)
    return streak if streak.chance else None


async def outcome(ctx: Context, player: Player, round_id: int) -> Outcome | None:
    """What a member's final round did for their streak. None unless it replayed a day that they had missed."""
    async with ctx.db.read() as conn:
        round_ = await rounds.get(conn, round_id)
        if round_ is None or round_.member_id != player.id or not (round_.replay and round_.final and round_.ended_at):
            return None
        club_id = round_.club_id
        day = await _made_up(conn, round_, round_.ended_at) or await _made_up(conn, round_, round_.started_at)
        if day is None or not (await streaks.as_of(conn, club_id, player.id, day)).days:
            return None
        today = (await clubs.today(conn, club_id, ctx.clock())).date
        attempt = await _attempt(conn, club_id, player.id, today)
        return Outcome(
            club_id,
            day,
            day in await excuses.of_member(conn, club_id, player.id),
            await streaks.of_member(conn, club_id, player.id, today),
            club_id == player.club_id and not (attempt and attempt.final),
        )


async def _keep_day(tx: Transaction, event: RoundSettled) -> None:
    """Make up a missed day as soon as the replay of its hole ends. A later undo does not take that back."""
    round_ = event.round
    if not (round_.replay and round_.ended_at and round_.member_id):
        return
    if day := await _made_up(tx.conn, round_, tx.now):
        await excuses.keep(tx.conn, round_.club_id, round_.member_id, day)
        await recounts.recount_streak(tx, round_.club_id, round_.member_id, day)


async def _made_up(conn: Connection, replay: Round, moment: float) -> date | None:
    """The day that could be made up at that moment, if `replay` is of its hole and its player had missed it."""
    day = await _open_to_keep(conn, replay.club_id, moment)
    daily = await contests.daily(conn, replay.club_id, day)
    if daily is None or daily.open:
        return None
    attempt = await rounds.attempt(conn, daily.id, replay.member_id or 0)
    played = [hole.cards for hole in await rounds.holes_of(conn, replay.id)]
    its_hole = played == [deal.cards for deal in await contests.deals(conn, daily.id)]
    return day if its_hole and not (attempt and attempt.ended_at) else None


async def _open_to_keep(conn: Connection, club_id: int, moment: float) -> date:
    return day_to_keep((await clubs.today(conn, club_id, moment)).date, await excuses.of_club(conn, club_id))


async def _attempt(conn: Connection, club_id: int, member_id: int, day: date) -> Round | None:
    daily = await contests.daily(conn, club_id, day)
    return await rounds.attempt(conn, daily.id, member_id) if daily else None
