"""The queries behind the daily's live card."""

from datetime import date

import sqlalchemy as sa

from bot.model.streaks import MILESTONES
from bot.storage.clubs import excluded_from
from bot.storage.database import Connection
from bot.storage.handicaps import OWN_ANALYSIS
from bot.storage.prepared import Prepared
from bot.storage.schema import analyses, contests, holes, rounds

_NOTE_STREAK = Prepared(
    lambda club, member, day, days: (
        rounds.update()
        .where(rounds.c.club_id == club, rounds.c.member_id == member, rounds.c.day == day)
        .values(streak=days)
    )
)


def _on_table(club_id: int) -> sa.ColumnElement[bool]:
    """Match the rounds that a club's tables list: those that are not void, and not by an excluded member."""
    return ~rounds.c.void & rounds.c.member_id.not_in(excluded_from(club_id))


def _finished_on_table(club_id: int) -> sa.ColumnElement[bool]:
    return rounds.c.ended_at.is_not(None) & _on_table(club_id)


async def played_days(conn: Connection, club_id: int, last: date) -> list[date]:
    """Return the days up to `last`, oldest first, on which someone listed in the table played the daily to the end."""
    played = sa.exists().where(rounds.c.contest_id == contests.c.id, _finished_on_table(club_id))
    query = sa.select(contests.c.day).where(contests.c.club_id == club_id, contests.c.day <= last, played)
    return list(await conn.scalars(query.order_by(contests.c.day)))


async def daily_ids(conn: Connection, club_id: int, first: date, last: date) -> list[int]:
    query = sa.select(contests.c.id).where(contests.c.club_id == club_id, contests.c.day.between(first, last))
    return list(await conn.scalars(query))


async def ended_holes(conn: Connection, contest_id: int) -> dict[int, tuple[str, int, int]]:
    """Map each member who played a daily to the end to their log, score and longest run."""
    query = sa.select(rounds.c.member_id, holes.c.log, holes.c.score, holes.c.run).join(holes)
    found = await conn.execute(query.where(rounds.c.contest_id == contest_id, holes.c.ended_at.is_not(None)))
    return {member_id: (log, score, run) for member_id, log, score, run in found}


async def strokes_lost(conn: Connection, club_id: int, contest_id: int) -> dict[int, tuple[float, int]]:
    """Map each listed member who played a daily to the end to their strokes lost and their penalties.

    The result is empty until the coach has analysed all of them.
    """
    query = (
        sa.select(rounds.c.member_id, analyses.c.lost, rounds.c.penalties)
        .select_from(rounds.outerjoin(analyses, OWN_ANALYSIS))
        .where(rounds.c.contest_id == contest_id, _finished_on_table(club_id))
    )
    found = {member_id: (lost, penalties) for member_id, lost, penalties in await conn.execute(query)}
    return {} if any(lost is None for lost, _penalties in found.values()) else found


async def note_streak(conn: Connection, club_id: int, member_id: int, day: date, days: int) -> None:
    """Store, on a member's daily round, the length that their streak reached with it."""
    await _NOTE_STREAK.run(conn, club_id, member_id, day, days)


async def milestones(conn: Connection, contest_id: int) -> dict[int, int]:
    """Map each member whose streak reached a milestone with this daily to that milestone."""
    query = sa.select(rounds.c.member_id, rounds.c.streak).where(
        rounds.c.contest_id == contest_id, rounds.c.ended_at.is_not(None), rounds.c.streak.in_(MILESTONES)
    )
    return dict((await conn.execute(query)).all())


async def nth_latest(conn: Connection, club_id: int, nth: int, first: date, before: date) -> tuple[date, float] | None:
    """Return the day and opening time of the `nth` latest daily from `first` and before `before`, if there is one."""
    query = sa.select(contests.c.day, contests.c.opened_at)
    query = query.where(contests.c.club_id == club_id, contests.c.day >= first, contests.c.day < before)
    row = (await conn.execute(query.order_by(contests.c.day.desc()).offset(nth - 1).limit(1))).first()
    return (row.day, row.opened_at) if row else None


async def any_entered(conn: Connection, club_id: int, first: date) -> bool:
    """Return whether anyone has entered a club's daily of `first` or of a later day."""
    return bool(await conn.scalar(sa.select(sa.exists().where(rounds.c.club_id == club_id, rounds.c.day >= first))))
