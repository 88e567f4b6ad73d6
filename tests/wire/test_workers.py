"""The workers as real processes."""

import asyncio
import multiprocessing
import os
from pathlib import Path

import pytest

from bot.services.workers import Workers
from tests.wire.hosted import eventually

pytestmark = pytest.mark.slow


async def test_stopping_cancels_the_job_in_hand_and_those_that_wait():
    workers = Workers()
    long_job = "import pathlib, time; pathlib.Path('begun').touch(); time.sleep(60); pathlib.Path('ended').touch()"
    jobs = [asyncio.create_task(workers.coach.run(exec, long_job)) for _ in range(2)]
    await eventually(Path("begun").exists)
    workers.close()
    await asyncio.wait(jobs)
    assert all(job.cancelled() for job in jobs)
    assert not Path("ended").exists() and not multiprocessing.active_children()


async def test_hints_and_reviews_yield_to_presses_but_not_to_dealing_ahead():
    workers = Workers()
    try:
        hints, reviews, dealing = [
            await queue.run(os.nice, 0) for queue in (workers.quick, workers.coach, workers.slow)
        ]
    finally:
        workers.close()
    assert os.nice(0) < hints == reviews < dealing
