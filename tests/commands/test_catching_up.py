"""Keeping a streak by playing yesterday's hole. Each test starts on Monday 2 March, at noon."""

import asyncio
import json
from datetime import date

import pytest

from bot.services.standings import streaks
from tests.commands.standings import stats_part, table_rows
from tests.commands.test_downtime import AT_RISK, excuse, play_days, streak
from tests.commands.test_giving_up import ask
from tests.commands.test_honours import held, new_on
from tests.commands.test_privacy import erase
from tests.world import DAY, HOUR, MINUTE, round_id

KEEP, OFFER = "Keep my streak", "Playing Tue 3 Mar by"


@pytest.fixture
async def ann(world):
    """She played on Monday, nobody played on Tuesday, and it is Wednesday."""
    await world.daily(world.ann)
    await world.tick(2 * DAY)
    return world.ann


async def follow_ups(world):
    await world.settle()
    return [*world.discord.pending.values()][-1].follow_ups


async def take_offer(member):
    return await member.press(await member.slash("golf stats"), KEEP)


async def recorded(world, member, day):
    async with world.ctx.db.read() as conn:
        return (await streaks.as_of(conn, world.club.club_id, member.id, date(2026, 3, day))).days


@pytest.mark.both_databases
async def test_a_day_that_nobody_played_is_dealt_late_and_counts_for_nothing_else(world, ann):
    async def records():
        queries = "points, dailies FROM club_members", "* FROM bests", "id FROM rounds WHERE NOT replay"
        return [await world.sql(f"SELECT {query}") for query in queries]

    before, stats = await records(), await ann.slash("golf stats")
    assert "1 day in a row" in stats.alt and OFFER in stats.text
    first, second = await asyncio.gather(ann.press(stats, KEEP), ann.press(stats, KEEP))
    assert first.components[-2:] == second.components[-2:] and "keeps your streak" in first.text
    await world.finish(ann, first)
    [told] = await follow_ups(world)
    assert "Tue 3 Mar is made up" in told.text and "stands at 1 day" in told.text
    assert await records() == before and await streak(ann) == (1, 0)
    assert await world.sql("SELECT state, (SELECT count(*) FROM rounds) FROM contests") == [("closed", 2)] * 2
    assert "nothing to make up" in (await ann.press(stats, KEEP)).text
    assert "🔥 2-day streak" in (await world.finish(ann, await ann.press(told, "Play today's"))).text.splitlines()
    assert await world.bob.suggestions("golf daily", "date", "yest") == ["2026-03-03"]


async def test_it_works_after_todays_daily_and_nothing_calls_the_streak_lost_before(world, ann):
    board = await ann.slash("golf daily")
    [offer] = await follow_ups(world)
    assert offer.private and KEEP in offer.labels and KEEP not in board.labels
    result = await world.finish(ann, board)
    assert "Your 2-day streak is at risk" in result.text
    assert "streak" not in (await ann.press(result, "Share")).text  # neither claimed nor called lost
    assert table_rows(await world.bob.slash("golf leaderboard", view="streaks")) == [("1", "Ann", 2)]
    assert await recorded(world, ann, 4) == 1

    await world.play(ann, await ann.press(result, KEEP))  # and walks away without pressing Finish
    assert await recorded(world, ann, 4) == 2
    await world.tick(DAY)
    assert table_rows(await world.bob.slash("golf leaderboard", view="streaks")) == [("1", "Ann", 2)]


async def test_the_daily_button_offers_it_and_somebody_elses_stats_do_not(world, ann):
    await ann.press(await ann.slash("golf menu"), "Play today's")
    [offer] = await follow_ups(world)
    assert KEEP in offer.labels
    hers = await world.bob.slash("golf stats", member=ann)
    assert OFFER in hers.text and KEEP not in hers.labels


async def test_the_chance_ends_at_midnight(world, ann):
    result = await world.daily(ann)
    await world.tick(12 * HOUR - MINUTE)
    board = await ann.press(result, KEEP)
    await world.tick(MINUTE)
    await world.finish(ann, board)
    [told] = await follow_ups(world)
    assert "too late to make up Tue 3 Mar" in told.text
    assert "too late" in (await ann.press(result, KEEP)).text
    assert "Streak **1** · best 1" in (await stats_part(ann, "Dailies")).text


@pytest.mark.parametrize("dealt", [False, True])
async def test_it_waits_for_the_half_hour_of_grace(world, dealt):
    ann = world.ann
    await world.daily(ann)
    await world.tick(DAY)
    if dealt:
        await world.bob.slash("golf daily")
    await world.tick(12 * HOUR + 29 * MINUTE)
    assert "not closed yet" in (await take_offer(ann)).text
    await world.tick(MINUTE)
    await world.finish(ann, await ann.slash("golf daily", date="yesterday"))
    assert await streak(ann) == (1, 0)


