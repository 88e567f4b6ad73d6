"""Setting the daily of a DM or group DM."""

import asyncio
from zoneinfo import available_timezones

import pytest

from bot.discord_ui.features.chat_daily.actions import Save, zone_from_id, zone_in_id
from bot.services.clubs import chats, posting_rules, zones
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.world import DAY, HOUR


@pytest.fixture
def friends(world):
    chat = world.discord.group_dm()
    return chat.member("Ann"), chat.member("Bob")


async def page_of(member):
    return await member.pick(await member.slash("golf settings"), "This chat's daily")


async def type_zone(member, page, text):
    return await member.submit(page, await member.press(page, "Change"), text)


async def test_three_choices_are_one_change_from_tomorrow_and_the_chat_is_told(world, friends):
    ann, bob = friends
    page = await page_of(ann)
    assert "Save" not in page.enabled
    page = await type_zone(ann, await ann.pick(page, "Easy rules"), "los angeles")
    page = await ann.pick(page, "Tough: few clear it")
    assert "It is 04:00 there now" in page.text and await world.sql("SELECT * FROM schedules") == []

    told = await ann.press(page, "Save")
    assert not told.private and "Ann changed" in told.text and not world.discord.pings
    assert "`America/Los_Angeles` · Easy rules · always Tough" in told.text
    assert "Easy" not in (await bob.slash("golf daily")).text
    await world.tick(12 * HOUR)
    board = await ann.slash("golf daily")
    assert "Tue 3 Mar" in board.text and "Easy rules" in board.text
    assert await world.sql("SELECT grade FROM holes ORDER BY round_id") == [("gentle",), ("tough",)]
    assert await world.sql("SELECT max(entry_until) FROM contests") == [(world.clock() + 32 * HOUR,)]


async def test_three_mornings_and_an_evening_in_los_angeles_are_a_streak(world, friends):
    ann, _bob = friends
    await ann.press(await type_zone(ann, await page_of(ann), "Los Angeles"), "Save")
    for moment in ("03 09:00", "04 09:00", "05 09:00", "06 20:00"):
        world.clock.set(f"2026-03-{moment}-08:00")
        result = await world.daily(ann)
    assert "🔥 4-day streak" in result.text.splitlines() and "Keep my streak" not in result.labels


@pytest.mark.both_databases
async def test_it_changes_once_a_week_whoever_asks(world, friends):
    ann, bob = friends
    hers, his = await ann.pick(await page_of(ann), "Easy rules"), await type_zone(bob, await page_of(bob), "UTC+5:30")
    answers = await asyncio.gather(ann.press(hers, "Save"), ann.press(hers, "Save"))
    assert sorted(answer.private for answer in answers) == [False, True]

    await world.tick(6 * DAY)
    assert "Try again on Mon 9 Mar" in (await bob.press(his, "Save")).text
    locked = await page_of(bob)
    assert "Save" not in locked.labels and "Easy rules" in locked.text and "from Mon 9 Mar" in locked.text
    await world.tick(12 * HOUR)
    assert "`UTC+5:30` · Easy rules" in (await bob.press(his, "Save")).text  # his old page leaves her choice alone


async def test_an_unknown_place_brings_the_clocks_and_keeps_the_other_choices(friends):
    ann, _bob = friends
    clocks = await type_zone(ann, await ann.pick(await page_of(ann), "Classic rules"), "Mumbai")
    page = await ann.pick(await ann.pick(clocks, "17:00–17:59"), "17:30 · Kolkata")
    assert "`Asia/Kolkata` · Classic rules" in (await ann.press(page, "Save")).text


@pytest.mark.both_databases
async def test_a_change_that_could_not_be_announced_is_taken_back(world, friends, monkeypatch):
    ann, _bob = friends
    taken_back, take_back = asyncio.Event(), chats.take_back

    async def noting(*arguments):
        await take_back(*arguments)
        taken_back.set()

    monkeypatch.setattr(chats, "take_back", noting)
    page = await ann.pick(await page_of(ann), "Easy rules")
    world.discord.next_faults.append("expired")
    await ann.send(3, {"component_type": 2, "custom_id": page.button("Save")["custom_id"]}, page)
    await asyncio.wait_for(taken_back.wait(), WAIT_TIMEOUT_SECONDS)
    assert await world.sql("SELECT * FROM schedules") == []
    assert "Ann changed" in (await ann.press(page, "Save")).text


async def test_a_member_who_may_not_post_is_told_that_nothing_was_saved(world, friends, monkeypatch):
    ann, _bob = friends
    monkeypatch.setattr(posting_rules, "MOST_POSTS", 0)
    assert "Nothing was saved" in (await ann.press(await ann.pick(await page_of(ann), "Easy rules"), "Save")).text
    assert await world.sql("SELECT * FROM schedules") == []


async def test_a_dm_has_it_and_a_server_does_not(world):
    assert "Time zone" in (await page_of(world.ann.visiting(world.discord.bot_dm()))).text
    settings = await world.ann.slash("golf settings")
    assert "This chat's daily" not in settings.labels + settings.options
    assert "a manager sets" in (await world.ann.press_id(settings, Save(rules="easy").id)).text
    assert await world.sql("SELECT * FROM schedules") == []


def test_every_zone_survives_the_trip_through_a_button():
    typed = [*available_timezones(), "UTC+5:30", "UTC-3:30", "UTC+14", "UTC-12", "UTC+0:15"]
    for zone in filter(None, map(zones.find_zone, typed)):
        read = Save.read([zone_in_id(zone)])
        assert zones.shown(zones.find_zone(zone_from_id(read.zone))) == zones.shown(zone)
