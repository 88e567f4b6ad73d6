"""Runs the jobs in the `jobs` table as they fall due. The bot, the demo and the tests all use this runner."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial

from bot.model.errors import StorageError
from bot.model.jobs import Job, Topic
from bot.model.refusals import Busy
from bot.model.uptime import Shards
from bot.services.context import Context, JobHandler
from bot.services.loop_load import BUSY_LOAD, LoopLoad
from bot.services.uptime import UptimeTracker
from bot.storage import jobs

log = logging.getLogger(__name__)

LEASE = 30.0
"""The seconds for which no other process takes a running job. A job that fails is tried again after this."""
MAX_STARTED_PER_TICK = 20
"""The jobs that all processes together start in a tick. It stays well inside Discord's 50 requests a second."""
_BATCH = 200
_RESTOCKING, _BACKGROUND = "restocking", "background jobs"


async def run_urgent_jobs(ctx: Context, club_id: int) -> None:
    """Run a club's urgent jobs that are due, so that a member's screen is up to date without waiting for a tick."""
    urgent = ctx.wiring.urgent_jobs

    async def due() -> list[Job]:
        async with ctx.db.read() as conn:
            return await jobs.due_in_club(conn, urgent, ctx.clock(), club_id, _BATCH)

    if not await due():  # the usual case, in which members need not queue for the lock
        return
    async with ctx.one_at_a_time("urgent jobs", club_id):
        for job in await due():
            again_at = await urgent[job.topic.kind](ctx, job)
            async with ctx.db.write() as conn:
                await jobs.release(conn, job, again_at)


class JobRunner:
    """Runs the jobs of the clubs on this process's shards. `active_shards` leaves out any that are on standby."""

    def __init__(
        self, ctx: Context, uptime: UptimeTracker, active_shards: Callable[[Shards], Shards] = lambda own: own
    ) -> None:
        self._ctx, self._uptime, self._active_shards = ctx, uptime, active_shards
        self._senders: Mapping[str, JobHandler] | None = None
        """The handlers of jobs that send to Discord. They are set only while every shard is connected."""
        self._start_credit, self._loop_load = 0.0, LoopLoad()
        self._running: dict[Topic | str, asyncio.Task[None]] = {}
        self._failing: set[Topic | str] = set()

    def go_online(self, senders: Mapping[str, JobHandler]) -> None:
        self._senders = senders
        self._uptime.reconnected()

    def go_offline(self) -> None:
        self._senders = None
        self._uptime.disconnected()

    async def stop(self, within: float | None) -> None:
        """Start no more jobs that send, give running jobs `within` seconds to end, and write a last heartbeat."""
        self._senders = None
        for name in {_RESTOCKING, _BACKGROUND} & self._running.keys():
            self._running[name].cancel()  # these can run for minutes
        await self.finish(within)
        await self._run_logged("heartbeat", self._uptime.shut_down)

    async def run(self) -> None:
        """Tick once a second, until cancelled."""
        while True:
            await self.tick()
            await asyncio.sleep(1)

    async def tick(self) -> None:
        """Run the urgent jobs that are due, and start each other due job in a task of its own."""
        self._start(_RESTOCKING, self._ctx.reserve.restock)
        await self._uptime.clock.check()
        if not self._uptime.clock.confirmed:
            return
        if self._senders is not None:
            await self._run_logged("heartbeat", self._uptime.heartbeat)
        # While players cannot reach the bot, nothing closes: the outage may yet turn out long enough to extend it.
        online = self._senders is not None and self._uptime.is_up
        if online:
            await self._run_logged("urgent jobs", self._run_all_urgent_jobs)
        await self._run_logged("jobs", partial(self._start_due, online))
        self._start(_BACKGROUND, self._run_background_jobs)

    async def finish(self, within: float | None = None) -> None:
        """Wait for the running jobs, and cancel them after `within` seconds. A cancelled job stays in the table."""
        if self._running:
            _, late = await asyncio.wait(self._running.values(), timeout=within)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run_all_urgent_jobs(self) -> None:
        ctx = self._ctx
        due = await self._due(ctx.wiring.urgent_jobs, _BATCH)
        for club_id in {job.topic.club_id for job in due if job.topic.club_id is not None}:
            await self._run_logged(f"club {club_id}", partial(run_urgent_jobs, ctx, club_id))

    async def _start_due(self, online: bool) -> None:
        wiring, shards = self._ctx.wiring, self._uptime.shards
        handlers = {**wiring.jobs, **wiring.online_jobs, **(self._senders or {})} if online else wiring.jobs
        allowed, self._start_credit = divmod(self._start_credit + MAX_STARTED_PER_TICK * shards.share, 1)
        for job in await self._due(handlers, int(allowed)):
            self._start(job.topic, partial(self._run_under_lease, job.topic, handlers[job.topic.kind]))

    async def _run_background_jobs(self) -> None:
        """Run background jobs one at a time, for as long as the event loop is not busy."""
        while self._loop_load() <= BUSY_LOAD and (job := await self._next_background_job()):
            await self._run_logged(
                job.topic, partial(self._run_under_lease, job.topic, self._ctx.wiring.background_jobs[job.topic.kind])
            )
            if job.topic in self._failing:
                return

    async def _next_background_job(self) -> Job | None:
        for kind in self._ctx.wiring.background_jobs:
            if due := await self._due([kind], 1):
                return due[0]
        return None

    async def _due(self, kinds: Collection[str], limit: int) -> list[Job]:
        """The jobs of these kinds that are due, apart from those of shards that another copy of the bot is serving."""
        shards = self._active_shards(self._uptime.shards)
        if not shards.ids:
            return []
        async with self._ctx.db.read() as conn:
            return await jobs.due_on(conn, kinds, self._ctx.clock(), shards, limit)

    async def _run_under_lease(self, topic: Topic, handler: JobHandler) -> None:
        async with self._ctx.in_job_order(topic), self._ctx.db.write_one() as conn:
            now = self._ctx.clock()
            job = await jobs.lease(conn, topic, now, now + LEASE)
        if job:
            again_at = await handler(self._ctx, job)
            async with self._ctx.db.write() as conn:
                await jobs.release(conn, job, again_at)

    def _start(self, name: Topic | str, work: Callable[[], Awaitable[None]]) -> None:
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._run_logged(name, work))
            self._running[name].add_done_callback(lambda _task: self._running.pop(name))

    async def _run_logged(self, name: Topic | str, work: Callable[[], Awaitable[None]]) -> None:
        """Run `work`, and log its failure unless it failed last time too. A failed job stays in the table."""
        try:
            await work()
        except (StorageError, OSError, Busy) as error:
            level = logging.DEBUG if name in self._failing else logging.WARNING
            log.log(level, "A job (%s) will be tried again: %s", name, error)
        except Exception:
            log.log(logging.DEBUG if name in self._failing else logging.ERROR, "A job (%s) failed", name, exc_info=True)
        else:
            self._failing.discard(name)
            return
        self._failing.add(name)
