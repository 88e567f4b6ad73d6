"""The queue of jobs."""

import asyncio

import pytest

from bot.model.errors import StorageError
from bot.model.jobs import JobKind, Topic
from bot.model.uptime import Shards
from bot.services import job_runner
from bot.services.job_runner import LEASE, JobRunner
from bot.services.standings import tables
from bot.services.uptime import UptimeTracker
from bot.storage import jobs
from tests.world import DAY

TOPIC = Topic(JobKind.BACKUP, 1, None)


async def schedule(world, seconds=0):
    async with world.ctx.db.write() as conn:
        await jobs.schedule(conn, TOPIC, world.clock() + seconds)


@pytest.fixture
def runs(world):
    """The times at which the job ran. It does whatever `runs.then` says."""

    class Runs(list):
        async def then(self):
            return None

    async def handler(ctx, _job):
        noted.append(ctx.clock() - start)
        return await noted.then()

    noted, start = Runs(), world.clock()
    world.ctx.wiring.jobs[JobKind.BACKUP] = handler
    return noted


async def test_a_job_runs_once_at_its_time_however_many_processes_look(world, runs):
    await schedule(world, 10)
    await world.tick(9)
    world.clock.advance(1)
    rivals = [JobRunner(world.ctx, UptimeTracker(world.ctx, world.ctx.clock, Shards())) for _ in range(3)]
    await asyncio.gather(*(runner.tick() for runner in rivals))
    await asyncio.gather(*(runner.finish() for runner in rivals))
    await world.tick(DAY)
    assert runs == [10] and await world.sql("SELECT * FROM jobs") == []


async def test_a_job_that_is_scheduled_while_it_runs_runs_again(world, runs):
    async def reschedule_once():
        if len(runs) == 1:
            await schedule(world, 5)

    runs.then = reschedule_once
    await schedule(world)
    for _ in range(8):
        await world.tick(1)
    assert runs == [1, 6]


async def test_a_job_that_fails_is_tried_again_when_its_lease_ends(world, runs, caplog):
    async def fail():
        raise StorageError("the disk is full")

    runs.then = fail
    await schedule(world)
    for seconds in (0, LEASE - 1, 1):
        await world.tick(seconds)
    assert runs == [0, LEASE] and caplog.text.count("the disk is full") == 1


@pytest.mark.parametrize("database_url", ["golf.db"])
async def test_the_running_bot_backs_up_once_a_day(world, tmp_path):
    await world.restart(backup_keep=2)
    for seconds in (0, 600, DAY, DAY):
        await world.tick(seconds)
    assert sorted(path.name for path in tmp_path.glob("backups/*")) == [f"golf-daily-2026030{n}.db" for n in (3, 4)]


async def test_a_post_that_was_never_begun_is_not_given_up(world, monkeypatch):
    async def fail(*_):
        raise StorageError("the database is busy")

    await world.boss.slash("golf-admin setup", channel=world.club)
    with monkeypatch.context() as patch:
        patch.setattr(tables.Table, "rows", fail)
        await world.tick(DAY)
    await world.tick(600)
    assert len(world.discord.posts(world.club)) == 1


async def test_a_live_card_does_not_wait_behind_the_daily_posts(world, monkeypatch):
    monkeypatch.setattr(job_runner, "MAX_STARTED_PER_TICK", 1)
    await world.boss.slash("golf-admin setup", channel=world.club)
    world.clock.advance(DAY)
    card = await world.ann.slash("golf race")
    await world.ann.press(card, "Tee off")
    await world.tick(2)
    assert (
        world.discord.posts(world.club) == [world.discord.latest(card)]
        and "Ann · playing" in world.discord.latest(card).alt
    )


async def test_a_run_that_outlasts_its_lease_leaves_the_next_holder_alone(world):
    await schedule(world)
    async with world.ctx.db.write() as conn:
        now = world.clock()
        slow, _ = [await jobs.lease(conn, TOPIC, start, start + LEASE) for start in (now, now + LEASE)]
        await jobs.release(conn, slow, now)
        assert await jobs.lease(conn, TOPIC, now + LEASE + 1, now + 3 * LEASE) is None
