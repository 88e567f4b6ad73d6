"""Obeying Cloudflare, which bans an address from all of Discord for a time. discord.py would keep knocking."""

import asyncio
import logging
import time

import aiohttp

log = logging.getLogger(__name__)

BRIEF = 10.0
"""Seconds of ban for which requests wait. Past that they fail unsent, and the bot disconnects."""
BANNED = "this address is banned"
_UNSTATED, _LONGEST = 60, 24 * 3600


class BannedError(aiohttp.ClientError):
    """The request did not reach Discord."""


def length(response: aiohttp.ClientResponse) -> int | None:
    """The seconds of ban that this announces. Discord's own limits come as JSON, through a proxy that adds `Via`."""
    if response.status != 429 or (response.content_type == "application/json" and "Via" in response.headers):
        return None
    stated = response.headers.get("Retry-After", "")
    return min(_LONGEST, int(stated)) if stated.isdecimal() else _UNSTATED


def explain(seconds: float) -> str:
    return (
        f"Cloudflare has banned this machine's address from Discord for {seconds:.0f} s; restarting will not help, "
        "and if it happens again, look for another program that shares the address."
    )


class Ban:
    def __init__(self) -> None:
        self._until = 0.0
        self.lasting = asyncio.Event()
        """Set by a ban that is not brief, until it has been sat out."""

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._until - time.monotonic())

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """A trace sees every request of a session: calls, replies and the gateway's handshake."""
        trace.on_request_start.append(self._hold)
        trace.on_request_end.append(self._notice)

    async def sit_out(self) -> None:
        while self.seconds_left:
            await asyncio.sleep(self.seconds_left)
        self.lasting.clear()

    async def _hold(self, *_: object) -> None:
        while left := self.seconds_left:
            if left > BRIEF:
                raise BannedError(BANNED)
            await asyncio.sleep(left)

    async def _notice(self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        seconds = length(ended.response)
        if seconds is None:
            return
        if (
            seconds > self.seconds_left + 1 or not self.seconds_left
        ):  # requests that were already on their way meet the same ban
            log.warning("%s Nothing is sent until it ends.", explain(seconds))
        self._until = max(self._until, time.monotonic() + seconds)
        if seconds > BRIEF:
            self.lasting.set()
        ended.response.close()
        raise BannedError(BANNED)  # discord.py's own error would put the whole page in the log
