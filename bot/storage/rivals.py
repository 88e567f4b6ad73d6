"""The rival of a hole: finding one, storing the choice, and reading their line."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bot.engine.pace import final_line, score_of
from bot.model.holes import RivalRecord
from bot.model.members import Person
from bot.model.rounds import Round
from bot.model.standings import daily_points
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, exclusions, holes, rounds

_THEIRS, _THEIR_HOLE = rounds.alias(), holes.alias()
_CANDIDATES = 100
"""A rival is chosen among this many finishers, so that teeing off costs no more in a large club."""
_ASSUMED_DAILIES, _ASSUMED_OVER_PAR = 2, 4
_AT_PAR = daily_points(0, 0)
_OVER_PAR = sa.cast(
    _AT_PAR * club_members.c.dailies - club_members.c.points + _ASSUMED_DAILIES * _ASSUMED_OVER_PAR, sa.Double
) / (club_members.c.dailies + _ASSUMED_DAILIES)
"""A member's strength: their mean strokes over par in the club's dailies, with two of a beginner's counted in."""


def _listed_in(club: int | sa.Column[int]) -> sa.ColumnElement[bool]:
    """Join a round to its member in a club, unless the round is void or the club has excluded them."""
    excluded = sa.exists().where(exclusions.c.club_id == club, exclusions.c.member_id == _THEIRS.c.member_id)
    return (
        (club_members.c.club_id == club)
        & (club_members.c.member_id == _THEIRS.c.member_id)
        & ~_THEIRS.c.void
        & ~excluded.correlate_except(exclusions)
    )


def _its_hole(number: int | sa.Column[int]) -> sa.ColumnElement[bool]:
    return (_THEIR_HOLE.c.round_id == _THEIRS.c.id) & (_THEIR_HOLE.c.number == number)


COLUMNS = (
    *(holes.c.computer_line, _THEIR_HOLE.c.log, _THEIR_HOLE.c.penalties, _THEIRS.c.net, _THEIRS.c.handicap),
    *(club_members.c.member_id, club_members.c.name, club_members.c.username),
)


def joined(round_and_hole: sa.Join) -> sa.Join:
    """Add the tables that `COLUMNS` come from."""
    return (
        round_and_hole.outerjoin(_THEIRS, _THEIRS.c.id == holes.c.rival_id)
        .outerjoin(_THEIR_HOLE, _its_hole(holes.c.number))
        .outerjoin(club_members, _listed_in(rounds.c.club_id))
    )


def from_row(row: Sequence[Any]) -> RivalRecord | None:
    """Read `COLUMNS`. The computer stands in for a rival who has been voided, excluded or erased."""
    computer_line, log, penalties, net, handicap, member_id, name, username = row
    if member_id is not None:
        return RivalRecord(Person(member_id, name, username), final_line(log), penalties, net, handicap)
    return None if computer_line is None else RivalRecord(None, computer_line)


def _nearest(on_the_deal: Any, number: int, club: int, member: int, opponent: int, strength: float) -> Any:
    finishers = (
        sa.select(_THEIRS.c.id, _THEIRS.c.member_id, _OVER_PAR.label("strength"))
        .select_from(_THEIRS.join(_THEIR_HOLE, _its_hole(number)).join(club_members, _listed_in(club)))
        .where(on_the_deal, _THEIRS.c.member_id != member, _THEIR_HOLE.c.final, _THEIR_HOLE.c.ended_at.is_not(None))
    )
    some = finishers.order_by(_THEIRS.c.member_id).limit(_CANDIDATES).subquery().select()
    found = sa.union_all(finishers.where(_THEIRS.c.member_id == opponent), some).subquery()
    order = found.c.member_id != opponent, sa.func.abs(found.c.strength - strength), found.c.id
    return sa.select(found.c.id).order_by(*order).limit(1)


_ASKING = "number", "club", "member", "opponent", "strength"
_IN_CONTEST = Prepared(lambda contest, **asking: _nearest(_THEIRS.c.contest_id == contest, **asking), *_ASKING)
_ON_POSTED_DEAL = Prepared(
    lambda source, **asking: _nearest((_THEIRS.c.id == source) | (_THEIRS.c.source_id == source), **asking), *_ASKING
)
_STRENGTH = Prepared(
    lambda club, member: sa.select(_OVER_PAR).where(club_members.c.club_id == club, club_members.c.member_id == member)
)
_STORE = Prepared(
    lambda round_id, number, **rival: (
        holes.update().where(holes.c.round_id == round_id, holes.c.number == number).values(rival)
    ),
    "rival_id",
    "computer_line",
)
_OF_HOLE = Prepared(
    lambda round_id, number: (
        sa.select(*COLUMNS)
        .select_from(joined(rounds.join(holes)))
        .where(rounds.c.id == round_id, holes.c.number == number)
    )
)
_CHOSEN = Prepared(
    lambda round_id: (
        sa.select(holes.c.rival_id, holes.c.computer_line).where(holes.c.round_id == round_id).order_by(holes.c.number)
    )
)


async def strength_of(conn: Connection, club_id: int, member_id: int) -> float:
    strength: float = await _STRENGTH.value(conn, club_id, member_id)
    return strength


async def nearest(conn: Connection, round_: Round, opponent_id: int | None, strength: float) -> int | None:
    """Return the id of a round that has finished this round's hole: the opponent's, or else the nearest in strength."""
    query, deals = (_IN_CONTEST, round_.contest_id) if round_.contest_id else (_ON_POSTED_DEAL, round_.source_id)
    found: int | None = await query.value(
        conn, deals, round_.hole, round_.club_id, round_.member_id, opponent_id or 0, strength
    )
    return found


async def store(conn: Connection, round_id: int, number: int, rival_id: int | None, computer_line: str) -> None:
    await _STORE.run(conn, round_id, number, rival_id, computer_line)


async def of_hole(conn: Connection, round_id: int, number: int) -> RivalRecord | None:
    row = await _OF_HOLE.first(conn, round_id, number)
    return from_row(row) if row else None


async def chosen_for(conn: Connection, round_id: int) -> list[tuple[int | None, str | None]]:
    """Return, for each of a round's holes, the id of its rival's round and the computer's line."""
    return [(rival_id, line) for rival_id, line in await _CHOSEN.all(conn, round_id)]


async def computer_total(conn: Connection, round_id: int) -> int | None:
    """Return the computer's score over a round's holes, or None if it has not played them all."""
    lines = [line for _rival_id, line in await chosen_for(conn, round_id)]
    return sum(score_of(line) for line in lines if line) if all(lines) else None
