"""Whom a race pings, and what it announces."""

import asyncio
import re

import pytest

from bot.services.job_runner import JobRunner
from tests.commands.test_privacy import erase
from tests.commands.test_races import run, shown_now
from tests.standin.members import VIEW
from tests.standin.menus import from_menu
from tests.world import DAY, MINUTE

POST = "POST", "/channels/{channel_id}/messages"


def at(*members):
    return [f"<@{member.id}>" for member in members]


def results(world, venue=None):
    return [post for post in world.discord.posts(venue or world.club) if "Result:" in post.text]


async def table(member):
    return await member.press(await member.slash("golf races"), "Open")


async def finished_duel(world, ann, bob):
    card = await ann.slash("golf race", opponent=bob)
    await run(world, ann, card)
    await run(world, bob, card, "worst")
    return card


async def test_a_duel_pings_its_opponent_once_and_says_whom_it_waits_for(world):
    ann, bob = world.ann, world.bob
    card = await from_menu(ann, "Challenge to golf", bob)
    assert not card.private and "Ann v Bob" in card.text and f"Ann challenges <@{bob.id}>!" in card.text
    await world.restart()
    for member in (ann, world.cy):
        card = await member.press(await table(member), "Post card")
    await run(world, ann, card)
    assert "Bob · yet to play" in (await shown_now(world, card)).alt
    await bob.press(card, "Tee off")
    assert "Waiting for Bob." in (await shown_now(world, card)).text
    assert world.discord.pings == at(bob)


async def test_the_context_menu_works_in_a_group_dm_and_refuses_what_the_command_does(world):
    chat = world.discord.group_dm()
    ann, bob = world.ann.visiting(chat), world.bob.visiting(chat)
    assert "cannot duel yourself" in (await from_menu(ann, "Challenge to golf", ann)).text
    assert "Bots do not" in (await from_menu(ann, "Challenge to golf", chat.member("Robot", bot=True))).text
    card = await from_menu(ann, "Challenge to golf", bob)
    await run(world, ann, card)
    await run(world, bob, card)
    await world.tick(2)
    assert world.discord.pings == at(bob) and not world.discord.calls[POST]


async def test_unanswered_challenges_stop_pinging_in_any_club_and_after_erasing(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob)
    for _ in range(4):
        await bob.press(card, "Decline")
        card = await ann.press_id(card, card.button("Decline")["custom_id"].replace("decline", "rematch"))
    assert world.discord.pings == at(bob) * 3 and "Tee off" in card.labels
    await erase(ann)
    await ann.visiting(world.discord.server()).slash("golf race", opponent=bob)
    assert world.discord.pings == at(bob) * 3
    await world.tick(DAY)
    await ann.slash("golf race", opponent=bob)
    assert world.discord.pings == at(bob) * 4


async def test_challenges_that_are_taken_up_go_on_pinging(world):
    for _ in range(4):
        await world.bob.press(await world.ann.slash("golf race", opponent=world.bob), "Tee off")
    assert world.discord.pings == at(world.bob) * 4


async def test_a_result_is_announced_once_beside_the_live_card(world):
    ann, bob, other = world.ann, world.bob, world.club.another_channel()
    card = await finished_duel(world, ann.visiting(other), bob.visiting(other))
    world.discord.pings.clear()
    await world.restart()
    await world.tick(2)
    [result] = results(world, other)
    assert "Ann wins!" in result.text and "1 Ann" in result.alt and not re.search("[♠♥♦♣]", result.text + result.alt)
    assert not world.discord.pings

    await world.boss.slash("golf-admin void", member=ann, result="#1")
    await world.tick(2)  # the channel's first edit may go to the result
    assert "Bob wins!" in (await shown_now(world, card)).text and world.discord.calls[POST] == 1
    shown = await bob.visiting(other).press(result, "More")
    assert shown.private and "Bob wins!" in shown.text
    rematch = await bob.visiting(other).press(result, "Rematch")
    assert "Bob v Ann" in rematch.text and "Result:" in world.discord.latest(result).text
    assert world.discord.pings == at(ann)


@pytest.mark.both_databases
async def test_two_runners_announce_once(world):
    await finished_duel(world, world.ann, world.bob)
    runners = world.app.job_runner, JobRunner(world.ctx, world.app.uptime)
    runners[1].go_online(runners[0]._senders)
    await asyncio.gather(*(runner.tick() for runner in runners))
    await asyncio.gather(*(runner.finish() for runner in runners))
    assert len(results(world)) == world.discord.calls[POST] == 1


async def test_a_result_that_may_not_be_posted_is_dropped_and_the_card_still_tells(world):
    card = await finished_duel(world, world.ann, world.bob)
    world.club.bot_may = VIEW
    await world.tick(2)
    await world.tick(MINUTE)
    assert world.discord.calls[POST] == 2  # with its picture, and then without
    assert not results(world) and "Ann wins!" in world.discord.latest(card).text


async def test_only_races_that_were_run_are_announced_and_only_to_those_still_in_them(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    _empty, cancelled, alone, run_out = [await ann.slash("golf race") for _ in range(4)]
    await ann.press(await ann.press(cancelled, "More"), "Cancel")
    await ann.press(await ann.press(await run(world, ann, alone), "More"), "Close race")
    for member in (ann, bob, cy):
        await run(world, member, run_out)
    await world.boss.slash("golf-admin void", member=cy, result="#4")
    await erase(bob)
    await world.tick(DAY)
    [result] = results(world)
    assert "Ann" in result.alt and "Bob" not in result.text + result.alt
    for _ in range(4):  # the channel's cards are edited in turn
        await world.tick(2)
    assert "Ann closed it early" in world.discord.latest(alone).text
