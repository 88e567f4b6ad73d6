"""Queries of the coach's stored analyses, and of the holes that still lack one."""

import json
from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from bot.coach import VERSION
from bot.coach.analysis import Analysis
from bot.coach.foresight import Evidence
from bot.model.coaching import RECENT_DAILIES, Subject, Whose
from bot.model.rounds import Kind
from bot.storage.database import Connection, insert
from bot.storage.schema import analyses, club_members, columns_of, holes, rounds

_CURRENT = analyses.c.version == VERSION


def _to_json(analysis: Analysis) -> str:
    return json.dumps(analysis._asdict(), separators=(",", ":"))


def read(body: str) -> Analysis:
    """Parse an analysis from the JSON in its `body` column."""
    found = Analysis(**json.loads(body))
    return found._replace(runs={int(ply): run for ply, run in found.runs.items()}, helped=tuple(found.helped))


def _of_hole(round_id: int, number: int) -> sa.ColumnElement[bool]:
    return (analyses.c.round_id == round_id) & (analyses.c.number == number)


async def get(conn: Connection, subject: Subject) -> Analysis | None:
    """Return the analysis of a line, or None unless the present version of the coach has made one."""
    which = _of_hole(subject.round_id, subject.number), analyses.c.whose == subject.whose, _CURRENT
    body: str | None = await conn.scalar(sa.select(analyses.c.body).where(*which))
    return read(body) if body else None


async def of_holes(conn: Connection, wanted: Collection[tuple[int, int]]) -> list[Analysis]:
    """Return the up-to-date analyses of all lines on these holes, each given as (round id, hole number)."""
    query = sa.select(analyses.c.body).where(sa.or_(*(_of_hole(*hole) for hole in wanted)), _CURRENT)
    return [read(body) for body in await conn.scalars(query)]


async def in_contest(conn: Connection, contest_id: int, number: int, whose: Whose, limit: int) -> list[Analysis]:
    query = sa.select(analyses.c.body).join(rounds, rounds.c.id == analyses.c.round_id)
    which = rounds.c.contest_id == contest_id, analyses.c.number == number, analyses.c.whose == whose, _CURRENT
    return [read(body) for body in await conn.scalars(query.where(*which).limit(limit))]


async def put(conn: Connection, subject: Subject, analysis: Analysis, evidence: Evidence | None = None) -> bool:
    """Store or replace an analysis. Return False, and store nothing, if its hole has been deleted."""
    hole = holes.c.round_id == subject.round_id, holes.c.number == subject.number
    if not await conn.scalar(sa.select(sa.exists().where(*hole))):
        return False
    found = {"version": VERSION, "lost": analysis.lost, "body": _to_json(analysis)}
    found |= (evidence or Evidence())._asdict()
    statement = insert(conn, analyses).values(**subject._asdict(), **found)
    await conn.execute(statement.on_conflict_do_update(index_elements=Subject._fields, set_=found))
    return True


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
