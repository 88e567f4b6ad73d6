"""A member's own match, and all of a club's."""

from datetime import date
from math import ceil
from typing import NamedTuple

from bot.model.calendar import WEEK, week_of
from bot.model.matches import Match, Record
from bot.model.members import Player, Preferences
from bot.services.context import Context
from bot.services.matches import scoring
from bot.storage import clubs, contests, matches, members, rounds
from bot.storage.database import Connection

PAGE = 6


class OwnWeek(NamedTuple):
    match: Match | None
    opponent_left: bool
    """The member's opponent has been excluded or erased."""
    last_week: Match | None
    record: Record
    """The member's past weeks against this week's opponent."""
    today: date
    preferences: Preferences
    off_in_club: bool
    excluded: bool
    can_play: bool
    """The member has no final result in today's daily."""

    @property
    def takes_part(self) -> bool:
        return not (self.off_in_club or self.excluded or self.preferences.no_matches)


class ClubWeek(NamedTuple):
    """A page of a week's matches."""

    week: date
    matches: list[Match]
    page: int
    pages: int
    weeks_ago: int
    leads_to_last_week: bool
    """This is the week in progress, and the one before it had matches."""
    off_in_club: bool


async def match_on(ctx: Context, club_id: int, member_id: int, day: date | None = None) -> Match | None:
    """How a member's match stands now. It is the match of the week of `day`, or else of this one."""
    async with ctx.db.read() as conn:
        today = (await clubs.today(conn, club_id, ctx.clock())).date
        return await scoring.of_member(conn, club_id, member_id, day or today, today)


async def own_week(ctx: Context, player: Player) -> OwnWeek:
    club_id = player.club_id
    async with ctx.db.read() as conn:
        today = (await clubs.today(conn, club_id, ctx.clock())).date
        match, last = [await scoring.of_member(conn, club_id, player.id, day, today) for day in (today, today - WEEK)]
        opponent_id = match.opponent.id if match and match.opponent else None
        daily = await contests.daily(conn, club_id, today)
        attempt = await rounds.attempt(conn, daily.id, player.id) if daily else None
        return OwnWeek(
            match,
            match is None and await matches.was_given(conn, club_id, week_of(today), player.id),
            last,
            (await matches.records(conn, club_id, player.id)).get(opponent_id, Record()),
            today,
            await members.preferences(conn, player.id),
            (await clubs.get(conn, club_id)).no_matches,
            player.id in await clubs.excluded(conn, club_id),
            not (attempt and attempt.final),
        )


async def club_week(ctx: Context, club_id: int, day: date | None, page: int) -> ClubWeek:
    """The matches in the week of `day`, or else in this one."""
    async with ctx.db.read() as conn:
        today, club = (await clubs.today(conn, club_id, ctx.clock())).date, await clubs.get(conn, club_id)
        week = week_of(min(day or today, today))
        pages = max(1, ceil(await matches.count(conn, club_id, week) / PAGE))
        page = min(page, pages - 1)
        pairings = await matches.of_club(conn, club_id, week, page * PAGE, PAGE)
        shown = await scoring.of_pairings(conn, club_id, pairings, today)
        before = week == week_of(today) and bool(await matches.of_club(conn, club_id, week - WEEK, 0, 1))
    return ClubWeek(week, shown, page, pages, (week_of(today) - week) // WEEK, before, club.no_matches)


async def exported(conn: Connection, member_id: int) -> list[dict[str, object]]:
    """A member's matches, for their export. Discord's ids are strings."""
    return [
        {
            "club_id": str(row.club_id),
            "week": row.week,
            "first_day": row.first_day,
            "opponent_id": str(row.opponent_id) if row.opponent_id else None,
            "computer_level": row.level,
            "lead": row.lead,
        }
        for row in await matches.everywhere(conn, member_id)
    ]
