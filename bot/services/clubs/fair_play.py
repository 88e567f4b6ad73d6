"""Finding members whose poor-looking moves keep turning out right. The caller must check that a manager is asking."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.coach import foresight
from bot.coach.foresight import Evidence
from bot.model.coaching import Subject
from bot.services.coaching.analysing import stored_analysis
from bot.services.context import Context
from bot.storage import clubs, members
from bot.storage import foresight as stored
from bot.storage.database import Connection

DAYS = 28
_OTHERS = 500
"""How many of the other members' rounds are read to show what is usual."""


class Daily(NamedTuple):
    day: date
    round_id: int
    evidence: Evidence


class Unusual(NamedTuple):
    member_id: int
    excluded: bool
    dailies: list[Daily]
    """The consecutive dailies that stand out, earliest first."""

    @property
    def evidence(self) -> Evidence:
        return _summed([daily.evidence for daily in self.dailies])


class Findings(NamedTuple):
    unusual: list[Unusual]
    """The members who stand out, the strongest evidence first, and excluded members last."""
    names: dict[int | None, str]
    others: Evidence | None
    """The same figures for the rest of the club. None if none of their dailies has been analysed."""


def _summed(holes: list[Evidence]) -> Evidence:
    return Evidence(*map(sum, zip(*holes, strict=True)))


async def _unusual(conn: Connection, club_id: int, closed: dict[date, tuple[int, int]]) -> list[Unusual]:
    if not closed or not (candidates := await stored.candidates(conn, club_id, closed)):
        return []
    excluded, found = await clubs.excluded(conn, club_id), []
    for member_id, rows in (await stored.of_members(conn, club_id, candidates, closed)).items():
        dailies = [Daily(*row) for row in rows]
        if stretch := foresight.flagged_run([daily.evidence.foresight for daily in dailies]):
            found.append(Unusual(member_id, member_id in excluded, dailies[stretch]))
    return sorted(found, key=lambda one: (one.excluded, -one.evidence.foresight, one.member_id))


async def _closed_dailies(conn: Connection, club_id: int, now: float) -> dict[date, tuple[int, int]]:
    today = await clubs.today(conn, club_id, now)
    return await stored.closed_dailies(conn, club_id, today.date - timedelta(DAYS))


async def count_unusual(conn: Connection, club_id: int, now: float) -> int:
    """How many members stand out, apart from those whom a manager has already excluded."""
    return sum(not one.excluded for one in await _unusual(conn, club_id, await _closed_dailies(conn, club_id, now)))


async def findings(ctx: Context, club_id: int) -> Findings:
    async with ctx.db.read() as conn:
        closed = await _closed_dailies(conn, club_id, ctx.clock())
        unusual = await _unusual(conn, club_id, closed)
        member_ids = [one.member_id for one in unusual]
        others = await stored.of_others(conn, club_id, member_ids, closed, _OTHERS)
        return Findings(unusual, await members.names(conn, club_id, member_ids), _summed(others) if others else None)


async def long_shots(ctx: Context, round_id: int) -> list[int]:
    """The numbers of a daily's poor-looking moves, counted from 1. Empty while it has no analysis."""
    analysis = await stored_analysis(ctx, Subject(round_id, 1))
    return [ply + 1 for ply in foresight.long_shots(analysis)] if analysis else []
