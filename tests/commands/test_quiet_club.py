"""The daily post pauses in a club where nobody plays."""

import pytest

from tests.world import DAY


async def days_pass(world, days):
    for _ in range(days):
        await world.ticks(DAY)


def posts(world):
    """A letter for each of the club's posts: c for a card, and P for the notice of a pause."""
    found = world.discord.posts(world.club)
    return "".join(
        "P" * ("pausing the daily card" in post.text) + "c" * bool(post.tagged("card-play")) for post in found
    )


@pytest.fixture
async def posting(world):
    await world.boss.slash("golf-admin setup", channel=world.club, role=world.club.role())
    await world.tick()
    return world


@pytest.mark.both_databases
async def test_the_card_pauses_after_fourteen_days_says_so_once_and_the_next_daily_brings_it_back(posting):
    world = posting
    await days_pass(world, 16)
    await world.restart()
    await world.boss.slash("golf-admin setup", time="9:00")
    await world.finish(world.ann, await world.ann.slash("golf hole"))
    await days_pass(world, 2)
    assert posts(world) == "c" * 14 + "P" and len(world.discord.pings) == 14
    for command in ("golf-admin status", "golf-admin setup"):
        assert "Paused" in (await world.boss.slash(command)).text
    await world.finish(world.bob, await world.bob.press(world.discord.posts(world.club)[-1], "Play"))
    await world.ticks(2)
    assert "**Bob** leads" in world.discord.posts(world.club)[-1].text and len(world.discord.pings) == 14
    await days_pass(world, 16)
    assert posts(world) == "c" * 14 + "P" + "c" * 15 + "P"


async def test_any_play_puts_the_pause_off_and_the_bots_downtime_does_not_count(posting):
    world = posting
    await days_pass(world, 10)
    world.clock.advance(60)
    await world.ann.move(await world.ann.slash("golf hole"), "d")
    await world.outage(20 * DAY)
    await days_pass(world, 13)
    assert "P" not in posts(world)
    await days_pass(world, 1)
    assert posts(world).endswith("cP")


async def test_saving_the_channel_gives_a_paused_card_another_fourteen_days(posting):
    world = posting
    await days_pass(world, 15)
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.tick()
    await days_pass(world, 15)
    assert posts(world) == ("c" * 14 + "P") * 2
