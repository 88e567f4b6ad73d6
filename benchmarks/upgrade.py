"""Opening a database of format 0001 that holds a million holes. The rows are synthetic."""

import time
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from benchmarks.measure import report, scratch_database
from bot import app
from bot.config import Settings
from bot.model.jobs import JobKind
from bot.model.uptime import Shards
from bot.storage import jobs, migrate
from tests.history import DAY, DEAL
from tests.world import threads

MEMBERS, LARGE, DAYS, COURSES = 11_000, 1000, 365, 70_556
"""One club has the first thousand members and a year of dailies. The others have twenty each, who play courses."""


def _numbers(count):
    return f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"


async def _fill(conn):
    now, run = time.time(), conn.exec_driver_sql
    club = f"CASE WHEN id <= {LARGE} THEN 1 ELSE id / 20 END"
    await run(f"INSERT INTO members (id) {_numbers(MEMBERS)} SELECT n FROM numbers")
    await run(f"INSERT INTO clubs (id, installed) SELECT DISTINCT {club}, TRUE FROM members")
    await run(f"INSERT INTO club_members (club_id, member_id, name) SELECT {club}, id, 'Member' FROM members")
    for ago in range(DAYS, 0, -1):
        day, then = datetime.now(UTC).date() - timedelta(ago), now - ago * DAY
        await run(
            "INSERT INTO contests (club_id, kind, rules, length, state, opened_at, entry_until, closes_at, day) "
            f"VALUES (1, 'daily', 'standard', 1, 'closed', {then}, {then}, {then}, '{day}')"
        )
    result = "rules, winnable, final, started_at, ended_at, par, score, net"
    await run(
        f"INSERT INTO rounds (club_id, member_id, contest_id, day, kind, length, points, {result}) "
        "SELECT 1, m.id, c.id, c.day, 'daily', 1, 14 - (m.id + c.id) % 13, 'standard', TRUE, TRUE, c.opened_at, "
        f"c.opened_at, 4, (m.id + c.id) % 13, (m.id + c.id) % 13 FROM contests c, members m WHERE m.id <= {LARGE}"
    )
    await run(
        f"INSERT INTO rounds (club_id, member_id, kind, length, hole, {result}) {_numbers(COURSES)} "
        f"SELECT {club}, id, 'practice', 9, 9, 'standard', n % 10 > 0, TRUE, {now}, {now}, 36, n % 13 * 9, n % 13 * 9 "
        f"FROM numbers JOIN members ON id = n % {MEMBERS} + 1"
    )
    await run(
        f"INSERT INTO holes (round_id, number, cards, par, best, log, score, played_at, ended_at, final) {_numbers(9)} "
        f"SELECT id, n, '{DEAL.cards}', 4, -5, '{'1d2d3' * 9}', score / length, ended_at, ended_at, TRUE "
        "FROM rounds JOIN numbers ON n <= length ORDER BY id, n"
    )
    await run("INSERT INTO bests SELECT club_id, rules, length, member_id, min(net) FROM rounds GROUP BY 1, 2, 3, 4")
    return await conn.scalar(sa.text("SELECT count(*) FROM holes"))


async def run():
    async with scratch_database() as (_, url):
        db = app.database(url, timeout_seconds=600)
        async with db.migrating(migrate.WHOLE_DATABASE) as conn:
            await conn.run_sync(migrate.migrate_to, "0001")
            report("holes stored in format 0001", f"{await _fill(conn):,}")
        async with db.read() as conn:
            if not db.path:
                await conn.exec_driver_sql("ANALYZE")  # as autovacuum would have by now
        await db.close()

        start = time.monotonic()
        async with app.opened(Settings(database_url=url, backup_keep=0), threads()) as bot:
            report("the first start" + ", with its backup" * bool(db.path), f"{time.monotonic() - start:.0f} s")
            ctx, start = bot.ctx, time.monotonic()
            async with ctx.db.read() as conn:
                waiting = await jobs.due_on(conn, [JobKind.CLOSE_SEASON], ctx.clock(), Shards(), MEMBERS)
            for job in waiting:
                await ctx.wiring.online_jobs[JobKind.CLOSE_SEASON](ctx, job)
            report(f"past seasons and honours, {len(waiting)} clubs", f"{time.monotonic() - start:.0f} s, beside play")
