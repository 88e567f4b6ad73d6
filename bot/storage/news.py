"""The news of recent cards, and the dailies that news is made from."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.news import Item
from bot.model.rounds import Kind
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, holes, news, rounds

_ITEM = columns_of(news, Item._fields)
_OF_DAY = Prepared(
    lambda club, day: sa.select(*_ITEM).where(news.c.club_id == club, news.c.day == day).order_by(news.c.number)
)
_BEFORE = Prepared(
    lambda club, member, day: sa.select(func.count(), func.min(rounds.c.score), func.min(rounds.c.net)).where(
        rounds.c.member_id == member,
        rounds.c.club_id == club,
        rounds.c.kind == Kind.DAILY,
        rounds.c.day < day,
        rounds.c.points > 0,
    )
)


class Finished(NamedTuple):
    member_id: int
    score: int
    net: int
    streak: int | None
    run: int


class Past(NamedTuple):
    """A member's earlier dailies. The best figures are None if there are none."""

    dailies: int
    best_score: int | None
    best_net: int | None


async def of_day(conn: Connection, club_id: int, day: date) -> list[Item]:
    return [Item(*row) for row in await _OF_DAY.all(conn, club_id, day)]


async def last_named(conn: Connection, club_id: int, before: date) -> dict[int, date]:
    query = sa.select(news.c.day, *_ITEM).where(news.c.club_id == club_id, news.c.day < before).order_by(news.c.day)
    return {member_id: day for day, *item in await conn.execute(query) for member_id in Item(*item).named}


async def put(conn: Connection, club_id: int, day: date, items: Sequence[Item], kept_from: date) -> None:
    """Replace a day's news, and delete that of the days before `kept_from`."""
    await conn.execute(news.delete().where(news.c.club_id == club_id, (news.c.day == day) | (news.c.day < kept_from)))
    if rows := [{"club_id": club_id, "day": day, "number": n, **item._asdict()} for n, item in enumerate(items)]:
        await conn.execute(news.insert(), rows)


async def naming(conn: Connection, member_id: int) -> list[tuple[int, date, str]]:
    """Return (club, day, kind) for each piece of news that names a member."""
    named = (news.c.member_id == member_id) | (news.c.other_id == member_id)
    query = sa.select(news.c.club_id, news.c.day, news.c.kind).where(named).order_by(news.c.day, news.c.number)
    return [(club_id, day, kind) for club_id, day, kind in await conn.execute(query)]


async def finishers(conn: Connection, club_id: int, day: date) -> list[Finished]:
    """Return the results on a day's table that were played to the end, the best first."""
    query = (
        sa.select(rounds.c.member_id, rounds.c.score, rounds.c.net, rounds.c.streak, holes.c.run)
        .join(holes)
        .where(rounds.c.club_id == club_id, rounds.c.day == day, rounds.c.points > 0)
        .where(rounds.c.ended_at.is_not(None), rounds.c.member_id.not_in(excluded_from(club_id)))
    )
    return [Finished(*row) for row in await conn.execute(query.order_by(rounds.c.net, rounds.c.id))]


async def past_of(conn: Connection, club_id: int, member_id: int, day: date) -> Past:
    [row] = await _BEFORE.all(conn, club_id, member_id, day)
    return Past(*row)
