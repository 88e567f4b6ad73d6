"""Contests and their deals."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Unpack

import sqlalchemy as sa

from bot.engine.grades import GradedDeal
from bot.model.contests import Contest, ContestChanges, NewContest, State
from bot.model.rounds import Kind
from bot.model.uptime import Shards
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, contest_deals, contests, rounds, spent_attempts
from bot.storage.uptime import served_by

_CONTEST = sa.select(*columns_of(contests, Contest._fields))
_OPEN = contests.c.state == State.OPEN
_DAILY, _RACE = contests.c.kind == Kind.DAILY, contests.c.kind == Kind.RACE

_GET = Prepared(lambda contest: _CONTEST.where(contests.c.id == contest))
_OF_DAY = Prepared(lambda club, day: _CONTEST.where(contests.c.club_id == club, contests.c.day == day))
_DEALS = Prepared(
    lambda contest: (
        sa.select(*columns_of(contest_deals, GradedDeal._fields))
        .where(contest_deals.c.contest_id == contest)
        .order_by(contest_deals.c.number)
    )
)
_SPENT = Prepared(
    lambda contest, member: spent_attempts.select().where(
        spent_attempts.c.contest_id == contest, spent_attempts.c.member_id == member
    )
)


async def _select(conn: Connection, query: sa.Executable) -> list[Contest]:
    return [Contest(*row) for row in await conn.execute(query)]


async def get(conn: Connection, contest_id: int) -> Contest | None:
    row = await _GET.first(conn, contest_id)
    return Contest(*row) if row else None


async def daily(conn: Connection, club_id: int, day: date) -> Contest | None:
    row = await _OF_DAY.first(conn, club_id, day)
    return Contest(*row) if row else None


async def closed_days(conn: Connection, club_id: int) -> list[date]:
    """Return the days of a club's dailies that are no longer open, newest first."""
    query = sa.select(contests.c.day).where(contests.c.club_id == club_id, _DAILY, ~_OPEN)
    return list(await conn.scalars(query.order_by(contests.c.day.desc())))


async def create(conn: Connection, new: NewContest, deals: Sequence[GradedDeal]) -> Contest:
    statement = contests.insert().values(length=len(deals), **new._asdict()).returning(*_CONTEST.selected_columns)
    contest = Contest(*(await conn.execute(statement)).one())
    rows = [{"contest_id": contest.id, "number": n, **deal._asdict()} for n, deal in enumerate(deals, 1)]
    await conn.execute(contest_deals.insert(), rows)
    return contest


async def deals(conn: Connection, contest_id: int) -> list[GradedDeal]:
    return [GradedDeal(*row) for row in await _DEALS.all(conn, contest_id)]


async def change(conn: Connection, contest_id: int, **values: Unpack[ContestChanges]) -> None:
    await conn.execute(contests.update().where(contests.c.id == contest_id), values)


async def open_at(conn: Connection, kinds: Collection[Kind], moment: float, shards: Shards) -> list[Contest]:
    """Return the open contests of these kinds, on these shards, whose closing time is after `moment`."""
    theirs = served_by(shards, contests.c.club_id)
    return await _select(conn, _CONTEST.where(_OPEN, contests.c.kind.in_(kinds), contests.c.closes_at > moment, theirs))


async def race(conn: Connection, club_id: int, race_id: int) -> Contest | None:
    query = _CONTEST.where(contests.c.id == race_id, contests.c.club_id == club_id, _RACE)
    return next(iter(await _select(conn, query)), None)


async def races(conn: Connection, club_id: int, offset: int, limit: int) -> list[Contest]:
    """Return a page of a club's races, open ones before closed ones, and newest first within each."""
    query = _CONTEST.where(contests.c.club_id == club_id, _RACE, contests.c.state.in_((State.OPEN, State.CLOSED)))
    return await _select(conn, query.order_by(_OPEN.desc(), contests.c.id.desc()).offset(offset).limit(limit))


async def open_races(conn: Connection, club_id: int, host_id: int) -> list[Contest]:
    """Return the open races that are in this club, or that this member hosts in any club."""
    related = (contests.c.club_id == club_id) | (contests.c.host_id == host_id)
    return await _select(conn, _CONTEST.where(_OPEN, _RACE, related))


async def is_spent(conn: Connection, contest_id: int, member_id: int) -> bool:
    """Return whether a member used up their attempt at this contest before erasing their data."""
    return bool(await _SPENT.first(conn, contest_id, member_id))


async def forget_spent(conn: Connection, contest_id: int) -> None:
    await conn.execute(spent_attempts.delete().where(spent_attempts.c.contest_id == contest_id))


async def entered_by(conn: Connection, club_id: int, member_id: int, kind: Kind, limit: int) -> list[Contest]:
    """Return the latest contests of a kind in which a member has a round in this club."""
    theirs = rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.kind == kind
    return await _select(conn, _CONTEST.join(rounds).where(*theirs).order_by(contests.c.id.desc()).limit(limit))
