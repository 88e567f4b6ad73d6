"""Rounds and their holes."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple, Unpack

import sqlalchemy as sa

from bot.engine.deal import TABLEAU
from bot.engine.grades import GradedDeal
from bot.model.contests import State
from bot.model.holes import HoleRecord, RivalRecord
from bot.model.members import Preferences
from bot.model.rounds import Kind, NewRound, Round, RoundChanges
from bot.storage import rivals
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, contests, holes, members, rounds
from bot.storage.schema.columns import DealCode

ROUND = columns_of(rounds, Round._fields)
_HOLE = columns_of(holes, HoleRecord._fields)
_PREFERENCES = columns_of(members, Preferences._fields)
_AT_CURRENT_HOLE = (holes.c.round_id == rounds.c.id) & (holes.c.number == rounds.c.hole)
_OTHER = rounds.alias()
_HAS_PLAYED_ONE_OUT = sa.exists().where(_OTHER.c.member_id == rounds.c.member_id, _OTHER.c.ended_at.is_not(None))

_IN_PLAY = Prepared(
    lambda round_id: (
        sa.select(contests.c.closes_at, contests.c.state, _HAS_PLAYED_ONE_OUT, *ROUND, *_HOLE, *_PREFERENCES)
        .add_columns(*rivals.COLUMNS)
        .select_from(rivals.joined(rounds.join(holes, _AT_CURRENT_HOLE).outerjoin(members).outerjoin(contests)))
        .where(rounds.c.id == round_id)
    )
)
_CHANGING = ("log", "score", "penalties", "run", "ended_at", "final")
_CHANGE_IF_AS_SEEN = Prepared(
    lambda round_id, number, old_log, **changes: (
        holes.update()
        .where(holes.c.round_id == round_id, holes.c.number == number, holes.c.log == old_log, ~holes.c.final)
        .values(changes)
        .returning(holes.c.number)
    ),
    *_CHANGING,
    "played_at",
)
_CREATE = Prepared(lambda **new: rounds.insert().values(new).returning(rounds.c.id), "started_at", *NewRound._fields)
_ADD_HOLE = Prepared(
    lambda **new: holes.insert().values(score=TABLEAU, **new), "round_id", "number", "played_at", *GradedDeal._fields
)
_GET = Prepared(lambda round_id: sa.select(*ROUND).where(rounds.c.id == round_id))
_HOLES = Prepared(lambda round_id: sa.select(*_HOLE).where(holes.c.round_id == round_id).order_by(holes.c.number))
_FINALISE_HOLES = Prepared(
    lambda round_id, last: holes.update().where(holes.c.round_id == round_id, holes.c.number <= last).values(final=True)
)
_ATTEMPT = Prepared(
    lambda contest, member: sa.select(*ROUND).where(rounds.c.contest_id == contest, rounds.c.member_id == member)
)
_ANY = Prepared(lambda member: sa.select(rounds.c.id).where(rounds.c.member_id == member).limit(1))
_BEGUN = Prepared(
    lambda member: (
        sa.select(rounds.c.id)
        .join(holes)
        .where(rounds.c.member_id == member, rounds.c.contest_id.is_not(None) | (holes.c.log != ""))
        .limit(1)
    )
)
_PLAYED_OUT = sa.select(rounds.c.id).where(rounds.c.ended_at.is_not(None)).limit(1)
_ANY_PLAYED_OUT = Prepared(lambda member: _PLAYED_OUT.where(rounds.c.member_id == member))
_PRACTICE_HOLE = Prepared(
    lambda member, skipped: (
        sa.select(holes.c.number)
        .join(rounds)
        .where(rounds.c.member_id == member, rounds.c.kind == Kind.PRACTICE, ~rounds.c.replay)
        .limit(1)
        .offset(skipped)
    )
)
_STILL_PLAYING = Prepared(
    lambda club, day: (
        sa.select(rounds.c.member_id)
        .join(contests)
        .where(contests.c.club_id == club, contests.c.day == day, contests.c.state == State.OPEN)
        .where(rounds.c.ended_at.is_(None), ~rounds.c.final)
    )
)


class InPlay(NamedTuple):
    """A round at its current hole, with everything else that a press needs."""

    round: Round
    record: HoleRecord
    preferences: Preferences
    closes_at: float | None
    """When the round's contest closes, or None if it is in no open contest."""
    learning: bool
    """Its member has yet to play any round to its end."""
    rival: RivalRecord | None


