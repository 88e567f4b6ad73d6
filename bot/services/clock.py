"""The game's time, which a host's wrong clock cannot move."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta

log = logging.getLogger(__name__)

Reference = Callable[[], Awaitable[float | None]]
"""Asks Discord for the time. None if it does not answer."""

CLOSE_ENOUGH = 5.0
"""Seconds. Discord tells the time to the second, and the answer takes a while to come."""
WRONG = 60.0
"""Seconds by which a host's clock must be out for the host to be told."""
_CHECK_EVERY, _ASK_AGAIN_AFTER = 3600.0, 5.0


def describe_error(seconds: float) -> str:
    """For the host: how their clock stands to Discord's."""
    return f"{timedelta(seconds=round(abs(seconds)))} {'ahead of' if seconds > 0 else 'behind'} Discord's"


class Clock:
    """Runs on the steady timer, from a moment that Discord has confirmed.

    A jump of the host's clock may be a fault, or a real sleep that the steady timer missed. Only Discord can tell
    which, so until it has, the time is not `sure` and nothing is closed by it. With no reference, the host is trusted.
    """

    def __init__(
        self,
        reference: Reference | None = None,
        host: Callable[[], float] = time.time,
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self._reference, self._host, self.monotonic = reference, host, monotonic
        self._epoch = self._host_epoch = host() - monotonic()
        self._checked_at: float | None = None
        self._unanswered_at: float | None = None
        self._host_wrong = False
        self.leaps = 0
        """How often the game's time has been put right."""
        self._checking = asyncio.Lock()

    def __call__(self) -> float:
        return self.monotonic() + self._epoch

    @property
    def sure(self) -> bool:
        jumped = abs(self._host() - self.monotonic() - self._host_epoch) > CLOSE_ENOUGH
        return self._checked_at is not None and not jumped

    @property
    def needs_checking(self) -> bool:
        return not self.sure or self.monotonic() > (self._checked_at or 0) + _CHECK_EVERY

    def doubt(self) -> None:
        """A machine that was paused may have lost time on both of its clocks, and only a dropped connection tells."""
        self._checked_at = None

    async def check(self, otherwise: float | None = None) -> None:
        """`otherwise`: a time that Discord has just stamped on something, for when it does not answer."""
        async with self._checking:
            if self.needs_checking and (true := await self._ask() or (None if self.sure else otherwise)):
                self._set(true)

    async def _ask(self) -> float | None:
        if self._reference is None:
            return self._host()
        if self._unanswered_at is not None and self.monotonic() < self._unanswered_at + _ASK_AGAIN_AFTER:
            return None
        true = await self._reference()
        if true is None and self._unanswered_at is None:
            log.warning("Discord did not tell the time. Nothing closes by a clock that it has not confirmed.")
        self._unanswered_at = self.monotonic() if true is None else None
        return true

    def _set(self, true: float) -> None:
        self._checked_at = self.monotonic()
        self._host_epoch, error = self._host() - self._checked_at, self._host() - true
        if abs(self() - true) > CLOSE_ENOUGH:
            self.leaps += 1
            self._epoch = self._host_epoch if abs(error) <= CLOSE_ENOUGH else true - self._checked_at
        if abs(error) > WRONG:
            log.warning(
                "This machine's clock is %s. The game goes by Discord's time, so nothing closes early; "
                "turn on automatic time (NTP) here.",
                describe_error(error),
            )
        elif self._host_wrong:
            log.warning("This machine's clock is right again.")
        self._host_wrong = abs(error) > WRONG
