"""The workers' queues, and jobs that recover."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from bot.model.errors import StorageError
from bot.model.refusals import Busy
from bot.services.workers import WorkerQueue
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.world import HOUR


async def test_a_full_lane_refuses_work_until_it_has_room():
    lane, go = WorkerQueue(lambda: ThreadPoolExecutor(1), limit=2), Event()
    asked = asyncio.gather(*(lane.run(go.wait) for _ in range(3)), return_exceptions=True)
    await asyncio.sleep(0)
    go.set()
    assert [type(answer) for answer in await asked] == [bool, bool, Busy]
    assert await lane.run(go.wait)
    lane.close()


async def test_stopping_does_not_wait_for_the_reserve_to_fill(world, monkeypatch):
    monkeypatch.setattr(world.reserve, "restock", asyncio.Event().wait)
    await world.app.job_runner.tick()
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        await world.app.job_runner.stop(within=None)


async def test_a_job_that_fails_again_after_mending_is_logged_again(world, monkeypatch, caplog):
    async def fail():
        raise StorageError("the disk is full")

    for restock in (fail, fail, world.reserve.restock, fail):
        monkeypatch.setattr(world.reserve, "restock", restock)
        await world.tick(1)
    assert caplog.text.count("the disk is full") == 2


@pytest.mark.parametrize("database_url", ["golf.db"])
async def test_a_deleted_backup_is_made_again_the_same_day(world, tmp_path):
    await world.restart(backup_keep=1)
    await world.tick()
    [backup] = tmp_path.glob("backups/*")
    backup.unlink()
    await world.tick(HOUR)
    assert backup.exists()
