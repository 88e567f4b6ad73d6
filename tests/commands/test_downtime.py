"""Downtime and wrong clocks cost players nothing."""

import csv
import io
import re

import pytest

from bot.model.uptime import Shards
from bot.services import uptime
from tests.commands.standings import stats_part, table_rows
from tests.commands.test_races import run, shown_now
from tests.commands.test_seasons import cabinet
from tests.world import DAY, HOUR, MINUTE, World

AT_RISK = "a day was missed, and can still be made up"


async def streak(member):
    """Its days, and its cover."""
    stats = await stats_part(member, "Dailies")
    if "Keep my streak" in stats.labels:
        return AT_RISK
    return tuple(map(int, re.search(r"Streak \*\*(\d+)\*\*.*cover (\d)", stats.text).groups()))


async def is_a_regular(member):
    return "Regular" in re.search("^Honours: .*", await cabinet(member), re.MULTILINE)[0]


async def excuse(manager, when):
    return await manager.press(await manager.slash("golf-admin excuse", date=when), "Excuse it")


async def play_days(world, member, days):
    for day in range(days):
        await world.tick(DAY if day else 0)
        await world.daily(member)


@pytest.mark.both_databases
async def test_days_with_the_bot_off_break_no_streak_and_spend_no_cover(world):
    await play_days(world, world.ann, 7)
    results = await world.sql("SELECT id, net, points FROM rounds")
    await world.outage(4 * DAY + 2 * HOUR)
    assert await streak(world.ann) == (7, 1)
    assert table_rows(await world.bob.slash("golf leaderboard", view="streaks")) == [("1", "Ann", 7)]
    assert await world.sql("SELECT id, net, points FROM rounds") == results
    assert await world.sql("SELECT id FROM contests WHERE state = 'open'") == []

    await world.tick(DAY)  # the day of the return was half missed too
    assert "8-day streak" in (await world.daily(world.ann)).text and await streak(world.ann) == (8, 1)
    await world.tick(4 * DAY)
    assert await streak(world.ann) == (0, 0)


@pytest.mark.parametrize(("hours", "kept"), [((5.9,), 0), ((6.1,), 1), ((2, 2, 2.1), 1), ((2, 2, 1.9), 0)])
async def test_a_day_is_excused_when_its_outages_add_up_to_over_six_hours(world, hours, kept):
    await world.daily(world.ann)
    await world.tick(19 * HOUR)
    for length in hours:
        await world.outage(length * HOUR)
        await world.tick(HOUR)
    await world.tick(DAY)
    assert await streak(world.ann) == ((1, 0) if kept else AT_RISK)


async def test_a_host_that_is_off_every_night_excuses_no_day(world):
    await world.daily(world.ann)
    await world.tick(11 * HOUR)
    for _ in range(3):
        await world.outage(9 * HOUR)  # 23:00 to 08:00
        await world.tick(15 * HOUR)
    assert await streak(world.ann) == (0, 0) and not await world.sql("SELECT * FROM excused_days")


async def test_each_club_counts_an_outage_in_its_own_days(world):
    tokyo = world.discord.server()
    await tokyo.member("Boss", admin=True).slash("golf-admin setup", timezone="Asia/Tokyo")
    await world.tick(DAY)
    for member in (world.ann, world.ann.visiting(tokyo)):
        await world.daily(member)
    await world.tick(10 * HOUR)
    await world.outage(8 * HOUR)  # 22:00 to 06:00 in UTC, and 07:00 to 15:00 in Tokyo
    assert [(club, str(day)) for club, day in await world.sql("SELECT club_id, day FROM excused_days")] == [
        (tokyo.club_id, "2026-03-04")
    ]


async def test_a_manager_excuses_a_day_and_streaks_join_up(world):
    ann, boss = world.ann, world.boss
    await play_days(world, ann, 2)
    await world.tick(2 * DAY)
    await world.daily(ann)
    results = await world.sql("SELECT day, net, points FROM rounds")
    assert await streak(ann) == AT_RISK
    assert "Wed 4 Mar 2026 (1 day ago) is excused" in (await excuse(boss, "yesterday")).text
    assert await streak(ann) == (3, 0) and await world.sql("SELECT day, net, points FROM rounds") == results
    assert "is excused" in (await boss.slash("golf-admin excuse", date="2026-03-04")).text
    assert "Give the date" in (await boss.slash("golf-admin excuse", date="soon")).text

    for far in ("5 Jul", "9999-12-31"):
        assert "with its year" in (await boss.slash("golf-admin excuse", date=far)).text
    [friday] = await boss.suggestions("golf-admin excuse", "date", "fri 6")
    await excuse(boss, friday)
    await world.tick(2 * DAY)
    assert await streak(ann) == (3, 0) and "Fri 6 Mar" in (await boss.slash("golf-admin status")).text


