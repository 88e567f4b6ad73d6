"""A club's weekly tournament. The world starts on Monday 2 March 2026, at noon in UTC."""

import asyncio
import json
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.commands.cups import Cup, ids
from tests.commands.test_privacy import erase
from tests.standin.members import VIEW
from tests.world import DAY, HOUR, MINUTE

PARIS = ZoneInfo("Europe/Paris")


async def page(world, boss=None):
    boss = boss or world.boss
    return await boss.press(await boss.slash("golf-admin setup"), "Club night")


async def until(world, moment):
    await world.ticks(datetime.fromisoformat(f"2026-{moment}Z").timestamp() - world.clock())
    await world.ticks(2)


def cards(world, venue=None):
    """The messages that were posted as a tournament's card, as they now are."""
    first = [shown.id for shown in world.discord.history if not shown.private and shown.tagged("cup-join")]
    return [post for post in world.discord.posts(venue or world.club) if post.id in first]


async def starts(world, zone="UTC"):
    found = await world.sql("SELECT starts_at FROM tournaments ORDER BY id")
    return [f"{datetime.fromtimestamp(start, ZoneInfo(zone)):%m-%d %H:%M}" for (start,) in found]


async def play_the_night(world, day, winner, loser):
    await until(world, f"{day} 14:00")
    cup = Cup(world, cards(world)[-1], world.boss)
    for member in (winner, loser):
        await member.press(cup.card, "Join")
    await world.ticks(6 * HOUR - 2)
    while await cup.phase() == "running":
        await cup.play(winner)
        await cup.play(loser, "worst")
        await cup.shown()
    return cup


