"""A member's reminder, from the test DM to each way that it stops. The world starts on 2 March, at 12:00 UTC."""

import asyncio
import json
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport import responder
from bot.discord_ui.transport.outbox import Outbox
from bot.model.announcements import PostFailure, Undelivered
from bot.model.clubs import KEPT_DAYS
from bot.model.errors import StorageError
from bot.model.reminders import Reminder
from bot.model.uptime import Shards
from bot.services.job_runner import LEASE, JobRunner
from bot.services.uptime import UptimeTracker
from tests.commands.test_privacy import erase, tables_naming
from tests.world import DAY, HOUR, MINUTE

POSTS = "POST", "/channels/{channel_id}/messages"


async def page(member):
    settings = await member.slash("golf settings")
    return await (member.pick if "Reminder" in settings.options else member.press)(settings, "Reminder")


async def switch_on(member, hour=None, city=None):
    shown = await page(member)
    if hour:
        shown = await member.pick(shown, hour)
    if city:
        shown = await member.submit(shown, await member.press(shown, "Time zone"), city)
    return await member.press(shown, "Switch on")


def reminders(member):
    return [dm for dm in member.dms if "daily is waiting" in dm.text]


async def at(world, moment):
    """Discord has forgotten its nonces by then, so they hide no second message."""
    world.discord.nonces.clear()
    await world.tick(datetime.fromisoformat(f"2026-{moment}Z").timestamp() - world.clock())


def after_posting(monkeypatch, then):
    post = Outbox.post

    async def and_then(*args):
        await post(*args)
        await then()

    monkeypatch.setattr(Outbox, "post", and_then)


async def test_it_comes_at_its_hour_in_the_clubs_zone_and_only_to_who_asked_and_has_not_played(world):
    ann, bob = world.ann, world.bob
    await world.boss.slash("golf-admin setup", timezone="Europe/Paris")
    await at(world, "03-03 09:00")
    assert "**On**" in (await switch_on(ann, "20:00")).text and "test DM" in ann.dms[0].text
    await switch_on(bob, "20:00")
    await world.cy.pick(await page(world.cy), "20:00")
    await world.daily(bob)
    await world.restart()
    await at(world, "03-03 18:59")
    assert not reminders(ann)
    await at(world, "03-03 19:00")
    assert len(reminders(ann)) == 1 and not reminders(bob) and not world.cy.dms
    await at(world, "03-04 19:00")
    assert len(reminders(ann)) == 2 and "1-day streak" in reminders(bob)[0].text
    assert not world.discord.pings


async def test_it_keeps_a_members_own_hour_through_summer_time(world):
    await at(world, "03-07 09:00")
    await switch_on(world.ann, "09:00", "New York")
    for moment, sent in (("03-07 13:59", 0), ("03-07 14:00", 1), ("03-08 12:59", 1), ("03-08 13:00", 2)):
        await at(world, moment)
        assert len(reminders(world.ann)) == sent


@pytest.mark.parametrize("zone", ["Europe/Paris", "America/Santiago", "Australia/Lord_Howe", "UTC+5:45"])
@pytest.mark.parametrize("hour", [0, 2, 23])
def test_an_hour_that_is_skipped_or_repeated_still_comes_once_a_day(zone, hour):
    reminder = Reminder(1, 2, 3, True, "en", zone, hour)
    due = reminder.next_due(datetime(2026, 1, 1, tzinfo=UTC).timestamp())
    for _ in range(366):
        before, due = due, reminder.next_due(due)
        assert 23 * HOUR <= due - before <= 25 * HOUR and reminder.last_due(due - 1) == before


async def test_changing_the_hour_or_switching_off_and_on_brings_no_second_one_that_day(world):
    ann = world.ann
    shown = await switch_on(ann, "13:00")
    await at(world, "03-02 13:00")
    await ann.pick(shown, "14:00")
    await at(world, "03-02 14:00")
    await ann.press(shown, "Stop")
    await switch_on(ann, "15:00")
    await at(world, "03-02 15:00")
    assert len(ann.dms) == 2  # the one test, and the one reminder
    await at(world, "03-03 14:00")
    assert len(ann.dms) == 2
    await at(world, "03-03 15:00")
    assert len(ann.dms) == 3


