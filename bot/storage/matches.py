"""The week's matches, and the dailies that they are decided by."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import func

from bot.model.calendar import ONE_DAY, WEEK
from bot.model.matches import Pairing, Record
from bot.model.members import Person
from bot.model.rounds import Kind
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, clubs, exclusions, holes, matches, members, rounds


def _excluded(member: Any) -> sa.ColumnElement[bool]:
    return sa.exists().where(exclusions.c.club_id == matches.c.club_id, exclusions.c.member_id == member)


_SIDE = members.alias()
_AGAINST_COMPUTER = matches.c.level.is_not(None)
_CAN_BE_SCORED = _AGAINST_COMPUTER | matches.c.opponent_id.is_not(None)
"""Leaves out a match against a member who has been erased, since their dailies are gone."""
_WITH_EXCLUDED = _excluded(matches.c.member_id) | _excluded(matches.c.opponent_id)
_SHOWN = _CAN_BE_SCORED & ~_WITH_EXCLUDED
_ONCE = _AGAINST_COMPUTER | (matches.c.member_id < matches.c.opponent_id)
"""Picks one of the two rows of a match between members."""
_OPTED_OUT = sa.exists().where(_SIDE.c.id.in_((matches.c.member_id, matches.c.opponent_id)), _SIDE.c.no_matches)
_LISTED = _ONCE & _SHOWN & ~_OPTED_OUT
"""Picks the matches that the whole club can see."""
_OWN, _OTHER = club_members.alias(), club_members.alias()
_PAIRINGS = (
    sa.select(*(side.c[name] for side in (_OWN, _OTHER) for name in ("member_id", "name", "username")))
    .add_columns(matches.c.level, matches.c.first_day, clubs.c.no_matches | members.c.no_matches | _WITH_EXCLUDED)
    .select_from(
        matches.join(clubs)
        .join(members, members.c.id == matches.c.member_id)
        .join(_OWN, (_OWN.c.club_id == matches.c.club_id) & (_OWN.c.member_id == matches.c.member_id))
        .outerjoin(_OTHER, (_OTHER.c.club_id == matches.c.club_id) & (_OTHER.c.member_id == matches.c.opponent_id))
    )
    .where(_CAN_BE_SCORED)
)


def _in_week(club_id: int, week: date) -> sa.ColumnElement[bool]:
    return (matches.c.club_id == club_id) & (matches.c.week == week)


def _naming(member_id: int) -> sa.ColumnElement[bool]:
    return (matches.c.member_id == member_id) | (matches.c.opponent_id == member_id)


_OF_MEMBER = Prepared(lambda club, week, member: _PAIRINGS.where(_in_week(club, week), matches.c.member_id == member))
_DAILIES = Prepared(
    lambda club, member, opponent, first, last: (
        sa.select(rounds.c.member_id, rounds.c.day, rounds.c.final, sa.case((~rounds.c.void, rounds.c.net)))
        .add_columns(holes.c.computer_line)
        .join(holes)
        .where(rounds.c.member_id.in_((member, opponent)), rounds.c.club_id == club, rounds.c.kind == Kind.DAILY)
        .where(rounds.c.day.between(first, last))
    )
)
_WAS_GIVEN = Prepared(
    lambda club, week, member: sa.select(sa.exists().where(_in_week(club, week), matches.c.member_id == member))
)
_ADD = Prepared(lambda **row: matches.insert().values(row), "club_id", "week", "member_id", "level", "first_day")
_SETTLE = Prepared(
    lambda club, week, member, lead: (
        matches.update().where(_in_week(club, week), matches.c.member_id == member).values(lead=lead)
    )
)
_OUTCOMES = matches.c.lead > 0, matches.c.lead < 0, matches.c.lead == 0
_RECORDS = Prepared(
    lambda club, member: (
        sa.select(matches.c.opponent_id, *(func.count().filter(outcome) for outcome in _OUTCOMES))
        .where(matches.c.club_id == club, matches.c.member_id == member, _SHOWN)
        .group_by(matches.c.opponent_id)
    )
)


class Played(NamedTuple):
    final: bool
    net: int | None
    """None if the result is void."""
    computer_line: str | None


def _pairing(row: Sequence[Any]) -> Pairing:
    *_names, level, first_day, hidden = row
    return Pairing(Person(*row[:3]), None if level else Person(*row[3:6]), level, first_day, bool(hidden))


async def of_member(conn: Connection, club_id: int, week: date, member_id: int) -> Pairing | None:
    row = await _OF_MEMBER.first(conn, club_id, week, member_id)
    return _pairing(row) if row else None


async def was_given(conn: Connection, club_id: int, week: date, member_id: int) -> bool:
    """Return whether a member was given a match in a week, even one whose opponent has been erased."""
    return bool(await _WAS_GIVEN.value(conn, club_id, week, member_id))


async def of_club(
    conn: Connection, club_id: int, week: date, offset: int = 0, limit: int | None = None
) -> list[Pairing]:
    """Return a week's matches, each once. Those between members come first."""
    query = _PAIRINGS.where(_in_week(club_id, week), _LISTED).order_by(_AGAINST_COMPUTER, matches.c.member_id)
    return [_pairing(row) for row in await conn.execute(query.offset(offset).limit(limit))]


