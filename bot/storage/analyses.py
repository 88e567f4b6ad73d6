"""The coach's analyses, and which holes still lack one."""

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


def _written(analysis: Analysis) -> str:
    return json.dumps(analysis._asdict(), separators=(",", ":"))


def read(body: str) -> Analysis:
    found = Analysis(**json.loads(body))
    return found._replace(runs={int(ply): run for ply, run in found.runs.items()}, helped=tuple(found.helped))


def _of_hole(round_id: int, number: int) -> sa.ColumnElement[bool]:
    return (analyses.c.round_id == round_id) & (analyses.c.number == number)


async def get(conn: Connection, subject: Subject) -> Analysis | None:
    """None unless this version of the coach has done it."""
    which = _of_hole(subject.round_id, subject.number), analyses.c.whose == subject.whose, _CURRENT
    body: str | None = await conn.scalar(sa.select(analyses.c.body).where(*which))
    return read(body) if body else None


async def of_holes(conn: Connection, wanted: Collection[tuple[int, int]]) -> list[Analysis]:
    """Of every line on these rounds' holes."""
    query = sa.select(analyses.c.body).where(sa.or_(*(_of_hole(*hole) for hole in wanted)), _CURRENT)
    return [read(body) for body in await conn.scalars(query)]


async def in_contest(conn: Connection, contest_id: int, number: int, whose: Whose, limit: int) -> list[Analysis]:
    query = sa.select(analyses.c.body).join(rounds, rounds.c.id == analyses.c.round_id)
    which = rounds.c.contest_id == contest_id, analyses.c.number == number, analyses.c.whose == whose, _CURRENT
    return [read(body) for body in await conn.scalars(query.where(*which).limit(limit))]


async def put(conn: Connection, subject: Subject, analysis: Analysis, evidence: Evidence | None = None) -> bool:
    """False if the hole has gone since it was read."""
    hole = holes.c.round_id == subject.round_id, holes.c.number == subject.number
    if not await conn.scalar(sa.select(sa.exists().where(*hole))):
        return False
    found = {"version": VERSION, "lost": analysis.lost, "body": _written(analysis)}
    found |= (evidence or Evidence())._asdict()
    statement = insert(conn, analyses).values(**subject._asdict(), **found)
    await conn.execute(statement.on_conflict_do_update(index_elements=Subject._fields, set_=found))
    return True


async def lost_by(conn: Connection, round_id: int) -> dict[int, float]:
    """By hole, the strokes that a round's player lost."""
    query = sa.select(analyses.c.number, analyses.c.lost)
    own = analyses.c.round_id == round_id, analyses.c.whose == Whose.OWN
    return {row.number: row.lost for row in await conn.execute(query.where(*own))}


async def member_behind(conn: Connection, club_id: int, since: date) -> int | None:
    """One who has played since that day, and whose past dailies this version of the coach has yet to go through."""
    query = sa.select(club_members.c.member_id).where(
        club_members.c.club_id == club_id, club_members.c.last_day >= since, club_members.c.coached != VERSION
    )
    found: int | None = await conn.scalar(query.order_by(club_members.c.last_day.desc()).limit(1))
    return found


async def daily_lacking(conn: Connection, club_id: int, member_id: int) -> int | None:
    """The round of the latest of a member's recent dailies that has no analysis by this version."""
    theirs = rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.kind == Kind.DAILY
    counted = rounds.c.final, rounds.c.ended_at.is_not(None), ~rounds.c.void
    recent = sa.select(rounds.c.id).where(*theirs, *counted).order_by(rounds.c.day.desc()).limit(RECENT_DAILIES)
    latest = recent.subquery()
    done = sa.exists().where(analyses.c.round_id == latest.c.id, analyses.c.whose == Whose.OWN, _CURRENT)
    found: int | None = await conn.scalar(sa.select(sa.func.max(latest.c.id)).where(~done))
    return found


async def note_coached(conn: Connection, club_id: int, member_id: int, version: int) -> None:
    theirs = club_members.c.club_id == club_id, club_members.c.member_id == member_id
    await conn.execute(club_members.update().where(*theirs).values(coached=version))


async def verdicts(conn: Connection, round_id: int) -> dict[int, tuple[float, Evidence]]:
    """By hole: the strokes that a round's player lost, and what the fair-play check weighs."""
    query = sa.select(analyses.c.number, analyses.c.lost, *columns_of(analyses, Evidence._fields))
    own = analyses.c.round_id == round_id, analyses.c.whose == Whose.OWN
    return {number: (lost, Evidence(*found)) for number, lost, *found in await conn.execute(query.where(*own))}
