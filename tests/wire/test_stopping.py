"""Stopping the bot at an awkward moment."""

import asyncio

import pytest

from bot.discord_ui.transport.registration import Registration
from bot.discord_ui.transport.responder import Responder
from bot.storage.pool import acquired
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.wire.hosted import eventually, hosted


async def test_a_stop_is_not_lost_just_as_the_commands_are_registered(discord, sqlite_url, monkeypatch):
    """The bot's main task is cancelled only once, and on Python 3.11 `asyncio.wait_for` can swallow that."""
    main_tasks, loop = [], asyncio.get_running_loop()

    async def start(registration, start=Registration.start, **options):
        main_tasks.append(asyncio.current_task())
        await start(registration, **options)

    async def succeed_and_stop(_registration, _write):
        loop.call_soon(main_tasks[0].cancel)
        return True

    monkeypatch.setattr(Registration, "start", start)
    monkeypatch.setattr(Registration, "_attempt", succeed_and_stop)
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected or (main_tasks and main_tasks[0].done()))
        assert main_tasks[0].cancelled()


async def test_a_stop_is_not_lost_just_as_a_connection_comes_free():
    connections = asyncio.Semaphore(0)

    async def query():
        async with acquired(connections, WAIT_TIMEOUT_SECONDS):
            pass

    waiting = asyncio.create_task(query())
    await asyncio.sleep(0.01)
    connections.release()
    waiting.cancel()
    await asyncio.wait([waiting])
    assert waiting.cancelled() and not connections.locked()


async def test_a_stop_in_busy_play_answers_what_has_arrived_and_takes_no_more(discord, sqlite_url, errors, monkeypatch):
    club, taken, answered = discord.server(), [], []

    async def respond(responder, interaction, *rest, respond=Responder._respond, **options):
        taken.append(interaction.id)
        await respond(responder, interaction, *rest, **options)
        answered.append(interaction.id)

    async def keep_asking():
        while True:
            member = club.member("Ann")
            await member.send(2, member.command("golf help", {}))
            await asyncio.sleep(0.05)

    monkeypatch.setattr(Responder, "_respond", respond)
    discord.line.acknowledges_after = 0.2
    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        asking = asyncio.create_task(keep_asking())
        await eventually(lambda: answered)
    asking.cancel()
    assert sorted(answered) == sorted(taken)


@pytest.mark.parametrize("by_press", [False, True])
async def test_work_that_outlasts_the_connection_is_not_logged_as_a_fault(
    discord, sqlite_url, errors, monkeypatch, by_press
):
    ann, handlers, closed = discord.server().member("Ann"), [], asyncio.Event()

    async def wait_until_closed(_responder, _task):
        handlers.append(asyncio.current_task())
        await closed.wait()

    async with hosted(discord, sqlite_url) as gateway:
        await eventually(lambda: gateway.connected)
        board = await ann.slash("golf hole")
        monkeypatch.setattr(Responder, "_catch_up", wait_until_closed)
        asking = asyncio.create_task(ann.press(board, "Draw") if by_press else ann.slash("golf help"))
        await eventually(lambda: handlers)
        await gateway.client.close()
        closed.set()
        await asyncio.wait(handlers)
    asking.cancel()
    assert not errors
