"""The workers that solve, deal and analyse, away from the event loop.

Dealing and the coach take seconds of Python, which in a thread would hold the interpreter's lock and delay every press.
Each therefore has a process, which runs only while there is work. A hint takes a few milliseconds and cannot wait for a
process to start, so it has a thread.

A process imports the module of each job that it is given. Keep jobs out of modules that import storage or Discord.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen
from typing import Any, ParamSpec, TypeVar

from bot.engine.dealer import fresh_deal
from bot.engine.rules import Rules
from bot.model.refusals import Busy
from bot.services.worker_main import READY

P = ParamSpec("P")
T = TypeVar("T")


class WorkerProcess(ThreadPoolExecutor):
    """An executor whose one thread passes each job to a process. Shutting it down kills the process in mid-job.

    `ProcessPoolExecutor` would also start Python's resource tracker, a process of 6 MB that lasts as long as the bot.
    """

    def __init__(self, niceness: int) -> None:
        super().__init__(1)
        command = [sys.executable, "-P", "-m", "bot.services.worker_main", str(niceness)]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE)
        super().submit(self._wait_until_ready)

    def _wait_until_ready(self) -> None:
        for line in self._process.stdout or ():
            if line.endswith(READY):
                return

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(self._pass_on, partial(job, *args, **kwargs))

    def _pass_on(self, job: Callable[[], T]) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps(job))
            self._process.stdin.flush()
            result, error = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise BrokenExecutor("it ended in the middle of a job") from None
        if error:
            raise error
        return result

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with suppress(OSError), self._process:  # closing the pipe fails if part of a job is still unsent
            self._process.kill()
            super().shutdown(cancel_futures=cancel_futures)


class WorkerQueue:
    """One worker, and a bounded queue for it. A job starts the worker if it has ended or died.

    The worker ends, and gives its memory back, once it has had no job for `idle_seconds`.
    """

    def __init__(self, make: Callable[[], Executor], limit: int, idle_seconds: float = 30) -> None:
        self._make, self._limit, self._idle_seconds = make, limit, idle_seconds
        self._executor: Executor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._lock, self._closed = asyncio.Lock(), False
        self.waiting = 0

    @property
    def started(self) -> bool:
        return self._executor is not None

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
            self._idle_timer = asyncio.get_running_loop().call_later(self._idle_seconds, self._end_worker)

    def _worker(self) -> Executor:
        if self._closed:
            raise asyncio.CancelledError
        self._executor = self._executor or self._make()
        return self._executor

    def _end_worker(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
        self._executor = None

    def close(self) -> None:
        """End the worker for good. Jobs that it has not finished are cancelled."""
        self._closed = True
        self._end_worker()


class Workers:
    def __init__(self, make: Callable[[int], Executor] = WorkerProcess) -> None:
        self.quick = WorkerQueue(partial(ThreadPoolExecutor, 1), limit=64)
        self.dealer = WorkerQueue(partial(make, 5), limit=64, idle_seconds=3)  # the dealer restarts quickly
        # A member waits for a review, so the coach's priority is lowered only a little. A lower priority yields to
        # every program on the machine: at niceness 15, a busy program would leave a worker 3% of a core.
        self.coach = WorkerQueue(partial(make, 2), limit=60)

    async def check(self) -> None:
        """Give a worker process a job, to find out whether this machine can run one."""
        await self.dealer.run(fresh_deal, Rules.EASY, False)

    def close(self) -> None:
        """Stop the workers in mid-job. They hold no data, and a job can take longer than a host waits for a stop."""
        for queue in (self.quick, self.dealer, self.coach):
            queue.close()
