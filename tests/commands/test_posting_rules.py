"""Where members may post, and how often."""

import asyncio

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport.screen import Place, Screen
from bot.services.clubs import posting_rules
from tests.standin.menus import ThreadOf


@pytest.fixture
def general(world):
    return world.club.another_channel()


async def keep_to_golf(world):
    await world.boss.slash("golf-admin setup", channel=world.club, golf_channel_only=True)


def points_to_golf(world, shown):
    return shown.private and f"<#{world.club.channel_id}>" in shown.text


async def test_posts_are_kept_to_the_golf_channel_and_its_threads(world, general):
    await keep_to_golf(world)
    commands = {"golf hole": {"public": True}, "golf leaderboard": {"public": True}, "golf race": {}}
    for name, options in commands.items():
        for venue in (general, ThreadOf(general)):
            assert points_to_golf(world, await world.ann.visiting(venue).slash(name, **options))
        for venue in (world.club, ThreadOf(world.club)):
            assert not (await world.ann.visiting(venue).slash(name, **options)).private
    assert not world.discord.posts(general)
    await world.boss.slash("golf-admin setup", golf_channel_only=False)
    assert not (await world.ann.visiting(general).slash("golf race")).private


async def test_a_share_that_was_kept_private_can_be_posted_at_once(world, general):
    await keep_to_golf(world)
    away = world.ann.visiting(general)
    assert points_to_golf(world, await away.press(await world.daily(away), "Share"))
    assert not (await world.ann.press(await world.ann.slash("golf daily"), "Share")).private


async def test_a_follow_up_passes_the_same_gate(world, general, monkeypatch):
    lost = []

    async def note_lost():
        lost.append(True)

    async def follow_up(_request, _action):
        return Screen(["Follow-up"], place=Place.PUBLIC, on_lost=note_lost)

    await keep_to_golf(world)
    await world.settle()
    monkeypatch.setattr(ROUTER, "follow_ups", [follow_up])
    for venue in (general, world.club):
        await world.ann.visiting(venue).slash("golf help")
        await world.settle()
    kept, posted = [shown for shown in world.discord.history if "Follow-up" in shown.text]
    assert points_to_golf(world, kept) and not posted.private and lost == [True]


async def test_a_public_board_goes_on_and_one_kept_private_is_playable(world, general):
    ann, bob = world.ann.visiting(general), world.bob.visiting(general)
    before = await bob.slash("golf hole", public=True)
    await keep_to_golf(world)
    assert (await bob.slash("golf resume")).private
    moved = await bob.press(before, "Draw")
    assert moved.id == before.id and not moved.private

    board = await ann.press(await ann.slash("golf hole", public=True), "Draw")
    board = await ann.press(await ann.press(await ann.press(board, "Menu"), "Continue"), "Draw")
    assert board.private and (await world.hole(board)).log == "dd" and len(world.discord.posts(general)) == 1
    assert not (await world.ann.slash("golf resume")).private


async def test_a_duel_that_was_kept_private_pings_when_it_is_posted(world, general):
    await keep_to_golf(world)
    ann = world.ann
    card = await ann.visiting(general).slash("golf race", opponent=world.bob)
    assert points_to_golf(world, card) and "Post card" in card.text and not world.discord.pings
    await ann.press(await ann.press(await ann.slash("golf races"), "Open"), "Post card")
    assert world.discord.pings == [f"<@{world.bob.id}>"]


@pytest.mark.both_databases
async def test_a_members_posts_are_limited_through_a_restart(world, general, monkeypatch):
    def post(member):
        return member.slash("golf leaderboard", public=True)

    monkeypatch.setattr(posting_rules, "MOST_POSTS", 3)
    await keep_to_golf(world)
    ann = world.ann
    await post(ann.visiting(general))
    assert sum(not shown.private for shown in await asyncio.gather(*(post(ann) for _ in range(5)))) == 3
    await world.restart()
    board = await ann.slash("golf hole", public=True)
    assert board.private and "3 times in 10 minutes" in board.text
    assert "Draw" in (await ann.press(await ann.slash("golf menu"), "Continue")).labels
    assert not (await post(world.bob)).private and not (await post(ann.visiting(world.discord.group_dm()))).private
    await world.tick(posting_rules.PERIOD)
    assert not (await post(ann)).private


async def test_a_golf_channel_that_was_deleted_keeps_nothing_private(world, general):
    world.discord.channel_faults[world.club.channel_id] = 404
    await keep_to_golf(world)
    await world.tick()
    assert not (await world.ann.visiting(general).slash("golf leaderboard", public=True)).private
