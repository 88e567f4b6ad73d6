"""Solving, shuffling, animating and analysing, away from the event loop.

That work is mostly pure Python, so a thread would hold the interpreter's lock against every press. It runs in three
processes: one for the quick jobs that a move waits on, one for dealing and the slow ones, which so never delay a hint,
and one for the coach, which so never delays a deal.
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


def _settle_in(niceness: int) -> None:
    """Give way to the bot, leave Ctrl+C to it, and go when it goes, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start a thread for each core, and the coach uses none

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def worker_process(niceness: int) -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in, (niceness,))


class WorkerQueue:
    """One worker, and a bounded queue for it."""

    def __init__(self, make: Callable[[], Executor], limit: int) -> None:
        self._make, self._executor, self._limit = make, make(), limit
        self._turn = asyncio.Lock()
        self.waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.waiting >= self._limit:
            raise Busy
        self.waiting += 1
        try:
            async with self._turn:
                return await self.run_next(job, *args, **kwargs)
        finally:
            self.waiting -= 1

    async def run_next(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a short job that must not be refused. It passes the queue, and waits only for the job in hand."""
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
        await asyncio.gather(*(lane.run(fresh_deal, Rules.EASY, False) for lane in (self.quick, self.slow)))

    def close(self) -> None:
        for lane in (self.quick, self.slow, self.coach):
            lane.close()
