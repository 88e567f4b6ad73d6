"""The reserve of deals that nobody has seen. A graded one takes hundreds of shuffles, too many to wait for."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Mapping

from bot.engine.grades import GRADED, Grade, GradedDeal
from bot.engine.grading import graded_deal, search
from bot.engine.rules import DEFAULT_RULES, Rules
from bot.model.refusals import Busy
from bot.services.loop_load import BUSY, LoopLoad
from bot.services.workers import Workers
from bot.storage import reserve as shelves
from bot.storage.database import Database

Shelf = tuple[Rules, Grade]

SPARE = {rules: 30 if rules is DEFAULT_RULES else 12 for rules in Rules}
"""Deals on each shelf for practice and races, besides those for the clubs' dailies."""
FEW = 3
SHUFFLES_A_SLICE = 12
SLICES_A_WRITE = 16
LOOK_EVERY = 300.0
"""Seconds between looks at a full reserve from which this process has taken nothing."""
PUT_OFF_FOR = 5.0
TRUSTED_FOR = 600.0
"""Seconds without a connected bot, after which a database may be an old copy whose deals have since been played."""

_NEAREST = {
    Grade.GENTLE: (Grade.GENTLE, Grade.FAIR, Grade.TOUGH, Grade.WINNABLE),
    Grade.FAIR: (Grade.FAIR, Grade.GENTLE, Grade.TOUGH, Grade.WINNABLE),
    Grade.TOUGH: (Grade.TOUGH, Grade.FAIR, Grade.GENTLE, Grade.WINNABLE),
    Grade.WINNABLE: (Grade.WINNABLE,),
}


def sizes(clubs: Mapping[tuple[Rules, Grade | None], int]) -> dict[Shelf, int]:
    """Enough for every club to open its daily at once, on any day of the week. The most wanted shelf is first."""
    return {
        (rules, grade): SPARE[rules]
        + clubs.get((rules, grade), 0)
        + (clubs.get((rules, None), 0) if grade in GRADED else 0)
        for rules in sorted(Rules, key=lambda rules: rules is not DEFAULT_RULES)
        for grade in _NEAREST
    }


def short_shelves(held: Counter[Shelf], full: Mapping[Shelf, int]) -> list[Shelf]:
    """The neediest first: every shelf gets a few deals, then its spare ones, and then those for the clubs."""

    def comfort(shelf: Shelf) -> tuple[bool, bool, float]:
        return held[shelf] >= FEW, held[shelf] >= SPARE[shelf[0]], (held[shelf] + 1) / full[shelf]

    return sorted((shelf for shelf in full if held[shelf] < full[shelf]), key=comfort)


class Reserve:
    """All dealing is done by the slow worker, so none of it delays a hint."""

    def __init__(self, db: Database, workers: Workers, clock: Callable[[], float]) -> None:
        self._db, self._worker, self._clock = db, workers.slow, clock
        self._restocking = asyncio.Lock()
        self._taken, self._look_at, self._loop_load = False, -math.inf, LoopLoad()

    async def distrust_old_copy(self) -> None:
        """Call this at the start, before the first heartbeat. An old copy cannot be told from a long outage."""
        now = self._clock()
        async with self._db.write_one() as conn:
            await shelves.empty_unless_live(conn, now - TRUSTED_FOR, now + TRUSTED_FOR)

    async def take(self, rules: Rules, grade: Grade) -> GradedDeal:
        """A deal that nobody has seen, labelled with the grade that it really has. Call it outside any transaction.

        It has left the database before it is returned, so a failure afterwards wastes it and cannot repeat it.
        """
        if grade is Grade.RANDOM:
            return await self._worker.run_next(graded_deal, rules, grade)
        async with self._db.write_one() as conn:
            deal = await shelves.take(conn, rules, _NEAREST[grade])
        self._taken = True
        return deal or await self._worker.run_next(graded_deal, rules, Grade.WINNABLE)

    async def provide(self, rules: Rules, grade: Grade) -> None:
        """For a caller that would rather wait than have the next `take` fall back."""
        async with self._db.read() as conn:
            if (await shelves.counts(conn))[rules, grade]:
                return
        deal = await self._worker.run(graded_deal, rules, grade)
        async with self._db.write_one() as conn:
            await shelves.add(conn, rules, [deal])

    async def restock(self) -> None:
        """Fill the shelves. While they are full, this touches nothing."""
        async with self._restocking:
            while self._taken or self._clock() > self._look_at:
                self._taken, self._look_at = False, -math.inf
                busy = self._loop_load() > BUSY  # a low priority is not enough where cores are few or shared
                try:
                    if not await self._stock_neediest(for_clubs=not busy):
                        self._look_at = self._clock() + (PUT_OFF_FOR if busy else LOOK_EVERY)
                except Busy:
                    return

    async def _stock_neediest(self, *, for_clubs: bool) -> bool:
        """Search a while under the rules of the neediest shelf, for any that is short. False if none is."""
        async with self._db.read() as conn:
            held, full = await shelves.counts(conn), sizes(await shelves.clubs_by_daily(conn) if for_clubs else {})
        if not (short := short_shelves(held, full)):
            return False
        rules, neediest = short[0]
        found = []
        for _ in range(SLICES_A_WRITE):
            if neediest is Grade.WINNABLE:
                deal: GradedDeal | None = await self._worker.run(graded_deal, rules, neediest)
            else:
                wanted = [grade for grade in GRADED if held[rules, grade] < full[rules, grade]]
                deal = await self._worker.run(search, rules, wanted, SHUFFLES_A_SLICE)
            if deal:
                found.append(deal)
                held[rules, deal.grade] += 1
                if deal.grade is neediest and held[rules, neediest] in (1, full[rules, neediest]):
                    break  # a bare shelf's first deal is wanted at once, and a full one needs no more
        if found:
            async with self._db.write_one() as conn:
                await shelves.add(conn, rules, found)
        return True
