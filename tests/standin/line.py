"""What lies between a host and Discord: a narrow uplink, and acknowledgements that take their time."""

import asyncio
import time
from random import Random

from aiohttp import web

_PACKETS, _HEADERS = 8_000, 700
"""Bytes that a request sends in one turn on the line, and that it has besides its body."""


class Line:
    """It is ideal until it is told otherwise."""

    def __init__(self):
        self.megabits, self.distant = None, False
        self.acknowledges_after = 0
        """Seconds that every acknowledgement takes, for a Discord that is having a slow day."""
        self.open = asyncio.Event()
        """While this is clear, pictures wait on the line."""
        self.open.set()
        self.bytes = self.held = 0
        self._free_at, self._rng = 0.0, Random(16)

    @web.middleware
    async def carry(self, request, handler):
        if request.method == "GET":
            return await handler(request)
        try:
            size = len(await request.read()) + _HEADERS
        except ConnectionError:
            return web.Response(status=400)  # the bot died half way through its request
        self.bytes += size
        if request.content_type == "multipart/form-data":
            self.held += 1
            await self.open.wait()
            self.held -= 1
        if self.megabits and not await self._upload(request, size):
            return web.Response(status=400)
        response = await handler(request)
        if self.distant:
            await asyncio.sleep(1.5 if self._rng.random() < 0.02 else self._rng.uniform(0.15, 0.4))
        if self.acknowledges_after:
            await asyncio.sleep(self.acknowledges_after)
        return response

    async def _upload(self, request, size):
        """Requests take turns, as TCP connections do. False if the bot hung up."""
        for sent in range(0, size, _PACKETS):
            if request.transport is None:
                return False
            self._free_at = max(self._free_at, time.monotonic()) + min(_PACKETS, size - sent) * 8e-6 / self.megabits
            await asyncio.sleep(self._free_at - time.monotonic())
        return True