async def in_play(conn: Connection, round_id: int) -> InPlay | None:
    """Load a round at its current hole in one statement, or return None if there is no such round."""
    row = await _IN_PLAY.first(conn, round_id)
    if row is None:
        return None
    closes_at, state, played_one_out, *rest = row
    hole, settings, rival = len(ROUND), len(ROUND) + len(_HOLE), -len(rivals.COLUMNS)
    round_, record = Round(*rest[:hole]), HoleRecord(*rest[hole:settings])
    preferences = Preferences() if round_.shared else Preferences(*rest[settings:rival])
    learning = not (played_one_out or round_.shared)
    closes_at = closes_at if state is State.OPEN else None
    return InPlay(round_, record, preferences, closes_at, learning, rivals.from_row(rest[rival:]))


async def change_hole(conn: Connection, round_id: int, seen: HoleRecord, changed: HoleRecord, now: float) -> bool:
    """Update a hole only if it is not final and its log is still that of `seen`. Return whether it was updated.

    This compare-and-set lets exactly one of several simultaneous presses take effect.
    """
    values = (getattr(changed, name) for name in _CHANGING)
    return bool(await _CHANGE_IF_AS_SEEN.first(conn, round_id, seen.number, seen.log, *values, now))


async def create(conn: Connection, new: NewRound, deals: Sequence[GradedDeal], now: float) -> int:
    round_id: int = await _CREATE.value(conn, now, *new)
    await add_holes(conn, round_id, 1, deals, now)
    return round_id


async def add_holes(conn: Connection, round_id: int, first: int, deals: Sequence[GradedDeal], now: float) -> None:
    for number, deal in enumerate(deals, first):
        await _ADD_HOLE.run(conn, round_id, number, now, *deal._replace(cards=DealCode.stored(deal.cards)))


@cache
def _changing(*names: str) -> Prepared:
    return Prepared(lambda round_id, **values: rounds.update().where(rounds.c.id == round_id).values(values), *names)


async def change(conn: Connection, round_id: int, **values: Unpack[RoundChanges]) -> None:
    await _changing(*values).run(conn, round_id, *values.values())


async def _select(conn: Connection, query: sa.Executable) -> list[Round]:
    return [Round(*row) for row in await conn.execute(query)]


async def get(conn: Connection, round_id: int) -> Round | None:
    row = await _GET.first(conn, round_id)
    return Round(*row) if row else None


async def holes_of(conn: Connection, round_id: int) -> list[HoleRecord]:
    return [HoleRecord(*row) for row in await _HOLES.all(conn, round_id)]


async def nets_by_round(conn: Connection, round_ids: Sequence[int]) -> dict[int, list[int]]:
    """Map each round's id to its nets on the holes that were played to the end, in order."""
    query = sa.select(holes.c.round_id, holes.c.score + holes.c.penalties).where(
        holes.c.round_id.in_(round_ids), holes.c.ended_at.is_not(None)
    )
    nets: dict[int, list[int]] = {round_id: [] for round_id in round_ids}
    for round_id, net in await conn.execute(query.order_by(holes.c.number)):
        nets[round_id].append(net)
    return nets


async def finalise_holes(conn: Connection, round_: Round) -> None:
    await _FINALISE_HOLES.run(conn, round_.id, round_.hole)


async def started_with(conn: Connection, new: NewRound, log: str | None) -> int | None:
    """Return the id of the unfinished round that the same button already started, if there is one.

    If `log` is given, the round must still be on its first hole with that log.
    """
    query = sa.select(rounds.c.id).where(
        rounds.c.member_id == new.member_id,
        rounds.c.club_id == new.club_id,
        rounds.c.start_key == new.start_key,
        ~rounds.c.final,
    )
    if log is not None:
        query = query.join(holes, _AT_CURRENT_HOLE).where(holes.c.number == 1, holes.c.log == log)
    found: int | None = await conn.scalar(query)
    return found


