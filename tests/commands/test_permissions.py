"""Places where the bot cannot see, edit, post or upload."""

import asyncio

import pytest

from tests.commands.standings import lanes, told
from tests.commands.test_races import run, shown_now
from tests.standin.members import ATTACH, SEND, VIEW
from tests.world import DAY


def unseen_channel(world):
    return world.club.another_channel(bot_may=SEND | ATTACH)


def commands_only(world):
    server = world.discord.server(installed=False)
    server.commands_only = True
    return server


def friends_install(world):
    server = world.discord.server(installed=False)
    server.installer = world.ann.id
    return server


@pytest.mark.parametrize("place", [unseen_channel, commands_only, friends_install])
async def test_a_card_that_cannot_be_edited_says_so_and_catches_up_at_any_press(world, place):
    venue = place(world)
    ann, bob = world.ann.visiting(venue), world.bob.visiting(venue)
    card = await ann.slash("golf race")
    assert "Press Refresh" in card.text and "Press Refresh" in (await bob.press(card, "Refresh")).text

    board = await bob.press(card, "Tee off")
    assert board.private and board.files and "Bob · playing" in world.discord.latest(card).alt
    await world.finish(bob, board)
    refusal = await bob.press_id(card, "race-close-ask:1")
    assert refusal.private and lanes(world.discord.latest(card))[0][:2] == ("1", "Bob")
    await world.tick(DAY)
    assert "is over" in (await ann.press(card, "Tee off")).text and "Rematch" in world.discord.latest(card).labels
    assert not world.discord.calls["PATCH", "/channels/{channel_id}/messages/{message_id}"]


async def test_a_card_in_a_thread_that_is_archived_catches_up_at_a_press(world):
    thread = world.club.another_channel(thread=True)
    ann = world.ann.visiting(thread)
    card = await ann.slash("golf race")
    board = await ann.press(card, "Tee off")
    thread.archived = True
    await world.finish(ann, board)
    frozen = await shown_now(world, card)
    assert "Ann" not in told(frozen).partition("\n")[2] and "Refresh" in frozen.labels
    await world.bob.visiting(thread).press(frozen, "Tee off")
    assert lanes(world.discord.latest(card))[0][:2] == ("1", "Ann")


@pytest.mark.both_databases
async def test_after_a_double_post_one_card_is_live_and_the_others_say_that_they_are_not(world):
    ann = world.ann
    table = await ann.press(await ann.slash("golf race"), "More")
    await asyncio.gather(ann.press(table, "Post card"), ann.press(table, "Post card"))
    await run(world, world.bob, table)
    await world.tick(2)
    seen = [("Bob" in told(post), "Press Refresh" in post.text) for post in world.discord.posts(world.club)]
    assert sorted(seen) == [(False, True), (False, True), (True, False)]


@pytest.mark.parametrize(
    ("settings", "missing"),
    [
        ({"bot_may": 0}, "**View Channel**, **Send Messages**, **Attach Files**"),
        ({"bot_may": VIEW | ATTACH}, "me **Send Messages** there"),
        ({"bot_may": VIEW | SEND | ATTACH, "thread": True}, "me **Send Messages in Threads** there"),
    ],
)
async def test_setup_refuses_a_channel_that_the_bot_cannot_post_in(world, settings, missing):
    channel = world.club.another_channel(**settings)
    assert missing in (await world.boss.slash("golf-admin setup", channel=channel, rules="easy")).text
    status = (await world.boss.slash("golf-admin status")).text
    assert "Off." in status and "Easy" not in status


async def test_a_manager_hears_once_that_posts_fail_and_a_new_channel_ends_the_warning(world):
    boss, channel = world.boss, world.club.another_channel()
    await boss.slash("golf-admin setup", channel=channel)
    channel.bot_may = VIEW

    async def warnings_after(*members):
        for member in members:
            await member.slash("golf help")
            await world.settle()
        return sum("I could not post in" in shown.text and shown.private for shown in world.discord.history)

    await world.tick(DAY)
    assert await warnings_after(world.ann) == 0 and await warnings_after(boss, boss) == 1
    await world.tick(DAY)
    assert await warnings_after(boss) == 1 and "⚠️" in (await boss.slash("golf-admin status")).text
    assert "⚠️" not in (await boss.slash("golf-admin setup", channel=world.club)).text
    world.club.bot_may = VIEW
    await world.tick(DAY)
    assert await warnings_after(boss) == 2


async def test_where_uploads_are_restricted_the_game_goes_on_without_pictures(world):
    ann, world.club.uploads_restricted = world.ann, True
    board = await ann.slash("golf hole")
    calls = world.discord.calls.total()
    board = await ann.press(board, "Draw")
    assert not board.files and "Stock 15" in board.text and world.discord.calls.total() == calls + 1
    assert not (await world.review(ann, await world.finish(ann, board))).files
    assert "no uploads" in (await ann.press(await ann.slash("golf privacy"), "Download my data")).text

    world.club.uploads_restricted = False
    world.clock.advance(600)
    assert (await ann.slash("golf hole")).files
