"""Voiding results, and excluding members from a club's tables."""

import re
from datetime import date
from typing import NamedTuple

from bot.model.contests import State
from bot.model.dates import read_day
from bot.model.events import TablesChanged
from bot.model.members import Player
from bot.model.refusals.clubs import AlreadyVoid, MemberNeeded, NoSuchResult, NotVoid
from bot.model.rounds import Round
from bot.services.contests import exclusion, lifecycle
from bot.services.context import Context
from bot.services.play import results
from bot.services.play.history import day_of
from bot.services.seasons import titles
from bot.storage import clubs, contests, members, rounds, voids
from bot.storage.database import Connection

_RECENT = 200
_ROUND_ID = re.compile(r"(?:^|\()#([0-9]{1,18})\)?$")
"""Matches `#12`, alone or at the end of a suggestion's label, which a client may send in place of its value."""


class Result(NamedTuple):
    round: Round
    day: date


async def set_excluded(ctx: Context, club_id: int, member_id: int, on: bool) -> bool:
    """Exclude a member from the club's tables, or include them again. Returns whether that changed anything."""
    async with ctx.write(club_id) as tx:
        await clubs.ensure(tx.conn, club_id)
        if not await clubs.set_excluded(tx.conn, club_id, member_id, on):
            return False
        await exclusion.mark_cards_stale(tx, club_id, member_id)
        await tx.publish(TablesChanged(club_id))
    await titles.recount(ctx, club_id, member_id)  # the event's job recounts too, but only after the manager's answer
    return True


async def recent_results(ctx: Context, club_id: int, member_id: int | None, *, void: bool) -> list[Result]:
    """A member's recent results, followed by the contest results that erased members left behind."""
    async with ctx.db.read() as conn:
        found = []
        for whose in dict.fromkeys((member_id, None)):
            found += await rounds.results_of(conn, whose, club_id, void=void, limit=_RECENT)
        schedules = await clubs.schedules_of(conn, club_id)
    return [Result(round_, day_of(round_, schedules)) for round_ in found]


async def set_void(ctx: Context, manager: Player, member_id: int | None, which: str, void: bool) -> Result:
    """Void a result or restore it. `which` is a daily's date or `#` and a round's id. The attempt stays used."""
    club_id = manager.club_id
    async with ctx.write(club_id) as tx:
        found = await named_round(tx.conn, club_id, member_id or 0, which, tx.now)
        if found is None or found.club_id != club_id or found.member_id not in (member_id, None):
            raise NoSuchResult if member_id else MemberNeeded
        if found.void == void:
            raise AlreadyVoid if void else NotVoid
        if void and found.contest_id:
            await members.enrol(tx.conn, manager)
            await voids.add(tx.conn, found.id, manager.id)
        changed = await results.settle(tx, found.id, void=void)
        contest = await contests.get(tx.conn, found.contest_id) if found.contest_id else None
        if contest and contest.state is State.CLOSED:
            await lifecycle.store_places(tx, contest, corrected=True)
        return Result(changed, day_of(changed, await clubs.schedules_of(tx.conn, club_id)))


async def named_round(conn: Connection, club_id: int, member_id: int, which: str, now: float) -> Round | None:
    """The round that `which` names: the member's daily of a date, or `#` and the id of any member's round."""
    if named := _ROUND_ID.search(which.strip()):
        return await rounds.get(conn, int(named[1]))
    day = read_day(which, await clubs.today(conn, club_id, now))
    daily = await contests.daily(conn, club_id, day)
    return await rounds.attempt(conn, daily.id, member_id) if daily else None
