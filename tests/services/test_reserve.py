"""The reserve of deals, on a real database."""

import asyncio
from collections import Counter
from datetime import date
from itertools import count

import pytest
import sqlalchemy as sa

from bot import app
from bot.engine.deal import Deal
from bot.engine.grades import Grade, GradedDeal
from bot.engine.grading import grade_of
from bot.engine.rules import Rules
from bot.model.calendar import Schedule
from bot.model.errors import StorageError
from bot.model.uptime import Shards
from bot.services import reserve
from bot.services.reserve import Reserve
from bot.storage import backups, clubs, migrate, schema, transfer, uptime
from bot.storage import reserve as shelves
from tests.deals import LADDER
from tests.process import BotProcess
from tests.world import HOUR, Clock, World, stored_deal, threads

GENTLE, FAIR, TOUGH, WINNABLE, RANDOM = Grade
CLASSIC, STANDARD, EASY = Rules


class Store:
    """One process's reserve."""

    def __init__(self, url):
        self.db, self.workers, self.clock = app.database(url), threads(), Clock()
        self.reserve = Reserve(self.db, self.workers, self.clock)

    async def __aenter__(self):
        await migrate.upgrade(self.db)
        return self

    async def __aexit__(self, *_):
        self.workers.close()
        await self.db.close()

    async def put(self, rules, *grades):
        async with self.db.write_one() as conn:
            await shelves.add(conn, rules, [GradedDeal(f"deal {n}", 0, 0, grade) for n, grade in enumerate(grades)])

    async def held(self):
        async with self.db.read() as conn:
            return await shelves.counts(conn)

    def statements(self):
        seen = []
        sa.event.listen(self.db._engine.sync_engine, "before_cursor_execute", lambda *event: seen.append(event[2]))
        return seen


@pytest.fixture
async def store(database_url):
    async with Store(database_url) as store:
        yield store


@pytest.fixture
def found(monkeypatch):
    """Makes finding deals instant, with the hardest of the wanted grades turning up first, and lists them."""
    listed, numbers = [], count()

    def deal(rules, grade):
        listed.append((rules, grade))
        return GradedDeal(f"deal {next(numbers)}", 0, 0, grade)

    monkeypatch.setattr(reserve, "graded_deal", deal)
    monkeypatch.setattr(reserve, "search", lambda rules, wanted, _shuffles: deal(rules, wanted[-1]))
    monkeypatch.setattr(reserve, "search_starter", lambda *_: GradedDeal(f"starter {next(numbers)}", 0, 0, GENTLE))
    monkeypatch.setattr(reserve.LoopLoad, "__call__", lambda _self: 0)
    monkeypatch.setattr(reserve, "SPARE", dict.fromkeys(Rules, 2))
    return listed


async def test_the_runner_stocks_truly_graded_deals_which_outlive_a_restart(discord, database_url, errors, monkeypatch):
    monkeypatch.setattr(reserve, "sizes", lambda _clubs: {(EASY, grade): 1 for grade in (GENTLE, FAIR, TOUGH)})
    monkeypatch.setattr(reserve, "STARTERS", {})
    world = World(discord, database_url)
    world.reserve = None
    await world.start()
    stocked = await world.sql("SELECT replace(cards, ' ', ''), grade FROM reserve")
    await world.restart()
    for grade in (GENTLE, FAIR, TOUGH):
        await world.ann.slash("golf hole", rules="easy", deal=grade.value)
    dealt = await world.sql("SELECT cards, grade FROM holes")
    await world.stop()
    assert len(dealt) == 3 and set(dealt) == set(stocked)
    assert all(grade_of(stored_deal(cards), EASY) == grade for cards, grade in dealt)


