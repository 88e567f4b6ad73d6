"""The workers that solve, deal and analyse, away from the event loop.

Dealing and the coach take seconds of Python, which in a thread would hold the interpreter's lock and delay every press.
Each therefore has a process, which runs only while there is work. A hint takes a few milliseconds and cannot wait for a
process to start, so it has a thread.

A process imports the module of each job that it is given. Keep jobs out of modules that import storage or Discord.
"""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.engine.dealer import fresh_deal
from bot.engine.rules import Rules
from bot.model.refusals import Busy
from bot.services import worker_setup

P = ParamSpec("P")
T = TypeVar("T")

IDLE_TIMEOUT_SECONDS = 30.0
"""A worker that has had no job for this long ends, and gives its memory back."""


def worker_process(niceness: int) -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker_setup.initialise, (niceness,))


class WorkerQueue:
    """One worker, and a bounded queue for it. A job starts the worker if it has ended or died."""

    def __init__(self, make: Callable[[], Executor], limit: int) -> None:
        self._make, self._limit = make, limit
        self._executor: Executor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._lock, self._closed = asyncio.Lock(), False
        self.waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job after those that are waiting. Raises `Busy` if the queue is full."""
        if self.waiting >= self._limit:
            raise Busy
        self.waiting += 1
        try:
            async with self._lock:
                return await self._run_now(partial(job, *args, **kwargs))
        finally:
            self.waiting -= 1

    async def _run_now(self, job: Callable[[], T]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            return await asyncio.wrap_future(self._worker().submit(job))
        except BrokenExecutor:
            self._end_worker()
            return await asyncio.wrap_future(self._worker().submit(job))
        finally:
            self._idle_timer = asyncio.get_running_loop().call_later(IDLE_TIMEOUT_SECONDS, self._end_worker)

    def _worker(self) -> Executor:
        if self._closed:
            raise asyncio.CancelledError
        self._executor = self._executor or self._make()
        return self._executor

    def _end_worker(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False)
        self._executor = None

    def close(self) -> None:
        """Wait for the worker to end. Jobs that it has not finished are cancelled."""
        self._closed = True
        if self._executor:
            self._executor.shutdown(cancel_futures=True)


class Workers:
    def __init__(self, make: Callable[[int], Executor] = worker_process) -> None:
        self.quick = WorkerQueue(partial(ThreadPoolExecutor, 1), limit=64)
        self.dealer = WorkerQueue(partial(make, 5), limit=10)
        # A member waits for a review, so the coach's priority is lowered only a little. A lower priority yields to
        # every program on the machine: at niceness 15, a busy program would leave a worker 3% of a core.
        self.coach = WorkerQueue(partial(make, 2), limit=60)

    async def check(self) -> None:
        """Give a worker process a job, to find out whether this machine can run one."""
        await self.dealer.run(fresh_deal, Rules.EASY, False)

    def close(self) -> None:
        """Stop the workers in mid-job. They hold no data, and a job can take longer than a host waits for a stop."""
        for process in multiprocessing.active_children():
            process.kill()
        for queue in (self.quick, self.dealer, self.coach):
            queue.close()
