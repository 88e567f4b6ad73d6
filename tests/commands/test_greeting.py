"""The greeting that a server gets when it adds the bot."""

import pytest

from tests.standin.members import SEND, VIEW
from tests.world import DAY, MINUTE


async def added(world, **settings):
    server = world.discord.server(installed=False)
    vars(server).update(settings)
    await server.add_bot()
    await heard(world, server)
    return server


async def heard(world, server):
    """Wait until the bot has had the server's events, which come in order with its interactions, and has acted."""
    await server.member("Early").slash("golf help")
    await world.tick()


@pytest.mark.both_databases
async def test_a_new_server_is_greeted_once_and_plays_from_the_greeting(world):
    server = await added(world)
    await server.add_bot()
    await heard(world, server)
    await world.restart()
    await world.outage(DAY)
    [greeting] = world.discord.posts(server)
    assert greeting.files and greeting.labels == ["Play", "Post the daily here"] and not world.discord.pings
    ann, boss = server.member("Ann"), server.member("Boss", admin=True)
    assert "Daily" in (await ann.press(greeting, "Play")).text
    assert "for managers" in (await ann.press(greeting, "Post the daily here")).text
    for _ in range(2):
        set_up = await boss.press(greeting, "Post the daily here")
        await world.ticks(2)
    assert set_up.private and {"Time zone", "Club night"} <= set(set_up.labels)
    assert [post.labels[1] for post in world.discord.posts(server)] == ["Post the daily here", "Tables"]


async def test_no_server_is_greeted_at_a_start_even_one_that_the_database_has_not_met(world):
    server = world.discord.server()
    server.roles.bots_own["permissions"] = str(server.bot_may)
    await world.restart()
    await world.tick(MINUTE)
    assert not world.discord.messages


@pytest.mark.parametrize("settings", [{"has_system_channel": False}, {"bot_may": VIEW}])
async def test_nothing_is_tried_where_the_bot_may_not_greet(world, settings):
    await added(world, **settings)
    assert not world.discord.calls["POST", "/channels/{channel_id}/messages"]


async def test_where_the_bot_may_not_upload_the_greeting_has_no_picture(world):
    [greeting] = world.discord.posts(await added(world, bot_may=VIEW | SEND))
    assert not greeting.files and "Play" in greeting.labels


async def test_a_refused_greeting_troubles_no_manager_and_does_not_come_later(world):
    server = await added(world, blocked_words=["Solitaire"])
    server.blocked_words, boss = (), server.member("Boss", admin=True)
    await boss.slash("golf-admin setup", channel=server)
    await world.ticks(MINUTE)
    assert len(world.discord.posts(server)) == 1 and not any("could not post" in m.text for m in world.discord.history)


async def test_a_server_that_adds_the_bot_again_is_greeted_again_and_one_that_has_left_is_not(world):
    server = await added(world)
    for change in (server.remove_bot, server.add_bot):
        await change()
        await server.member("Early").slash("golf help")
        await world.settle()
    await server.remove_bot()
    await heard(world, server)
    assert len(world.discord.posts(server)) == 1
    await server.add_bot()
    await heard(world, server)
    assert len(world.discord.posts(server)) == 2
