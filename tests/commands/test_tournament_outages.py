"""After an outage that outlasts one of its rounds, a tournament waits for a press. The world starts at noon."""

import pytest

from tests.commands.cups import Cup, ids
from tests.world import DAY, HOUR, MINUTE


@pytest.mark.both_databases
async def test_a_start_that_fell_in_the_night_waits_for_anyone_to_resume_it(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.open(world, ann, starts_in="9h")
    await world.tick(8 * HOUR)
    await world.outage(10 * HOUR)
    await world.ticks(3 * HOUR)
    card = await cup.shown()
    assert "Paused" in card.text and "Start now" not in card.labels and not cup.pinged()
    assert "needs two entrants" in (await bob.press(card, "Resume")).text
    await bob.press(card, "Join")
    for _ in range(2):
        await world.cy.press(card, "Resume")
        await cup.shown()
    assert cup.pinged() == ids(ann, bob)
    await cup.play(ann)
    await cup.play(bob, "worst")
    assert await cup.champions() == [ann.id]


async def test_an_open_round_puts_nobody_out_until_it_is_resumed_and_then_has_its_whole_time(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob)
    await cup.play(ann, "worst")
    await cup.tee_off(bob)
    cup.pinged()
    await world.outage(10 * HOUR)
    await world.ticks(DAY)
    await ann.press(await cup.details(ann), "Resume")
    await cup.shown()
    assert cup.pinged() == [bob.id] and await cup.phase() == "running"
    await world.tick(9 * MINUTE)
    await ann.press_id(cup.card, f"cup-resume:{cup.id}")
    assert await cup.phase() == "running"
    await world.tick(MINUTE)
    assert await cup.champions() == [ann.id]


async def test_a_round_that_is_finished_meanwhile_opens_no_other(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob, format="stroke")
    await world.outage(HOUR)
    for member in (ann, bob):
        await cup.play(member)
    cup.pinged()
    await ann.press_id(cup.card, f"cup-refresh:{cup.id}")
    assert "Paused" in await cup.text() and not cup.pinged()
    await bob.press(await cup.shown(), "Resume")
    assert "Round 2 of 3" in await cup.text() and cup.pinged() == ids(ann, bob)


@pytest.mark.parametrize("started", [False, True])
async def test_where_the_bot_cannot_post_the_reply_to_resume_calls_the_entrants(world, started):
    chat = world.discord.group_dm()
    ann, bob = chat.member("Ann"), chat.member("Bob")
    cup = await (Cup.start if started else Cup.open)(world, ann, bob, host=ann)
    await world.outage(HOUR)
    cup.pinged()
    await bob.press_id(cup.card, f"cup-resume:{cup.id}")
    await world.settle()
    assert cup.pinged() == ids(ann, bob) and "Draw" in (await cup.tee_off(bob)).labels


@pytest.mark.parametrize("started", [False, True])
async def test_it_ends_after_a_week_with_no_press(world, started):
    cup = await (Cup.start if started else Cup.open)(world, world.ann, world.bob)
    for _ in range(6):
        await world.outage(9 * HOUR)
        await world.ticks(15 * HOUR)
    assert "Paused" in await cup.text()
    await world.ticks(4 * DAY)  # an open round also gets the later outages back
    assert ("No champion" if started else "Called off") in await cup.text()


@pytest.mark.parametrize("terms", [{"starts_in": "1d"}, {"round_time": "1d"}])
async def test_it_is_not_held_if_it_was_not_due_or_its_rounds_outlast_the_outage(world, terms):
    cup = await Cup.open(world, world.ann, world.bob, **terms)
    await world.outage(9 * HOUR)
    await world.ticks(15 * HOUR)
    assert "Tee off" in (await cup.shown()).labels
