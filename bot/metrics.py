"""The bot's Prometheus metrics."""

import asyncio
import time

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector

_BUCKETS = (0.002, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)
_FAILURES = ("error", "database", "late", "undelivered")
_LAG_PROBE_SECONDS = 0.01


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._presses = Counter("golf_presses", "Button presses and menu picks.", registry=registry)
        self._interactions = Counter("golf_interactions", "Interactions.", ["kind", "outcome"], registry=registry)
        self._errors = Counter("golf_errors", "Interactions that failed.", ["cause"], registry=registry)
        self._latency = Histogram("golf_latency_seconds", "From event to reply.", buckets=_BUCKETS, registry=registry)
        self._lag = Histogram("golf_loop_lag_seconds", "How late timers fire.", buckets=_BUCKETS, registry=registry)
        for cause in _FAILURES:
            self._errors.labels(cause)

    def observe(self, kind: str, outcome: str, seconds: float) -> None:
        """Count an interaction, and record how long it took to answer."""
        self._interactions.labels(kind, outcome).inc()
        self._latency.observe(seconds)
        if kind == "component":
            self._presses.inc()
        if outcome in _FAILURES:
            self._errors.labels(outcome).inc()

    async def watch_loop(self) -> None:
        """Measure how late the event loop fires a short timer, until cancelled."""
        while True:
            due = time.monotonic() + _LAG_PROBE_SECONDS
            await asyncio.sleep(_LAG_PROBE_SECONDS)
            self._lag.observe(max(0.0, time.monotonic() - due))