@pytest.mark.both_databases
async def test_an_excuse_is_confirmed_first_and_can_be_taken_back_with_the_honour_that_it_earned(world):
    ann, boss = world.ann, world.boss
    await play_days(world, ann, 3)
    await world.tick(2 * DAY)
    await play_days(world, ann, 4)
    await world.tick(3 * DAY)  # Thursday the 12th, when her second streak is over too
    await world.daily(ann)
    asked = await boss.slash("golf-admin excuse", date="5 March")
    assert "Excuse Thu 5 Mar 2026 (7 days ago)?" in asked.text and not await world.sql("SELECT * FROM excused_days")
    assert "Manage Server" in (await ann.press_id(await ann.slash("golf help"), asked.buttons[0]["custom_id"])).text
    for _ in range(2):
        excused = await boss.press(asked, "Excuse it")
    assert "best 7" in (await stats_part(ann, "Dailies")).text and await is_a_regular(ann)
    for _ in range(2):
        assert "no longer excused" in (await boss.press(excused, "Take it back")).text
    assert "best 4" in (await stats_part(ann, "Dailies")).text and not await is_a_regular(ann)


@pytest.mark.both_databases
async def test_no_manager_takes_back_a_day_that_the_bot_missed(world):
    await world.daily(world.ann)
    excused = await excuse(world.boss, "tomorrow")
    await world.outage(2 * DAY)
    assert "because I was offline" in (await world.boss.press(excused, "Take it back")).text
    assert await streak(world.ann) == (1, 0)


async def test_a_duel_waits_out_an_outage_which_is_left_out_of_the_time(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob, duration="1h")
    await run(world, ann, card, seconds=100)
    board = await bob.press(card, "Tee off")
    world.clock.advance(40)
    await world.outage(4 * DAY)
    assert f"Closes <t:{world.clock() + HOUR - 140:.0f}:R>" in (await shown_now(world, card)).text
    await world.finish(bob, board)

    result = await shown_now(world, card)
    assert "Bob wins!" in result.text and re.findall(r"\d:\d\d\.\d", result.alt) == ["0:44.0", "1:40.0"]
    export = (await world.boss.slash("golf-admin export")).file.decode("utf-8-sig")
    assert [row["seconds"] for row in csv.DictReader(io.StringIO(export))] == ["100.0", "44.0"]
    assert f"Closes <t:{world.clock() + HOUR:.0f}:R>" in (await ann.press(result, "Rematch")).text


async def test_an_outage_reopens_nothing_and_changes_no_finished_time(world):
    over, going = [await world.ann.slash("golf race", duration=duration) for duration in ("5m", "1d")]
    await world.tick(5 * MINUTE)
    await world.play(world.ann, await world.ann.press(going, "Tee off"))
    before = await world.sql("SELECT started_at, ended_at, paused FROM rounds")
    await world.outage(2 * HOUR)
    await world.tick(DAY)
    assert await world.sql("SELECT started_at, ended_at, paused FROM rounds") == before
    assert (
        await world.sql("SELECT contest_id FROM pauses") == [(2,)]
        and "Tee off" not in world.discord.latest(over).labels
    )


@pytest.mark.parametrize("first", ["a press", "a turn"])
@pytest.mark.parametrize("how", ["line down", "one shard down", "asleep", "paused", "paused with its clocks"])
async def test_an_outage_is_noticed_without_a_restart(world, how, first, monkeypatch):
    card, clock = await world.ann.slash("golf race", duration="1h"), world.clock
    drops = how in ("line down", "one shard down", "paused with its clocks")
    if drops:
        await world.client.on_shard_disconnect(0)
    if how.endswith("down"):
        elsewhere = world.cy.visiting(world.discord.bot_dm())
        for _ in range(4):
            if how == "one shard down":
                await elsewhere.slash("golf help")
            await world.tick(30 * MINUTE)
    else:
        clock.advance(2 * HOUR)
        clock.slept = 0 if how == "paused" else 2 * HOUR
        clock.host_error = -2 * HOUR if how == "paused with its clocks" else 0
    if drops:
        await world.client.on_shard_resumed(0)
    with monkeypatch.context() as patch:
        patch.setattr(uptime, "STALL_SECONDS", 0 if how == "paused" else uptime.STALL_SECONDS)
        await (world.bob.press(card, "Tee off") if first == "a press" else world.tick())
    await world.tick(59 * MINUTE)
    assert await world.sql("SELECT state FROM contests") == [("open",)]
    await world.tick(2 * MINUTE)
    assert await world.sql("SELECT state FROM contests") == [("closed",)]


