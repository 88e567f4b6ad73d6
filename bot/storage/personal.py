"""Everything stored about one member, or one club's results: for export, and for erasing."""

from typing import Any

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.rounds import ROUND, Round
from bot.storage.schema import Kind, State, club_members, contests, exclusions, holes, members, rounds, spent_attempts


async def clubs_of(conn: Connection, member_id: int) -> list[dict[str, Any]]:
    query = sa.select(club_members).where(club_members.c.member_id == member_id)
    return [dict(row) for row in (await conn.execute(query)).mappings()]


async def excluded_from(conn: Connection, member_id: int) -> list[int]:
    return list(await conn.scalars(sa.select(exclusions.c.club_id).where(exclusions.c.member_id == member_id)))


async def attempts_spent(conn: Connection, member_id: int) -> list[int]:
    return list(
        await conn.scalars(sa.select(spent_attempts.c.contest_id).where(spent_attempts.c.member_id == member_id))
    )


def _named(member_id: int) -> sa.ColumnElement[bool]:
    return (contests.c.host_id == member_id) | (contests.c.opponent_id == member_id)


async def races_naming(conn: Connection, member_id: int) -> list[tuple[int, bool]]:
    """The races that a member hosted (True) or was challenged to (False)."""
    query = sa.select(contests.c.id, contests.c.host_id).where(_named(member_id)).order_by(contests.c.id)
    return [(race_id, host_id == member_id) for race_id, host_id in await conn.execute(query)]


async def rounds_of(conn: Connection, member_id: int) -> list[Round]:
    query = sa.select(*ROUND).where(rounds.c.member_id == member_id).order_by(rounds.c.id)
    return [Round(*row) for row in await conn.execute(query)]


async def results_in(conn: Connection, club_id: int, member_id: int | None) -> list[Round]:
    """A member's rounds in a club that are final or have a result. For None, those of members who were erased."""
    query = sa.select(*ROUND).where(
        rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.net.is_not(None) | rounds.c.final
    )
    return [Round(*row) for row in await conn.execute(query.order_by(rounds.c.id))]


async def erase(conn: Connection, member_id: int) -> None:
    """Delete a member. Race results stay, with no owner and no moves, so that other racers keep their places."""
    theirs = rounds.c.member_id == member_id
    still_open = sa.select(rounds.c.contest_id, rounds.c.member_id).join(contests).where(contests.c.state == State.OPEN)
    await conn.execute(spent_attempts.insert().from_select(["contest_id", "member_id"], still_open.where(theirs)))

    raced = theirs & (rounds.c.kind == Kind.RACE)
    on_card = _named(member_id) | contests.c.id.in_(sa.select(rounds.c.contest_id).where(raced))
    nobody = {
        role: sa.func.nullif(contests.c[role], sa.cast(member_id, sa.BigInteger)) for role in ("host_id", "opponent_id")
    }
    await conn.execute(contests.update().where(on_card).values(version=contests.c.version + 1, **nobody))
    await conn.execute(holes.delete().where(holes.c.round_id.in_(sa.select(rounds.c.id).where(raced))))
    await conn.execute(rounds.update().where(raced).values(member_id=None, final=True, called=True))
    await conn.execute(members.delete().where(members.c.id == member_id))
