"""Queries that export a member's data or a club's results, and that erase a member."""

from collections.abc import AsyncIterator, Collection
from datetime import date
from typing import Any

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.contests import State
from bot.model.dates import Period
from bot.model.rounds import Kind, Round
from bot.model.standings import Tally
from bot.storage import voids
from bot.storage.database import Connection, Database
from bot.storage.prepared import Prepared
from bot.storage.rounds import ROUND
from bot.storage.schema import club_members, columns_of, contests, exclusions, holes, members, rounds, spent_attempts

BATCH = 100
"""The number of rounds that an export reads at a time."""


async def clubs_of(conn: Connection, member_id: int) -> dict[int, Tally]:
    query = sa.select(club_members.c.club_id, *columns_of(club_members, Tally._fields))
    found = await conn.execute(query.where(club_members.c.member_id == member_id))
    return {club_id: Tally(*tally) for club_id, *tally in found}


async def excluded_from(conn: Connection, member_id: int) -> list[int]:
    return list(await conn.scalars(sa.select(exclusions.c.club_id).where(exclusions.c.member_id == member_id)))


async def attempts_spent(conn: Connection, member_id: int) -> list[int]:
    return list(
        await conn.scalars(sa.select(spent_attempts.c.contest_id).where(spent_attempts.c.member_id == member_id))
    )


def _named(member_id: int) -> sa.ColumnElement[bool]:
    return (contests.c.host_id == member_id) | (contests.c.opponent_id == member_id)


async def races_naming(conn: Connection, member_id: int) -> list[tuple[int, bool]]:
    """Return the id of each race that a member hosted (with True) or was challenged to (with False)."""
    query = sa.select(contests.c.id, contests.c.host_id).where(_named(member_id)).order_by(contests.c.id)
    return [(race_id, host_id == member_id) for race_id, host_id in await conn.execute(query)]


async def races_closed_by(conn: Connection, member_id: int) -> list[int]:
    query = sa.select(contests.c.id).where(contests.c.closer_id == member_id)
    return list(await conn.scalars(query.order_by(contests.c.id)))


async def _in_batches(db: Database, query: Prepared, *values: object) -> AsyncIterator[list[Round]]:
    """Yield a query's rounds in batches. No connection is held while the caller works on a batch."""
    after = 0
    while True:
        async with db.read() as conn:
            batch = [Round(*row) for row in await query.all(conn, after, *values)]
        yield batch
        if len(batch) < BATCH:
            return
        after = batch[-1].id


def _batch(after: int, *which: sa.ColumnElement[bool]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*ROUND).where(rounds.c.id > after, *which).order_by(rounds.c.id).limit(BATCH)


def _results(after: int, club: int, member: int | None, first: date, last: date, start: float, end: float) -> Any:
    """Select a batch of results in a period. A daily is dated by its day, and other rounds by when they began."""
    begun = (rounds.c.started_at >= start) & (rounds.c.started_at < end)
    within = func.coalesce(rounds.c.day.between(first, last), begun)
    has_result = rounds.c.net.is_not(None) | rounds.c.final
    return _batch(after, rounds.c.member_id == member, rounds.c.club_id == club, has_result, within)


_OF_MEMBER = Prepared(lambda after, member: _batch(after, rounds.c.member_id == member))
_RESULTS = Prepared(_results)
_NOBODYS_RESULTS = Prepared(
    lambda after, club, member, first, last, start, end: _results(after, club, None, first, last, start, end)
)


def rounds_of(db: Database, member_id: int) -> AsyncIterator[list[Round]]:
    return _in_batches(db, _OF_MEMBER, member_id)


def results_in(
    db: Database, club_id: int, member_id: int | None, days: Period, moments: tuple[float, float]
) -> AsyncIterator[list[Round]]:
    """Yield, in batches, a member's rounds in a club and period that are final or have a result.

    If `member_id` is None, yield the rounds with no owner: shared ones, and those of erased members.
    """
    return _in_batches(db, _NOBODYS_RESULTS if member_id is None else _RESULTS, club_id, member_id, *days, *moments)


async def is_known(conn: Connection, member_id: int) -> bool:
    return bool(await conn.scalar(sa.select(sa.exists().where(members.c.id == member_id))))


async def clubs_with_rounds(conn: Connection) -> list[int]:
    """Return the ids of the clubs that have rounds, starting with the club that has the most."""
    query = sa.select(rounds.c.club_id).group_by(rounds.c.club_id).order_by(func.count().desc(), rounds.c.club_id)
    return list(await conn.scalars(query))


async def first_start(conn: Connection, club_id: int) -> float | None:
    first = sa.select(func.min(rounds.c.id)).where(rounds.c.club_id == club_id).scalar_subquery()
    found: float | None = await conn.scalar(sa.select(rounds.c.started_at).where(rounds.c.id == first))
    return found


async def first_round_id(conn: Connection, member_id: int) -> int | None:
    found: int | None = await conn.scalar(sa.select(sa.func.min(rounds.c.id)).where(rounds.c.member_id == member_id))
    return found


async def erase(conn: Connection, member_id: int, kept_kinds: Collection[Kind]) -> list[int]:
    """Delete a member, and return the ids of the contests whose tables change as a result.

    Rounds in contests that award places are kept, with no owner and no moves, so that others keep their places.
    """
    theirs = rounds.c.member_id == member_id
    still_open = sa.select(rounds.c.contest_id, rounds.c.member_id).join(contests).where(contests.c.state == State.OPEN)
    await conn.execute(spent_attempts.insert().from_select(["contest_id", "member_id"], still_open.where(theirs)))

    kept = theirs & rounds.c.kind.in_(kept_kinds)
    shown_on = _named(member_id) | contests.c.id.in_(sa.select(rounds.c.contest_id).where(kept))
    shown_on |= (contests.c.closer_id == member_id) | contests.c.id.in_(voids.contests_of(member_id))
    changed = list(await conn.scalars(sa.select(contests.c.id).where(shown_on)))
    for role in (contests.c.host_id, contests.c.opponent_id, contests.c.closer_id):
        await conn.execute(contests.update().where(role == member_id).values({role: None}))
    await conn.execute(holes.delete().where(holes.c.round_id.in_(sa.select(rounds.c.id).where(kept))))
    await conn.execute(rounds.update().where(kept).values(member_id=None, final=True, called=True))
    await conn.execute(members.delete().where(members.c.id == member_id))
    return changed