async def count(conn: Connection, club_id: int, week: date) -> int:
    return await conn.scalar(sa.select(func.count()).where(_in_week(club_id, week), _LISTED)) or 0


async def dailies(conn: Connection, club_id: int, pairing: Pairing, last: date) -> dict[tuple[int, date], Played]:
    """Map (member, day) to each daily that the two sides have entered, from the match's first day to `last`."""
    sides = pairing.person.id, pairing.opponent.id if pairing.opponent else 0
    found = await _DAILIES.all(conn, club_id, *sides, pairing.first_day, last)
    return {(member_id, day): Played(*played) for member_id, day, *played in found}


async def any_daily(conn: Connection, club_id: int, first: date, last: date) -> bool:
    """Return whether anyone in the club has entered a daily from `first` to `last`."""
    entered = sa.exists().where(rounds.c.club_id == club_id, rounds.c.day.between(first, last))
    return bool(await conn.scalar(sa.select(entered)))


async def regulars(conn: Connection, club_id: int, week: date, fewest: int) -> list[int]:
    """Return the members who finished that many of a week's dailies, and want matches."""
    query = (
        sa.select(rounds.c.member_id)
        .join(members)
        .where(rounds.c.club_id == club_id, rounds.c.day.between(week, week + WEEK - ONE_DAY), ~rounds.c.void)
        .where(rounds.c.ended_at.is_not(None), ~members.c.no_matches, rounds.c.member_id.not_in(excluded_from(club_id)))
    )
    return list(await conn.scalars(query.group_by(rounds.c.member_id).having(func.count() >= fewest)))


async def opponents(conn: Connection, club_id: int, week: date) -> dict[int, int]:
    """Map each member who was paired with another in a week to that other."""
    query = sa.select(matches.c.member_id, matches.c.opponent_id).where(matches.c.opponent_id.is_not(None))
    return dict((await conn.execute(query.where(_in_week(club_id, week)))).all())


async def add_pairs(conn: Connection, club_id: int, week: date, pairs: Iterable[tuple[int, int]]) -> None:
    """Store matches between members, in place of any that they have begun against the computer."""
    terms = {"club_id": club_id, "week": week, "first_day": week}
    rows = [{**terms, "member_id": one, "opponent_id": other} for pair in pairs for one, other in (pair, pair[::-1])]
    statement = insert(conn, matches)
    replaced = {"opponent_id": statement.excluded.opponent_id, "level": None, "first_day": week}
    await conn.execute(statement.on_conflict_do_update(index_elements=list(matches.primary_key), set_=replaced), rows)


async def add_against_computer(
    conn: Connection, club_id: int, week: date, member_id: int, level: int, first_day: date
) -> None:
    await _ADD.run(conn, club_id, week, member_id, level, first_day)


async def delete_week(conn: Connection, club_id: int, week: date) -> None:
    await conn.execute(matches.delete().where(_in_week(club_id, week)))


async def unsettled(conn: Connection, club_id: int, before: date) -> list[tuple[date, int]]:
    """Return (week, member) for each match of a week before this one whose result is not stored."""
    query = sa.select(matches.c.week, matches.c.member_id).where(matches.c.club_id == club_id, matches.c.week < before)
    found = await conn.execute(query.where(matches.c.lead.is_(None), _CAN_BE_SCORED))
    return [(week, member_id) for week, member_id in found]


async def settle(conn: Connection, club_id: int, week: date, member_id: int, lead: int) -> None:
    await _SETTLE.run(conn, club_id, week, member_id, lead)


async def unsettle(conn: Connection, club_id: int, week: date, member_id: int | None = None) -> None:
    """Forget the stored result of one member's match in a week, or else all of those that can be worked out again."""
    which = _in_week(club_id, week) & (_CAN_BE_SCORED if member_id is None else _naming(member_id))
    await conn.execute(matches.update().where(which).values(lead=None))


async def records(conn: Connection, club_id: int, member_id: int) -> dict[int | None, Record]:
    """Map each of a member's opponents in past weeks to the record against them. None is the computer."""
    return {opponent_id: Record(*counts) for opponent_id, *counts in await _RECORDS.all(conn, club_id, member_id)}


async def everywhere(conn: Connection, member_id: int) -> list[sa.Row[*tuple[Any, ...]]]:
    """Return the rows of a member's matches in all their clubs."""
    query = matches.select().where(matches.c.member_id == member_id).order_by(matches.c.week, matches.c.club_id)
    return list(await conn.execute(query))
