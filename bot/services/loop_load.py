"""Measures how busy the event loop is."""

import time

BUSY_LOAD = 0.3
"""Above this load, work that can wait is put off. A low priority is not enough where cores are few or shared."""


class LoopLoad:
    """Each call returns the share of the time since the last call that this thread spent on the CPU."""

    def __init__(self) -> None:
        self._cpu_time, self._wall_time = time.thread_time(), time.perf_counter()

    def __call__(self) -> float:
        cpu_before, wall_before = self._cpu_time, self._wall_time
        self._cpu_time, self._wall_time = time.thread_time(), time.perf_counter()
        return (self._cpu_time - cpu_before) / (self._wall_time - wall_before)
