"""A club's past, made in SQL. The results are synthetic, but each hole holds a real deal and a real line."""

import time
from datetime import UTC, datetime, timedelta
from random import Random

import sqlalchemy as sa

from bot.engine.deal import Deal
from bot.engine.grades import Grade
from bot.engine.grading import graded_deal
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.standings import daily_points
from bot.services.standings import recounts
from bot.storage import bests, clubs, schema

FIRST_MEMBER, DAY = 10**17, 24 * 3600
DEAL = graded_deal(Rules.STANDARD, Grade.FAIR, Random(16))
_OPENING = Position.opening(Deal.from_code(DEAL.cards), Rules.STANDARD)
_LINES = [par_line(_OPENING, Random(n)) for n in range(13)]
_SCORES = [_OPENING.after(line).score for line in _LINES]


def _one_of(values, number):
    return sa.case(dict(enumerate(values)), value=number % len(values))


async def _insert(conn, table, *where, **columns):
    values = [value if isinstance(value, sa.ColumnElement) else sa.literal(value) for value in columns.values()]
    await conn.execute(table.insert().from_select(list(columns), sa.select(*values).where(*where)))


async def _add_holes(conn, after):
    """For the rounds after that id. Each gets a line that gives its score."""
    rounds = schema.rounds.c
    log = sa.case(dict(zip(_SCORES, _LINES, strict=True)), value=rounds.score)
    when = {"played_at": rounds.ended_at, "ended_at": rounds.ended_at}
    hole = {"round_id": rounds.id, "number": 1, "log": log, "score": rounds.score, "run": 7, "final": True}
    await _insert(conn, schema.holes, rounds.id > after, **hole, **DEAL._asdict(), **when)


async def _last_round(conn):
    return await conn.scalar(sa.select(sa.func.coalesce(sa.func.max(schema.rounds.c.id), 0)))


async def enrol(conn, club_id, member_ids):
    await clubs.ensure(conn, club_id)
    await conn.execute(schema.members.insert(), [{"id": member} for member in member_ids])
    rows = [{"club_id": club_id, "member_id": member, "name": f"Member {member % 10**6}"} for member in member_ids]
    await conn.execute(schema.club_members.insert(), rows)


async def add_dailies(conn, club_id, days, regulars, until=None):
    """The days before today or `until`. The club's first members play nine in ten, and the rest one in a hundred."""
    midnight, before = datetime.combine(until or datetime.now(UTC), datetime.min.time(), UTC), await _last_round(conn)
    contests, roll = schema.contests.c, schema.club_members.c
    for start in (midnight - timedelta(ago) for ago in range(days, 0, -1)):
        times = {"opened_at": start.timestamp(), **dict.fromkeys(("entry_until", "closes_at"), start.timestamp() + DAY)}
        terms = {"club_id": club_id, "kind": "daily", "rules": "standard", "length": 1, "day": start.date()}
        daily = await conn.scalar(
            schema.contests.insert().values(state="closed", **terms, **times).returning(contests.id)
        )
        await conn.execute(schema.contest_deals.insert().values(contest_id=daily, number=1, **DEAL._asdict()))
        luck = roll.member_id % 10**6 * 7 + daily * 31
        plays = sa.case((roll.member_id % 10**6 < regulars, luck % 10), else_=luck % 100 - 98) > 0
        score, points = _one_of(_SCORES, luck), _one_of([daily_points(DEAL.par, s) for s in _SCORES], luck)
        result = {"par": DEAL.par, "score": score, "net": score, "points": points, "final": True}
        when = {"started_at": start.timestamp(), "ended_at": start.timestamp() + 300}
        entry = {**terms, "club_id": roll.club_id, "member_id": roll.member_id, "contest_id": daily}
        await _insert(conn, schema.rounds, roll.club_id == club_id, plays, **entry, **result, **when)
    await _add_holes(conn, before)


async def add_practice(conn, club_id, member_id, holes):
    before, now, rng = await _last_round(conn), time.time(), Random(holes)
    terms = {"club_id": club_id, "member_id": member_id, "kind": "practice", "rules": "standard", "length": 1}
    rows = [
        {**terms, "final": True, "par": DEAL.par, "score": score, "net": score}
        | dict.fromkeys(("started_at", "ended_at"), now - 600 * (holes - n))
        for n, score in enumerate(rng.choices(_SCORES, k=holes))
    ]
    await conn.execute(schema.rounds.insert(), rows)
    await _add_holes(conn, before)


async def tally(conn, club_id, member_ids):
    if conn.dialect.name != "sqlite":
        await conn.exec_driver_sql("ANALYZE")  # as autovacuum would have by now
    for member_id in member_ids:
        await bests.recount(conn, club_id, member_id)
        await recounts.recount_dailies(conn, club_id, member_id)
