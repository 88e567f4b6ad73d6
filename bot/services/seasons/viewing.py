"""A season's table, the roll of champions, and the news that a daily's result brings."""

from datetime import date
from typing import NamedTuple

from bot.model.contests import Voids
from bot.model.members import Person, Player
from bot.model.refusals import NotOnOffer
from bot.model.rounds import Round
from bot.model.seasons import Season, last_day, month_before, month_of
from bot.model.standings import Page, Points
from bot.services.context import Context
from bot.services.standings import stats, streaks, tables
from bot.storage import clubs, days, members, seasons, voids
from bot.storage.database import Connection

_EARLIEST = date(2015, 1, 1)
"""No month before Discord existed can be asked for."""


class SeasonTable(NamedTuple):
    month: date
    page: Page[Points]
    season: Season | None
    """The season. None until it has closed, and for a month that had no daily."""
    closes_at: float | None
    """When the month's last daily closes, while it is still open."""
    is_last_month: bool
    voids: list[Voids]
    leader_excluded: bool
    """An excluded member has more points than anyone on the table."""
    champions: list[Person]


class Title(NamedTuple):
    """One champion of one season."""

    season: Season
    person: Person | None
    """None for a champion who has erased their data."""


async def table(ctx: Context, club_id: int, month: date | None = None, page: int = 0, asker_id: int = 0) -> SeasonTable:
    """The table of a past month, which is last month unless another is given."""
    async with ctx.db.read() as conn:
        latest = month_before((await clubs.today(conn, club_id, ctx.clock())).date)
        month = month or latest
        if not _EARLIEST <= month <= latest:
            raise NotOnOffer
        closes_at = (await streaks.day_on(conn, club_id, last_day(month))).closes_at
        shown = await tables.MONTH.page(conn, club_id, last_day(month), page, asker_id)
        season = await seasons.get(conn, club_id, month)
        voided = await voids.in_contests(conn, await days.daily_ids(conn, club_id, month, last_day(month)))
        leader_excluded = await _leader_is_excluded(conn, club_id, month)
        champions = [title.person for title in await _titles(conn, club_id, [season] if season else []) if title.person]
    still_open = closes_at if ctx.clock() < closes_at else None
    return SeasonTable(month, shown, season, still_open, month == latest, voided, leader_excluded, champions)


async def _leader_is_excluded(conn: Connection, club_id: int, month: date) -> bool:
    if not (excluded := await clubs.excluded(conn, club_id)):
        return False
    earned = await tables.MONTH.figures(conn, club_id, last_day(month))
    return max(earned, key=lambda member: (earned[member].points, member not in excluded), default=0) in excluded


async def roll(ctx: Context, asker: Player, *, alone: bool = False) -> list[Title]:
    """The titles won in the asker's club, newest first. An asker who is `alone` gets their own from all clubs."""
    async with ctx.db.read() as conn:
        if not alone:
            return await _titles(conn, asker.club_id, await seasons.of_club(conn, asker.club_id))
        own = [
            title
            for club_id in await stats.tallies_of(conn, asker.club_id, asker.id, everywhere=True)
            for title in await _titles(conn, club_id, await seasons.of_club(conn, club_id))
            if title.person and title.person.id == asker.id
        ]
    return sorted(own, key=lambda title: title.season.month, reverse=True)


async def _titles(conn: Connection, club_id: int, closed: list[Season]) -> list[Title]:
    people = await members.people(conn, club_id, (won.member_id for season in closed for won in season.champions))
    return [
        Title(season, person)
        for season in closed
        if season.won_at is not None
        for person in [people.get(won.member_id) for won in season.champions] or [None]
    ]


async def news_for(ctx: Context, round_: Round) -> Season | None:
    """Last month's season, if this round is its member's first finished daily since that season was won."""
    if round_.day is None or not round_.ranked:
        return None
    async with ctx.db.read() as conn:
        season = await seasons.get(conn, round_.club_id, month_before(round_.day))
        if season is None or season.won_at is None or round_.started_at < season.won_at:
            return None
        return None if await seasons.entered_earlier(conn, round_, month_of(round_.day), season.won_at) else season
