"""How much the host's line can carry. A home line's upload is narrow, and a picture counts against Discord's deadline.

Nothing is configured. The bytes on their way are held to an allowance, which shrinks when replies are slow and grows
when they are quick. Past it, a member gets the plain look for a while.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

USUAL, LEAST = 500_000, 60_000
"""Bytes on their way. The first is what 5 Mbit/s carries in 0.8 s."""
QUICK, SLOW = 0.5, 2.0
"""Seconds from sending a reply to Discord's acknowledgement."""
PLAIN_FOR = 30.0
"""So that a board does not change its look at every press."""
BULKY = 200_000
"""An upload of this size is acknowledged first, and goes by itself."""
_BACKLOG = 400_000
"""Bytes past the allowance, which are replies with no picture."""
_TEXT = 3_000
"""About the size of a board without its picture."""


class Uplink:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._on_its_way, self._allowance, self._cut_at = 0, float(USUAL), 0.0
        self._plain_until: dict[int, float] = {}
        """By member, earliest first."""
        self.one_bulky_upload = asyncio.Lock()

    @property
    def congested(self) -> bool:
        return self.one_bulky_upload.locked() or any(until > self._clock() for until in self._plain_until.values())

    @property
    def jammed(self) -> bool:
        """So much waits on the line that even a board with no picture would be late."""
        return self._on_its_way >= self._allowance + _BACKLOG

    def has_room_for(self, member_id: int) -> bool:
        now = self._clock()
        while self._plain_until and self._plain_until[first := next(iter(self._plain_until))] <= now:
            del self._plain_until[first]
        if self._on_its_way >= self._allowance:
            self._plain_until.setdefault(member_id, now + PLAIN_FOR)
        return member_id not in self._plain_until

    @contextmanager
    def carrying(self, upload: int) -> Iterator[None]:
        size, started = _TEXT + upload, time.monotonic()
        self._on_its_way += size
        needed = self._on_its_way > self._allowance / 2 or self._allowance < USUAL
        try:
            yield
        finally:
            self._on_its_way -= size
            now = time.monotonic()
            if now - started > SLOW and started > self._cut_at:  # once for all that were on their way together
                self._allowance, self._cut_at = max(LEAST, self._allowance * 0.6), now
            elif now - started < QUICK and needed:
                self._allowance += size / 4
