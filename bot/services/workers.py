"""The worker processes that solve, deal, animate and analyse, away from the event loop.

That work is mostly pure Python, so in a thread it would hold the interpreter's lock and delay every press. There are
three workers, so that long work never delays short work: `quick` for hints, `slow` for deals and animations, and
`coach` for analysis.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.engine.dealer import fresh_deal
from bot.engine.rules import Rules
from bot.model.refusals import Busy

P = ParamSpec("P")
T = TypeVar("T")


def _initialise_worker(niceness: int) -> None:
    """Lower this worker's priority, leave Ctrl+C to the bot, and exit when the bot does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start a thread for each core, and the coach uses none

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()


def worker_process(niceness: int) -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _initialise_worker, (niceness,))


class WorkerQueue:
    """One worker, and a bounded queue for it. A worker that dies is replaced."""

    def __init__(self, make: Callable[[], Executor], limit: int) -> None:
        self._make, self._executor, self._limit = make, make(), limit
        self._lock = asyncio.Lock()
        self.waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job after those that are waiting. Raises `Busy` if the queue is full."""
        if self.waiting >= self._limit:
            raise Busy
        self.waiting += 1
        try:
            async with self._lock:
                return await self.run_next(job, *args, **kwargs)
        finally:
            self.waiting -= 1

    async def run_next(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a short job that must not be refused. It skips the queue, and waits only for the running job."""
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(job, *args, **kwargs))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = self._make()
            return await asyncio.wrap_future(self._executor.submit(job, *args, **kwargs))

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


class Workers:
    def __init__(self, make: Callable[[int], Executor] = worker_process) -> None:
        self.quick = WorkerQueue(partial(make, 5), limit=64)
        self.slow = WorkerQueue(partial(make, 5), limit=10)
        self.coach = WorkerQueue(partial(make, 15), limit=60)

    async def start(self) -> None:
        """Start the workers that a press waits on. The coach's starts with its first job."""
        await asyncio.gather(*(queue.run(fresh_deal, Rules.EASY, False) for queue in (self.quick, self.slow)))

    def close(self) -> None:
        for queue in (self.quick, self.slow, self.coach):
            queue.close()
