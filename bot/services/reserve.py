"""Keeps a reserve of unseen deals, because finding a graded deal takes too many shuffles for a player to wait."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Mapping

from bot.engine.grades import GRADED, Grade, GradedDeal
from bot.engine.grading import graded_deal, search
from bot.engine.rules import DEFAULT_RULES, Rules
from bot.engine.starters import search_starter
from bot.model.refusals import Busy
from bot.services.loop_load import BUSY_LOAD, LoopLoad
from bot.services.workers import Workers
from bot.storage import reserve as shelves
from bot.storage.database import Database

Shelf = tuple[Rules, Grade]
"""The part of the reserve that holds one grade of deal for one rule set."""

SPARE = {rules: 30 if rules is DEFAULT_RULES else 12 for rules in Rules}
"""How many deals each shelf keeps for any round that starts. It also keeps one for each club's next daily."""
STARTERS = {Rules.STANDARD: 12, Rules.EASY: 3}
"""How many starter deals are kept. Under Classic rules they are too rare to search for."""
_MINIMUM = 3
"""Every shelf gets this many deals before any shelf gets more."""
SHUFFLES_PER_SEARCH = 12
SHUFFLES_PER_STARTER_SEARCH = 100
SEARCHES_PER_WRITE = 16
FULL_RECHECK_SECONDS = 300.0
"""How often a full reserve is counted again, in case another process has taken from it."""
BUSY_RECHECK_SECONDS = 5.0
STALE_SECONDS = 600.0
"""A database with no heartbeat for this long may be an old copy, whose deals have since been played."""

_NEAREST = {
    Grade.GENTLE: (Grade.GENTLE, Grade.FAIR, Grade.TOUGH, Grade.WINNABLE),
    Grade.FAIR: (Grade.FAIR, Grade.GENTLE, Grade.TOUGH, Grade.WINNABLE),
    Grade.TOUGH: (Grade.TOUGH, Grade.FAIR, Grade.GENTLE, Grade.WINNABLE),
    Grade.WINNABLE: (Grade.WINNABLE,),
}


def sizes(clubs: Mapping[tuple[Rules, Grade | None], int]) -> dict[Shelf, int]:
    """Each shelf's full size, the most used shelf first. It lets every club open its daily at once, on any weekday."""
    return {
        (rules, grade): SPARE[rules]
        + clubs.get((rules, grade), 0)
        + (clubs.get((rules, None), 0) if grade in GRADED else 0)
        for rules in sorted(Rules, key=lambda rules: rules is not DEFAULT_RULES)
        for grade in _NEAREST
    }


def short_shelves(held: Counter[Shelf], full: Mapping[Shelf, int]) -> list[Shelf]:
    """The shelves that are not full, in the order to fill them: the minimum, then spare deals, then the clubs'."""

    def priority(shelf: Shelf) -> tuple[bool, bool, float]:
        return held[shelf] >= _MINIMUM, held[shelf] >= SPARE[shelf[0]], (held[shelf] + 1) / full[shelf]

    return sorted((shelf for shelf in full if held[shelf] < full[shelf]), key=priority)