@pytest.mark.parametrize(
    "order", [(GENTLE, FAIR, TOUGH, WINNABLE), (FAIR, GENTLE, TOUGH, WINNABLE), (TOUGH, FAIR, GENTLE, WINNABLE)]
)
async def test_it_falls_back_to_the_nearest_grade_and_then_deals_afresh(store, order):
    await store.put(EASY, GENTLE, FAIR, TOUGH, WINNABLE)
    await store.put(CLASSIC, order[0])
    store.workers.quick.close()  # which leaves hints their thread
    *kept, fresh = [await store.reserve.take(EASY, order[0]) for _ in range(5)]
    assert tuple(deal.grade for deal in kept) == order and all(deal.cards.startswith("deal") for deal in kept)
    assert fresh.grade is WINNABLE and fresh.best <= 0 and Deal.from_code(fresh.cards)
    assert await store.held() == {(CLASSIC, order[0]): 1}


async def test_an_ungraded_deal_uses_up_no_graded_one_and_a_random_one_nothing(store):
    await store.put(EASY, GENTLE, WINNABLE)
    assert (await store.reserve.take(EASY, RANDOM)).grade is RANDOM
    assert [(await store.reserve.take(EASY, WINNABLE)).cards == "deal 1" for _ in range(2)] == [True, False]
    assert await store.held() == {(EASY, GENTLE): 1}


async def test_starter_deals_are_stocked_last_and_kept_for_beginners(store, found, monkeypatch):
    monkeypatch.setattr(reserve, "STARTERS", {STANDARD: 2})
    monkeypatch.setattr(reserve.LoopLoad, "__call__", lambda _self: 0.5)
    await store.reserve.restock()
    assert (await store.reserve.take(STANDARD, GENTLE, starter=True)).cards.startswith("deal")
    monkeypatch.setattr(reserve.LoopLoad, "__call__", lambda _self: 0)
    await store.reserve.restock()
    taken = [await store.reserve.take(STANDARD, GENTLE, starter=wanted) for wanted in (False,) * 3 + (True,) * 3]
    assert [deal.cards.split()[0] for deal in taken] == ["deal"] * 3 + ["starter"] * 2 + ["deal"]
    assert [deal.grade for deal in taken] == [GENTLE, GENTLE, FAIR, GENTLE, GENTLE, FAIR]


async def test_few_starter_deals_are_stocked_while_the_coach_runs(store, found, monkeypatch):
    monkeypatch.setattr(reserve, "STARTERS", {STANDARD: 5})
    await store.workers.coach.run(int)
    await store.reserve.restock()
    async with store.db.read() as conn:
        assert (await shelves.starter_counts(conn))[STANDARD] == 3


async def test_processes_that_take_together_never_share_a_deal_nor_miss_one(store, database_url):
    await store.put(EASY, *[FAIR] * 60)
    async with Store(database_url) as other:
        deals = await asyncio.gather(*(each.reserve.take(EASY, FAIR) for each in (store, other) * 30))
    assert sorted(deal.cards for deal in deals) == sorted(f"deal {n}" for n in range(60))


async def test_it_is_sized_for_the_clubs_by_their_newest_settings(store, found):
    async with store.db.write() as conn:
        await clubs.set_installed(conn, range(1, 7), True, 0)
        await clubs.set_installed(conn, [6], False, 0)
        for club_id, day, rules, grade in ((1, 1, EASY, None), (1, 2, CLASSIC, TOUGH), (2, 1, EASY, None)):
            await clubs.put_schedule(conn, club_id, Schedule(date(2026, 1, day), 0, "UTC", rules, grade))
    await store.reserve.restock()
    spare = Counter({(rules, grade): 2 for rules in Rules for grade in (GENTLE, FAIR, TOUGH, WINNABLE)})
    dailies = [(rules, grade) for rules in (STANDARD, STANDARD, STANDARD, EASY) for grade in (GENTLE, FAIR, TOUGH)]
    assert await store.held() == spare + Counter([*dailies, (CLASSIC, TOUGH)]) == Counter(found)


async def test_a_busy_bot_keeps_only_the_spare_deals_and_stocks_for_its_clubs_afterwards(store, found, monkeypatch):
    async with store.db.write() as conn:
        await clubs.set_installed(conn, range(1, 6), True, 0)
    for loop_load, gentle in ((0.5, 2), (0.1, 7)):
        monkeypatch.setattr(reserve.LoopLoad, "__call__", lambda _self, loop_load=loop_load: loop_load)
        await store.reserve.restock()
        assert (await store.held())[STANDARD, GENTLE] == gentle
        store.clock.advance(reserve.BUSY_RECHECK_SECONDS + 1)


