"""Opening a day's daily, asking for one by date, and what the days add up to."""

import asyncio

import pytest

from tests.commands.standings import table_rows
from tests.world import DAY, round_id


@pytest.mark.both_databases
async def test_a_crowd_opening_a_day_spends_one_deal(world):
    await asyncio.gather(*(world.club.member(f"M{n}").slash("golf daily") for n in range(6)))
    assert world.reserve.dealt == 1


async def test_todays_date_gives_todays_attempt(world):
    board = await world.ann.slash("golf daily", date="2026-03-02")
    assert await world.sql("SELECT id, kind FROM rounds") == [(round_id(board), "daily")]


async def test_each_past_daily_keeps_its_own_deal_and_rules(world):
    bob = world.bob
    await world.boss.slash("golf-admin setup", rules="easy")
    dealt = {}
    for day in ("2026-03-02", "2026-03-03"):
        dealt[day] = await world.hole(await world.ann.slash("golf daily"))
        await world.tick(DAY)
    for day, hole in dealt.items():
        assert (await world.hole(await bob.slash("golf daily", date=day))).position == hole.position


async def test_practising_a_past_daily_leaves_the_choice_of_rules_alone(world):
    ann = world.ann
    await ann.slash("golf daily")
    await world.tick(DAY)
    await ann.slash("golf hole", rules="classic")
    await ann.slash("golf daily", date="yesterday")
    board = await ann.slash("golf hole")
    assert await world.sql(f"SELECT rules FROM rounds WHERE id = {round_id(board)}") == [("classic",)]


async def test_a_new_month_starts_a_new_table(world):
    for moment, member in (("2026-03-31 12:00Z", world.ann), ("2026-04-01 12:00Z", world.bob)):
        world.clock.set(moment)
        await world.daily(member)
    assert [name for _, name, _ in table_rows(await world.cy.slash("golf leaderboard", view="month"))] == ["Bob"]


async def test_the_best_streak_outlasts_a_missed_day(world):
    for days in (0, 1, 2):
        await world.tick(days * DAY)
        await world.daily(world.ann)
    assert await world.sql("SELECT streak, best_streak FROM club_members") == [(1, 2)]
