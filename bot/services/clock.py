"""The game's clock, which follows Discord's time even when the host's clock is wrong."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta

log = logging.getLogger(__name__)

Reference = Callable[[], Awaitable[float | None]]
"""Asks Discord for the time. It returns None if Discord does not answer."""

TOLERANCE_SECONDS = 5.0
"""Clocks that differ by less than this agree. Discord tells the time to the second, and its answer takes a while."""
WARNING_SECONDS = 60.0
"""The host is warned when their clock is wrong by more than this."""
_CHECK_EVERY_SECONDS, _RETRY_SECONDS = 3600.0, 5.0


def describe_error(seconds: float) -> str:
    """Say how far the host's clock is ahead of Discord's, or behind it."""
    return f"{timedelta(seconds=round(abs(seconds)))} {'ahead of' if seconds > 0 else 'behind'} Discord's"


class Clock:
    """Gives Unix time by counting on the monotonic timer from a moment that Discord confirmed.

    A jump of the host's clock may be a fault, or a real sleep that the monotonic timer missed. Only Discord can tell
    which, so until it has, the time is not `confirmed` and no job runs. With no `reference`, the host is trusted.
    """

    def __init__(
        self,
        reference: Reference | None = None,
        host: Callable[[], float] = time.time,
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self._reference, self._host, self.monotonic = reference, host, monotonic
        self._offset = self._host_offset = host() - monotonic()
        """The game's time minus the monotonic timer, and the same for the host's time as of the last check."""
        self._ever_confirmed = self._confirmed = self._host_is_wrong = False
        self._next_check_at = -math.inf
        self._unanswered_at: float | None = None
        self.corrections = 0
        """How many times the game's time has had to jump."""
        self._checking = asyncio.Lock()

    def __call__(self) -> float:
        return self.monotonic() + self._offset

    @property
    def confirmed(self) -> bool:
        host_jumped = abs(self._host() - self.monotonic() - self._host_offset) > TOLERANCE_SECONDS
        return self._confirmed and not host_jumped

    def invalidate(self) -> None:
        """Call this when the connection drops. That may be the only sign that the machine and its clocks paused."""
        self._confirmed = False

    async def check(self, interaction_time: float | None = None) -> None:
        """Ask Discord for the time if that is due. If it does not answer, an interaction's timestamp does for now.

        Discord replays old interactions after a dropped connection, so a timestamp never turns back a clock that has
        been confirmed before, and Discord is asked again soon.
        """
        async with self._checking:
            if self.confirmed and self.monotonic() < self._next_check_at:
                return
            if true_time := await self._ask():
                self._set(true_time, check_again_in=_CHECK_EVERY_SECONDS)
            elif interaction_time and not self.confirmed:
                self._set(max(interaction_time, self()) if self._ever_confirmed else interaction_time, check_again_in=0)

    async def _ask(self) -> float | None:
        if self._reference is None:
            return self._host()
        if self._unanswered_at is not None and self.monotonic() < self._unanswered_at + _RETRY_SECONDS:
            return None
        true_time = await self._reference()
        if true_time is None and self._unanswered_at is None:
            log.warning("Discord did not tell the time. Nothing closes until it has confirmed the bot's clock.")
        self._unanswered_at = self.monotonic() if true_time is None else None
        return true_time

    def _set(self, true_time: float, *, check_again_in: float) -> None:
        now = self.monotonic()
        self._ever_confirmed = self._confirmed = True
        self._next_check_at = now + check_again_in
        self._host_offset, host_error = self._host() - now, self._host() - true_time
        if abs(self() - true_time) > TOLERANCE_SECONDS:
            self.corrections += 1
            # A host's clock that agrees with Discord's is the more precise of the two.
            self._offset = self._host_offset if abs(host_error) <= TOLERANCE_SECONDS else true_time - now
        if abs(host_error) > WARNING_SECONDS:
            log.warning(
                "This machine's clock is %s. The game goes by Discord's time, so nothing closes early; "
                "turn on automatic time (NTP) here.",
                describe_error(host_error),
            )
        elif self._host_is_wrong:
            log.warning("This machine's clock is right again.")
        self._host_is_wrong = abs(host_error) > WARNING_SECONDS
