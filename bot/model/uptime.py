"""The records of outages, and of the shards that they affect."""

from collections.abc import Iterable
from typing import NamedTuple

LONG_OUTAGE_SECONDS = 10 * 60
"""An outage longer than this extends the contests whose policy `pauses`, unless the policy sets its own limit."""
MISSED_DAY = 6 * 3600
"""A day breaks no streak if the bot was out of reach for more than this many seconds between its morning and end."""


class Shards(NamedTuple):
    """The shards that one process serves. The process runs their clubs' jobs, and its outages affect only them."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def share(self) -> float:
        return len(self.ids) / self.total


class Outage(NamedTuple):
    began_at: float
    ended_at: float

    @property
    def seconds(self) -> float:
        return self.ended_at - self.began_at


def seconds_within(outages: Iterable[Outage], start: float, end: float) -> float:
    return sum(max(0.0, min(end, outage.ended_at) - max(start, outage.began_at)) for outage in outages)