@pytest.mark.parametrize("given_up", [False, True])
async def test_an_attempt_that_was_not_finished_can_be_made_up_and_keeps_its_result(world, given_up):
    ann = world.ann
    await world.daily(ann)
    await world.tick(DAY)
    board = await ann.slash("golf daily")
    if given_up:
        await ann.press(await ask(ann), "Give it up")
    await world.tick(DAY)
    result, ranked = await ann.move(board, "d"), "SELECT id, net, points, ended_at FROM rounds WHERE NOT replay"
    before = await world.sql(ranked)
    await world.finish(ann, await ann.press(result, KEEP))
    assert await streak(ann) == (1, 0) and await world.sql(ranked) == before


async def test_only_that_hole_played_to_its_end_will_do(world, ann):
    await take_offer(ann)
    await ann.press(await ask(ann), "Give it up")
    await world.finish(ann, await ann.slash("golf daily", date="Monday"))
    assert not await follow_ups(world) and await streak(ann) == AT_RISK
    await world.finish(ann, await take_offer(ann), "worst")
    assert await streak(ann) == (1, 0)


async def test_it_wins_back_cover_and_joins_with_cover_over_two_days(world):
    ann = world.ann
    await play_days(world, ann, 7)
    await world.tick(2 * DAY)
    assert await streak(ann) == (7, 0)
    await world.finish(ann, await ann.press(await ann.slash("golf stats"), "Save my cover"))
    assert await streak(ann) == (7, 1)
    await world.tick(2 * DAY)
    await world.finish(ann, await take_offer(ann))
    assert await streak(ann) == (7, 0)


async def test_an_excused_day_needs_no_making_up_and_two_missed_days_are_too_many(world, ann):
    stats = await ann.slash("golf stats")
    await excuse(world.boss, "yesterday")
    assert await streak(ann) == (1, 0) and "nothing to make up" in (await ann.press(stats, KEEP)).text
    await world.tick(2 * DAY)
    assert await streak(ann) == (0, 0)
    assert "never dealt" in (await ann.slash("golf daily", date="yesterday")).text


async def test_an_outage_does_not_use_up_the_chance(world, ann):
    await world.outage(13 * HOUR)
    assert OFFER in (await ann.slash("golf stats")).text
    await world.finish(ann, await take_offer(ann))
    assert "🔥 2-day streak" in (await world.daily(ann)).text.splitlines()


async def test_a_late_deal_has_its_own_days_terms_and_the_chance_follows_the_new_zone(world):
    await world.daily(world.ann)
    await world.tick(DAY)
    await world.boss.slash("golf-admin setup", timezone="Los Angeles", rules="easy", deal="tough")
    world.clock.set("2026-03-04 23:50-08:00")
    stats = await world.ann.slash("golf stats")
    assert f"<t:{world.clock() + 10 * MINUTE:.0f}:t>" in stats.text
    board = await world.ann.press(stats, KEEP)
    assert await world.sql(f"SELECT grade FROM holes WHERE round_id = {round_id(board)}") == [("gentle",)]
    assert await world.sql(f"SELECT rules FROM rounds WHERE id = {round_id(board)}") == [("standard",)]
    await world.finish(world.ann, board)
    assert await streak(world.ann) == (1, 0)


@pytest.mark.both_databases
async def test_a_kept_day_outlasts_voiding_is_exported_and_is_erased(world, ann):
    await world.boss.slash("golf-admin void", member=ann, result="Monday")
    stats = await ann.slash("golf stats")
    await world.finish(ann, await ann.press(stats, KEEP))
    data = await ann.press(await ann.slash("golf privacy"), "Download my data")
    assert json.loads(data.file)["kept_days"] == {str(world.club.club_id): ["2026-03-03"]}
    for member in (ann, world.boss):
        await erase(member)
    assert "nothing to make up" in (await ann.press(stats, KEEP)).text
    assert await world.sql("SELECT * FROM kept_days") == await world.sql("SELECT * FROM members") == []


async def six_days_a_gap_and_today(world):
    await play_days(world, world.ann, 6)
    await world.tick(2 * DAY)
    await world.daily(world.ann)


async def test_a_streak_at_risk_is_marked_on_the_table_and_sets_no_best(world):
    await six_days_a_gap_and_today(world)
    assert "Ann · Days 7 · Longest 7 · at risk" in (await world.bob.slash("golf leaderboard", view="streaks")).alt
    assert "best 6 · cover 0" in (await stats_part(world.ann, "Dailies")).text
    await world.tick(DAY)
    assert (await world.bob.slash("golf leaderboard", view="streaks")).alt.endswith("Ann · Days 1 · Longest 6")


@pytest.mark.both_databases
async def test_making_up_the_day_that_completes_a_week_makes_a_regular(world):
    await six_days_a_gap_and_today(world)
    await world.finish(world.ann, await take_offer(world.ann))
    [told] = await follow_ups(world)
    assert "stands at 7 days" in told.text and new_on(told) == {"Regular"} and "Regular" in await held(world.ann)


async def test_making_up_a_day_of_a_short_streak_tells_of_no_honour_that_an_excuse_earned(world):
    await six_days_a_gap_and_today(world)
    await excuse(world.boss, "yesterday")
    await world.tick(5 * DAY)
    await world.daily(world.ann)
    await world.tick(2 * DAY)
    await world.finish(world.ann, await take_offer(world.ann))
    assert not new_on((await follow_ups(world))[0]) and "Regular" in await held(world.ann)