@pytest.mark.parametrize(
    ("city", "first", "then"),
    [
        ("Tokyo", ("22:00", "03-02 13:00"), ("07:00", "03-02 22:00")),  # her next day, but the same daily
        ("New York", ("09:00", "03-02 14:00"), ("21:00", "03-03 02:00")),  # the next daily, but her same day
    ],
)
async def test_a_day_is_both_the_members_and_the_clubs(world, city, first, then):
    shown = await switch_on(world.ann, first[0], city)
    await at(world, first[1])
    await world.ann.pick(shown, then[0])
    await at(world, then[1])
    assert len(reminders(world.ann)) == 1


@pytest.mark.parametrize(("down", "sent"), [(11 * HOUR, 1), (20 * HOUR, 0), (3 * DAY + 6.5 * HOUR, 1)])
async def test_after_downtime_it_comes_late_while_its_daily_is_open(world, down, sent):
    await switch_on(world.ann)
    await world.outage(down)
    await world.tick(1)
    assert len(reminders(world.ann)) == sent
    await world.tick(DAY - (down - 6 * HOUR) % DAY)
    assert len(reminders(world.ann)) == sent + 1


@pytest.mark.both_databases
async def test_two_runners_send_one(world):
    await switch_on(world.ann)
    rival = JobRunner(world.ctx, UptimeTracker(world.ctx, world.ctx.clock, Shards()))
    rival.go_online({kind: partial(send, Outbox(world.client)) for kind, send in ROUTER.senders.items()})
    for seconds in (6 * HOUR, LEASE, DAY - LEASE):
        world.clock.advance(seconds)
        await asyncio.gather(rival.tick(), world.app.job_runner.tick())
        await asyncio.gather(rival.finish(), world.app.job_runner.finish())
    assert len(reminders(world.ann)) == 2 and world.discord.calls[POSTS] == 3


@pytest.mark.parametrize("away", [LEASE, 10 * MINUTE])
async def test_dying_in_mid_send_repeats_nothing(world, monkeypatch, away):
    async def die():
        raise StorageError("gone")

    await switch_on(world.ann)
    with monkeypatch.context() as patch:
        after_posting(patch, die)
        await at(world, "03-02 18:00")
    if away > 5 * MINUTE:
        world.discord.nonces.clear()
    await world.outage(away)
    await world.tick(1)
    assert len(reminders(world.ann)) == 1
    await at(world, "03-03 18:00")
    assert len(reminders(world.ann)) == 2


async def test_one_that_could_not_reach_discord_is_sent_soon_after(world, monkeypatch):
    async def unreachable(*_):
        raise Undelivered(PostFailure.UNREACHABLE)

    await switch_on(world.ann)
    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "post", unreachable)
        await at(world, "03-02 18:00")
    await world.tick(MINUTE)
    assert len(reminders(world.ann)) == 1


async def test_it_is_about_one_club_and_leads_back_there(world):
    ann, group = world.ann, world.discord.group_dm()
    away, golf = ann.visiting(group), world.club.another_channel()
    await switch_on(ann)
    await away.slash("golf daily")
    await at(world, "03-02 18:00")
    await world.boss.slash("golf-admin setup", channel=golf)
    await at(world, "03-03 18:00")
    moved = await away.press(await page(away), "Remind me of the daily here")
    assert "for the daily here" in moved.text and "another server or chat" in (await page(ann)).text
    await ann.slash("golf daily")
    await at(world, "03-04 18:00")
    server = world.club.guild_id
    links = f"{server}/{world.club.channel_id}", f"{server}/{golf.channel_id}", f"@me/{group.channel_id}"
    for dm, link in zip(ann.dms[1:], links, strict=True):
        assert f"(https://discord.com/channels/{link})" in dm.text
        assert dm.labels == ["Stop reminders"] and "/golf" not in dm.text


async def test_where_the_dm_is_the_club_it_can_be_played_there(world):
    ann = world.ann.in_dm
    await switch_on(ann)
    await at(world, "03-02 18:00")
    assert (await ann.press(reminders(ann)[0], "Play")).private
    assert await world.sql("SELECT club_id, kind FROM rounds") == [(ann.venue.club_id, "daily")]


async def test_the_button_for_a_result_leaves_the_result(world):
    result = await world.daily(world.ann)
    shown = await world.ann.press_id(result, "remind:1")
    assert shown.id != result.id and shown.private and "Switch on" in shown.labels
    assert await world.sql("SELECT * FROM reminders") == []


