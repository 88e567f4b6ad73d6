"""How hard the event loop is working."""

import time

BUSY = 0.3
"""With the event loop at work for more than this share of the time, work that can wait is put off."""


class LoopLoad:
    """The share of the time since it was last asked that this thread has spent at work."""

    def __init__(self) -> None:
        self._worked, self._at = time.thread_time(), time.perf_counter()

    def __call__(self) -> float:
        worked, at = self._worked, self._at
        self._worked, self._at = time.thread_time(), time.perf_counter()
        return (self._worked - worked) / (self._at - at)
