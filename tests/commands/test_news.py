"""The news on the day's card. The world starts on Monday 2 March, at 12:00 UTC."""

import re
from collections import Counter
from random import Random

import pytest

from bot.engine.computer import Level, computer_line
from tests.commands.test_daily_post import announce
from tests.commands.test_matches import days, to_second_monday
from tests.commands.test_privacy import erase
from tests.sizes import sample_size
from tests.world import DAY


@pytest.fixture(autouse=True)
async def announcing(world):
    await announce(world)


async def card(world):
    await world.ticks(5)
    await world.ticks(5)
    return [post for post in world.discord.posts(world.club) if post.tagged("card-play")][-1]


async def news(world):
    return (await card(world)).text.partition(":t>\n")[2]


@pytest.mark.both_databases
async def test_a_first_clear_is_told_once_and_a_best_daily_only_when_it_is_one(world):
    told = []
    for style in ("worst", "worst", "worst", "best", "worst", "best"):
        await days(world, {world.ann: style})
        told.append(await news(world))
    nets = [net for (net,) in await world.sql("SELECT net FROM rounds ORDER BY day")]
    first = next(day for day, net in enumerate(nets) if net <= 0)
    assert [day for day, text in enumerate(told) if "**Ann** cleared a daily for the first time" in text] == [first]
    bests = [day for day in range(3, len(nets)) if nets[day] < min(nets[:day])]
    assert bests and [day for day, text in enumerate(told) if "**Ann**'s best yet" in text] == bests


async def test_a_new_leader_of_the_month_is_told_on_the_day_after(world):
    await days(world, {world.ann: "worst"}, {world.bob: "par"})
    assert "**Bob** took the month's lead yesterday" in await news(world)
    await days(world, {world.bob: "par"})
    assert "month's lead" not in await news(world)


@pytest.mark.both_databases
async def test_a_week_has_its_comeback_its_last_day_and_its_result(world):
    ann, bob = world.ann, world.bob
    await to_second_monday(world)
    await days(world, {ann: "worst"}, {ann: "worst"}, {bob: "worst"})
    assert "came back" not in await news(world)
    await days(world, {bob: "worst"})
    assert "**Bob** came back from 2 down against **Ann**." in await news(world)
    await days(world, {}, {})
    assert "**Ann** against **Bob** goes to the last day." in await news(world)
    await days(world, {bob: "worst"})
    assert (await news(world)).startswith("Last week: **Bob** beat **Ann**") and not world.discord.pings
    assert "Bob beat Ann" in (await world.cy.press(await card(world), "Last week")).alt
    await world.boss.slash("golf-admin void", member=bob, result="yesterday")
    assert "Last week: **Ann** and **Bob** tied" in await news(world)
    await world.boss.slash("golf-admin setup", matches=False)
    assert "Last week" not in await news(world)


async def test_someone_who_has_not_been_named_comes_before_a_better_result(world):
    for _day in range(3):
        await days(world, {world.ann: "best"})
        assert "**Ann**" in await news(world)
    await days(world, {world.ann: "best", world.bob: "par"})
    assert "**Bob**" in (await news(world)).splitlines()[0]


async def test_a_comeback_is_counted_from_the_last_time_that_the_match_was_level(world):
    ann, bob = {world.ann: "worst"}, {world.bob: "worst"}
    await to_second_monday(world)
    await days(world, ann, ann, bob, bob, ann, bob)
    assert "came back" not in await news(world) and "goes to the last day" in await news(world)


async def test_the_match_of_a_member_who_has_opted_out_is_not_news(world):
    await to_second_monday(world)
    await world.bob.press(await world.bob.slash("golf match"), "Opt out")
    await days(world, {world.ann: "worst"}, *[{}] * 6)
    assert "Bob" not in await news(world) and "Last week" not in (await card(world)).labels


@pytest.mark.parametrize("how", ["void", "exclude", "erase"])
async def test_news_of_a_voided_excluded_or_erased_member_is_taken_back(world, how):
    await days(world, {world.ann: "best", world.bob: "worst"})
    assert "**Ann**" in await news(world)
    if how == "erase":
        await erase(world.ann)
    else:
        await world.boss.slash(
            f"golf-admin {how}", member=world.ann, **({"result": "yesterday"} if how == "void" else {})
        )
    assert "Ann" not in await news(world) and "Yesterday: **Bob** won." in await news(world)


@pytest.mark.parametrize("seed", range(sample_size(1, 10)))
@pytest.mark.slow
async def test_in_a_month_of_eight_regulars_each_is_named_at_least_three_times(world, seed):
    rng, named = Random(seed), Counter()
    levels = [None, Level.PAR, Level.CASUAL, Level.CASUAL, Level.BEGINNER, Level.BEGINNER, *[Level.CARELESS] * 2]
    club = [(world.club.member(f"P{at}"), level, rng.uniform(0.6, 0.95)) for at, level in enumerate(levels)]
    for _day in range(29):
        for member, level, _keenness in (each for each in club if rng.random() < each[2]):
            board = await member.slash("golf daily")
            position = (await world.hole(board)).position
            line = computer_line(position.deal, position.rules, level) if level else await world.line(board, "best")
            await member.tap(await member.type(board, " ".join(line)), "next")
        await world.ticks(DAY)
        text = await news(world)
        assert len(text.splitlines()) <= 2
        named.update(set(re.findall(r"\*\*(P\d)\*\*", text)))
    assert len(named) == 8 and min(named.values()) >= 3