async def touch(conn: Connection, round_id: int, member_id: int, now: float) -> None:
    """Make one of a member's unfinished rounds their most recent."""
    theirs = sa.exists().where(_AT_CURRENT_HOLE, rounds.c.member_id == member_id, ~rounds.c.final)
    await conn.execute(holes.update().where(holes.c.round_id == round_id, theirs).values(played_at=now))


async def of_member(
    conn: Connection, member_id: int, club_id: int, *, unfinished: bool = False, offset: int = 0, limit: int
) -> list[Round]:
    """Return a member's contest rounds in this club and their other rounds in any, most recently played first."""
    query = (
        sa.select(*ROUND)
        .join(holes, _AT_CURRENT_HOLE)
        .where(rounds.c.member_id == member_id, rounds.c.contest_id.is_(None) | (rounds.c.club_id == club_id))
        .order_by(holes.c.played_at.desc(), rounds.c.id.desc())
    )
    return await _select(conn, (query.where(~rounds.c.final) if unfinished else query).offset(offset).limit(limit))


async def results_of(conn: Connection, member_id: int | None, club_id: int, *, void: bool, limit: int) -> list[Round]:
    """Return a member's latest rounds in a club that can count in its tables or, with `void`, the voided ones."""
    query = sa.select(*ROUND).where(
        rounds.c.member_id == member_id,
        rounds.c.club_id == club_id,
        rounds.c.void == void,
        ~rounds.c.replay,
        rounds.c.net.is_not(None) | (rounds.c.hole > 1) | rounds.c.void,
    )
    return await _select(conn, query.order_by(rounds.c.id.desc()).limit(limit))


async def in_contest(conn: Connection, contest_id: int) -> list[Round]:
    return await _select(conn, sa.select(*ROUND).where(rounds.c.contest_id == contest_id).order_by(rounds.c.id))


async def attempt(conn: Connection, contest_id: int, member_id: int) -> Round | None:
    """Return a member's round in a contest, if they have entered it."""
    row = await _ATTEMPT.first(conn, contest_id, member_id)
    return Round(*row) if row else None


async def has_begun(conn: Connection, member_id: int) -> bool:
    """Return whether a member has made a move in any round, or entered any contest."""
    return bool(await _BEGUN.first(conn, member_id))


async def has_any(conn: Connection, member_id: int) -> bool:
    return bool(await _ANY.first(conn, member_id))


async def has_played_one_out(conn: Connection, member_id: int) -> bool:
    return bool(await _ANY_PLAYED_OUT.first(conn, member_id))


async def has_practised(conn: Connection, member_id: int, count: int) -> bool:
    """Return whether a member has been dealt at least that many fresh practice holes."""
    return bool(await _PRACTICE_HOLE.first(conn, member_id, count - 1))


async def last_played_by(conn: Connection, member_id: int) -> float | None:
    query = sa.select(sa.func.max(holes.c.played_at)).join(rounds).where(rounds.c.member_id == member_id)
    found: float | None = await conn.scalar(query)
    return found


async def first_tries(conn: Connection, source_id: int, club_id: int) -> list[Round]:
    """Return the results on a posted round's deal: that round's own, and those of this club's members who tried it.

    A try by anyone who had met the deal before is left out.
    """
    earlier, its_hole = rounds.alias(), holes.alias()
    met_before = sa.exists().where(
        earlier.c.member_id == rounds.c.member_id,
        earlier.c.id < rounds.c.id,
        its_hole.c.round_id == earlier.c.id,
        sa.func.replace(its_hole.c.cards, " ", "") == sa.func.replace(holes.c.cards, " ", ""),
    )
    tries = (rounds.c.source_id == source_id) & (rounds.c.club_id == club_id) & ~met_before
    query = sa.select(*ROUND).join(holes).where(holes.c.number == 1, (rounds.c.id == source_id) | tries)
    return await _select(conn, query.where(rounds.c.net.is_not(None), ~rounds.c.void).order_by(rounds.c.id))


async def last_played(conn: Connection, contest_id: int) -> float | None:
    query = sa.select(sa.func.max(holes.c.played_at)).join(rounds).where(rounds.c.contest_id == contest_id)
    found: float | None = await conn.scalar(query)
    return found


async def still_playing(conn: Connection, club_id: int, day: date) -> set[int]:
    """Return the members who are in mid-hole in that day's daily."""
    return set(await _STILL_PLAYING.column(conn, club_id, day))
