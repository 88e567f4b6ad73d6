"""Logging a burst of one failure once, with a count."""

import asyncio
import logging

WINDOW = 10.0
"""The seconds after a warning or error during which its repeats are counted and not logged."""


class Bursts(logging.Filter):
    """Logs the first warning or error from each line of code, and then one summary of its repeats."""

    def __init__(self, handler: logging.Handler) -> None:
        super().__init__()
        self._handler = handler
        self._held: dict[tuple[str, int, object], tuple[int, logging.LogRecord]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return True
        kind = record.pathname, record.lineno, record.exc_info and record.exc_info[0]
        if kind in self._held:
            self._held[kind] = self._held[kind][0] + 1, record
            return False
        self._held[kind] = 0, record
        loop.call_later(WINDOW, self._report, kind)
        return True

    def flush(self) -> None:
        """Log every pending summary now. Call it at exit, when the event loop's timers will no longer fire."""
        for kind in list(self._held):
            self._report(kind)

    def _report(self, kind: tuple[str, int, object]) -> None:
        count, last = self._held.pop(kind)
        if count:
            last.msg, last.args = "%d more like this in %.0f s, the last: %s", (count, WINDOW, last.getMessage())
            last.exc_info = None
            self._handler.emit(last)
