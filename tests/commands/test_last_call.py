"""A race's last call."""

import asyncio
import json

import pytest

from tests.commands.test_privacy import erase
from tests.commands.test_race_calls import at, results
from tests.commands.test_races import last_call, run, shown_now
from tests.standin.members import SEND, VIEW
from tests.world import MINUTE


async def raced(world, **terms):
    """A race that Ann hosts, and that she and Bob have finished."""
    card = await world.ann.slash("golf race", **terms)
    await run(world, world.ann, card)
    await run(world, world.bob, card, "worst")
    return await shown_now(world, card)


async def is_open(world):
    return await world.sql("SELECT state FROM contests WHERE id = 1") == [("open",)]


def notices(world, venue=None):
    return [post for post in world.discord.posts(venue or world.club) if "Tee off by" in post.text]


async def test_a_race_that_all_have_finished_closes_three_minutes_after_its_last_call(world):
    card = await raced(world, duration="2h")
    assert "Only the race's host or a manager" in (await world.bob.press(card, "Last call")).text
    await last_call(world.ann, card)
    await world.tick(3 * MINUTE - 1)
    assert await is_open(world) and "Ann gave the last call" in world.discord.latest(card).text
    await world.tick(1)
    assert not await is_open(world)
    closed = await shown_now(world, card)
    assert "Ann wins!" in closed.text and len(results(world)) == len(notices(world)) == 1
    assert f"<t:{world.clock() + 120 * MINUTE:.0f}:R>" in (await world.ann.press(closed, "Rematch")).text


@pytest.mark.both_databases
async def test_anyone_can_tee_off_in_a_last_call_and_a_racer_who_walked_off_holds_it_for_ten_minutes(world):
    card, di = await raced(world), world.club.member("Di")
    await world.cy.press(card, "Tee off")
    asked = await world.ann.press(card, "Last call")
    await asyncio.gather(world.ann.press(asked, "Last call"), world.ann.press(asked, "Last call"))
    deadline = world.clock() + 10 * MINUTE
    await world.restart()
    await world.tick(8 * MINUTE)
    await world.ann.press(asked, "Last call")
    [notice] = notices(world)
    assert (
        world.discord.pings == at(world.cy)
        and f"by <t:{deadline - 420:.0f}:t>, and finish by <t:{deadline:.0f}:t>" in notice.text
    )
    board = await di.press(notice, "Tee off")
    assert f"Closes <t:{deadline:.0f}:R>" in board.text
    await world.finish(di, board, "par")
    await world.tick(2 * MINUTE - 1)
    assert await is_open(world)
    await world.tick(1)
    closed = await shown_now(world, card)
    assert "Cy · not finished" in closed.alt and "2 Di" in closed.alt
    assert "is over" in (await world.boss.press(notice, "Tee off")).text


async def test_a_last_call_never_lengthens_a_race(world):
    card = await raced(world, duration="5m")
    await world.cy.press(card, "Tee off")
    await last_call(world.ann, card)
    await world.tick(5 * MINUTE)
    assert not await is_open(world)


async def test_a_short_outage_gives_a_last_call_its_time_back(world):
    card = await raced(world)
    await last_call(world.ann, card)
    await world.outage(9 * MINUTE)
    await world.tick(2 * MINUTE)
    await world.cy.press(card, "Tee off")
    await world.tick(7 * MINUTE)
    assert await is_open(world)


@pytest.mark.both_databases
async def test_a_manager_gives_the_last_call_and_is_named_until_they_erase(world):
    card, boss = await raced(world), world.boss
    await run(world, boss, card, "worst")
    asked = await boss.press(await boss.press(card, "More"), "Last call")
    assert "Only the race's host" in (await boss.visiting(world.club).press(asked, "Last call")).text
    abroad = world.discord.server().member("Boss", admin=True, user_id=boss.id)
    assert "no such race" in (await abroad.press(asked, "Last call")).text
    assert "Last call" not in (await boss.press(asked, "Last call")).labels
    await world.tick(3 * MINUTE)
    assert "Boss gave the last call." in (await shown_now(world, card)).text
    assert json.loads((await boss.press(await boss.slash("golf privacy"), "Download")).file)["races_closed"] == [1]
    await erase(boss)
    await world.tick(2)  # the result's post may take the channel's first edit
    assert "A manager gave the last call." in (await shown_now(world, card)).text


async def test_a_manager_cancels_an_empty_race_and_an_excluded_host_gives_no_last_call(world):
    boss, card = world.boss, await world.ann.slash("golf race")
    await boss.press(await boss.press(await boss.press(card, "More"), "Cancel"), "Close it")
    assert "Boss cancelled this race" in (await shown_now(world, card)).text and not notices(world)
    card = await raced(world)
    await boss.slash("golf-admin exclude", member=world.ann)
    assert "Last call" not in (await world.ann.press(card, "Last call")).labels


async def test_where_the_bot_cannot_post_the_reply_is_the_last_call(world):
    chat = world.discord.group_dm()
    ann, bob = world.ann.visiting(chat), world.bob.visiting(chat)
    card = await ann.slash("golf race", opponent=bob)
    await bob.press(card, "Tee off")
    await last_call(ann, card)
    await world.settle()
    assert len(notices(world, chat)) == 1 and world.discord.pings == at(bob, bob, ann)


async def test_an_old_call_it_button_gives_the_last_call_only_for_the_host(world):
    card = await raced(world)
    assert "Only the race's host or a manager" in (await world.bob.press_id(card, "call:1")).text
    assert "Give the last call?" in (await world.boss.press_id(card, "call:1")).text
    assert "Ann gave the last call" in (await world.ann.press_id(card, "call:1")).text
    assert "Ann gave the last call" in (await world.bob.press_id(card, "call:1")).text and await is_open(world)


async def test_a_duellist_who_has_yet_to_tee_off_is_pinged_and_gets_the_ten_minutes(world):
    card = await world.ann.slash("golf race", opponent=world.bob)
    await run(world, world.ann, card)
    await last_call(world.boss, card)
    await world.ticks(9 * MINUTE)
    assert world.discord.pings == at(world.bob, world.bob) and await is_open(world)
    assert "Close race" not in (await world.ann.press(card, "More")).labels


@pytest.mark.parametrize(("card_may", "press_may"), [(VIEW | SEND, 0), (0, VIEW | SEND)])
async def test_a_last_call_from_another_channel_is_posted_once(world, card_may, press_may):
    first, second = (world.club.another_channel(bot_may=allowed) for allowed in (card_may, press_may))
    card = await world.ann.visiting(first).slash("golf race")
    await world.bob.visiting(first).press(card, "Tee off")
    ann = world.ann.visiting(second)
    await last_call(ann, await ann.slash("golf races"))
    await world.ticks(2)
    assert len(notices(world, first) + notices(world, second)) == 1 and world.discord.pings == at(world.bob)
