"""Records when the bot can be reached, so that players are compensated for the time when it could not."""

import asyncio
import logging
import time
from datetime import timedelta

from bot.model.errors import StorageError
from bot.model.events import OutageEnded
from bot.model.refusals import Busy
from bot.model.uptime import Outage, Shards
from bot.services.clock import Clock
from bot.services.context import Context
from bot.storage import uptime

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 30.0
"""The time between heartbeats. An outage is taken to have begun at the last one."""
MIN_OUTAGE_SECONDS = 4 * HEARTBEAT_SECONDS
_HISTORY_SECONDS = 3 * 24 * 3600
"""How long outages are kept. It is longer than any day, so that a day's outages can be added up."""
STALL_SECONDS = 300.0
"""A process that did not run for this long, as when its machine is paused, was down."""


class UptimeTracker:
    """Writes heartbeats while the bot is up, and publishes `OutageEnded` when it finds a gap in them."""

    def __init__(self, ctx: Context, clock: Clock, shards: Shards) -> None:
        self._ctx, self.clock, self.shards = ctx, clock, shards
        self._up = False
        """Whether the bot has stayed connected since the last heartbeat."""
        self._heartbeat_at = self._last_ran_at = 0.0
        self._clock_corrections = 0
        self._recovering = asyncio.Lock()

    @property
    def is_up(self) -> bool:
        """Whether there can have been no outage since the last heartbeat. A jump of the clock may hide one."""
        no_jump = self.clock.confirmed and self.clock.corrections == self._clock_corrections
        return self._up and no_jump and time.monotonic() < self._last_ran_at + STALL_SECONDS

    def disconnected(self) -> None:
        """Call this when the connection drops. The next `confirm` then looks for an outage."""
        self._up = False
        self.clock.invalidate()

    def reconnected(self) -> None:
        """Call this when every shard is back, so that an outage is looked for even if some shards stayed up."""
        self._up = False

    async def confirm(self, interaction_time: float | None = None) -> None:
        """Note that the bot is up, and compensate for any outage. Call this before anything is played or closed."""
        if not self.is_up:
            async with self._recovering:
                if not self.is_up:
                    await self._recover(interaction_time)
        self._last_ran_at = time.monotonic()

    async def heartbeat(self) -> None:
        """Write a heartbeat if one is due."""
        await self.confirm()
        if self.clock() >= self._heartbeat_at + HEARTBEAT_SECONDS:
            await self._write_heartbeat()

    async def shut_down(self) -> None:
        """Write a last heartbeat as the bot stops."""
        if self.is_up:
            await self._write_heartbeat()
        self.disconnected()

    async def _write_heartbeat(self) -> None:
        now = self.clock()
        try:
            async with self._ctx.db.write_one() as conn:
                await uptime.beat(conn, self.shards, now)
        except StorageError:
            self.disconnected()  # nobody can play without the database, so this is an outage too
            raise
        self._heartbeat_at = now

    async def _recover(self, interaction_time: float | None) -> None:
        self._up = False
        await self.clock.check(interaction_time)
        if not self.clock.confirmed:
            raise Busy
        async with self._ctx.write() as tx:
            seen_at = await uptime.last_seen(tx.conn, self.shards)
            if seen_at is not None and tx.now - seen_at > MIN_OUTAGE_SECONDS:
                recent = await uptime.add_outage(
                    tx.conn, self.shards, Outage(seen_at, tx.now), seen_at - _HISTORY_SECONDS
                )
                outage = _merged_latest(recent)
                await tx.publish(OutageEnded(outage, recent, self.shards))
                log.info("The bot is back after an outage of %s", timedelta(seconds=round(outage.seconds)))
            await uptime.forget_other_layouts(tx.conn, self.shards)
            await uptime.beat(tx.conn, self.shards, tx.now)
        self._clock_corrections = self.clock.corrections
        self._up, self._heartbeat_at, self._last_ran_at = True, tx.now, time.monotonic()


def _merged_latest(outages: list[Outage]) -> Outage:
    """The latest outage. Two outages with only a brief connection between them count as one."""
    *earlier, latest = sorted(outages)
    while earlier and earlier[-1].ended_at >= latest.began_at - HEARTBEAT_SECONDS:
        latest = Outage(earlier.pop().began_at, latest.ended_at)
    return latest
