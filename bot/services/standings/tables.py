"""A club's leaderboards: where each one's figures come from, and how they rank."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from math import inf
from typing import Generic, NamedTuple, TypeVar

from bot.engine.rules import Rules
from bot.model.calendar import Day, week_of
from bot.model.contests import Contest, Voids
from bot.model.dates import read_day
from bot.model.members import Player
from bot.model.ranking import Placed
from bot.model.refusals.contests import DayNotCome
from bot.model.standings import PAGE, Best, DayResult, Page, Points, Row, Wins
from bot.model.streaks import Streak
from bot.services.context import Context
from bot.services.standings import stats, streaks
from bot.storage import bests, clubs, contests, members, standings, tallies, voids
from bot.storage.database import Connection

F = TypeVar("F")
DAYS_COUNTED_IN_A_WEEK = 5


class _Tier(NamedTuple, Generic[F]):
    place: int
    level: dict[int, F]
    """The figures of the members who share this place, by member."""


@dataclass(frozen=True)
class Table(Generic[F]):
    figures: Callable[[Connection, int, date], Awaitable[Mapping[int, F]]]
    """Reads each member's figures, given a club's id and a day."""
    order: Callable[[F], float]
    """The sort key of a member's figures. The lowest is first."""

    async def rows(self, conn: Connection, club_id: int, day: date, places: float = inf) -> list[Placed[Row[F]]]:
        """The table as it stands on `day`, without excluded members, as far down as the place `places`."""
        return await _named(
            conn, club_id, [tier for tier in await self._tiers(conn, club_id, day) if tier.place <= places]
        )

    async def page(self, conn: Connection, club_id: int, day: date, number: int = 0, asker_id: int = 0) -> Page[F]:
        """One page of the table, or its last page if there are fewer. Only the names that the page needs are read."""
        tiers = await self._tiers(conn, club_id, day)
        size = sum(len(tier.level) for tier in tiers)
        number = min(number, max(0, size - 1) // PAGE)
        first = number * PAGE
        shown = [tier for tier in tiers if first < tier.place + len(tier.level) - 1 and tier.place <= first + PAGE]
        skipped, own = first - (shown[0].place - 1) if shown else 0, None
        for place, level in tiers:
            if asker_id in level and (asker := await members.person(conn, club_id, asker_id)):
                own = Placed(place, len(level) > 1, Row(asker_id, asker.name, level[asker_id], asker.username))
        excluded = bool(asker_id) and own is None and asker_id in await clubs.excluded(conn, club_id)
        rows = await _named(conn, club_id, shown)
        leaders = await _named(conn, club_id, tiers[:1]) if number else [row for row in rows if row.place == 1]
        return Page(rows[skipped : skipped + PAGE], size, number, own, excluded, leaders)

    async def _tiers(self, conn: Connection, club_id: int, day: date) -> list[_Tier[F]]:
        excluded, levels = await clubs.excluded(conn, club_id), defaultdict[float, dict[int, F]](dict)
        for member_id, figures in (await self.figures(conn, club_id, day)).items():
            if member_id not in excluded:
                levels[self.order(figures)][member_id] = figures
        tiers, place = [], 1
        for key in sorted(levels):
            tiers.append(_Tier(place, levels[key]))
            place += len(levels[key])
        return tiers


async def _named(conn: Connection, club_id: int, tiers: list[_Tier[F]]) -> list[Placed[Row[F]]]:
    """The rows of these tiers, with names. Members who share a place are in the order of their names."""
    people = await members.people(conn, club_id, (member_id for tier in tiers for member_id in tier.level))
    return [
        Placed(
            place, len(level) > 1, Row(member_id, people[member_id].name, level[member_id], people[member_id].username)
        )
        for place, level in tiers
        for member_id in sorted(level.keys() & people.keys(), key=lambda m: (people[m].name.casefold(), m))
        if member_id is not None
    ]


class Dated(NamedTuple):
    """The day that a table is for."""

    day: date
    today: Day
    daily: Contest | None
    voids: list[Voids]
    """The voids in that day's daily, if the table is of that one day."""


async def on_day(ctx: Context, asker: Player, table: Table[F], page: int, when: str | None) -> tuple[Dated, Page[F]]:
    """A page of a table as it stands today, or on the day that `when` names."""
    club_id = asker.club_id
    async with ctx.db.read() as conn:
        today = await clubs.today(conn, club_id, ctx.clock())
        day = today.date if when is None else read_day(when, today)
        if day > today.date:
            raise DayNotCome(today.date)
        daily = await contests.daily(conn, club_id, day)
        dated = Dated(day, today, daily, await voids.in_contests(conn, [daily.id]) if daily and table is DAY else [])
        return dated, await table.page(conn, club_id, day, page, asker.id)


async def in_each_club(
    ctx: Context, asker: Player, table: Table[F], day: date | None
) -> dict[int, Placed[Row[F]] | None]:
    """The asker's own row in each of their clubs, on `day` or else on that club's today. It names nobody else.

    A member of many clubs gets the `PAGE` in which they have played most dailies.
    """
    found = {}
    async with ctx.db.read() as conn:
        for club_id in [*await stats.tallies_of(conn, asker.club_id, asker.id, everywhere=True)][:PAGE]:
            on = day or (await clubs.today(conn, club_id, ctx.clock())).date
            found[club_id] = (await table.page(conn, club_id, on, 0, asker.id)).own
            await asyncio.sleep(0)
    return found


async def running_totals(ctx: Context, club_id: int, member_ids: Sequence[int], day: date) -> list[tuple[int, ...]]:
    """For each of these members, their points so far at the end of each day of the month up to `day`."""
    days = [day.replace(day=number + 1) for number in range(day.day)]
    async with ctx.db.read() as conn:
        earned = await standings.points_by_day(conn, club_id, member_ids, days[0], day)
    return [tuple(accumulate(earned.get((member_id, each), 0) for each in days)) for member_id in member_ids]


async def _week(conn: Connection, club_id: int, day: date) -> dict[int, Points]:
    return await standings.points(conn, club_id, week_of(day), day, DAYS_COUNTED_IN_A_WEEK)


async def _month(conn: Connection, club_id: int, day: date) -> dict[int, Points]:
    return await standings.points(conn, club_id, day.replace(day=1), day)


async def _all_time(conn: Connection, club_id: int, _day: date) -> dict[int, Points]:
    return {t.member_id: Points(t.points, t.dailies) for t in await tallies.of_club(conn, club_id) if t.dailies}


async def _streaks(conn: Connection, club_id: int, day: date) -> dict[int, Streak]:
    found = await streaks.current(conn, club_id, await tallies.of_club(conn, club_id), day)
    return {member_id: streak for member_id, streak in found.items() if streak.days}


async def _wins(conn: Connection, club_id: int, _day: date) -> dict[int, Wins]:
    return {t.member_id: Wins(t.wins, t.races) for t in await tallies.of_club(conn, club_id) if t.races}


async def _handicaps(conn: Connection, club_id: int, _day: date) -> dict[int, float]:
    return {t.member_id: t.handicap for t in await tallies.of_club(conn, club_id) if t.handicap is not None}


DAY: Table[DayResult] = Table(standings.day_results, lambda result: result.net)
WEEK: Table[Points] = Table(_week, lambda earned: -earned.points)
MONTH: Table[Points] = Table(_month, lambda earned: -earned.points)
ALL_TIME: Table[Points] = Table(_all_time, lambda earned: -earned.points)
STREAKS: Table[Streak] = Table(_streaks, lambda streak: -streak.days)
RACES: Table[Wins] = Table(_wins, lambda record: -record.wins)
HANDICAPS: Table[float] = Table(_handicaps, lambda handicap: handicap)


def best_nets(rules: Rules, length: int) -> Table[Best]:
    return Table(lambda conn, club_id, _day: bests.nets(conn, club_id, rules, length), lambda best: best.strokes)


async def past_days(ctx: Context, club_id: int) -> tuple[Day, list[date]]:
    """Today, and the days that can be practised, newest first."""
    async with ctx.db.read() as conn:
        return await clubs.today(conn, club_id, ctx.clock()), await contests.closed_days(conn, club_id)
