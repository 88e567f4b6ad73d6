"""Spaces out gateway logins, because Discord resets a bot's token after 1,000 in a day."""

import logging
from collections import defaultdict
from collections.abc import Collection

from bot.model.errors import StorageError
from bot.services.context import Context
from bot.storage import logins

log = logging.getLogger(__name__)

_WINDOW_SECONDS = 3600.0
_FREE_LOGINS = 6
"""How many logins in an hour need no wait: a start and five restarts."""
_FIRST_GAP_SECONDS, _MAX_GAP_SECONDS = 15.0, 600.0


def wait_needed(earlier: Collection[float], now: float) -> float:
    """The seconds to wait before the next login. The gap doubles with each login past the free ones in an hour."""
    recent = [at for at in earlier if at > now - _WINDOW_SECONDS]
    if len(recent) < _FREE_LOGINS:
        return 0.0
    gap: float = min(_MAX_GAP_SECONDS, _FIRST_GAP_SECONDS * 2 ** min(10, len(recent) - _FREE_LOGINS))
    return min(gap, max(0.0, max(recent) + gap - now))


class LoginGuard:
    """Counts each shard's logins in the database, which outlives a crash, and in memory, in case the database fails."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._known: defaultdict[int, set[float]] = defaultdict(set)

    async def seconds_to_wait(self, shard: int) -> float:
        now = self._ctx.clock()
        known = self._known[shard] = {at for at in self._known[shard] if at > now - _WINDOW_SECONDS}
        try:
            async with self._ctx.db.read() as conn:
                known.update(await logins.since(conn, shard, now - _WINDOW_SECONDS))
        except StorageError as error:
            log.warning("Could not read earlier logins: %s", error)
        return wait_needed(known, now)

    async def record(self, shard: int) -> None:
        now = self._ctx.clock()
        self._known[shard].add(now)
        try:
            async with self._ctx.db.write() as conn:
                await logins.record(conn, shard, now, now - _WINDOW_SECONDS)
        except StorageError as error:
            log.warning("Could not record a login: %s", error)
