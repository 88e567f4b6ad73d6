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
    """One worker, and a bounded queue for it. The worker starts with its first job, and is replaced if it dies."""

    def __init__(self, make: Callable[[], Executor], limit: int) -> None:
        self._make, self._limit = make, limit
        self._executor: Executor | None = None
        self._lock, self._closed = asyncio.Lock(), False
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
        executor = self._worker()
        try:
            return await asyncio.wrap_future(executor.submit(job, *args, **kwargs))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            return await asyncio.wrap_future(self._worker().submit(job, *args, **kwargs))

    def _worker(self) -> Executor:
        if self._closed:
            raise asyncio.CancelledError
        self._executor = self._executor or self._make()
        return self._executor

    def close(self) -> None:
        """Wait for the worker to end. Jobs that it has not finished are cancelled."""
        self._closed = True
        if self._executor:
            self._executor.shutdown(cancel_futures=True)


class Workers:
    def __init__(self, make: Callable[[int], Executor] = worker_process) -> None:
        # A member waits for hints and reviews, so their workers' priority is lowered only a little. A lower priority
        # yields to every program on the machine: at niceness 15, a busy program would leave a worker 3% of a core.
        self.quick = WorkerQueue(partial(make, 2), limit=64)
        self.slow = WorkerQueue(partial(make, 5), limit=10)
        self.coach = WorkerQueue(partial(make, 2), limit=60)

    async def start(self) -> None:
        """Start the workers that a press waits on. The coach's is large, and is left until it is needed."""
        await asyncio.gather(*(queue.run(fresh_deal, Rules.EASY, False) for queue in (self.quick, self.slow)))

    def close(self) -> None:
        """Stop the workers in mid-job. They hold no data, and a job can take longer than a host waits for a stop."""
        for process in multiprocessing.active_children():
            process.kill()
        for queue in (self.quick, self.slow, self.coach):
            queue.close()
