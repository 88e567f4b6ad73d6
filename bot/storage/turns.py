"""Shared boards, and who pressed what on them."""

import sqlalchemy as sa

from bot.model.rounds import Kind, Round
from bot.model.together import Turn
from bot.storage.database import Connection
from bot.storage.schema import columns_of, rounds, turns

_TURN = sa.select(*columns_of(turns, Turn._fields))


async def add(conn: Connection, round_id: int, turn: Turn) -> None:
    await conn.execute(turns.insert().values(round_id=round_id, **turn._asdict()))


async def last(conn: Connection, round_id: int) -> Turn | None:
    query = _TURN.where(turns.c.round_id == round_id).order_by(turns.c.number.desc(), turns.c.log_length.desc())
    row = (await conn.execute(query.limit(1))).first()
    return Turn(*row) if row else None


async def of_round(conn: Connection, round_id: int) -> list[Turn]:
    query = _TURN.where(turns.c.round_id == round_id).order_by(turns.c.number, turns.c.log_length)
    return [Turn(*row) for row in await conn.execute(query)]


async def count(conn: Connection, member_id: int, most: int) -> int:
    """Count a member's presses on shared boards, up to `most`."""
    return len((await conn.execute(sa.select(turns.c.at).where(turns.c.member_id == member_id).limit(most))).all())


async def rounds_with(conn: Connection, member_id: int) -> list[int]:
    query = sa.select(turns.c.round_id).where(turns.c.member_id == member_id).distinct()
    return list(await conn.scalars(query.order_by(turns.c.round_id)))


def _shared_in(club_id: int) -> sa.ColumnElement[bool]:
    """Match a club's shared rounds. The tests for no day and no member are there so that `ix_rounds_points` is used."""
    nobodys = rounds.c.day.is_(None) & rounds.c.member_id.is_(None)
    return (rounds.c.club_id == club_id) & nobodys & (rounds.c.kind == Kind.TOGETHER)


async def in_play(conn: Connection, club_id: int, since: float) -> int | None:
    """Return the id of the club's unfinished shared round that was pressed last, if that was after `since`."""
    query = (
        sa.select(rounds.c.id)
        .join(turns, turns.c.round_id == rounds.c.id)
        .where(_shared_in(club_id), ~rounds.c.final, turns.c.at > since)
    )
    found: int | None = await conn.scalar(query.order_by(turns.c.at.desc()).limit(1))
    return found


async def lowest_net(conn: Connection, like: Round, before: float | None = None) -> int | None:
    """Return the lowest net of the club's shared rounds with the rules and length of `like`.

    A round counts whether or not anyone pressed Finish. With `before`, only those that ended earlier count.
    """
    same = rounds.c.rules == like.rules, rounds.c.length == like.length, ~rounds.c.void
    query = sa.select(sa.func.min(rounds.c.net)).where(_shared_in(like.club_id), *same)
    found: int | None = await conn.scalar(query if before is None else query.where(rounds.c.ended_at < before))
    return found
