"""The workers as real processes."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

from bot.services.workers import WorkerProcess, WorkerQueue, Workers
from tests.wire.hosted import eventually

pytestmark = pytest.mark.slow


async def test_stopping_cancels_the_job_in_hand_and_those_that_wait():
    workers = Workers()
    long_job = "import pathlib, time; pathlib.Path('begun').touch(); time.sleep(60); pathlib.Path('ended').touch()"
    jobs = [asyncio.create_task(workers.coach.run(exec, long_job)) for _ in range(2)]
    await eventually(Path("begun").exists)
    [worker] = [child for child in psutil.Process().children() if "bot.services.worker_main" in child.cmdline()]
    workers.close()
    await asyncio.wait(jobs)
    assert all(job.cancelled() for job in jobs)
    assert not Path("ended").exists() and not worker.is_running()


async def test_reviews_yield_to_presses_but_not_to_dealing_ahead():
    with closing(Workers()) as workers:
        reviews, dealing = [await queue.run(os.nice, 0) for queue in (workers.coach, workers.dealer)]
    assert os.nice(0) < reviews < dealing


async def test_a_worker_ends_when_it_is_idle_and_never_in_a_job():
    with closing(WorkerQueue(partial(WorkerProcess, 0), limit=3, idle_seconds=0.05)) as queue:
        first, _, second = await asyncio.gather(queue.run(os.getpid), queue.run(time.sleep, 0.2), queue.run(os.getpid))
        await eventually(lambda: not psutil.pid_exists(first))
        assert first == second != await queue.run(os.getpid)


async def test_a_worker_that_dies_is_replaced():
    with closing(Workers()) as workers:
        psutil.Process(first := await workers.dealer.run(os.getpid)).kill()
        assert await workers.dealer.run(os.getpid) != first


async def test_a_jobs_error_reaches_the_bot_with_its_traceback_and_the_worker_goes_on():
    with closing(Workers()) as workers:
        first = await workers.coach.run(os.getpid)
        with pytest.raises(ValueError, match="line 1, in <module>"):
            await workers.coach.run(exec, "int('x')")
        assert await workers.coach.run(os.getpid) == first


async def test_what_a_worker_prints_is_not_taken_for_an_outcome(monkeypatch, tmp_path):
    Path("sitecustomize.py").write_text("print('Configured', end='')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Workers()) as workers:
        assert await workers.coach.run(eval, "print('Working', flush=True) or 7") == 7
