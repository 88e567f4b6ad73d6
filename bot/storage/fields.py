"""The queries behind the picture of a contest's field."""

from collections.abc import Iterable
from datetime import date
from typing import Any

import sqlalchemy as sa

from bot.model.fields import SHOWN, DayField, Finisher
from bot.model.members import Person
from bot.model.ranking import rank
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection
from bot.storage.members import PERSON
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, holes, rounds

_HAS_RESULT = rounds.c.points > 0
_IN_PLAY = rounds.c.net.is_(None) & ~rounds.c.final & ~rounds.c.void
_OWNER = (club_members.c.club_id == rounds.c.club_id) & (club_members.c.member_id == rounds.c.member_id)


def _in_day(club_id: int, day: date, *columns: Any) -> sa.Select[*tuple[Any, ...]]:
    query = sa.select(*columns).where(rounds.c.club_id == club_id, rounds.c.day == day)
    return query.where(rounds.c.member_id.not_in(excluded_from(club_id)))


_LEADERS = Prepared(
    lambda club, day: (
        _in_day(club, day, *PERSON, rounds.c.score, rounds.c.penalties, rounds.c.given_up)
        .join_from(rounds, club_members, _OWNER)
        .where(_HAS_RESULT)
        .order_by(rounds.c.net, rounds.c.id)
        .limit(SHOWN + 1)  # the next result tells whether the last one shown is tied
    )
)
_PLAYING = Prepared(
    lambda club, day: (
        _in_day(club, day, *PERSON)
        .join_from(rounds, club_members, _OWNER)
        .where(_IN_PLAY)
        .order_by(rounds.c.id)
        .limit(SHOWN)
    )
)
_COUNTS = Prepared(
    lambda club, day, best: _in_day(
        club,
        day,
        *(sa.func.count().filter(which) for which in (_HAS_RESULT, _HAS_RESULT & (rounds.c.net == best), _IN_PLAY)),
    )
)


async def of_day(conn: Connection, club_id: int, day: date) -> DayField:
    """The field of a day's daily, without void results or excluded members."""
    first = [Finisher(Person(*row[:3]), *row[3:]) for row in await _LEADERS.all(conn, club_id, day)]
    [(results, winners, playing)] = await _COUNTS.all(conn, club_id, day, first[0].net if first else 0)
    on_the_course = await _PLAYING.all(conn, club_id, day) if playing and results < SHOWN else []
    leaders = rank(first, lambda finisher: (finisher.net,))[:SHOWN]
    return DayField(leaders, results, winners, [Person(*row) for row in on_the_course], playing)


async def cards_left(conn: Connection, round_ids: Iterable[int]) -> dict[int, float]:
    """Map each round to the cards left in its columns, as the mean of the holes that it has reached.

    The round of an erased member has no holes, and is left out.
    """
    left = sa.func.avg(sa.case((holes.c.score > 0, holes.c.score), else_=0))
    query = sa.select(rounds.c.id, left).join(holes).where(rounds.c.id.in_(round_ids), holes.c.number <= rounds.c.hole)
    return {round_id: float(mean) for round_id, mean in await conn.execute(query.group_by(rounds.c.id))}
