"""Shared boards, and who pressed what on them."""

import sqlalchemy as sa

from bot.model.rounds import Kind, Round
from bot.model.together import BoardMessage, LastPress, Turn
from bot.model.views import Revision
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, columns_of, holes, rounds, shared_boards, turns

_TURN = sa.select(*columns_of(turns, Turn._fields))
_PRESS_BEFORE = Prepared(
    lambda club, round_id, number, log_length: (
        sa.select(club_members.c.name, sa.func.substr(holes.c.log, turns.c.log_length + 1, 1))
        .select_from(turns.join(holes))
        .outerjoin(club_members, (club_members.c.club_id == club) & (club_members.c.member_id == turns.c.member_id))
        .where(turns.c.round_id == round_id)
        .where((turns.c.number < number) | ((turns.c.number == number) & (turns.c.log_length < log_length)))
        .order_by(turns.c.number.desc(), turns.c.log_length.desc())
        .limit(1)
    )
)
_MESSAGE = Prepared(
    lambda round_id: sa.select(*columns_of(shared_boards, BoardMessage._fields)).where(
        shared_boards.c.round_id == round_id
    )
)


async def add(conn: Connection, round_id: int, turn: Turn) -> None:
    await conn.execute(turns.insert().values(round_id=round_id, **turn._asdict()))


async def last(conn: Connection, round_id: int) -> Turn | None:
    query = _TURN.where(turns.c.round_id == round_id).order_by(turns.c.number.desc(), turns.c.log_length.desc())
    row = (await conn.execute(query.limit(1))).first()
    return Turn(*row) if row else None


async def press_before(conn: Connection, club_id: int, at: Revision) -> LastPress | None:
    """Return the press that brought a shared board to this revision."""
    row = await _PRESS_BEFORE.first(conn, club_id, *at)
    return LastPress(*row) if row else None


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


async def message_of(conn: Connection, round_id: int) -> BoardMessage | None:
    row = await _MESSAGE.first(conn, round_id)
    return BoardMessage(*row) if row else None


async def put_message(conn: Connection, round_id: int, message: BoardMessage) -> None:
    statement = insert(conn, shared_boards).values(round_id=round_id, **message._asdict())
    await conn.execute(statement.on_conflict_do_update(index_elements=["round_id"], set_=message._asdict()))
