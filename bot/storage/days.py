"""The queries behind a day's card."""

from datetime import date

import sqlalchemy as sa

from bot.model.streaks import MILESTONES
from bot.storage.database import Connection
from bot.storage.handicaps import OWN_ANALYSIS
from bot.storage.prepared import Prepared
from bot.storage.schema import analyses, contests, exclusions, holes, rounds

_NOTE_STREAK = Prepared(
    lambda club, member, day, days: (
        rounds.update()
        .where(rounds.c.club_id == club, rounds.c.member_id == member, rounds.c.day == day)
        .values(streak=days)
    )
)


def _on_table(club_id: int) -> sa.ColumnElement[bool]:
    excluded = sa.select(exclusions.c.member_id).where(exclusions.c.club_id == club_id)
    return ~rounds.c.void & rounds.c.member_id.not_in(excluded)


def _finished_on_table(club_id: int) -> sa.ColumnElement[bool]:
    return rounds.c.ended_at.is_not(None) & _on_table(club_id)


async def on_the_course(conn: Connection, club_id: int, contest_id: int) -> int:
    """How many have teed off and have no result yet."""
    playing = rounds.c.contest_id == contest_id, rounds.c.net.is_(None), ~rounds.c.final, _on_table(club_id)
    return await conn.scalar(sa.select(sa.func.count()).where(*playing)) or 0


async def played_days(conn: Connection, club_id: int, last: date) -> list[date]:
    """The days up to `last` whose daily someone on its table played to the end, oldest first."""
    played = sa.exists().where(rounds.c.contest_id == contests.c.id, _finished_on_table(club_id))
    query = sa.select(contests.c.day).where(contests.c.club_id == club_id, contests.c.day <= last, played)
    return list(await conn.scalars(query.order_by(contests.c.day)))


async def daily_ids(conn: Connection, club_id: int, first: date, last: date) -> list[int]:
    query = sa.select(contests.c.id).where(contests.c.club_id == club_id, contests.c.day.between(first, last))
    return list(await conn.scalars(query))


async def ended_holes(conn: Connection, contest_id: int) -> dict[int, tuple[str, int, int]]:
    """By member: the log, the score and the longest run of a hole that was played to the end."""
    query = sa.select(rounds.c.member_id, holes.c.log, holes.c.score, holes.c.run).join(holes)
    found = await conn.execute(query.where(rounds.c.contest_id == contest_id, holes.c.ended_at.is_not(None)))
    return {member_id: (log, score, run) for member_id, log, score, run in found}


async def strokes_lost(conn: Connection, club_id: int, contest_id: int) -> dict[int, tuple[float, int]]:
    """By member of its table who played to the end: strokes lost, and penalties. Empty until all are analysed."""
    query = (
        sa.select(rounds.c.member_id, analyses.c.lost, rounds.c.penalties)
        .select_from(rounds.outerjoin(analyses, OWN_ANALYSIS))
        .where(rounds.c.contest_id == contest_id, _finished_on_table(club_id))
    )
    found = {member_id: (lost, penalties) for member_id, lost, penalties in await conn.execute(query)}
    return {} if any(lost is None for lost, _penalties in found.values()) else found


async def note_streak(conn: Connection, club_id: int, member_id: int, day: date, days: int) -> None:
    """What the member's streak came to with that day's daily."""
    await _NOTE_STREAK.run(conn, club_id, member_id, day, days)


async def milestones(conn: Connection, contest_id: int) -> dict[int, int]:
    """By member: the milestone that their streak reached with this daily."""
    query = sa.select(rounds.c.member_id, rounds.c.streak).where(
        rounds.c.contest_id == contest_id, rounds.c.ended_at.is_not(None), rounds.c.streak.in_(MILESTONES)
    )
    return dict((await conn.execute(query)).all())