async def test_a_member_who_has_added_the_app_to_their_account_needs_no_shared_server(world):
    installer = world.discord.group_dm().member("Dee")
    await switch_on(installer)
    await at(world, "03-02 18:00")
    assert len(reminders(installer)) == 1


async def test_with_neither_a_shared_server_nor_the_app_it_stays_off(world):
    chat = world.discord.group_dm()
    stranger, chat.installer = chat.member("Dee"), chat.member("Eve").id
    assert "share a server, or you have added me to your account" in (await switch_on(stranger)).text
    await at(world, "03-02 18:00")
    assert "**Off" in (await page(stranger)).text and world.discord.calls[POSTS] == 1


async def test_a_refused_test_can_be_tried_again_but_not_at_once_even_after_a_restart(world):
    ann = world.ann
    world.discord.dms_closed.add(ann.id)
    refused = await switch_on(ann)
    assert "Allow direct messages" in refused.text
    world.discord.dms_closed.clear()
    await world.restart()
    assert "only just tried" in (await ann.press(refused, "Try again")).text and world.discord.calls[POSTS] == 1
    await world.tick(MINUTE)
    assert "**On**" in (await ann.press(refused, "Try again")).text


@pytest.mark.both_databases
async def test_a_slow_test_dm_misses_no_deadline_and_a_second_press_sends_no_other(world, monkeypatch):
    ann, shown = world.ann, await page(world.ann)
    with monkeypatch.context() as patch:
        patch.setattr(responder, "DEADLINE", 0.001)
        after_posting(patch, partial(asyncio.sleep, 0.02))
        answers = await asyncio.gather(*(ann.press(shown, "Switch on") for _ in range(2)))
    assert any("**On**" in answer.text for answer in answers)
    assert "**On**" in (await ann.press(shown, "Switch on")).text
    await at(world, "03-02 18:00")
    assert len(ann.dms) == 2


async def test_stop_on_a_test_dm_that_has_only_just_arrived_holds(world, monkeypatch):
    ann = world.ann
    after_posting(monkeypatch, lambda: ann.in_dm.send(3, {"component_type": 2, "custom_id": "remind-stop"}, ann.dms[0]))
    after_posting(monkeypatch, lambda: list(world.discord.pending.values())[-1].answer)
    assert "**Off" in (await switch_on(ann)).text


async def test_any_dms_stop_ends_it_however_old_and_however_often(world):
    ann = world.ann
    await ann.press(await switch_on(ann), "Stop")
    [old] = ann.dms
    await at(world, "03-04 12:00")
    await switch_on(ann)
    for _ in range(2):
        answer = await ann.in_dm.press(old, "Stop reminders")
        assert answer.id == old.id and "are off" in answer.text
    await at(world, "03-04 18:00")
    assert not reminders(ann) and await world.sql("SELECT * FROM jobs") == []


@pytest.mark.parametrize("cause", ["closed", "left"])
async def test_it_stops_when_discord_refuses_it_and_needs_a_new_test(world, cause):
    ann = world.ann
    await switch_on(ann)
    if cause == "closed":
        world.discord.dms_closed.add(ann.id)
    else:
        world.discord.joined.remove((world.club.guild_id, ann.id))
    await at(world, "03-02 18:00")
    assert "refused my last DM" in (await page(ann)).text
    assert "is not on" in (await switch_on(ann)).text
    await at(world, "03-03 18:00")
    assert world.discord.calls[POSTS] == 3


async def test_another_refusal_costs_only_that_day(world):
    await switch_on(world.ann)
    world.discord.channel_faults[world.ann.in_dm.venue.channel_id] = 400
    await at(world, "03-02 18:00")
    world.discord.channel_faults.clear()
    await at(world, "03-02 18:01")
    await at(world, "03-03 18:00")
    assert len(reminders(world.ann)) == 1


async def test_a_week_ignored_ends_it_and_playing_after_the_last_one_starts_the_count_again(world):
    ann, bob = world.ann, world.bob
    for member in (ann, bob):
        await switch_on(member)
    for day in range(2, 18):
        await at(world, f"03-{day:02} 18:00")
        if day == 8:
            await ann.slash("golf hole")  # practice is no answer
            await bob.slash("golf daily")
    week = [False] * 6 + [True]
    assert ["this is the last" in dm.text for dm in reminders(ann)] == week
    assert ["this is the last" in dm.text for dm in reminders(bob)] == week * 2
    assert "after a week" in (await page(ann)).text
    await switch_on(ann)
    await at(world, "03-18 18:00")
    assert len(reminders(ann)) == 8 and "the last" not in ann.dms[-1].text


