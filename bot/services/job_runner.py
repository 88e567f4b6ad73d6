"""All that happens by the clock. The bot, the demo and the tests run this same code."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial

from bot.model.errors import StorageError
from bot.model.jobs import Job, JobKind, Topic
from bot.model.refusals import Busy
from bot.model.uptime import Shards
from bot.services.context import Context, JobHandler
from bot.services.loop_load import BUSY, LoopLoad
from bot.services.uptime import UptimeTracker
from bot.storage import jobs

log = logging.getLogger(__name__)

LEASE = 30.0
"""Seconds for which a running job is kept from every other process. One that fails or dies is tried again after it."""
STARTED_A_TURN = 20
"""By all processes together. With a turn a second, this stays well inside Discord's 50 requests a second."""
_BATCH = 200
_RESTOCKING, _BACKGROUND = "restocking", "background jobs"


async def catch_up(ctx: Context, club_id: int) -> None:
    """Do a club's urgent jobs that are due, so that nobody who looks has to wait for the next turn."""
    urgent = ctx.wiring.urgent_jobs

    async def due() -> list[Job]:
        async with ctx.db.read() as conn:
            return await jobs.due_in_club(conn, urgent, ctx.clock(), club_id, _BATCH)

    if not await due():  # as a rule, and then a crowd need not queue
        return
    async with ctx.one_at_a_time("catching up", club_id):
        for job in await due():
            again_at = await urgent[job.topic.kind](ctx, job)
            async with ctx.db.write() as conn:
                await jobs.release(conn, job, again_at)


class JobRunner:
    """One process's chores. It does the jobs of its own shards' clubs."""

    def __init__(
        self, ctx: Context, uptime: UptimeTracker, active_shards: Callable[[Shards], Shards] = lambda own: own
    ) -> None:
        self._ctx, self._uptime, self._active_shards = ctx, uptime, active_shards
        self._senders: Mapping[JobKind, JobHandler] | None = None
        """Set while every shard is connected."""
        self._allowance, self._loop_load = 0.0, LoopLoad()
        self._running: dict[Topic | str, asyncio.Task[None]] = {}
        self._failing: set[Topic | str] = set()

    def go_online(self, senders: Mapping[JobKind, JobHandler]) -> None:
        self._senders = senders
        self._uptime.reconnected()

    def go_offline(self) -> None:
        self._senders = None
        self._uptime.lost()

    async def stop(self, within: float | None) -> None:
        """Go offline in good order."""
        self._senders = None
        for name in {_RESTOCKING, _BACKGROUND} & self._running.keys():
            self._running[name].cancel()  # it may have minutes to go
        await self.finish(within)
        await self._attempt("heartbeat", self._uptime.leave)

    async def run(self) -> None:
        """A turn a second, until cancelled."""
        while True:
            await self.turn()
            await asyncio.sleep(1)

    async def turn(self) -> None:
        """Do the urgent jobs, and start the others. Each is a task of its own, so a slow one holds up no other."""
        self._start(_RESTOCKING, self._ctx.reserve.restock)
        await self._uptime.clock.check()
        if not self._uptime.clock.confirmed:
            return
        if self._senders is not None:
            await self._attempt("heartbeat", self._uptime.beat)
        # While players cannot reach the bot, nothing closes: the outage may yet turn out long enough to extend it.
        online = self._senders is not None and self._uptime.present
        if online:
            await self._attempt("urgent jobs", self._catch_up_everywhere)
        await self._attempt("jobs", partial(self._start_due, online))
        self._start(_BACKGROUND, self._work_off_backlog)

    async def finish(self, within: float | None = None) -> None:
        """Wait for what is under way. A job that is cut short stays in the queue."""
        if self._running:
            _, late = await asyncio.wait(self._running.values(), timeout=within)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _catch_up_everywhere(self) -> None:
        ctx = self._ctx
        due = await self._due(ctx.wiring.urgent_jobs, _BATCH)
        for club_id in {job.topic.club_id for job in due if job.topic.club_id is not None}:
            await self._attempt(f"club {club_id}", partial(catch_up, ctx, club_id))

    async def _start_due(self, online: bool) -> None:
        wiring, shards = self._ctx.wiring, self._uptime.shards
        handlers = {**wiring.jobs, **wiring.online_jobs, **(self._senders or {})} if online else wiring.jobs
        allowed, self._allowance = divmod(self._allowance + STARTED_A_TURN * shards.share, 1)
        for job in await self._due(handlers, int(allowed)):
            self._start(job.topic, partial(self._do, job.topic, handlers[job.topic.kind]))

    async def _work_off_backlog(self) -> None:
        """Only while players leave the event loop idle: a low priority is not enough where cores are few or shared."""
        while self._loop_load() <= BUSY and (job := await self._next_in_backlog()):
            await self._attempt(
                job.topic, partial(self._do, job.topic, self._ctx.wiring.background_jobs[job.topic.kind])
            )
            if job.topic in self._failing:
                return

    async def _next_in_backlog(self) -> Job | None:
        for kind in self._ctx.wiring.background_jobs:
            if due := await self._due([kind], 1):
                return due[0]
        return None

    async def _due(self, kinds: Collection[JobKind], limit: int) -> list[Job]:
        """The jobs of these kinds that are due, apart from those of shards that another copy of the bot is serving."""
        shards = self._active_shards(self._uptime.shards)
        if not shards.ids:
            return []
        async with self._ctx.db.read() as conn:
            return await jobs.due_on(conn, kinds, self._ctx.clock(), shards, limit)

    async def _do(self, topic: Topic, handler: JobHandler) -> None:
        now = self._ctx.clock()
        async with self._ctx.db.write_one() as conn:
            job = await jobs.lease(conn, topic, now, now + LEASE)
        if job:
            again_at = await handler(self._ctx, job)
            async with self._ctx.db.write() as conn:
                await jobs.release(conn, job, again_at)

    def _start(self, name: Topic | str, work: Callable[[], Awaitable[None]]) -> None:
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._attempt(name, work))
            self._running[name].add_done_callback(lambda _task: self._running.pop(name))

    async def _attempt(self, name: Topic | str, work: Callable[[], Awaitable[None]]) -> None:
        """What is due is in the database, so a failure loses nothing. One that keeps coming is logged once."""
        try:
            await work()
        except (StorageError, OSError, Busy) as error:
            level = logging.DEBUG if name in self._failing else logging.WARNING
            log.log(level, "A chore (%s) will be tried again: %s", name, error)
        except Exception:
            log.log(
                logging.DEBUG if name in self._failing else logging.ERROR, "A chore (%s) failed", name, exc_info=True
            )
        else:
            self._failing.discard(name)
            return
        self._failing.add(name)
