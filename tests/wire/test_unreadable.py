"""Events in a shape that discord.py does not expect."""

import asyncio

import pytest

from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.standin import payloads
from tests.standin.gateway import Session
from tests.wire.hosted import eventually, hosted

SORRY = "I could not read that"


def spoil_next(monkeypatch, name, change):
    send = Session.dispatch

    async def dispatch(session, event, data):
        if event == name:
            monkeypatch.setattr(Session, "dispatch", send)
            change(data)
        await send(session, event, data)

    monkeypatch.setattr(Session, "dispatch", dispatch)


async def test_no_event_ends_the_connection(world, errors):
    names = world.client._connection.parsers.keys() - {"READY", "RESUMED"}  # the socket reads these two itself
    for name in names:
        for event in (None, {}, {"id": "x", "guild_id": "x"}):
            await world.discord.gateway.dispatch(0, name, event)
    assert "35 cards left" in (await world.ann.slash("golf hole")).text and world.discord.gateway.connections == 1
    assert any("unreadable CHANNEL_CREATE" in error for error in errors)
    assert all("Skipped an unreadable" in error for error in errors)
    errors.clear()


SPOILT = {
    "a missing field": lambda event: event.pop("attachment_size_limit"),
    "no member": lambda event: event.pop("member"),
    "half a member": lambda event: event["member"].pop("roles"),
    "a new kind": lambda event: event.update(type=99),
    "no data": lambda event: event.pop("data"),
}


@pytest.mark.parametrize("change", SPOILT.values(), ids=SPOILT)
async def test_an_unreadable_command_or_press_is_answered_and_changes_nothing(world, errors, monkeypatch, change):
    board = await world.ann.slash("golf hole")
    for ask in (world.ann.press(board, "Draw"), world.ann.slash("golf daily")):
        spoil_next(monkeypatch, "INTERACTION_CREATE", change)
        answer = await ask
        assert answer.private and SORRY in answer.text
    assert (await world.hole(board)).log == "" and await world.sql("SELECT count(*) FROM rounds") == [(1,)]
    assert any("unreadable INTERACTION_CREATE" in error for error in errors) and "token-" not in "".join(errors)
    errors.clear()


async def test_unreadable_options_are_answered_and_so_is_autocomplete(world, errors, monkeypatch):
    command = world.boss.command("golf-admin setup", {"channel": world.club})
    command["resolved"]["channels"][str(world.club.channel_id)].pop("type")
    assert SORRY in (await world.boss.ask(2, command)).text
    spoil_next(monkeypatch, "INTERACTION_CREATE", SPOILT["a missing field"])
    assert await world.ann.suggestions("golf race", "duration", "") == []
    assert ["unreadable INTERACTION_CREATE" in errors.pop() for _ in range(2)] == [True, True]


async def test_a_server_that_cannot_be_read_still_counts_as_joined(world, errors):
    joined = asyncio.create_task(world.client.wait_for("guild_join", timeout=WAIT_TIMEOUT_SECONDS))
    await asyncio.sleep(0)
    server = world.discord.server()
    event = payloads.guild(server) | {"roles": [{}]}
    del event["unavailable"]  # as for a server that has just added the bot
    await world.discord.gateway.dispatch(server.guild_id, "GUILD_CREATE", event)
    assert (await joined).id == server.guild_id and "unreadable GUILD_CREATE" in errors.pop()


async def test_an_unreadable_ready_leads_to_a_new_login(discord, sqlite_url, monkeypatch, caplog):
    spoil_next(monkeypatch, "READY", lambda event: event.pop("user"))
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
    assert len(discord.gateway.logins) == 2 and "failed unexpectedly" in caplog.text
