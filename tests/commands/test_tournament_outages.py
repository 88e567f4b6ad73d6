"""A long outage puts nobody out of a tournament. The world starts at noon."""

import pytest

from tests.commands.cups import Cup, ids
from tests.world import DAY, HOUR, MINUTE


@pytest.mark.both_databases
async def test_a_start_that_fell_in_the_night_waits_for_a_press_and_an_early_riser_gains_nothing(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.open(world, ann, starts_in="9h")
    await world.tick(8 * HOUR)
    await world.outage(10 * HOUR)
    await world.ticks(HOUR)
    card = await cup.shown()
    assert "due while I was offline" in card.text and not cup.pinged()
    assert "1 hole in 1 day" in (await cup.details(bob)).text
    assert "needs two entrants" in (await bob.press(card, "Start now")).text
    await bob.press(card, "Join")
    for _ in range(2):
        await ann.press(card, "Start now")
        await cup.shown()
    assert cup.pinged() == ids(ann, bob)
    await cup.play(ann, "worst")
    await world.ticks(14 * HOUR)
    await cup.play(bob)
    assert await cup.champions() == [bob.id]


async def test_an_open_round_is_announced_again_and_it_and_the_next_last_a_day(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob, format="stroke", rounds=2)
    await cup.play(ann, "worst")
    await cup.tee_off(bob)
    cup.pinged()
    await world.outage(10 * HOUR)
    await world.ticks(23 * HOUR)
    assert cup.pinged() == [bob.id]
    await cup.play(bob)
    await cup.shown()
    await cup.play(ann, "worst")
    await world.ticks(DAY - 2 * MINUTE)
    assert await cup.phase() == "running"
    await world.ticks(2 * MINUTE)
    assert await cup.phase() == "finished"


async def test_where_the_bot_cannot_post_the_reply_to_the_press_calls_the_entrants(world):
    chat = world.discord.group_dm()
    ann, bob = chat.member("Ann"), chat.member("Bob")
    cup = await Cup.open(world, ann, bob, host=ann)
    await world.outage(2 * HOUR)
    assert "Start now" in (await cup.details(bob)).labels
    await bob.press(await cup.details(bob), "Start now")
    await world.settle()
    assert cup.pinged() == ids(ann, bob) and "Draw" in (await cup.tee_off(bob)).labels


async def test_it_is_called_off_a_week_after_the_first_outage(world):
    cup = await Cup.open(world, world.ann, world.bob)
    for _ in range(6):
        await world.outage(9 * HOUR)
        await world.ticks(15 * HOUR)
    assert "Join" in (await cup.shown()).labels
    await world.ticks(2 * DAY)
    assert "nobody started it" in await cup.text()


async def test_a_start_that_falls_just_after_the_bot_is_back_waits_too_and_never_lapses_while_it_is_off(world):
    cup = await Cup.open(world, world.ann, world.bob, starts_in="10h 5m")
    for away in (10 * HOUR, 8 * DAY):
        await world.outage(away)
        await world.ticks(HOUR)
        assert "Anyone can press" in await cup.text()


async def test_a_round_of_several_days_is_not_shortened(world):
    cup = await Cup.start(world, world.ann, world.bob, round_time="2d")
    await world.outage(3 * DAY)
    await world.ticks(2 * DAY - HOUR)
    assert await cup.phase() == "running"


@pytest.mark.parametrize(
    ("terms", "away", "then"),
    [
        ({"starts_in": "1d"}, 9 * HOUR, 15 * HOUR),
        ({"round_time": "10h"}, 9 * HOUR, HOUR),
        ({}, 59 * MINUTE, 10 * MINUTE),
    ],
)
async def test_it_starts_as_planned_if_it_was_not_due_or_the_outage_was_short(world, terms, away, then):
    cup = await Cup.open(world, world.ann, world.bob, **terms)
    await world.outage(away)
    await world.ticks(then)
    card = await cup.shown()
    assert "Tee off" in card.labels and "1 day" not in (await cup.details(world.ann)).text
