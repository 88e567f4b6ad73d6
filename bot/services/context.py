"""What every use case is given, and how features reach each other without importing each other."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.model.events import Event
from bot.model.jobs import Job
from bot.model.policies import Policy
from bot.model.rounds import Kind
from bot.services.reserve import Reserve
from bot.services.workers import Workers
from bot.storage.database import Connection, Database

E = TypeVar("E", bound=Event)
Subscriber = Callable[["Transaction", E], Awaitable[None]]
JobHandler = Callable[["Context", Job], Awaitable[float | None]]
"""Does a job, and returns when it is next due, or None if it is done."""


Exporter = Callable[[Connection, int], Awaitable[object]]
"""Returns what a feature stores about the member with this id, as data for JSON."""


@dataclass
class Wiring:
    """What the features have registered: policies, subscribers to events, handlers of jobs, and parts of the export."""

    policies: dict[Kind, Policy] = field(default_factory=dict)
    exporters: dict[str, Exporter] = field(default_factory=dict)
    """Each adds a field of this name to a member's export."""
    subscribers: defaultdict[type, list[Subscriber[Any]]] = field(default_factory=lambda: defaultdict(list))
    urgent_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Those that change what a screen would say. They touch only the database, and a second run changes nothing."""
    jobs: dict[str, JobHandler] = field(default_factory=dict)
    online_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Those that wait until the bot is connected."""
    background_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Those that take seconds of CPU. One runs at a time, and a kind waits for all of the kinds before it."""

    def subscribe(self, kind: type[E], subscriber: Subscriber[E]) -> None:
        self.subscribers[kind].append(subscriber)


@dataclass(frozen=True, slots=True)
class Transaction:
    conn: Connection
    now: float
    """Read once the lock is held."""
    wiring: Wiring

    async def publish(self, event: Event) -> None:
        """What subscribers write commits, or rolls back, with the change that they were told of."""
        for subscriber in self.wiring.subscribers[type(event)]:
            await subscriber(self, event)


@dataclass(frozen=True)
class Context:
    db: Database
    clock: Callable[[], float]
    workers: Workers
    reserve: Reserve
    wiring: Wiring
    _turns: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @asynccontextmanager
    async def write(self, *club_ids: int, member_id: int | None = None) -> AsyncIterator[Transaction]:
        """A transaction that no other on these clubs overlaps.

        With `member_id` it may overlap other members' own, so it must decide nothing by what they can change.
        """
        async with self.db.write(*club_ids, member_id=member_id) as conn:
            yield Transaction(conn, self.clock(), self.wiring)

    def one_at_a_time(self, *key: Hashable) -> asyncio.Lock:
        """Spares a crowd in this process from repeating each other's work. Only the database guarantees anything."""
        return self._turns.setdefault(key, asyncio.Lock())
