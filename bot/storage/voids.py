"""Which manager voided each result of a contest."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.model.contests import Voids
from bot.storage.database import Connection, insert
from bot.storage.schema import club_members, rounds, voids


async def add(conn: Connection, round_id: int, manager_id: int) -> None:
    statement = insert(conn, voids).values(round_id=round_id, member_id=manager_id)
    await conn.execute(statement.on_conflict_do_update(index_elements=["round_id"], set_={"member_id": manager_id}))


async def in_contests(conn: Connection, contest_ids: Collection[int], *, restored: bool = False) -> list[Voids]:
    """Return each manager's voids in these contests. With `restored`, those that were taken back are included."""
    named = (club_members.c.club_id == rounds.c.club_id) & (club_members.c.member_id == voids.c.member_id)
    query = (
        sa.select(club_members.c.name, sa.func.count(), ~rounds.c.void)
        .select_from(voids.join(rounds).outerjoin(club_members, named))
        .where(rounds.c.contest_id.in_(contest_ids), rounds.c.void | restored)
        .group_by(voids.c.member_id, club_members.c.name, rounds.c.void)
        .order_by(sa.func.min(voids.c.round_id))
    )
    return [Voids(*row) for row in await conn.execute(query)]


def contests_of(manager_id: int) -> sa.Select[int]:
    """Select the ids of the contests in which a manager has voided a result."""
    return sa.select(rounds.c.contest_id).join(voids).where(voids.c.member_id == manager_id)


async def rounds_of(conn: Connection, manager_id: int) -> list[int]:
    """Return the ids of the rounds that a manager has voided."""
    query = sa.select(voids.c.round_id).where(voids.c.member_id == manager_id)
    return list(await conn.scalars(query.order_by(voids.c.round_id)))
