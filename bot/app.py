"""Puts the bot together, starts it and stops it."""

import asyncio
import gc
import logging
import signal
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot import startup
from bot.config import Settings, SetupError
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport.client import GolfClient
from bot.discord_ui.transport.gateway import Gateway
from bot.discord_ui.transport.responder import Responder
from bot.discord_ui.transport.time_check import discord_time
from bot.metrics import Metrics
from bot.model.errors import StorageError
from bot.model.uptime import Shards
from bot.services import backups as daily_backups
from bot.services.clock import Clock
from bot.services.context import Context
from bot.services.job_runner import JobRunner
from bot.services.reserve import Reserve
from bot.services.uptime import UptimeTracker
from bot.services.wiring import wired
from bot.services.workers import Workers
from bot.storage import backups, checkpoints, migrate
from bot.storage.database import Database, parse_url
from renderer import board

log = logging.getLogger(__name__)

MIGRATION_TIMEOUT_SECONDS = 300.0
"""How long to wait for a migration that another process is running."""


def database(
    url: str, setting: str = "GOLF_DATABASE_URL", *, name: str = "golf-solitaire", timeout_seconds: float | None = None
) -> Database:
    try:
        return Database(parse_url(url), name=name, timeout_seconds=timeout_seconds)
    except ValueError as error:
        raise SetupError(f"{setting} {error}.") from None
    except StorageError as error:
        raise SetupError(f"{error}.") from None


def backup_folder(settings: Settings, db: Database) -> Path:
    return settings.backup_dir or (db.path.parent if db.path else Path.cwd()) / "backups"


class App(NamedTuple):
    """The whole bot except its connection to Discord. The real bot, the demo and the tests all run this."""

    ctx: Context
    responder: Responder
    uptime: UptimeTracker
    job_runner: JobRunner
    metrics: Metrics

    def client(self) -> GolfClient:
        """A client with one shard, for the demo and the tests. The real bot's client is made by its `Gateway`."""
        return GolfClient(self.ctx, self.responder, self.job_runner, shard_count=1)


@asynccontextmanager
async def opened(
    settings: Settings, workers: Workers, clock: Clock | None = None, reserve: Reserve | None = None
) -> AsyncIterator[App]:
    async with AsyncExitStack() as stack:
        stack.callback(workers.close)
        db = await stack.enter_async_context(_migrated(settings))
        clock = clock or Clock()
        ctx = Context(db, clock, workers, reserve or Reserve(db, workers, clock), wired())
        if db.path and settings.backup_keep:
            await daily_backups.keep_making(ctx, backup_folder(settings, db), settings.backup_keep)
        shards = Shards(settings.shard_count or 1, settings.shard_ids) if settings.shard_ids else Shards()
        metrics, uptime = Metrics(), UptimeTracker(ctx, clock, shards)
        responder = Responder(ctx, uptime, ROUTER, settings, metrics)
        job_runner = JobRunner(ctx, uptime, responder.admission.duplicates.active_shards)
        stack.push_async_callback(job_runner.stop, within=0)
        yield App(ctx, responder, uptime, job_runner, metrics)


@asynccontextmanager
async def _migrated(settings: Settings) -> AsyncIterator[Database]:
    """Open the database, migrate it to the current format, and mark it as in use."""
    db = database(settings.database_url, name=backups.RUNNING)

    async def back_up_first(old_format: str) -> None:
        if db.path:
            name = f"{db.path.stem}-format-{old_format}-{backups.stamp(time.time())}.db"
            folder = backup_folder(settings, db)
            with startup.backup_faults(folder):
                await backups.back_up(db, folder / name)
            log.info("Backed the database up as %s before migrating it", name)

    async with AsyncExitStack() as stack:
        migrating = database(settings.database_url, timeout_seconds=MIGRATION_TIMEOUT_SECONDS)
        try:
            with startup.database_faults(db):
                stack.enter_context(backups.in_use(db))
                await migrate.upgrade(migrating, back_up_first)
        finally:
            await migrating.close()
        stack.push_async_callback(db.close)
        try:
            await startup.check_names(db)
        except SetupError as error:
            log.error("%s Until then, members with such names cannot play.", error)
        await stack.enter_async_context(checkpoints.kept_current(db))
        yield db


def _stop_on_signals(stop: asyncio.Event) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)


async def until_stopped(work: Awaitable[None]) -> None:
    """Run `work` until it ends or the process is told to stop, and let it tidy up."""
    stop = asyncio.Event()
    _stop_on_signals(stop)
    task, stopping = asyncio.ensure_future(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([task, stopping], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopping.cancel()
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def run(settings: Settings) -> None:
    """Run the bot until cancelled."""
    settings.require_token()
    clock = Clock(partial(discord_time, settings.api_url, settings.proxy))
    async with opened(settings, Workers(), clock) as bot, AsyncExitStack() as stack:
        ctx, job_runner, metrics = bot.ctx, bot.job_runner, bot.metrics
        log.info("Using the database at %s", ctx.db)
        await ctx.reserve.empty_if_stale()
        gateway = Gateway(ctx, settings, bot.responder, job_runner)
        if settings.http_port:
            from bot import monitor  # its web server takes 2 MB

            address = settings.http_host, settings.http_port
            await stack.enter_async_context(monitor.serving(*address, ctx.db, lambda: gateway.connected, metrics))

        with startup.worker_faults():
            await ctx.workers.check()
        with startup.drawing_faults():
            board.warm_up()
        jobs = asyncio.create_task(job_runner.run())
        try:
            gc.freeze()  # A full collection that scanned the objects of start-up would stall the event loop.
            # Each reply leaves reference cycles in discord.py's objects. Collecting the older generations often keeps
            # every collection short, and the high first threshold keeps collections few.
            gc.set_threshold(10_000, 1, 1)
            await gateway.run()
        finally:
            jobs.cancel()
            await asyncio.gather(jobs, return_exceptions=True)
            log.info("Stopped")
