"""Interactions that Discord replays, with their old timestamps, when a dropped connection is resumed."""


async def replay_after_a_drop(world, seconds):
    """A member asks one second into a drop. The bot hears of it at the end, before Discord has told it the time."""
    asked_at, world.discord.tells_time = world.clock() + 1, False
    await world.client.on_shard_disconnect(0)
    await world.tick(seconds)
    world.discord.clock = lambda: asked_at
    await world.ann.slash("golf help")
    world.discord.clock, world.discord.tells_time = world.clock, True
    await world.client.on_shard_resumed(0)


async def test_a_replayed_interaction_does_not_set_the_clock_back(world, caplog):
    await replay_after_a_drop(world, 90)
    await world.ann.slash("golf race", duration="5m")
    assert await world.sql("SELECT opened_at FROM contests") == [(world.clock(),)] and "NTP" not in caplog.text


async def test_a_clock_that_was_set_forward_by_a_replayed_interaction_is_soon_checked(world):
    world.clock.slept = 90  # the machine was suspended, so only Discord can tell how long the drop was
    await replay_after_a_drop(world, 90)
    await world.tick(5)
    await world.ann.slash("golf race", duration="5m")
    assert await world.sql("SELECT opened_at FROM contests") == [(world.clock(),)]