@pytest.mark.both_databases
async def test_two_presses_give_three_holes_of_stroke_play_each_friday_and_a_roll_of_winners(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    offer = await page(world)
    assert (
        "Stroke play, 3 rounds\n-# Each round: 1 hole" in offer.text
        and "for managers" in (await ann.press(offer, "Start")).text
    )
    await asyncio.gather(boss.press(offer, "Start"), boss.press(offer, "Start"))
    await until(world, "03-06 13:59")
    assert not cards(world) and "**Club night:** Friday 20:00" in (await boss.slash("golf-admin setup")).text
    cup = await play_the_night(world, "03-06", ann, bob)
    card = await cup.shown()
    assert cup.pinged() == sorted(ids(ann, bob) * 3) and "Ann is the champion" in card.text and "Club night" in card.alt
    assert f"Next time: <t:{datetime.fromisoformat('2026-03-13 20:00Z').timestamp():.0f}:F>" in card.text
    await play_the_night(world, "03-13", bob, ann)
    assert "Next time" not in (await cup.shown()).text
    await play_the_night(world, "03-20", ann, bob)
    assert "🏆 Club night · Club night" in (await ann.press(await ann.slash("golf stats"), "Trophies")).text
    await erase(bob)
    roll = await world.cy.press(await cup.details(world.cy), "Winners")
    wanted = ["Ann · Wins 2 · Fri 20 Mar", "A former member · Fri 13 Mar", "Ann · Wins 2 · Fri 6 Mar"]
    assert roll.alt.splitlines()[1:] == wanted and "Settings" not in roll.labels
    await boss.slash("golf-admin exclude", member=ann)
    assert (await world.cy.press_id(roll, "night-winners")).alt.splitlines()[1:] == wanted[1:2]


async def test_the_command_repeats_its_own_terms_and_is_for_managers_where_the_bot_can_post(world):
    boss, weekly = world.boss, {"repeat": "weekly", "starts_in": "tomorrow 19:30"}
    assert "for managers" in (await world.ann.slash("golf tournament", **weekly)).text
    in_a_group = boss.visiting(world.discord.group_dm())
    assert "only in a server" in (await in_a_group.slash("golf tournament", **weekly)).text
    muted = world.club.another_channel(bot_may=VIEW).member("Boss", admin=True, user_id=boss.id)
    assert "I cannot post" in (await muted.slash("golf tournament", **weekly)).text
    await Cup.open(world, name="Boss's Cup", holes=3, rules="easy", round_time="1h", **weekly)
    assert "already has a weekly" in (await boss.slash("golf tournament", **weekly)).text
    await until(world, "03-03 19:30")
    await until(world, "03-10 13:30")
    assert await starts(world) == ["03-03 19:30", "03-10 19:30"]
    assert await world.sql("SELECT DISTINCT name, format, length, rules, seconds FROM tournaments") == [
        ("Boss's Cup", "knockout", 3, "easy", HOUR)
    ]
    copy = json.loads((await boss.press(await boss.slash("golf privacy"), "Download")).file)
    assert [night["name"] for night in copy["club_nights"]] == ["Boss's Cup"]
    assert "Manage" not in (await boss.visiting(world.club).press(cards(world)[-1], "More")).labels
    await erase(boss)
    await until(world, "03-10 19:30")
    await until(world, "03-17 13:30")
    assert "### 🏁 Club night" in cards(world)[-1].text and "Knockout" in cards(world)[-1].text


async def test_an_ambiguous_start_makes_a_fixture_only_when_a_manager_answers(world):
    boss = world.boss
    asked = await boss.slash("golf tournament", repeat="weekly", starts_in="Friday 8")
    assert "for managers" in (await boss.visiting(world.club).tap(asked, "cup-when")).text
    assert "**Off.**" in (await page(world)).text
    await boss.tap(asked, "cup-when")
    assert "**Every week:** Friday 08:00" in (await page(world)).text


async def test_a_night_is_skipped_once_before_or_after_its_card_is_posted(world):
    ann, boss = world.ann, world.boss
    on = await boss.press(await page(world), "Start")
    skipped = await boss.press(on, "Skip once")
    assert (await boss.press(on, "Skip once")).text == skipped.text != on.text
    assert (await boss.press(skipped, "Undo skip")).text == on.text
    await boss.press(on, "Skip once")
    await until(world, "03-06 15:00")
    await until(world, "03-13 15:00")
    await ann.press(cards(world)[-1], "Join")
    await boss.press(await boss.press(await page(world), "Skip once"), "Cancel it")
    await boss.press_id(on, "night-start")
    await until(world, "03-13 16:00")
    assert world.discord.pings == [f"<@{ann.id}>"]
    await until(world, "03-20 15:00")
    assert await starts(world) == ["03-13 20:00", "03-20 20:00"]


async def test_stopping_leaves_the_night_whose_card_is_up_and_opens_no_other(world):
    boss = world.boss
    await boss.press(await page(world), "Start")
    await until(world, "03-06 15:00")
    stopped = await boss.press(await page(world), "Stop")
    assert "**Off.**" in stopped.text and "Open for entries" in stopped.text
    await until(world, "03-20 15:00")
    assert len(cards(world)) == 1 and "Next time" not in cards(world)[0].text
    await boss.press(stopped, "Start")
    await until(world, "03-20 15:02")
    assert await starts(world) == ["03-06 20:00", "03-20 20:00"]


async def test_it_pauses_after_three_nights_in_a_row_that_nobody_joined(world):
    await world.boss.press(await page(world), "Start")
    for day in ("03-06", "03-13", "03-20", "03-27", "04-03", "04-10", "04-17"):
        await until(world, f"{day} 14:00")
        if day == "03-20":
            await world.ann.press(cards(world)[-1], "Join")
        await until(world, f"{day} 20:00")
    assert (await starts(world))[-1] == "04-10 20:00" and "Paused, after three" in cards(world)[-1].text
    assert "**Club night:** paused" in (await world.boss.slash("golf-admin setup")).text
    await world.boss.press(await page(world), "Start")
    await until(world, "04-24 14:00")
    await until(world, "04-24 20:00")
    assert ["Paused" in card.text for card in cards(world)] == [False] * 7 and "Next time" in cards(world)[-1].text


async def test_it_follows_a_new_day_time_zone_and_channel_and_never_comes_twice_in_a_day(world):
    boss, other = world.boss, world.club.another_channel()
    on = await boss.pick(await boss.press(await boss.pick(await page(world), "Tuesday"), "Start"), "19:00")
    await boss.slash("golf-admin setup", timezone="Tokyo")
    await until(world, "03-03 04:00")
    await boss.choose(await boss.pick(on, "23:00"), other)
    await boss.slash("golf-admin setup", timezone="Paris")
    await until(world, "03-03 04:05")
    await until(world, "03-03 21:00")
    await until(world, "03-10 16:00")
    assert await starts(world) == ["03-03 10:00", "03-10 22:00"] and len(cards(world, other)) == 2


@pytest.mark.parametrize(("back_at", "start"), [(19 * HOUR, "20:00"), (20.5 * HOUR, "20:40"), (21.5 * HOUR, None)])
async def test_a_card_that_fell_due_in_an_outage_is_posted_until_an_hour_after_the_start(world, back_at, start):
    await world.boss.press(await page(world), "Start")
    await world.tick(3.5 * DAY)
    await world.outage(back_at)
    await world.ticks(2)
    assert await starts(world) == ([f"03-06 {start}"] if start else []) and len(cards(world)) == bool(start)


async def test_a_deleted_channel_is_told_to_a_manager_whose_new_one_gets_the_card(world):
    boss, other = world.boss, world.club.another_channel()
    await boss.press(await page(world), "Start")
    world.discord.channel_faults[world.club.channel_id] = 404
    await until(world, "03-06 14:00")
    lost = await page(world)
    assert "could not post its card" in lost.text and any(
        "channel was deleted" in shown.text for shown in world.discord.history
    )
    await boss.choose(lost, other)
    await until(world, "03-06 14:01")
    assert "Join" in cards(world, other)[0].labels and "cannot post" not in cards(world, other)[0].text


async def test_a_card_that_was_refused_is_posted_when_its_channel_is_chosen_again(world):
    await world.boss.press(await page(world), "Start")
    allowed, world.club.bot_may = world.club.bot_may, VIEW
    await until(world, "03-06 14:00")
    world.club.bot_may = allowed
    refused = await page(world)
    assert "could not post its card" in refused.text
    await world.boss.choose(refused, world.club)
    await until(world, "03-06 14:01")
    assert len(cards(world)) == 1 and "⚠️" not in (await page(world)).text


async def test_a_night_whose_channel_is_deleted_after_its_card_is_up_is_played_in_the_dailys(world):
    boss, own = world.boss, world.club.another_channel()
    await boss.slash("golf-admin setup", channel=world.club)
    await boss.press(await boss.choose(await page(world), own), "Start")
    await until(world, "03-06 14:00")
    for member in (world.ann, world.bob):
        await member.visiting(own).press(cards(world, own)[0], "Join")
    world.discord.channel_faults[own.channel_id] = 404
    await until(world, "03-06 20:00")
    assert "Round 1 of 3" in world.discord.posts(world.club)[-1].text and len(world.discord.pings) == 2


async def test_a_skip_survives_a_new_time_and_no_card_is_posted_between_two_picks(world):
    boss = world.boss
    on = await boss.pick(await boss.press(await page(world), "Start"), "15:00")
    await boss.pick(on, "Monday")
    await world.ticks(20)
    await boss.press(await boss.pick(on, "23:00"), "Skip once")
    assert "Undo skip" in (await boss.pick(on, "21:00")).labels
    await until(world, "03-02 20:00")
    await until(world, "03-09 20:00")
    assert await starts(world) == ["03-09 21:00"]


async def test_a_night_that_an_outage_held_is_called_off_before_the_next(world):
    await world.boss.press(await page(world), "Start")
    await until(world, "03-06 19:00")
    await world.outage(2 * HOUR)
    await until(world, "03-13 14:00")
    assert await world.sql("SELECT phase FROM tournaments ORDER BY id") == [("lapsed",), ("sign-up",)]


async def test_no_night_is_opened_while_the_bot_is_out_of_the_server(world):
    await world.boss.press(await page(world), "Start")
    world.club.installed = False
    await world.restart()
    await until(world, "03-06 14:00")
    assert not await starts(world)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_year_of_nights_each_happens_once_at_the_same_local_time(world):
    """The year has both changes of summer time. Each week meets one mishap, in turn."""
    boss, own = world.boss, world.club.another_channel()
    await boss.slash("golf-admin setup", timezone="Paris", channel=world.club)
    await boss.press(await boss.choose(await boss.pick(await page(world), "Sunday"), own), "Start")
    first = datetime(2026, 3, 8, 20, tzinfo=PARIS)
    nights = [first + timedelta(weeks=week) for week in range(53)]

    async def short_outage():
        await world.outage(5 * MINUTE)

    async def long_outage():
        await world.outage(3 * HOUR)

    async def unconfirmed_post():
        world.discord.stores_but_fails = 503
        await world.ticks(MINUTE)
        world.discord.stores_but_fails = None
        await world.restart()

    async def death_after_opening():
        await world.tick(MINUTE)
        await world.restart()

    mishaps = (world.restart, short_outage, long_outage, unconfirmed_post, death_after_opening)
    for week, night in enumerate(nights):
        await world.ticks(night.timestamp() - 6 * HOUR - MINUTE - world.clock())
        if week == 20:
            world.discord.channel_faults[own.channel_id] = 404
        await mishaps[week % len(mishaps)]()
        await world.ticks(MINUTE)
        await world.ticks(2)
        venue = own if week < 20 else world.club
        cup, ann, bob = Cup(world, cards(world, venue)[-1], boss), world.ann.visiting(venue), world.bob.visiting(venue)
        assert f"<t:{night.timestamp():.0f}:t>" in cup.card.text
        for member in (ann, bob):
            await member.press(cup.card, "Join")
        await world.ticks(night.timestamp() - world.clock())
        if week % 2:
            await world.restart()
        await cup.play(ann if week % 3 else bob, "par")
        for _round in range(3):
            await world.ticks(10 * MINUTE)

    assert await starts(world, PARIS.key) == [f"{night:%m-%d} 20:00" for night in nights]
    assert {night.utcoffset().seconds for night in nights} == {HOUR, 2 * HOUR}
    assert (len(cards(world, own)), len(cards(world))) == (20, 33)
    assert len(world.discord.pings) == 53 * 3 * 2
    assert sum("Result: Club night" in post.text for post in world.discord.messages.values()) == 53
    roll = await ann.press(await cup.details(ann), "Winners")
    assert set(re.findall(r"(\w+) · Wins (\d+)", roll.alt)) == {("Ann", "35"), ("Bob", "18")} and "Next" in roll.enabled