class Reserve:
    """Hands out deals and replaces them. The search for graded deals runs in the dealer's process."""

    def __init__(self, db: Database, workers: Workers, clock: Callable[[], float]) -> None:
        self._db, self._workers, self._clock = db, workers, clock
        self._restocking = asyncio.Lock()
        self._taken, self._check_at, self._loop_load = False, -math.inf, LoopLoad()

    async def empty_if_stale(self) -> None:
        """Empty the reserve if the database may be an old copy. Call this at the start, before the first heartbeat."""
        now = self._clock()
        async with self._db.write_one() as conn:
            await shelves.empty_unless_live(conn, now - STALE_SECONDS, now + STALE_SECONDS)

    async def take(self, rules: Rules, grade: Grade, *, starter: bool = False) -> GradedDeal:
        """A deal that nobody has seen, labelled with the grade that it really has. Call it outside any transaction.

        The deal is deleted from the reserve before it is returned, so a later failure wastes it and cannot repeat it.
        With `starter`, it is a starter deal if there is one.
        """
        if grade is Grade.RANDOM:
            return await self._workers.quick.run(graded_deal, rules, grade)
        async with self._db.write_one() as conn:
            deal = await shelves.take(conn, rules, _NEAREST[grade], starter=starter)
        self._taken = True
        return deal or await self._workers.dealer.run(graded_deal, rules, Grade.WINNABLE)

    async def wait_for_deal(self, rules: Rules, grade: Grade) -> None:
        """Wait until a shelf has a deal, so that the next `take` need not fall back to another grade."""
        async with self._db.read() as conn:
            if (await shelves.counts(conn))[rules, grade]:
                return
        deal = await self._workers.dealer.run(graded_deal, rules, grade)
        async with self._db.write_one() as conn:
            await shelves.add(conn, rules, [deal])

    async def restock(self) -> None:
        """Fill the shelves. While the event loop is busy, only the spare deals are replaced."""
        async with self._restocking:
            while self._taken or self._clock() > self._check_at:
                self._taken, self._check_at = False, -math.inf
                busy = self._loop_load() > BUSY_LOAD
                try:
                    if not await self._stock_next(busy=busy):
                        self._check_at = self._clock() + (BUSY_RECHECK_SECONDS if busy else FULL_RECHECK_SECONDS)
                except Busy:
                    return

    async def _stock_next(self, *, busy: bool) -> bool:
        """Search for what is most needed. False if nothing is.

        Starter deals are slow to find and a gentle deal can stand in for one, so they come last.
        """
        return await self._stock_emptiest(for_clubs=not busy) or (not busy and await self._stock_starter())

    async def _stock_starter(self) -> bool:
        """Search for one starter deal, for the rule set that is shortest of them. False if none is short.

        Only a few are stocked while the coach's process runs, so that the dealer's process seldom adds to its memory.
        """
        wanted = dict.fromkeys(STARTERS, _MINIMUM) if self._workers.coach.started else STARTERS
        async with self._db.read() as conn:
            held = await shelves.starter_counts(conn)
        if not (short := [rules for rules in STARTERS if held[rules] < wanted[rules]]):
            return False
        rules = min(short, key=lambda rules: (held[rules] + 1) / STARTERS[rules])
        for _ in range(SEARCHES_PER_WRITE):
            if deal := await self._workers.dealer.run(search_starter, rules, SHUFFLES_PER_STARTER_SEARCH):
                async with self._db.write_one() as conn:
                    await shelves.add(conn, rules, [deal], starter=True)
                break
        return True

    async def _stock_emptiest(self, *, for_clubs: bool) -> bool:
        """Search for deals under the emptiest shelf's rules, and keep any that are needed. False if all are full."""
        async with self._db.read() as conn:
            held, full = await shelves.counts(conn), sizes(await shelves.clubs_by_daily(conn) if for_clubs else {})
        if not (short := short_shelves(held, full)):
            return False
        rules, emptiest = short[0]
        found = []
        for _ in range(SEARCHES_PER_WRITE):
            if emptiest is Grade.WINNABLE:
                deal: GradedDeal | None = await self._workers.dealer.run(graded_deal, rules, emptiest)
            else:
                wanted = [grade for grade in GRADED if held[rules, grade] < full[rules, grade]]
                deal = await self._workers.dealer.run(search, rules, wanted, SHUFFLES_PER_SEARCH)
            if deal:
                found.append(deal)
                held[rules, deal.grade] += 1
                if deal.grade is emptiest and held[rules, emptiest] in (1, full[rules, emptiest]):
                    break  # an empty shelf's first deal is wanted at once, and a full one needs no more
        if found:
            async with self._db.write_one() as conn:
                await shelves.add(conn, rules, found)
        return True
