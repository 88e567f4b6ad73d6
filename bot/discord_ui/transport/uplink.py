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

LATE_REPLY_SECONDS = 2.5
"""A picture that takes longer than this to be acknowledged suggests that the line is slower than was thought."""
RECOVERY_SECONDS = 120.0
"""After a late picture, the limit climbs from a tenth of its usual value back to all of it over this time."""
PLAIN_LOOK_SECONDS = 30.0
"""How long a member keeps the plain look, so that their board does not change its look at every press."""
_TEXT_BYTES = 3_000
"""About the size of a reply without its picture."""


class Uplink:
    def __init__(self, megabits_a_second: float, timer: Callable[[], float]) -> None:
        self._timer = timer
        self._stated_speed = megabits_a_second * 1e6 / 8
        """In bytes a second."""
        self._measured_speed = _PeakSpeed()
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
        speed = max(self._stated_speed, self._measured_speed.bytes_a_second)
        return self._replies_in_flight * _TEXT_BYTES >= speed

    def allows_picture(self, member_id: int) -> bool:
        """Whether this member's reply may have a picture. A member who is refused is refused for a while."""
        recovered = min(1.0, max(0.1, (self._timer() - self._last_late_at) / RECOVERY_SECONDS))
        if self._bytes_in_flight >= max(self._stated_speed * recovered, self._measured_speed.bytes_a_second):
            self._plain_members.setdefault(member_id, True)
        return member_id not in self._plain_members

    @contextmanager
    def sending(self, upload_bytes: int) -> Iterator[None]:
        """Count a reply as in flight for as long as this block runs."""
        size, sent_at = _TEXT_BYTES + upload_bytes, self._timer()
        self._bytes_in_flight += size
        self._replies_in_flight += 1
        try:
            yield
            self._measured_speed.record(size, sent_at, self._timer())
        finally:
            self._bytes_in_flight -= size
            self._replies_in_flight -= 1
            if upload_bytes and self._timer() - sent_at > LATE_REPLY_SECONDS:
                self._last_late_at, self._measured_speed = self._timer(), _PeakSpeed()
                log.warning(
                    "A picture was slow to reach Discord. If this machine's line is slow, set GOLF_UPLOAD_MBITS."
                )


class _PeakSpeed:
    """The most bytes that were both sent and acknowledged within one second. The line is at least that fast."""

    def __init__(self) -> None:
        self.bytes_a_second = 0
        self._second_began_at, self._bytes_this_second = -math.inf, 0

    def record(self, size: int, sent_at: float, acknowledged_at: float) -> None:
        if acknowledged_at >= self._second_began_at + 1:
            self._second_began_at, self._bytes_this_second = acknowledged_at, 0
        if sent_at >= self._second_began_at:
            self._bytes_this_second += size
            self.bytes_a_second = max(self.bytes_a_second, self._bytes_this_second)
