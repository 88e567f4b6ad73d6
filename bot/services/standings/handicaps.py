"""Keeping each member's handicap current. It is always computed afresh from their dailies."""

from collections.abc import Collection

from bot.model.coaching import RECENT_DAILIES
from bot.model.events import HoleAnalysed, RoundSettled
from bot.model.handicaps import TREND_DAILIES, Progress, handicap_of, progress_of
from bot.model.rounds import Kind
from bot.services.context import Transaction, Wiring
from bot.storage import handicaps, tallies
from bot.storage.database import Connection


def wire(wiring: Wiring) -> None:
    wiring.subscribe(HoleAnalysed, _follow_round)
    wiring.subscribe(RoundSettled, _follow_void)


async def _follow_void(tx: Transaction, event: RoundSettled) -> None:
    if event.round.void != event.before.void:
        await _follow_round(tx, event)


async def _follow_round(tx: Transaction, event: HoleAnalysed | RoundSettled) -> None:
    round_ = event.round
    if round_.final and round_.member_id is not None and round_.kind is Kind.DAILY:
        await recount(tx.conn, round_.club_id, round_.member_id)


async def recount(conn: Connection, club_id: int, member_id: int) -> None:
    costs = await handicaps.costs(conn, club_id, member_id, RECENT_DAILIES)
    await tallies.change(conn, club_id, member_id, handicap=handicap_of(costs))


async def current(conn: Connection, club_id: int, member_ids: Collection[int]) -> dict[int, float]:
    """The handicaps of those members who have one, by member. An excluded member keeps theirs."""
    return await handicaps.of_members(conn, club_id, member_ids)


async def progress(conn: Connection, club_id: int, member_id: int) -> Progress:
    costs = await handicaps.costs(conn, club_id, member_id, RECENT_DAILIES + TREND_DAILIES)
    return progress_of(costs, await handicaps.waiting(conn, club_id, member_id))
