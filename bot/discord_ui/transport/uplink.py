"""Keeps the bot from sending more pictures than the host's line can upload before Discord's deadline.

The bytes in flight, which are those sent and not yet acknowledged, are limited to what the line uploads in one second.
A member whose reply would pass that limit gets the plain look, with no picture, for a while.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

log = logging.getLogger(__name__)

ASSUMED_MBITS = 5.0
"""The upload speed of a line whose host has not stated one, in Mbit/s."""
LATE_REPLY_SECONDS = 2.5
"""A picture that takes longer than this to be acknowledged suggests that the line is slower than was assumed."""
RECOVERY_SECONDS = 120.0
"""After a late picture, the assumed speed climbs from a tenth of its usual value back to all of it over this time."""
PLAIN_LOOK_SECONDS = 30.0
"""How long a member keeps the plain look, so that their board does not change its look at every press."""
_MEASURED_SECONDS = 5.0
_TEXT_BYTES = 3_000
"""About the size of a reply without its picture."""


class Uplink:
    def __init__(self, stated_mbits: float | None, timer: Callable[[], float]) -> None:
        self._stated, self._timer = stated_mbits is not None, timer
        self._usual_speed = (stated_mbits or ASSUMED_MBITS) * 1e6 / 8
        self._bytes_carried: TTLCache[int, int] = TTLCache(math.inf, _MEASURED_SECONDS, timer)
        """For each recent second, the bytes that were both sent and acknowledged within it."""
        self._last_late_at = -math.inf
        self._bytes_in_flight = self._replies_in_flight = 0
        self._plain_members: TTLCache[int, bool] = TTLCache(math.inf, PLAIN_LOOK_SECONDS, timer)
        self.large_upload_lock = asyncio.Lock()
        """Held while an animation or an export is uploaded, so that those go one at a time."""

    @property
    def congested(self) -> bool:
        """Whether a large upload would be slow to arrive."""
        return self.large_upload_lock.locked() or bool(self._plain_members)

    @property
    def overloaded(self) -> bool:
        """Whether so many replies are in flight that one more would be late even with no picture."""
        return self._replies_in_flight * _TEXT_BYTES >= max(self._usual_speed, self._speed())

    def allows_picture(self, member_id: int) -> bool:
        """Whether this member's reply may have a picture. A member who is refused is refused for a while."""
        if self._bytes_in_flight >= self._speed():
            self._plain_members.setdefault(member_id, True)
        return member_id not in self._plain_members

    @contextmanager
    def sending(self, upload_bytes: int) -> Iterator[None]:
        """Count a reply as in flight for as long as this block runs, and learn from how long it takes."""
        size, sent_at = _TEXT_BYTES + upload_bytes, self._timer()
        self._bytes_in_flight += size
        self._replies_in_flight += 1
        try:
            yield
            if (second := int(sent_at)) == int(self._timer()):
                self._bytes_carried[second] = self._bytes_carried.get(second, 0) + size
        finally:
            self._bytes_in_flight -= size
            self._replies_in_flight -= 1
            if upload_bytes and self._timer() - sent_at > LATE_REPLY_SECONDS:
                self._last_late_at = self._timer()
                log.warning(
                    "A picture was slow to reach Discord. If this happens often, set or lower GOLF_UPLOAD_MBITS."
                )

    def _speed(self) -> float:
        """The line's bytes a second: as the host stated, or else as assumed, or what it has just carried if more."""
        if self._stated:
            return self._usual_speed
        recovered = min(1.0, max(0.1, (self._timer() - self._last_late_at) / RECOVERY_SECONDS))
        return max([self._usual_speed * recovered, *self._bytes_carried.values()])