def test_gentle_standard_comes_first_but_many_clubs_starve_no_other_shelf():
    assert reserve.short_shelves(Counter(), reserve.sizes({}))[0] == (STANDARD, GENTLE)
    full = reserve.sizes({(STANDARD, None): 1000})
    held = Counter(dict.fromkeys(full, 5))
    assert reserve.short_shelves(held, full)[0] == (STANDARD, GENTLE)
    held[CLASSIC, FAIR] = 0
    assert reserve.short_shelves(held, full)[0] == (CLASSIC, FAIR)
    held = Counter({shelf: min(size, 50) for shelf, size in full.items()}) - Counter([(EASY, TOUGH)])
    assert reserve.short_shelves(held, full)[:2] == [(EASY, TOUGH), (STANDARD, GENTLE)]


async def test_a_full_reserve_is_left_alone_until_a_deal_is_taken_here_or_elsewhere(store, found, database_url):
    await store.reserve.restock()
    full, statements = await store.held(), store.statements()
    store.clock.advance(reserve.FULL_RECHECK_SECONDS - 1)
    await store.reserve.restock()
    assert not statements

    await store.reserve.take(EASY, FAIR)
    await store.reserve.restock()
    assert await store.held() == full and sum(text.startswith("INSERT") for text in statements) == 1

    async with Store(database_url) as other:
        await other.reserve.take(EASY, FAIR)
    store.clock.advance(reserve.FULL_RECHECK_SECONDS + 1)
    await store.reserve.restock()
    assert await store.held() == full


async def test_restocking_goes_on_after_a_full_queue_and_a_failure(store, found, monkeypatch):
    async def fail(*_):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(store.workers.dealer, "waiting", 64)
        await store.reserve.restock()
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(shelves, "add", fail)
        await store.reserve.restock()
    assert not await store.held()
    await store.reserve.restock()
    assert (await store.held()).total() == 24


async def test_providing_finds_a_deal_only_for_a_bare_shelf(store, found):
    for _ in range(2):
        await store.reserve.wait_for_deal(CLASSIC, GENTLE)
    assert await store.held() == {(CLASSIC, GENTLE): 1}


@pytest.mark.parametrize(("age", "kept"), [(60, True), (HOUR, False), (-HOUR, False), (None, False)])
async def test_a_database_that_may_be_an_old_copy_loses_its_deals(store, age, kept):
    await store.put(EASY, FAIR)
    if age is not None:
        async with store.db.write() as conn:
            await uptime.beat(conn, Shards(), store.clock() - age)
    await store.reserve.empty_if_stale()
    assert bool(await store.held()) == kept


@pytest.mark.slow
async def test_the_bot_never_deals_from_an_old_copy(discord, sqlite_url):
    async with Store(sqlite_url) as store:
        async with store.db.write() as conn:
            await uptime.beat(conn, Shards(), 1)
            await shelves.add(conn, STANDARD, [GradedDeal(LADDER, 0, -16, GENTLE)] * 50)
        async with BotProcess(discord, sqlite_url):
            await discord.server().member("Ann").slash("golf hole")
        async with store.db.read() as conn:
            cards = list(
                await conn.scalars(sa.select(schema.holes.c.cards).union_all(sa.select(schema.reserve.c.cards)))
            )
    assert cards and LADDER not in cards


async def test_no_backup_or_copy_holds_a_deal_that_is_still_to_be_played(store, tmp_path):
    await store.put(EASY, FAIR)
    await backups.back_up(store.db, tmp_path / "backup.db")
    async with Store("backup.db") as backup, Store("copy.db") as copy:
        await transfer.copy(store.db, copy.db)
        assert not await backup.held() and not await copy.held() and await store.held()


async def test_a_file_that_was_copied_by_hand_is_restored_without_its_deals(tmp_path):
    async with Store("by-hand.db") as copy:
        await copy.put(EASY, FAIR)
    async with backups.staged(tmp_path / "by-hand.db") as staged, Store(str(staged)) as restored:
        assert not await restored.held()
