"""Registering the commands, whatever Discord makes of it."""

import asyncio

import pytest

from bot.config import SetupError
from bot.discord_ui.transport import registration
from bot.discord_ui.transport.gateway import check_token
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.wire.hosted import aimed, eventually, hosted


@pytest.fixture(autouse=True)
def quick_to_retry(monkeypatch):
    monkeypatch.setattr(registration, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(registration, "FIRST_ATTEMPT_TIMEOUT_SECONDS", WAIT_TIMEOUT_SECONDS)


def ids(discord):
    return {command["name"]: int(command["id"]) for command in discord.commands if command["type"] == 1}


@pytest.mark.parametrize("user_installs", [True, False])
async def test_the_entry_point_of_an_activity_is_kept_as_it_was(discord, sqlite_url, user_installs):
    entry_point, discord.user_installs = discord.switch_activities_on(), user_installs
    entry_point["default_member_permissions"] = "32"
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        assert entry_point in discord.commands
        assert gateway.client.command_ids == ids(discord) and set(ids(discord)) == {"golf", "golf-admin"}
        assert "35 cards left" in (await discord.server().member("Ann").slash("golf hole")).text


@pytest.mark.parametrize(
    ("method", "refusal"),
    [
        ("PUT", (400, 30034, "Maximum number of daily application command creates has been reached")),
        ("PUT", (403, 50001, "Missing Access")),
        ("GET", (503, 0, "Service Unavailable")),
        ("GET", (200, 0, "Not a list of commands")),
    ],
)
async def test_a_failure_to_register_is_logged_and_tried_again_while_connected(
    discord, sqlite_url, caplog, method, refusal
):
    discord.command_faults[method].extend([refusal] * 1000)
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        assert "Could not register the commands" in caplog.text and "User Install" not in caplog.text
        assert gateway.client.command_ids == {}
        discord.command_faults[method].clear()
        await eventually(lambda: gateway.client.command_ids)
        assert gateway.client.command_ids == ids(discord) and len(discord.gateway.logins) == 1


async def test_one_refusal_does_not_take_the_commands_from_user_installs(world):
    before = ids(world.discord)
    world.discord.command_faults["PUT"].append((400, 50035, "Invalid Form Body"))
    await world.restart()
    assert world.client.command_ids == before
    assert "35 cards left" in (await world.discord.group_dm().member("Ann").slash("golf hole")).text


async def test_connecting_does_not_wait_long_for_registering(discord, sqlite_url, monkeypatch, caplog):
    monkeypatch.setattr(registration, "FIRST_ATTEMPT_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(registration, "registered", lambda _client: asyncio.Event().wait())
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
    assert "slow to take the commands" in caplog.text


async def test_a_process_without_shard_0_learns_the_ids_even_if_it_starts_first(discord, sqlite_url):
    async with hosted(discord, sqlite_url, shard_count=2, shard_ids=(1,)) as second:
        await eventually(lambda: second.connected)
        assert not discord.commands
        async with hosted(discord, sqlite_url, shard_count=2, shard_ids=(0,)) as first:
            await eventually(lambda: first.connected and second.client.command_ids)
            assert first.client.command_ids == second.client.command_ids == ids(discord)


async def test_the_token_check_says_what_is_amiss_with_the_commands_and_changes_none(discord, sqlite_url):
    entry_point = discord.switch_activities_on()
    assert "no commands yet" in await check_token(aimed(discord)) and discord.commands == [entry_point]
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        assert await check_token(aimed(discord)) == str(gateway.client.user)

    discord.user_installs = False
    assert "Tick User Install" in await check_token(aimed(discord))
    discord.command_faults["GET"].append((403, 50001, "Missing Access"))
    with pytest.raises(SetupError, match=r"403 \(code 50001\)"):
        await check_token(aimed(discord))
