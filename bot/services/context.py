"""`Context` gives every use case the database, clock and workers. `Wiring` holds what the features register."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.engine.computer import Level
from bot.model.events import Event
from bot.model.jobs import Job, Topic
from bot.model.policies import Policy
from bot.model.rounds import Kind, Round
from bot.services.reserve import Reserve
from bot.services.workers import Workers
from bot.storage.database import Connection, Database

E = TypeVar("E", bound=Event)
Subscriber = Callable[["Transaction", E], Awaitable[None]]
JobHandler = Callable[["Context", Job], Awaitable[float | None]]
"""Does a job, and returns when it is next due, or None if it is done."""


Exporter = Callable[[Connection, int], Awaitable[object]]
"""Returns what a feature stores about the member with this id, as data for JSON."""


class Opponent(NamedTuple):
    """Whom a round is played against: a member, the computer at a level, or nobody in particular."""

    member_id: int | None = None
    level: Level | None = None


@dataclass
class Wiring:
    """What the features have registered: policies, subscribers to events, handlers of jobs, and parts of the export."""

    policies: dict[Kind, Policy] = field(default_factory=dict)
    opponents: dict[Kind, Callable[["Transaction", Round], Awaitable[Opponent]]] = field(default_factory=dict)
    """For each kind, a function that names a round's opponent. An opponent who has finished a hole is its rival."""
    exporters: dict[str, Exporter] = field(default_factory=dict)
    """Each adds a field of this name to a member's export."""
    subscribers: defaultdict[type, list[Subscriber[Any]]] = field(default_factory=lambda: defaultdict(list))
    urgent_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Jobs that change what a screen would say, and so run before any request in their club.

    They may touch only the database, and a second run must change nothing.
    """
    jobs: dict[str, JobHandler] = field(default_factory=dict)
    online_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Jobs that run only while the bot is connected to Discord."""
    background_jobs: dict[str, JobHandler] = field(default_factory=dict)
    """Jobs that take seconds of CPU.

    One runs at a time, and each kind waits until the kinds before it have none due.
    """

    def subscribe(self, event_type: type[E], subscriber: Subscriber[E]) -> None:
        self.subscribers[event_type].append(subscriber)


@dataclass(frozen=True, slots=True)
class Transaction:
    conn: Connection
    now: float
    """The time at which the transaction got its lock."""
    wiring: Wiring

    async def publish(self, event: Event) -> None:
        """Call the event's subscribers inside this transaction, so that their writes commit or roll back with it."""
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
        """Begin a transaction that overlaps no other on these clubs.

        With `member_id`, it may overlap other members' transactions, so it must not depend on anything that they can
        change.
        """
        async with self.db.write(*club_ids, member_id=member_id) as conn:
            yield Transaction(conn, self.clock(), self.wiring)

    def in_job_order(self, topic: Topic) -> asyncio.Lock:
        """The lock that keeps a club's jobs in the order in which they fell due.

        A live card's job holds it for each query that it makes before it queues for its channel. Otherwise the card
        with the quickest queries would take the turn of one that has waited longer.
        """
        return self.one_at_a_time("starting a job", topic.club_id)

    def one_at_a_time(self, *key: Hashable) -> asyncio.Lock:
        """A lock for this key, which keeps tasks in this process from repeating or overtaking each other's work.

        Other processes ignore it, so correctness must rest on the database.
        """
        return self._turns.setdefault(key, asyncio.Lock())
