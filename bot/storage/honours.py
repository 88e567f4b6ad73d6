"""The conditions that earn each honour, and queries of who holds it.

When an honour is withdrawn, its row stays with no round, to remember that the member has already been told of it.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from bot.engine.grades import Grade
from bot.model.calendar import WEEK
from bot.model.honours import ALBATROSS, DAILIES_FINISHED, LONG_RUN, LONGEST_RUN, MATCHES_WON, STREAK, Earned, Honour
from bot.model.rounds import COURSE, Kind
from bot.storage.database import Connection
from bot.storage.handicaps import OWN_ANALYSIS
from bot.storage.prepared import Prepared
from bot.storage.schema import analyses, columns_of, holes, honours, matches, rounds
from bot.storage.tallies import FOR_RECORD

_CLEARED = holes.c.score <= 0
_UNAIDED = holes.c.penalties == 0
"""Matches holes with no penalty. Hints and looks at the stock cost one, so the coach has judged every move of these."""
_LAST_HOLE = holes.c.number == rounds.c.length
_SHOWN_AS_NONE = 0.05
_FEATS: dict[Honour, sa.ColumnElement[bool]] = {
    Honour.FIRST_CLEAR: _CLEARED,
    Honour.RUN_OF_TWELVE: holes.c.run >= LONG_RUN,
    Honour.ALBATROSS: holes.c.score + holes.c.penalties <= holes.c.par - ALBATROSS,
    Honour.WEEK_STREAK: rounds.c.streak >= STREAK,
    Honour.RACE_WIN: _LAST_HOLE & (rounds.c.kind == Kind.RACE) & rounds.c.won,
    Honour.COURSE_UNDER_PAR: _LAST_HOLE & (rounds.c.length == COURSE) & (rounds.c.net < rounds.c.par),
    Honour.TOUGH_CLEAR: _CLEARED & _UNAIDED & (holes.c.grade == Grade.TOUGH),
    Honour.RUN_OF_TWENTY: holes.c.run >= LONGEST_RUN,
    Honour.BEST_POSSIBLE: _CLEARED & _UNAIDED & (holes.c.score == holes.c.best),
    Honour.NO_STROKE_LOST: _UNAIDED & (analyses.c.lost < _SHOWN_AS_NONE),
}
_JUDGED = OWN_ANALYSIS & (analyses.c.number == holes.c.number)
_FINAL_HOLES = (
    sa.select(holes.c.round_id, holes.c.number, holes.c.ended_at, *(met.label(h.name) for h, met in _FEATS.items()))
    .select_from(rounds.join(holes).outerjoin(analyses, _JUDGED))
    .where(FOR_RECORD, holes.c.final, holes.c.ended_at.is_not(None))
    .order_by(holes.c.ended_at, holes.c.round_id, holes.c.number)
)
_EARNED = columns_of(honours, Earned._fields)
_HELD = honours.c.round_id.is_not(None)


def _of(club_id: int, member_id: int) -> sa.ColumnElement[bool]:
    return (honours.c.club_id == club_id) & (honours.c.member_id == member_id)


_IN_ROUND = Prepared(lambda round_id: _FINAL_HOLES.where(rounds.c.id == round_id))
_IN_HISTORY = Prepared(lambda club, member: _FINAL_HOLES.where(rounds.c.member_id == member, rounds.c.club_id == club))
_AWARD = Prepared(
    lambda insert, club, member, told, honour, **where: (
        insert(honours)
        .values(club_id=club, member_id=member, told=told, honour=honour, **where)
        .on_conflict_do_update(index_elements=["club_id", "member_id", "honour"], set_=where, where=~_HELD)
    ),
    *Earned._fields[1:],
)


def _dailies(club_id: int, member_id: int) -> sa.Select[int, float]:
    theirs = rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.kind == Kind.DAILY
    return sa.select(rounds.c.id, rounds.c.ended_at).where(*theirs, rounds.c.points > 0)


def _nth_daily(club_id: int, member_id: int, honour: Honour) -> sa.Select[*tuple[Any, ...]]:
    finished = _dailies(club_id, member_id).where(rounds.c.ended_at.is_not(None)).order_by(rounds.c.day)
    nth = finished.offset(DAILIES_FINISHED[honour] - 1).limit(1).subquery()
    held = sa.exists().where(_of(club_id, member_id), honours.c.honour == honour, _HELD)
    return sa.select(sa.literal_column(f"'{honour}'"), nth).where(~held)


_FOR_SERVICE = Prepared(lambda club, member: sa.union_all(*(_nth_daily(club, member, h) for h in DAILIES_FINISHED)))
_WEEKS_WON = Prepared(
    lambda club, member: (
        sa.select(matches.c.week)
        .where(matches.c.member_id == member, matches.c.club_id == club, matches.c.lead > 0)
        .order_by(matches.c.week)
    )
)
_LAST_DAILY = Prepared(
    lambda club, member, before: (
        _dailies(club, member)
        .add_columns(rounds.c.started_at)
        .where(rounds.c.day < before)
        .order_by(rounds.c.day.desc())
        .limit(1)
    )
)
_BY_ROUND = Prepared(lambda round_id: sa.select(honours.c.honour).where(honours.c.round_id == round_id))
_BY_MEMBER = Prepared(lambda club, member: sa.select(*_EARNED, honours.c.told).where(_of(club, member), _HELD))
_WITHDRAW = Prepared(
    lambda club, member, honour: (
        honours.update().where(_of(club, member), honours.c.honour == honour).values(round_id=None, number=None)
    )
)
_SET_TOLD = Prepared(
    lambda club, member, honour, told: (
        honours.update()
        .where(_of(club, member), honours.c.honour == honour, honours.c.told != told)
        .values(told=told)
        .returning(honours.c.honour)
    )
)


def _firsts(final_holes: Iterable[Sequence[Any]]) -> list[Earned]:
    """Return the first hole that earns each honour, from rows of `_FINAL_HOLES`."""
    found: dict[Honour, Earned] = {}
    for round_id, number, ended_at, *met in final_holes:
        for honour, done in zip(_FEATS, met, strict=True):
            if done and honour not in found:
                found[honour] = Earned(honour, round_id, number, ended_at)
    return list(found.values())


async def feats_in_round(conn: Connection, round_id: int) -> list[Earned]:
    return _firsts(await _IN_ROUND.all(conn, round_id))


async def feats_in_history(conn: Connection, club_id: int, member_id: int) -> list[Earned]:
    """Return the first hole on which a member earned each honour in a club."""
    return _firsts(await _IN_HISTORY.all(conn, club_id, member_id))


async def new_for_service(conn: Connection, club_id: int, member_id: int) -> list[Earned]:
    """Return the honours for a count of dailies that a member has earned and does not hold."""
    found = await _FOR_SERVICE.all(conn, club_id, member_id)
    return [Earned(Honour(honour), round_id, 1, ended_at) for honour, round_id, ended_at in found]


async def for_matches(conn: Connection, club_id: int, member_id: int) -> list[Earned]:
    """Return the honours for matches that a member has earned, each with their last daily in the deciding match."""
    weeks, found = await _WEEKS_WON.column(conn, club_id, member_id), []
    for honour, count in MATCHES_WON.items():
        if len(weeks) >= count and (last := await _LAST_DAILY.first(conn, club_id, member_id, weeks[count - 1] + WEEK)):
            round_id, ended_at, started_at = last
            found.append(Earned(honour, round_id, 1, ended_at or started_at))
    return found


async def award(conn: Connection, club_id: int, member_id: int, feats: Collection[Earned], *, told: bool) -> None:
    """Give a member these honours. One that they already hold keeps its earlier round."""
    for feat in feats:
        await _AWARD.run(conn, club_id, member_id, told, *feat)


async def withdraw(conn: Connection, round_id: int, kept: Iterable[Honour]) -> bool:
    """Withdraw the honours that a round earned, except those in `kept`. Return whether any was withdrawn."""
    if lost := set(await _BY_ROUND.column(conn, round_id)) - set(kept):
        statement = honours.update().where(honours.c.round_id == round_id, honours.c.honour.in_(lost))
        await conn.execute(statement.values(round_id=None, number=None))
    return bool(lost)


async def withdraw_from(conn: Connection, club_id: int, member_id: int, which: Iterable[Honour]) -> None:
    for honour in which:
        await _WITHDRAW.run(conn, club_id, member_id, honour)


async def rounds_holding(conn: Connection, contest_id: int, honour: Honour) -> set[int]:
    query = sa.select(rounds.c.id).join(honours).where(rounds.c.contest_id == contest_id, honours.c.honour == honour)
    return set(await conn.scalars(query))


async def held(conn: Connection, club_id: int, member_id: int) -> dict[Earned, bool]:
    """Map a member's honours, in the order of `Honour`, to whether the member has been told of each."""
    found = await _BY_MEMBER.all(conn, club_id, member_id)
    rows = {name: (rest, told) for name, *rest, told in found}
    return {Earned(honour, *rows[honour][0]): rows[honour][1] for honour in Honour if honour in rows}


async def set_told(conn: Connection, club_id: int, member_id: int, which: Collection[Honour], told: bool) -> set[str]:
    """Mark honours as told or untold, and return those that changed, so that only one of two presses announces each."""
    return {honour for honour in which if await _SET_TOLD.first(conn, club_id, member_id, honour, told)}
