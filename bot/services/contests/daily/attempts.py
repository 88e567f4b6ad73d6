"""Playing today's daily, practising a past one, and where a result stands."""

from datetime import date
from typing import NamedTuple

from bot.model.calendar import ONE_DAY, Day
from bot.model.contests import Contest
from bot.model.dates import read_day
from bot.model.fields import DayField, Finisher
from bot.model.members import Player
from bot.model.origins import PastDaily
from bot.model.ranking import Placed
from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import DayNotCome, DayStillOpen, DidNotPlay, NeverDealt
from bot.model.rounds import Round
from bot.model.streaks import Streak
from bot.model.views import Play
from bot.services import practice
from bot.services.contests import lifecycle
from bot.services.contests.daily import catching_up, dealing
from bot.services.context import Context, Transaction
from bot.services.play import moves
from bot.services.standings import streaks
from bot.storage import clubs, contests, fields, members, rounds, standings
from bot.storage.database import Connection


class Standing(NamedTuple):
    """Where a daily's result puts its player."""

    own: Placed[Finisher] | None
    """The result in its place. None if it is void or its member is excluded."""
    field: DayField
    still_open: bool
    streak: Streak
    """The member's streak as it stood on the day of that daily."""
    today: Day
    played_today: bool
    gets_cards: bool
    auto_share: bool


async def begin(ctx: Context, player: Player, when: str | None = None) -> Play:
    """Start or resume today's daily. If `when` names another day, play that day's deal as practice."""
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, player.club_id, ctx.clock())
        in_grace = await _in_grace(conn, player, today.date)
    if when is not None:
        day = read_day(when, today)
        if day != today.date:
            return await _practise(ctx, player, day, today)
    elif in_grace:
        return await moves.view(ctx, player, in_grace.id)
    return await moves.view(ctx, player, await _attempt(ctx, player))


async def _in_grace(conn: Connection, player: Player, today: date) -> Round | None:
    """The member's attempt at yesterday's daily, if they are still in mid-hole and it is still open."""
    yesterday = await contests.daily(conn, player.club_id, today - ONE_DAY)
    attempt = await rounds.attempt(conn, yesterday.id, player.id) if yesterday and yesterday.open else None
    return attempt if attempt and attempt.net is None else None


async def _attempt(ctx: Context, player: Player) -> int:
    async def find_or_enter(tx: Transaction, daily: Contest) -> int:
        mine = await rounds.attempt(tx.conn, daily.id, player.id)
        return mine.id if mine else await lifecycle.enter(tx, daily, player)

    return await dealing.with_todays(ctx, player.club_id, find_or_enter, player.id)


async def _practise(ctx: Context, player: Player, day: date, today: Day) -> Play:
    if day > today.date:
        raise DayNotCome(today.date)
    await catching_up.deal_if_needed(ctx, player, day)
    async with ctx.db.read() as conn:
        contest = await contests.daily(conn, player.club_id, day)
        if contest is None:
            raise NeverDealt(day)
        if contest.open:
            raise DayStillOpen(contest.closes_at)
        deals = await contests.deals(conn, contest.id)
    return await practice.start_replay(ctx, player, PastDaily(day).key, deals, contest.rules)


async def standing(ctx: Context, round_: Round) -> Standing:
    assert round_.day is not None and round_.member_id is not None
    async with ctx.db.read() as conn:
        daily, field = (
            await contests.get(conn, round_.contest_id or 0),
            await fields.of_day(conn, round_.club_id, round_.day),
        )
        own = next((row for row in field.leaders if row.entry.person.id == round_.member_id), None)
        own = own or await _own_row(conn, round_)
        today, club = await clubs.today(conn, round_.club_id, ctx.clock()), await clubs.get(conn, round_.club_id)
        streak = await streaks.of_member(conn, club.id, round_.member_id, today.date, round_.day)
        played_today = round_.day == today.date or bool(await _attempt_on(conn, club.id, round_.member_id, today.date))
        auto_share = not club.gets_cards and await members.auto_shares(conn, club.id, round_.member_id)
    return Standing(own, field, bool(daily and daily.open), streak, today, played_today, club.gets_cards, auto_share)


async def _own_row(conn: Connection, round_: Round) -> Placed[Finisher] | None:
    row, person = (
        await standings.place_of(conn, round_),
        await members.person(conn, round_.club_id, round_.member_id or 0),
    )
    if row is None or person is None:
        return None
    return Placed(row.place, row.tied, Finisher(person, round_.score, round_.penalties, round_.given_up))


async def _attempt_on(conn: Connection, club_id: int, member_id: int, day: date) -> Round | None:
    daily = await contests.daily(conn, club_id, day)
    return await rounds.attempt(conn, daily.id, member_id) if daily else None


async def of_today(ctx: Context, player: Player) -> tuple[Round | None, Streak]:
    """The attempt that `begin` would return to, if there is one, and the member's streak."""
    async with ctx.db.read() as conn:
        day = (await clubs.today(conn, player.club_id, ctx.clock())).date
        attempt = await _in_grace(conn, player, day) or await _attempt_on(conn, player.club_id, player.id, day)
        return attempt, await streaks.of_member(conn, player.club_id, player.id, day)


async def on_day(ctx: Context, player: Player, day: date) -> Round:
    """The member's attempt at a day's daily."""
    async with ctx.db.read() as conn:
        daily = await contests.daily(conn, player.club_id, day)
        mine = await rounds.attempt(conn, daily.id, player.id) if daily else None
    if mine is None:
        raise DidNotPlay(day) if daily else NeverDealt(day)
    return mine


async def day_of(ctx: Context, club_id: int, daily_id: int) -> date:
    async with ctx.db.read() as conn:
        daily = await contests.get(conn, daily_id)
    if daily is None or daily.club_id != club_id or daily.day is None:
        raise NotOnOffer
    return daily.day
