"""How hard the event loop is working."""

import time

BUSY = 0.3
"""With the event loop at work for more than this share of the time, work that can wait is put off."""
HURRIED, _GLANCE = 0.45, 0.5
"""Such a share, and the seconds over which it is taken."""


class LoopLoad:
    """The share of the time since it was last asked that this thread has spent at work."""

    def __init__(self) -> None:
        self._worked, self._at = time.thread_time(), time.perf_counter()

    def __call__(self) -> float:
        worked, at = self._worked, self._at
        self._worked, self._at = time.thread_time(), time.perf_counter()
        return (self._worked - worked) / (self._at - at)


class Pace:
    """Whether the event loop has lately been so busy that time is worth more than bytes."""

    def __init__(self) -> None:
        self._loop_load, self._hurried, self._look_again_at = LoopLoad(), False, time.monotonic() + _GLANCE

    @property
    def hurried(self) -> bool:
        if time.monotonic() >= self._look_again_at:
            self._hurried, self._look_again_at = self._loop_load() > HURRIED, time.monotonic() + _GLANCE
        return self._hurried
