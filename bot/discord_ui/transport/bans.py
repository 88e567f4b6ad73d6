"""Obeys Cloudflare when it bans this machine's address from Discord for a time. discord.py would keep sending."""

import asyncio
import logging
import re
import time
from collections.abc import Mapping
from contextlib import suppress

import aiohttp

log = logging.getLogger(__name__)

SHORT_BAN_SECONDS = 10.0
"""Requests wait for a ban of up to this length to end. In a longer one they fail unsent, and the bot disconnects."""
BANNED = "this address is banned"
DISCONNECTED = f"There is no connection to Discord, because {BANNED}."
_DEFAULT_WAIT_SECONDS, _MAX_WAIT_SECONDS = 60.0, 24 * 3600.0


class BannedError(aiohttp.ClientError):
    """A request did not reach Discord, because of a ban."""


async def is_ban(response: aiohttp.ClientResponse) -> bool:
    """Whether a response is a 429 other than an ordinary rate limit, which Discord sends as JSON with `retry_after`."""
    if response.status != 429:
        return False
    with suppress(aiohttp.ClientError, ValueError, TypeError):
        return "retry_after" not in await response.json()
    return True


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds for which the headers of a 429 response ask the bot to wait."""
    stated = headers.get("Retry-After", "")
    return min(_MAX_WAIT_SECONDS, float(stated)) if re.fullmatch(r"\d+(\.\d+)?", stated) else _DEFAULT_WAIT_SECONDS


def explain(seconds: float) -> str:
    return (
        f"Cloudflare has banned this machine's address from Discord for {seconds:.0f} s; restarting will not help, "
        "and if it happens again, look for another program that shares the address."
    )


class Ban:
    """Notices a ban in any response, and holds back every request until the ban ends."""

    def __init__(self) -> None:
        self._ends_at = 0.0
        self.long_ban = asyncio.Event()
        """Set when a long ban begins, and cleared by `wait_until_over`."""

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends_at - time.monotonic())

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """Observe a session through its trace, which sees API calls, replies and the gateway's handshake alike."""
        trace.on_request_start.append(self._hold_request)
        trace.on_request_end.append(self._check_response)

    async def wait_until_over(self) -> None:
        while self.seconds_left:
            await asyncio.sleep(self.seconds_left)
        self.long_ban.clear()

    async def _hold_request(self, *_: object) -> None:
        while left := self.seconds_left:
            if left > SHORT_BAN_SECONDS:
                raise BannedError(BANNED)
            await asyncio.sleep(left)

    async def _check_response(self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if not await is_ban(ended.response):
            return
        seconds = retry_after(ended.response.headers)
        if seconds > self.seconds_left + 1 or not self.seconds_left:  # other requests in flight meet the same ban
            log.warning("%s Nothing is sent until it ends.", explain(seconds))
        self._ends_at = max(self._ends_at, time.monotonic() + seconds)
        if seconds > SHORT_BAN_SECONDS:
            self.long_ban.set()
        ended.response.close()
        raise BannedError(BANNED)  # discord.py's own error would put Cloudflare's whole page in the log
