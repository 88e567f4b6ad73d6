"""Seasons that have closed, their champions, and who holds a champion's role."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import sqlalchemy as sa

from bot.model.contests import State
from bot.model.jobs import JobKind
from bot.model.rounds import Kind, Round
from bot.model.seasons import Champion, Season, SeasonTitle, last_day, month_after, month_of
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import champions, club_members, contests, jobs, members, role_holders, rounds, seasons


def _dailies(club_id: int, month: date) -> sa.ColumnElement[bool]:
    return (contests.c.club_id == club_id) & contests.c.day.between(month, last_day(month))


async def next_to_close(conn: Connection, club_id: int) -> date | None:
    """Return the first month that has a daily and comes after the club's last closed season."""
    closed = await conn.scalar(sa.select(sa.func.max(seasons.c.month)).where(seasons.c.club_id == club_id))
    since = contests.c.club_id == club_id, contests.c.day >= (month_after(closed) if closed else date.min)
    day: date | None = await conn.scalar(sa.select(sa.func.min(contests.c.day)).where(*since))
    return month_of(day) if day else None


async def has_open_daily(conn: Connection, club_id: int, month: date) -> bool:
    return bool(
        await conn.scalar(sa.select(sa.exists().where(_dailies(club_id, month), contests.c.state == State.OPEN)))
    )


async def first_daily_id(conn: Connection, club_id: int, month: date) -> int | None:
    found: int | None = await conn.scalar(sa.select(sa.func.min(contests.c.id)).where(_dailies(club_id, month)))
    return found


async def closing_due(conn: Connection, club_id: int) -> float | None:
    which = jobs.c.kind == JobKind.CLOSE_SEASON, jobs.c.subject_id == club_id
    found: float | None = await conn.scalar(sa.select(jobs.c.due_at).where(*which))
    return found


async def put(conn: Connection, club_id: int, month: date, closed_at: float, winners: Mapping[int, int]) -> None:
    """Store a closed season and replace its champions. `winners` maps each champion to their points.

    The time is stored only if there are winners, so it shows that a season was won even after they are erased.
    """
    values = {"announced_at": closed_at if winners else None}
    statement = insert(conn, seasons).values(club_id=club_id, month=month, **values)
    await conn.execute(statement.on_conflict_do_update(index_elements=["club_id", "month"], set_=values))
    await conn.execute(champions.delete().where(champions.c.club_id == club_id, champions.c.month == month))
    if winners:
        rows = [{"member_id": member_id, "points": points} for member_id, points in winners.items()]
        await conn.execute(champions.insert().values(club_id=club_id, month=month), rows)


def _closed(club_id: int, month: date | None = None) -> sa.Select[*tuple[Any, ...]]:
    won = (champions.c.club_id == seasons.c.club_id) & (champions.c.month == seasons.c.month)
    named = (club_members.c.club_id == champions.c.club_id) & (club_members.c.member_id == champions.c.member_id)
    return (
        sa.select(seasons.c.month, seasons.c.announced_at)
        .add_columns(champions.c.member_id, club_members.c.name, champions.c.points)
        .select_from(seasons.outerjoin(champions, won).outerjoin(club_members, named))
        .where(seasons.c.club_id == club_id, sa.true() if month is None else seasons.c.month == month)
        .order_by(seasons.c.month.desc(), sa.func.lower(club_members.c.name), champions.c.member_id)
    )


_OF_MONTH = Prepared(_closed)


def _seasons(rows: Iterable[Sequence[Any]]) -> list[Season]:
    found: dict[date, Season] = {}
    for first, won_at, member_id, name, points in rows:
        season = found.setdefault(first, Season(first, won_at, []))
        if member_id is not None:
            season.champions.append(Champion(member_id, name, points))
    return list(found.values())


async def of_club(conn: Connection, club_id: int) -> list[Season]:
    """Return a club's closed seasons, newest first."""
    return _seasons(await conn.execute(_closed(club_id)))


async def get(conn: Connection, club_id: int, month: date) -> Season | None:
    return next(iter(_seasons(await _OF_MONTH.all(conn, club_id, month))), None)


async def titles_of(conn: Connection, club_id: int, member_id: int) -> list[SeasonTitle]:
    """Return the seasons that a member won in a club, newest first."""
    other = champions.alias()
    shared = sa.exists().where(
        other.c.club_id == club_id, other.c.month == champions.c.month, other.c.member_id != member_id
    )
    query = sa.select(champions.c.month, champions.c.points, shared).order_by(champions.c.month.desc())
    found = await conn.execute(query.where(champions.c.club_id == club_id, champions.c.member_id == member_id))
    return [SeasonTitle(*row) for row in found]


_ENTERED = Prepared(
    lambda club, member, first, day, since: (
        sa.select(rounds.c.id)
        .where(rounds.c.member_id == member, rounds.c.club_id == club, rounds.c.kind == Kind.DAILY)
        .where(rounds.c.day >= first, rounds.c.day < day, rounds.c.ended_at.is_not(None), rounds.c.started_at >= since)
        .limit(1)
    )
)


async def entered_earlier(conn: Connection, daily: Round, month: date, since: float) -> bool:
    """Return whether this daily's member completed an earlier daily of that month, begun at or after `since`."""
    return bool(await _ENTERED.first(conn, daily.club_id, daily.member_id, month, daily.day, since))


async def holders(conn: Connection, club_id: int) -> list[tuple[int, int]]:
    """Return (member id, role id) for each role that the bot has given in a club."""
    query = sa.select(role_holders.c.member_id, role_holders.c.role_id).where(role_holders.c.club_id == club_id)
    return [(member_id, role_id) for member_id, role_id in await conn.execute(query)]


async def roles_of(conn: Connection, member_id: int) -> list[tuple[int, int]]:
    """Return (club id, role id) for each role that the bot has given this member."""
    query = sa.select(role_holders.c.club_id, role_holders.c.role_id).where(role_holders.c.member_id == member_id)
    return [(club_id, role_id) for club_id, role_id in await conn.execute(query)]


async def add_holder(conn: Connection, club_id: int, member_id: int, role_id: int) -> None:
    statement = insert(conn, role_holders).values(club_id=club_id, member_id=member_id, role_id=role_id)
    await conn.execute(statement.on_conflict_do_nothing())


async def drop_holder(conn: Connection, club_id: int, member_id: int, role_id: int) -> None:
    which = role_holders.c.member_id == member_id, role_holders.c.role_id == role_id
    await conn.execute(role_holders.delete().where(role_holders.c.club_id == club_id, *which))


async def drop_erased_holders(conn: Connection, club_id: int) -> None:
    known = sa.exists().where(members.c.id == role_holders.c.member_id)
    await conn.execute(role_holders.delete().where(role_holders.c.club_id == club_id, ~known))
