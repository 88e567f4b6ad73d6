"""The queue of jobs."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.model.jobs import CAN_WAIT, Job, Topic
from bot.model.uptime import Shards
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import columns_of, jobs
from bot.storage.uptime import served_by

_JOB = (*columns_of(jobs, Topic._fields), jobs.c.revision, jobs.c.leased_until)
_SCHEDULE = Prepared(
    lambda insert, due_at, **topic: (
        insert(jobs)
        .values(due_at=due_at, **topic)
        .on_conflict_do_update(
            index_elements=["kind", "subject_id"], set_={"due_at": due_at, "revision": jobs.c.revision + 1}
        )
    ),
    *Topic._fields,
)


def _about(topic: Topic) -> sa.ColumnElement[bool]:
    return (jobs.c.kind == topic.kind) & (jobs.c.subject_id == topic.subject_id)


def _ready(now: float) -> sa.ColumnElement[bool]:
    return (jobs.c.due_at <= now) & (jobs.c.leased_until <= now)


def _jobs(rows: Iterable[Sequence[Any]]) -> list[Job]:
    return [Job(Topic(kind, subject, club), *rest) for kind, subject, club, *rest in rows]


async def schedule(conn: Connection, topic: Topic, due_at: float) -> None:
    """Add a job, or move it to a new time. A job that is running will run again."""
    await _SCHEDULE.run(conn, due_at, *topic)


async def exists(conn: Connection, topic: Topic) -> bool:
    return bool(await conn.scalar(sa.select(sa.exists().where(_about(topic)))))


@cache
def _due(kinds: frozenset[str], shards: Shards | None) -> Prepared:
    """Select the jobs that are due and not leased, on these shards or else in one club, the longest overdue first."""
    return Prepared(
        lambda now, club, limit: (
            sa.select(*_JOB)
            .where(jobs.c.kind.in_(kinds), _ready(now))
            .where(served_by(shards, jobs.c.club_id) if shards else jobs.c.club_id == club)
            .order_by(jobs.c.kind.in_(CAN_WAIT), jobs.c.due_at)
            .limit(limit)
        )
    )


async def due_in_club(conn: Connection, kinds: Collection[str], now: float, club_id: int, limit: int) -> list[Job]:
    return _jobs(await _due(frozenset(kinds), None).all(conn, now, club_id, limit))


async def due_on(conn: Connection, kinds: Collection[str], now: float, shards: Shards, limit: int) -> list[Job]:
    return _jobs(await _due(frozenset(kinds), shards).all(conn, now, None, limit))


async def lease(conn: Connection, topic: Topic, now: float, until: float) -> Job | None:
    """Reserve a due job for this process. Returns None if another process has reserved it."""
    statement = jobs.update().where(_about(topic), _ready(now)).values(leased_until=until).returning(*_JOB)
    return next(iter(_jobs(await conn.execute(statement))), None)


async def release(conn: Connection, job: Job, again_at: float | None) -> None:
    """End a lease. Delete the job or set its next time, unless it was scheduled again while it ran."""
    held = _about(job.topic) & (jobs.c.leased_until == job.leased_until)  # a run that overran has lost its lease
    untouched = held & (jobs.c.revision == job.revision)
    if again_at is None:
        await conn.execute(jobs.delete().where(untouched))
    else:
        await conn.execute(jobs.update().where(untouched).values(due_at=again_at))
    await conn.execute(jobs.update().where(held).values(leased_until=0))


async def others_running(conn: Connection, topic: Topic, now: float) -> bool:
    """Whether any other job of the same club is under a lease."""
    leased = jobs.c.club_id == topic.club_id, ~_about(topic), jobs.c.leased_until > now
    return bool(await conn.scalar(sa.select(sa.exists().where(*leased))))