async def test_it_stops_when_its_server_removes_the_bot_and_goes_when_that_is_purged(world):
    ann = world.ann
    ann.visiting(world.discord.server())  # so that a DM could still arrive
    await switch_on(ann)
    world.club.installed = False
    await world.outage(MINUTE)
    await at(world, "03-02 18:00")
    assert not reminders(ann) and "removed me" in (await page(ann)).text
    await switch_on(ann)  # through her own install
    await at(world, "03-03 18:00")
    assert len(reminders(ann)) == 1
    await world.ticks(KEPT_DAYS * DAY - 2 * HOUR)
    assert await world.sql("SELECT * FROM reminders") == await world.sql("SELECT * FROM jobs") == []
    assert "are off" in (await ann.in_dm.press(ann.dms[0], "Stop reminders")).text


async def test_it_is_exported_and_erased(world):
    ann = world.ann
    await switch_on(ann, "07:00", "Tokyo")
    found = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)["reminder"]
    assert (found["status"], found["hour"], found["zone"]) == ("on", 7, "Asia/Tokyo")
    assert found["club_id"] == str(world.club.club_id)
    await erase(ann)
    assert not await tables_naming(world, ann.id, found["dm_channel_id"])
    await at(world, "03-02 22:00")
    await ann.in_dm.press(ann.dms[0], "Stop reminders")
    assert len(ann.dms) == 1 and not await tables_naming(world, ann.id) and await world.sql("SELECT * FROM jobs") == []


async def test_no_reminder_of_an_attempt_that_was_spent_before_erasing(world):
    await world.ann.slash("golf daily")
    await erase(world.ann)
    await switch_on(world.ann)
    await at(world, "03-02 18:00")
    assert not reminders(world.ann)


@pytest.mark.parametrize("custom_id", ["remind-hour:24", "remind-zone:atlantis"])
async def test_an_hour_or_a_place_that_was_never_offered_is_refused(world, custom_id):
    assert "out of date" in (await world.ann.press_id(await page(world.ann), custom_id)).text
    assert await world.sql("SELECT * FROM reminders") == []


async def test_it_says_when_the_streak_needs_yesterdays_hole(world):
    await world.daily(world.ann)
    await world.tick(2 * DAY)
    await switch_on(world.ann)
    await world.tick(6 * HOUR)
    assert "Playing Tue 3 Mar by" in reminders(world.ann)[-1].text


async def test_one_that_falls_due_while_the_host_is_off_for_the_night_comes_when_the_bot_is_back(world):
    await switch_on(world.ann, "07:00")
    for days in (1, 2):
        await at(world, f"03-0{days + 1} 23:00")
        await world.outage(9 * HOUR)
        assert len(reminders(world.ann)) == days


async def test_a_late_one_waits_for_the_end_of_the_members_night(world):
    await switch_on(world.ann, "22:00", "Tokyo")  # 13:00 in the club
    await world.outage(5 * HOUR)
    await at(world, "03-02 21:59")
    assert not reminders(world.ann)
    await at(world, "03-02 22:00")
    assert len(reminders(world.ann)) == 1


async def test_a_daily_that_was_left_in_mid_hole_gets_one_and_one_that_was_played_out_does_not(world):
    ann, bob = world.ann, world.bob
    for member in (ann, bob):
        await switch_on(member)
    await ann.slash("golf daily")
    await world.play(bob, await bob.slash("golf daily"))
    await at(world, "03-02 18:00")
    assert len(reminders(ann)) == 1 and not reminders(bob)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_streak_at_risk_gets_one_though_todays_daily_is_played(world, in_dm):
    ann = world.ann.in_dm if in_dm else world.ann
    await world.daily(ann)
    await world.tick(2 * DAY)
    await world.daily(ann)
    await switch_on(ann)
    await world.tick(6 * HOUR)
    dm = ann.dms[-1]
    assert "Your streak is at risk" in dm.text and "Playing Tue 3 Mar by" in dm.text and not reminders(ann)
    assert dm.labels == ["Keep my streak"] * in_dm + ["Stop reminders"]
