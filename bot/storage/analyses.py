"""Queries of the coach's stored analyses, and of the holes that still lack one."""

import json
import zlib
from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from bot.coach import VERSION
from bot.coach.analysis import Analysis
from bot.coach.foresight import Evidence
from bot.model.coaching import RECENT_DAILIES, RECENT_HOLES, Subject, Whose
from bot.model.rounds import Kind
from bot.storage.database import Connection, insert
from bot.storage.schema import analyses, analysis_bodies, club_members, columns_of, holes, rounds

_CURRENT = analyses.c.version == VERSION
OF_ANALYSIS = sa.and_(*(analysis_bodies.c[name] == analyses.c[name] for name in Subject._fields))
"""The condition that joins a body to its analysis."""
_BODIES = sa.select(analysis_bodies.c.body).join_from(analyses, analysis_bodies, OF_ANALYSIS).where(_CURRENT)


def _packed(analysis: Analysis) -> bytes:
    return zlib.compress(json.dumps(analysis._asdict(), separators=(",", ":")).encode())


def read(body: bytes) -> Analysis:
    found = Analysis(**json.loads(zlib.decompress(body)))
    return found._replace(runs={int(ply): run for ply, run in found.runs.items()}, helped=tuple(found.helped))


def _of_hole(round_id: int, number: int) -> sa.ColumnElement[bool]:
    return (analyses.c.round_id == round_id) & (analyses.c.number == number)


async def get(conn: Connection, subject: Subject) -> Analysis | None:
    """Return the analysis of a line, or None unless the present version of the coach made one that is still kept."""
    which = _of_hole(subject.round_id, subject.number), analyses.c.whose == subject.whose
    body: bytes | None = await conn.scalar(_BODIES.where(*which))
    return read(body) if body else None


async def of_holes(conn: Connection, wanted: Collection[tuple[int, int]]) -> list[Analysis]:
    """Return the up-to-date analyses of all lines on these holes, each given as (round id, hole number)."""
    return [read(body) for body in await conn.scalars(_BODIES.where(sa.or_(*(_of_hole(*hole) for hole in wanted))))]


async def in_contest(conn: Connection, contest_id: int, number: int, whose: Whose, limit: int) -> list[Analysis]:
    query = _BODIES.join(rounds, rounds.c.id == analyses.c.round_id)
    which = rounds.c.contest_id == contest_id, analyses.c.number == number, analyses.c.whose == whose
    return [read(body) for body in await conn.scalars(query.where(*which).limit(limit))]


async def put(conn: Connection, subject: Subject, analysis: Analysis, evidence: Evidence | None, now: float) -> bool:
    """Store or replace an analysis. Return False, and store nothing, if its hole has been deleted."""
    hole = holes.c.round_id == subject.round_id, holes.c.number == subject.number
    if not await conn.scalar(sa.select(sa.exists().where(*hole))):
        return False
    totals = {"version": VERSION, "lost": analysis.lost, **(evidence or Evidence())._asdict()}
    for table, values in ((analyses, totals), (analysis_bodies, {"body": _packed(analysis), "stored_at": now})):
        statement = insert(conn, table).values(**subject._asdict(), **values)
        await conn.execute(statement.on_conflict_do_update(index_elements=Subject._fields, set_=values))
    return True


def recent_holes(member_id: int) -> sa.Subquery:
    """Select a member's latest holes that any version of the coach has analysed."""
    query = sa.select(analyses.c.round_id, analyses.c.number).join(rounds, rounds.c.id == analyses.c.round_id)
    theirs = query.where(rounds.c.member_id == member_id, analyses.c.whose == Whose.OWN)
    return theirs.order_by(analyses.c.round_id.desc(), analyses.c.number.desc()).limit(RECENT_HOLES).subquery()


async def drop_old_bodies(conn: Connection, member_id: int, before: float) -> None:
    """Delete the bodies of a member's analyses that were stored before that time, but for their recent holes'."""
    round_id = analysis_bodies.c.round_id
    theirs = round_id.in_(sa.select(rounds.c.id).where(rounds.c.member_id == member_id))
    not_recent = round_id.not_in(sa.select(recent_holes(member_id).c.round_id))
    await conn.execute(analysis_bodies.delete().where(theirs, not_recent, analysis_bodies.c.stored_at < before))


async def lost_by(conn: Connection, round_id: int) -> dict[int, float]:
    """Map each analysed hole's number to the strokes that the round's player lost on it."""
    query = sa.select(analyses.c.number, analyses.c.lost)
    own = analyses.c.round_id == round_id, analyses.c.whose == Whose.OWN
    return {row.number: row.lost for row in await conn.execute(query.where(*own))}


async def member_behind(conn: Connection, club_id: int, since: date) -> int | None:
    """Return a member who has played since that day, and whose past dailies this coach has yet to analyse."""
    query = sa.select(club_members.c.member_id).where(
        club_members.c.club_id == club_id, club_members.c.last_day >= since, club_members.c.coached != VERSION
    )
    found: int | None = await conn.scalar(query.order_by(club_members.c.last_day.desc()).limit(1))
    return found


async def daily_lacking(conn: Connection, club_id: int, member_id: int) -> int | None:
    """Return the round id of a member's latest recent daily that this version of the coach has not analysed."""
    theirs = rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.kind == Kind.DAILY
    counted = rounds.c.final, rounds.c.ended_at.is_not(None), ~rounds.c.void
    recent = sa.select(rounds.c.id).where(*theirs, *counted).order_by(rounds.c.day.desc()).limit(RECENT_DAILIES)
    latest = recent.subquery()
    done = sa.exists().where(analyses.c.round_id == latest.c.id, analyses.c.whose == Whose.OWN, _CURRENT)
    found: int | None = await conn.scalar(sa.select(sa.func.max(latest.c.id)).where(~done))
    return found


async def note_coached(conn: Connection, club_id: int, member_id: int, version: int) -> None:
    """Record which version of the coach has analysed a member's recent dailies."""
    theirs = club_members.c.club_id == club_id, club_members.c.member_id == member_id
    await conn.execute(club_members.update().where(*theirs).values(coached=version))


async def verdicts(conn: Connection, round_id: int) -> dict[int, tuple[float, Evidence]]:
    """Map each analysed hole's number to the strokes that the player lost, and the fair-play check's evidence."""
    query = sa.select(analyses.c.number, analyses.c.lost, *columns_of(analyses, Evidence._fields))
    own = analyses.c.round_id == round_id, analyses.c.whose == Whose.OWN
    return {number: (lost, Evidence(*found)) for number, lost, *found in await conn.execute(query.where(*own))}
