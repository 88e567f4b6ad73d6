"""Cloudflare's ban page, wherever it is met."""

import asyncio

import pytest

from bot.config import SetupError
from bot.discord_ui.transport import bans
from bot.discord_ui.transport.gateway import check_token
from tests.wire.hosted import aimed, eventually, hosted

SAT_OUT = "no connection to Discord, because this address is banned. Trying again in 3"


@pytest.mark.parametrize("at", ["/users/@me", "/commands", "/gateway/bot", "/"])
async def test_a_ban_at_the_start_is_met_once_and_waited_for(discord, sqlite_url, caplog, at):
    discord.cloudflare.ban(3900, at=at)
    async with hosted(discord, sqlite_url):
        await eventually(lambda: "Trying again" in caplog.text)
    assert caplog.text.count("banned this machine's address from Discord for 3900 s") == 1 and SAT_OUT in caplog.text
    assert len(discord.cloudflare.turned_away) == 1 and "<title>" not in caplog.text


async def test_a_ban_met_on_reconnecting_is_waited_for(discord, sqlite_url, caplog):
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        discord.cloudflare.ban(3900)
        await discord.gateway.drop()
        await eventually(lambda: SAT_OUT in caplog.text)
    assert discord.cloudflare.turned_away == ["/"]


async def test_a_ban_met_in_play_takes_the_bot_offline_until_it_ends(discord, sqlite_url, monkeypatch):
    monkeypatch.setattr(bans, "SHORT_BAN_SECONDS", 0)
    ann = discord.server().member("Ann")
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        discord.cloudflare.ban(3, at="/callback")  # outlasts the bot's usual pause
        await ann.send(2, ann.command("golf help", {}))
        await eventually(lambda: len(discord.gateway.logins) == 2 and gateway.connected)
        assert "35 cards left" in (await ann.slash("golf hole")).text and len(discord.cloudflare.turned_away) == 1


async def test_a_reply_waits_for_a_brief_ban_to_end(world):
    world.discord.cloudflare.ban(1, at="/callback")
    assert "35 cards left" in (await world.ann.slash("golf hole")).text
    assert len(world.discord.cloudflare.turned_away) == 1


async def test_no_move_is_made_that_a_ban_would_hide(world):
    board = await world.ann.slash("golf hole")
    world.discord.cloudflare.ban(3900, at="/callback")
    await world.ann.send(2, world.ann.command("golf help", {}))
    await eventually(lambda: world.app.responder.admission.ban.seconds_left)
    press = asyncio.create_task(world.ann.press(board, "Draw"))
    labels = {"kind": "component", "outcome": "undelivered"}
    await eventually(lambda: world.app.metrics.registry.get_sample_value("golf_interactions_total", labels))
    press.cancel()
    assert (await world.hole(board)).log == "" and len(world.discord.cloudflare.turned_away) == 1


async def test_a_ban_of_a_fraction_of_a_second_lasts_only_that_long(world):
    world.discord.cloudflare.ban(0.4, at="/callback")
    pending = await world.ann.send(2, world.ann.command("golf help", {}))
    await eventually(lambda: world.discord.cloudflare.turned_away)
    await world.settle()
    assert pending.answer.done() and not world.app.responder.admission.ban.seconds_left


@pytest.mark.parametrize("via", [True, False])
async def test_an_ordinary_rate_limit_is_no_ban(world, caplog, via):
    world.discord.cloudflare.adds_via = via
    world.discord.next_faults.append("429")
    assert "35 cards left" in (await world.ann.slash("golf hole")).text and "banned" not in caplog.text


async def test_the_token_check_names_a_ban(discord):
    discord.cloudflare.ban(3900, at="/users/@me")
    with pytest.raises(SetupError, match=r"banned .* for 3900 s"):
        await check_token(aimed(discord))
