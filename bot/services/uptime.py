"""Recording when the bot can be reached, so that the time when it could not costs players nothing."""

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

BEAT = 30.0
"""Seconds between heartbeats, and so the most by which an outage's start is put too early."""
SHORTEST_OUTAGE = 4 * BEAT
_REMEMBERED = 3 * 24 * 3600
"""Longer than the longest day, so that its outages can be added up."""
STALLED = 300.0
"""Seconds in which this process never got to run, as when its machine is paused."""


class UptimeTracker:
    def __init__(self, ctx: Context, clock: Clock, shards: Shards) -> None:
        self._ctx, self.clock, self.shards = ctx, clock, shards
        self._present = False
        """Reachable ever since the last heartbeat."""
        self._beaten_at = self._awake_at = 0.0
        self._leaps = 0
        self._returning = asyncio.Lock()

    @property
    def present(self) -> bool:
        steady = (
            self.clock.confirmed and self.clock.corrections == self._leaps
        )  # a leap is time that this process slept through
        return self._present and steady and time.monotonic() < self._awake_at + STALLED

    def lost(self) -> None:
        """The connection has gone, at some moment since the last heartbeat."""
        self._present = False
        self.clock.invalidate()

    def reconnected(self) -> None:
        """Every shard is back. What one of them answered meanwhile says nothing for the others."""
        self._present = False

    async def confirm(self, stamped_at: float | None = None) -> None:
        """The bot can be reached. Any outage is made good first, before anything is played or closed."""
        if not self.present:
            async with self._returning:
                if not self.present:
                    await self._come_back(stamped_at)
        self._awake_at = time.monotonic()

    async def beat(self) -> None:
        await self.confirm()
        if self.clock() >= self._beaten_at + BEAT:
            await self._write_beat()

    async def leave(self) -> None:
        """A last heartbeat, when the bot is stopped."""
        if self.present:
            await self._write_beat()
        self.lost()

    async def _write_beat(self) -> None:
        now = self.clock()
        try:
            async with self._ctx.db.write_one() as conn:
                await uptime.beat(conn, self.shards, now)
        except StorageError:
            self.lost()  # nobody can play without the database, so this is an outage too
            raise
        self._beaten_at = now

    async def _come_back(self, stamped_at: float | None) -> None:
        self._present = False
        await self.clock.check(stamped_at)
        if not self.clock.confirmed:
            raise Busy
        async with self._ctx.write() as tx:
            seen_at = await uptime.last_seen(tx.conn, self.shards)
            if seen_at is not None and tx.now - seen_at > SHORTEST_OUTAGE:
                recent = await uptime.add_outage(tx.conn, self.shards, Outage(seen_at, tx.now), seen_at - _REMEMBERED)
                outage = _with_those_just_before(recent)
                await tx.publish(OutageEnded(outage, recent, self.shards))
                log.info("Back after %s out of reach", timedelta(seconds=round(outage.seconds)))
            await uptime.forget_other_layouts(tx.conn, self.shards)
            await uptime.beat(tx.conn, self.shards, tx.now)
        self._leaps = self.clock.corrections
        self._present, self._beaten_at, self._awake_at = True, tx.now, time.monotonic()


def _with_those_just_before(outages: list[Outage]) -> Outage:
    """The latest outage. A moment's connection between two is no use to anyone, so it does not part them."""
    *earlier, latest = sorted(outages)
    while earlier and earlier[-1].ended_at >= latest.began_at - BEAT:
        latest = Outage(earlier.pop().began_at, latest.ended_at)
    return latest
