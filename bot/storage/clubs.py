"""Clubs: their daily settings, announcements, exclusions, and whether the bot is still in them."""

from collections.abc import Collection
from typing import Unpack

import sqlalchemy as sa

from bot.model.calendar import Day, Schedule, day_at
from bot.model.clubs import Club, ClubChanges
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, clubs, columns_of, exclusions, holes, members, rounds, schedules

_GET = Prepared(lambda club: sa.select(*columns_of(clubs, Club._fields)).where(clubs.c.id == club))
_ENSURE = Prepared(lambda insert, club: insert(clubs).values(id=club).on_conflict_do_nothing())
_SCHEDULES = Prepared(
    lambda club: (
        sa.select(*columns_of(schedules, Schedule._fields))
        .where(schedules.c.club_id == club)
        .order_by(schedules.c.first_day)
    )
)


def excluded_from(club_id: int) -> sa.Select[int]:
    """Select the ids of the members whom a club has excluded."""
    return sa.select(exclusions.c.member_id).where(exclusions.c.club_id == club_id)


_EXCLUDED = Prepared(excluded_from)


async def get(conn: Connection, club_id: int) -> Club:
    """Return a club's settings, or the defaults if it has no row."""
    row = await _GET.first(conn, club_id)
    return Club(*row) if row else Club(club_id)


async def ensure(conn: Connection, club_id: int) -> None:
    await _ENSURE.run(conn, club_id)


async def change(conn: Connection, club_id: int, **values: Unpack[ClubChanges]) -> None:
    statement = insert(conn, clubs).values(id=club_id, **values)
    await conn.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))


async def schedules_of(conn: Connection, club_id: int) -> list[Schedule]:
    return [Schedule(*row) for row in await _SCHEDULES.all(conn, club_id)]


async def today(conn: Connection, club_id: int, now: float) -> Day:
    return day_at(await schedules_of(conn, club_id), now)


async def chosen_zone(conn: Connection, club_id: int, now: float) -> str:
    """Return the zone of tomorrow's daily, which is the one that was chosen last."""
    found = await schedules_of(conn, club_id)
    return day_at(found, day_at(found, now).ends_at).zone


async def put_schedule(conn: Connection, club_id: int, schedule: Schedule) -> None:
    statement = insert(conn, schedules).values(club_id=club_id, **schedule._asdict())
    await conn.execute(
        statement.on_conflict_do_update(index_elements=["club_id", "first_day"], set_=schedule._asdict())
    )


async def excluded(conn: Connection, club_id: int) -> set[int]:
    return set(await _EXCLUDED.column(conn, club_id))


async def set_excluded(conn: Connection, club_id: int, member_id: int, on: bool) -> bool:
    """Exclude a member from a club's tables, or include them again. Return whether anything changed."""
    statement = (
        insert(conn, exclusions).values(club_id=club_id, member_id=member_id).on_conflict_do_nothing()
        if on
        else exclusions.delete().where(exclusions.c.club_id == club_id, exclusions.c.member_id == member_id)
    )
    return bool((await conn.execute(statement)).rowcount)


async def guild_membership(conn: Connection, shard: int, shard_count: int) -> dict[int, bool]:
    """Map the id of each club on a shard to whether the bot was last known to be in its guild."""
    query = sa.select(clubs.c.id, clubs.c.installed).where(clubs.c.id // 2**22 % shard_count == shard)
    return dict((await conn.execute(query)).all())


async def is_installed(conn: Connection, club_id: int) -> bool:
    return bool(await conn.scalar(sa.select(clubs.c.installed).where(clubs.c.id == club_id)))


async def set_installed(conn: Connection, club_ids: Collection[int], installed: bool, now: float) -> None:
    if club_ids:
        values = {"installed": installed, "removed_at": None if installed else now}
        statement = insert(conn, clubs).on_conflict_do_update(index_elements=["id"], set_=values)
        await conn.execute(statement, [{"id": club_id, **values} for club_id in club_ids])


async def last_played(conn: Connection, club_id: int) -> float | None:
    query = sa.select(sa.func.max(holes.c.played_at)).join(rounds).where(rounds.c.club_id == club_id)
    found: float | None = await conn.scalar(query)
    return found


async def delete(conn: Connection, club_id: int) -> None:
    """Delete a club, everything played in it, and those of its members who are in no other club."""
    elsewhere = club_members.alias()
    only_here = sa.select(club_members.c.member_id).where(
        club_members.c.club_id == club_id,
        ~sa.exists().where(elsewhere.c.member_id == club_members.c.member_id, elsewhere.c.club_id != club_id),
    )
    leavers = [{"leaver": member_id} for member_id in await conn.scalars(only_here)]
    await conn.execute(clubs.delete().where(clubs.c.id == club_id))
    if leavers:
        await conn.execute(members.delete().where(members.c.id == sa.bindparam("leaver")), leavers)
