"""Letting a manager watch a member's moves in a closed contest. The caller must check that a manager is asking."""

from typing import NamedTuple

from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import BeforeWatching, NotClosedYet, NothingToWatch
from bot.model.views import HoleFigures, Line
from bot.services.clubs.moderation import Result, named_round
from bot.services.coaching.reviews import line_of
from bot.services.context import Context
from bot.services.play.history import day_of
from bot.services.play.stored import figures
from bot.storage import clubs, contests, members, rounds, watching

_RECENT = 200


class MembersLine(NamedTuple):
    result: Result
    name: str | None
    hole: HoleFigures
    line: Line
    holes: list[HoleFigures]
    """Every hole that the member reached."""


async def recent(ctx: Context, club_id: int, member_id: int) -> list[Result]:
    """A member's recent rounds that a manager may watch, voided ones included."""
    async with ctx.db.read() as conn:
        schedules = await clubs.schedules_of(conn, club_id)
        found = await watching.watchable(conn, club_id, member_id, _RECENT)
    return [Result(round_, day_of(round_, schedules)) for round_ in found]


async def find(ctx: Context, club_id: int, member_id: int, which: str | None) -> int:
    """The id of a member's round.

    `which` is a daily's date, `#` and an id, or None for the latest that may be watched.
    """
    async with ctx.db.read() as conn:
        if which is None:
            found = next(iter(await watching.watchable(conn, club_id, member_id, 1)), None)
        else:
            found = await named_round(conn, club_id, member_id, which, ctx.clock())
    if found is None or found.member_id != member_id:
        raise NothingToWatch
    return found.id


async def watch(ctx: Context, club_id: int, round_id: int, number: int) -> MembersLine:
    async with ctx.db.read() as conn:
        round_ = await rounds.get(conn, round_id)
        contest = await contests.get(conn, round_.contest_id) if round_ and round_.contest_id else None
        if round_ is None or round_.member_id is None or contest is None or contest.club_id != club_id:
            raise NothingToWatch
        if await watching.is_unwatchable(conn, round_id):
            raise BeforeWatching
        if contest.open:
            raise NotClosedYet(contest.closes_at)
        reached = (await rounds.holes_of(conn, round_id))[: round_.hole]
        name = (await members.names(conn, club_id, [round_.member_id])).get(round_.member_id)
        result = Result(round_, day_of(round_, await clubs.schedules_of(conn, club_id)))
    if not 1 <= number <= len(reached):
        raise NotOnOffer
    holes = [figures(round_, record) for record in reached]
    return MembersLine(result, name, holes[number - 1], line_of(reached[number - 1].rebuilt(round_.rules)), holes)
