"""Each member's totals in a club. They are always worked out afresh from the rounds, never adjusted."""

from collections.abc import Collection
from datetime import date
from functools import cache
from typing import Unpack

import sqlalchemy as sa

from bot.model.contests import State
from bot.model.rounds import Kind
from bot.model.standings import Tally, TallyChanges
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, columns_of, contests, rounds

FOR_RECORD = ~rounds.c.replay & ~rounds.c.void
IN_CLOSED_RACE = (rounds.c.kind == Kind.RACE) & sa.exists().where(
    contests.c.id == rounds.c.contest_id, contests.c.state == State.CLOSED
)
_TALLY = sa.select(*columns_of(club_members, Tally._fields))
_OF_CLUB = Prepared(lambda club: _TALLY.where(club_members.c.club_id == club))
_OF_MEMBER = Prepared(
    lambda club, member: _TALLY.where(club_members.c.club_id == club, club_members.c.member_id == member)
)
_DAILIES = Prepared(
    lambda club, member: (
        sa.select(rounds.c.day, rounds.c.points, rounds.c.ended_at)
        .where(rounds.c.member_id == member, rounds.c.club_id == club, rounds.c.kind == Kind.DAILY)
        .order_by(rounds.c.day)
    )
)


async def of_club(conn: Connection, club_id: int) -> list[Tally]:
    return [Tally(*row) for row in await _OF_CLUB.all(conn, club_id)]


async def of_member(conn: Connection, club_id: int, member_id: int) -> Tally | None:
    row = await _OF_MEMBER.first(conn, club_id, member_id)
    return Tally(*row) if row else None


async def daily_history(conn: Connection, club_id: int, member_id: int) -> list[tuple[date, int | None, bool]]:
    """Return (day, points, whether it was played to the end) for each daily that a member entered, oldest first."""
    return [(day, points, ended is not None) for day, points, ended in await _DAILIES.all(conn, club_id, member_id)]


@cache
def _changing(*names: str) -> Prepared:
    return Prepared(
        lambda club, member, **values: (
            club_members.update()
            .where(club_members.c.club_id == club, club_members.c.member_id == member)
            .values(values)
        ),
        *names,
    )


async def change(conn: Connection, club_id: int, member_id: int, **values: Unpack[TallyChanges]) -> None:
    await _changing(*values).run(conn, club_id, member_id, *values.values())


async def recount_races(conn: Connection, club_id: int, member_ids: Collection[int]) -> None:
    theirs = sa.select(sa.func.count()).where(
        rounds.c.member_id == club_members.c.member_id, rounds.c.club_id == club_id, IN_CLOSED_RACE, ~rounds.c.void
    )
    await conn.execute(
        club_members.update()
        .where(club_members.c.club_id == club_id, club_members.c.member_id.in_(member_ids))
        .values(
            races=theirs.scalar_subquery(),
            wins=theirs.where(rounds.c.won).scalar_subquery(),
        )
    )