async def test_outages_that_follow_hard_on_each_other_count_as_one(world):
    await world.ann.slash("golf race", duration="30m")
    for _ in range(8):
        await world.outage(5 * MINUTE)
    assert await world.sql("SELECT state, closes_at FROM contests") == [("open", world.clock() + 30 * MINUTE)]


async def test_a_duellist_still_has_five_minutes_to_undo_after_an_outage(world):
    card = await world.ann.slash("golf race", opponent=world.bob)
    await run(world, world.ann, card)
    end = await world.play(world.bob, await world.bob.press(card, "Tee off"))
    await world.outage(2 * HOUR)
    await world.tick(4 * MINUTE)
    assert "Cards left: you 1," in (await world.bob.press(end, "Undo")).alt


async def test_where_discord_does_not_tell_the_time_an_interactions_stamp_does(world, caplog):
    world.discord.tells_time, world.clock.host_error = False, 10 * DAY
    await world.restart()
    await world.tick(30 * MINUTE)
    assert "Mon 2 Mar" in (await world.ann.slash("golf daily")).text and caplog.text.count("did not tell the time") == 1


@pytest.mark.both_databases
async def test_a_process_closes_and_extends_only_its_own_shards_races(discord, database_url, errors):
    world = World(discord, database_url)
    clubs = [discord.server(guild_id=(1000 + shard) << 22) for shard in (0, 1)]
    await world.start()
    for club in clubs:
        await club.member("Ann").slash("golf race", duration="1h")
    await world.restart(shard_count=2, shard_ids=(1,))
    assert world.app.uptime.shards == Shards(2, (1,))
    await world.outage(30 * MINUTE)
    assert await world.sql("SELECT contest_id FROM pauses") == [(2,)]
    await world.tick(2 * HOUR)
    assert await world.sql("SELECT state FROM contests ORDER BY id") == [("open",), ("closed",)]
    await world.stop()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_jumps_ahead_closes_nothing_and_is_logged(world, caplog, restart):
    ann = world.ann
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.tick()
    board = await ann.slash("golf daily")
    world.clock.host_error = 10 * DAY
    await (world.restart() if restart else world.tick(1))
    assert re.search(r"clock is (10 days|9 days, 23:59).* ahead of Discord's", caplog.text)
    assert (await ann.slash("golf daily")).alt == board.alt and len(world.discord.posts(world.club)) == 1

    world.clock.host_error = 0
    await world.tick(1)
    assert "right again" in caplog.text and "1-day streak" in (await world.finish(ann, board)).text
    await world.tick(DAY)
    assert len(world.discord.posts(world.club)) == 2


async def test_nothing_closes_after_a_jump_until_discord_has_told_the_time(world):
    await world.ann.slash("golf race", duration="5m")
    world.clock.host_error, world.discord.tells_time = DAY, False
    await world.tick(6 * MINUTE)
    assert await world.sql("SELECT state FROM contests") == [("open",)]
    world.discord.tells_time = True
    await world.tick(5)
    assert await world.sql("SELECT state FROM contests") == [("closed",)]


async def test_a_clock_that_steps_back_throttles_nobody_and_shortens_no_race(world):
    await world.restart(rate_limit=20)
    card = await world.ann.slash("golf race")
    board = await world.ann.press(card, "Tee off")
    world.clock.advance(90)
    world.clock.host_error = -HOUR
    assert "Your time: 1:30.0" in (await world.ann.press(await world.finish(world.ann, board), "More")).text


async def test_a_streak_waits_for_a_hole_that_was_begun_before_midnight(world):
    ann, bob = world.ann, world.bob
    for member in (ann, bob):
        await world.daily(member)
    world.clock.set("2026-03-03 23:55Z")
    await ann.slash("golf daily")
    await world.tick(10 * MINUTE)
    assert (await streak(ann), await streak(bob)) == ((1, 0), AT_RISK)
    await world.tick(25 * MINUTE)
    assert await streak(ann) == AT_RISK


async def test_an_older_daily_shows_the_streak_of_its_own_day(world):
    first = await world.daily(world.ann)
    await world.tick(DAY)
    await play_days(world, world.ann, 2)
    assert "1-day streak on that day" in (await world.ann.press(first, "Share")).text
    assert "Play today's" not in (await world.ann.press_id(first, "open:1")).labels
