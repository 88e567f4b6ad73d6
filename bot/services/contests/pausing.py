"""Giving a contest back the time that an outage took from it."""

from bot.model.contests import ContestChanges
from bot.model.events import ContestChanged, OutageEnded
from bot.model.uptime import Outage
from bot.services.context import Transaction, Wiring
from bot.storage import contests, rounds, uptime


def wire(wiring: Wiring) -> None:
    wiring.subscribe(OutageEnded, _extend)


async def _extend(tx: Transaction, event: OutageEnded) -> None:
    policies = tx.wiring.policies
    kinds = [kind for kind, policy in policies.items() if policy.pauses]
    for contest in await contests.open_at(tx.conn, kinds, event.outage.began_at, event.shards):
        # A last call is so short that any outage pauses it.
        if event.outage.seconds <= policies[contest.kind].long_outage and contest.last_call_at is None:
            continue
        # The pause starts no earlier than the last move, which a heartbeat can precede, or than the last pause's end.
        last_played = await rounds.last_played(tx.conn, contest.id) or 0
        pause = Outage(max(event.outage.began_at, contest.opened_at, contest.resumed_at, last_played), tx.now)
        changes = ContestChanges(
            entry_until=contest.entry_until + pause.seconds,
            closes_at=contest.closes_at + pause.seconds,
            resumed_at=tx.now,
        )
        await uptime.add_pause(tx.conn, contest.id, pause)
        await contests.change(tx.conn, contest.id, **changes)
        await tx.publish(ContestChanged(contest._replace(**changes)))
