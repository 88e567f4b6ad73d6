"""Days that break no streak: those excused for a whole club, and those that a member kept by playing late."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from bot.model.calendar import Schedule
from bot.model.uptime import Shards
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, columns_of, excused_days, kept_days, schedules
from bot.storage.uptime import served_by

_EXCUSED = Prepared(lambda club: sa.select(excused_days.c.day).where(excused_days.c.club_id == club))
_SPARED = Prepared(
    lambda club, member: (
        sa.select(excused_days.c.day)
        .where(excused_days.c.club_id == club)
        .union_all(sa.select(kept_days.c.day).where(kept_days.c.club_id == club, kept_days.c.member_id == member))
    )
)


async def of_club(conn: Connection, club_id: int) -> frozenset[date]:
    return frozenset(await _EXCUSED.column(conn, club_id))


async def of_member(conn: Connection, club_id: int, member_id: int) -> frozenset[date]:
    """Return the days that do not break a member's streak: the club's excused days and the member's kept days."""
    return frozenset(await _SPARED.column(conn, club_id, member_id))


async def kept_in(conn: Connection, club_id: int) -> dict[int, list[date]]:
    """Map each member of a club to their kept days, in order."""
    return await _kept(conn, kept_days.c.member_id, kept_days.c.club_id == club_id)


async def kept_by(conn: Connection, member_id: int) -> dict[int, list[date]]:
    """Map each of a member's clubs to their kept days there, in order."""
    return await _kept(conn, kept_days.c.club_id, kept_days.c.member_id == member_id)


async def _kept(conn: Connection, key: sa.Column[int], which: sa.ColumnElement[bool]) -> dict[int, list[date]]:
    found: dict[int, list[date]] = {}
    for owner, day in await conn.execute(sa.select(key, kept_days.c.day).where(which).order_by(kept_days.c.day)):
        found.setdefault(owner, []).append(day)
    return found


async def keep(conn: Connection, club_id: int, member_id: int, day: date) -> None:
    await conn.execute(
        insert(conn, kept_days).values(club_id=club_id, member_id=member_id, day=day).on_conflict_do_nothing()
    )


async def add(conn: Connection, club_id: int, day: date) -> None:
    await conn.execute(insert(conn, excused_days).values(club_id=club_id, day=day).on_conflict_do_nothing())


async def add_for_outage(conn: Connection, days: Collection[tuple[int, date]]) -> None:
    """Excuse for good the days that the bot missed, each given as (club id, day)."""
    if days:
        rows = [{"club_id": club_id, "day": day, "by_outage": True} for club_id, day in days]
        statement = insert(conn, excused_days)
        await conn.execute(
            statement.on_conflict_do_update(index_elements=["club_id", "day"], set_={"by_outage": True}), rows
        )


def _one(club_id: int, day: date) -> sa.ColumnElement[bool]:
    return (excused_days.c.club_id == club_id) & (excused_days.c.day == day)


async def by_outage(conn: Connection, club_id: int, day: date) -> bool:
    return bool(await conn.scalar(sa.select(excused_days.c.by_outage).where(_one(club_id, day))))


async def remove(conn: Connection, club_id: int, day: date) -> None:
    await conn.execute(excused_days.delete().where(_one(club_id, day)))


async def calendars_with_streaks(conn: Connection, shards: Shards) -> dict[int, list[Schedule]]:
    """Map each club on these shards in which anyone has had a streak to its schedules."""
    club_id = club_members.c.club_id
    with_streaks = sa.select(club_id).where(club_members.c.streak > 0, served_by(shards, club_id)).distinct()
    found: defaultdict[int, list[Schedule]] = defaultdict(list)
    query = sa.select(schedules.c.club_id, *columns_of(schedules, Schedule._fields)).order_by(schedules.c.first_day)
    for owner, *schedule in await conn.execute(query):
        found[owner].append(Schedule(*schedule))
    return {owner: found[owner] for owner in await conn.scalars(with_streaks)}
