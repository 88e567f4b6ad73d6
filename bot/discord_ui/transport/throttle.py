"""The limit on how fast one member can use the bot."""

import math
from collections.abc import Callable

from cachetools import TTLCache

PERIOD_SECONDS = 10.0


class Throttle:
    """A token bucket for each member: `limit` interactions at once, and `limit` more in every period. 0 is no limit."""

    def __init__(self, limit: int, timer: Callable[[], float]) -> None:
        self.limit, self._timer = limit, timer
        self._full_at: TTLCache[int, float] = TTLCache(math.inf, PERIOD_SECONDS, timer)
        """By member, when their bucket will be full again."""

    def allows(self, member_id: int) -> bool:
        """Take a token from this member's bucket, if it has one."""
        if not self.limit:
            return True
        now = self._timer()
        full_at = max(now, self._full_at.get(member_id, now)) + PERIOD_SECONDS / self.limit
        if full_at - now > PERIOD_SECONDS + 1e-3:  # the margin is for rounding
            return False
        self._full_at[member_id] = full_at
        return True
