"""Which message the bot keeps up to date, and when it stops."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.services import job_runner, live_cards
from bot.storage.pool import Pool
from tests.commands.standings import lanes
from tests.commands.test_races import last_call, run, shown_now
from tests.world import MINUTE


async def test_a_press_on_the_live_card_does_not_retire_it(world):
    card = await world.ann.slash("golf race")
    await world.settle()
    await world.bob.press_id(card, "refresh:1")
    assert (await shown_now(world, card)).text == card.text


async def test_a_live_card_that_is_gone_is_not_tried_again(world):
    card = await world.ann.slash("golf race")
    await world.ann.press(card, "Tee off")
    del world.discord.messages[card.id]
    await world.tick(2)
    await world.bob.press(card, "Tee off")
    await world.settle()
    calls = world.discord.calls.total()
    await world.tick(MINUTE)
    assert world.discord.calls.total() == calls


async def test_a_live_card_catches_up_with_what_happened_on_its_way(world, monkeypatch):
    adopt, arrived = live_cards.adopt, []

    async def held_up(*details):
        arrived.append(details)

    monkeypatch.setattr(live_cards, "adopt", held_up)
    card = await world.ann.slash("golf race")
    await world.bob.press(card, "Tee off")
    await world.settle()
    await adopt(*arrived[0])
    assert "Bob" in (await shown_now(world, card)).alt


async def card_with_a_picture(world):
    """A race's card, with results on it. A last call changes the card's text and not its picture."""
    card = await world.ann.slash("golf race")
    await run(world, world.ann, card)
    await run(world, world.bob, card, "worst")
    card = await shown_now(world, card)
    assert card.files
    return card


async def test_an_edit_uploads_a_cards_picture_only_if_that_has_changed(world):
    card = await card_with_a_picture(world)
    await world.restart()
    await last_call(world.ann, card)
    races = await world.cy.slash("golf races")
    uploads = world.discord.uploads
    edited = await shown_now(world, card)
    assert "last call" in edited.text and edited.files == card.files and world.discord.uploads == uploads

    await world.cy.press(await world.cy.press(races, "Open"), "Tee off")
    uploads = world.discord.uploads
    assert (await shown_now(world, card)).file != card.file and world.discord.uploads == uploads + 1


async def test_a_picture_that_has_left_its_card_is_uploaded_again(world):
    card = await card_with_a_picture(world)
    world.discord.messages[card.id] = replace(card, files={})
    await last_call(world.ann, card)
    edited = await shown_now(world, card)
    assert "last call" in edited.text and edited.files == card.files


@pytest.mark.parametrize("fault", [(400, 50035, "Invalid Form Body"), (413, 40005, "Request entity too large")])
async def test_a_card_whose_picture_is_refused_goes_on_without_it(world, fault):
    card = await card_with_a_picture(world)
    board = await world.cy.press(card, "Tee off")
    world.discord.upload_fault = fault
    edited = await shown_now(world, card)
    assert "Cy · playing" in edited.text and not edited.files

    world.discord.upload_fault = None
    await world.finish(world.cy, board)
    assert (await shown_now(world, card)).files


def slow_down_jobs(world, monkeypatch, except_for):
    """Make every query of a job slow, apart from those of one topic's job."""
    running = world.app.job_runner._running

    @asynccontextmanager
    async def connection(pool, connection=Pool.connection):
        if any(task is asyncio.current_task() for topic, task in running.items() if topic != except_for):
            await asyncio.sleep(0.01)
        async with connection(pool) as conn:
            yield conn

    monkeypatch.setattr(Pool, "connection", connection)


@pytest.mark.both_databases
async def test_the_cards_of_one_channel_take_turns_though_a_busy_ones_queries_are_quickest(world, monkeypatch):
    elsewhere = world.club.another_channel()
    busy, *quiet = [await world.ann.slash("golf race") for _ in range(4)]
    await world.settle()
    busy_topic, _digest = await live_cards.of_message(world.ctx, busy.id)
    slow_down_jobs(world, monkeypatch, except_for=busy_topic)
    apart = await world.ann.visiting(elsewhere).slash("golf race")
    for card in (busy, *quiet, apart):
        await world.bob.press(card, "Tee off")
    for second in range(8):
        await world.club.member(f"P{second}").press(busy, "Tee off")
        await world.tick(1)
        assert second < 1 or "Bob" in world.discord.latest(apart).alt
    assert all("Bob" in world.discord.latest(card).alt for card in (busy, *quiet))
    times = [at for channel_id, at in world.discord.edits if channel_id == world.club.channel_id]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 2


async def test_cards_that_wait_for_their_channel_do_not_hold_up_another_channels(world, monkeypatch):
    monkeypatch.setattr(job_runner, "MAX_STARTED_PER_TICK", 2)
    cards = [await world.club.member(f"Host{number}").slash("golf race") for number in range(8)]
    apart = await world.ann.visiting(world.club.another_channel()).slash("golf race")
    await world.tick(2)
    for card in (*cards, apart):
        await world.bob.press(card, "Tee off")
        world.clock.now += 0.2
    for _ in range(5):
        await world.tick(1)
    assert "Bob" in world.discord.latest(apart).alt


async def test_a_name_that_a_word_filter_blocks_stops_nobody_from_racing(world):
    server = world.discord.server(installed=False)
    server.blocked_words = ["Rude"]
    ann, bob, rude = server.member("Ann"), server.member("Bob"), server.member("Rude")
    card = await ann.slash("golf race")
    for member in (rude, bob, ann):
        board = await member.press(card, "Tee off")
        assert board.private and "Draw" in board.labels
        await world.finish(member, board, "best" if member is rude else "worst")
    standings = await bob.press(card, "Refresh")
    assert standings.private and {name for _, name, _ in lanes(standings)} == {"Ann", "Bob", "Rude"}
    assert "word filter" in standings.text and "Rude" not in world.discord.latest(card).text
    await last_call(ann, card)
    await world.tick(3 * MINUTE)
    standings = await bob.press(card, "Refresh")
    assert "win" in standings.text and "Rematch" in standings.labels
    assert not any("would not show that screen" in shown.text for shown in world.discord.history)


async def test_a_race_whose_hosts_name_is_blocked_can_still_be_entered_from_the_list(world):
    server = world.discord.server(installed=False)
    server.blocked_words = ["Rude"]
    ann, rude = server.member("Ann"), server.member("Rude")
    card = await rude.slash("golf race", opponent=ann)
    assert card.private and "word filter" in card.text and not world.discord.pings
    assert "Draw" in (await ann.press(await ann.press(await ann.slash("golf races"), "Open"), "Tee off")).labels


async def test_a_card_that_changes_again_while_it_waits_keeps_its_turn(world):
    first, second = [await world.ann.slash("golf race") for _ in range(2)]
    await world.tick(3)
    for card in (first, second):
        await world.bob.press(card, "Tee off")
    await world.tick()
    [edited] = [card for card in (first, second) if "Bob" in world.discord.latest(card).alt]
    waiting = second if edited is first else first
    await world.cy.press(edited, "Tee off")
    world.clock.advance(2.5)
    await world.cy.press(waiting, "Tee off")
    await world.tick()
    assert "Cy" in world.discord.latest(waiting).alt
