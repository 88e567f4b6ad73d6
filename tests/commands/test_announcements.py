"""What the bot posts by itself goes out once, through Discord's faults, and stays true afterwards.

The faults here are 503s. The bot treats a 502 in the same way, but discord.py would first spend seconds retrying it.
"""

import re
from contextlib import contextmanager

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport.outbox import Outbox
from bot.model.jobs import MAX_KIND_LENGTH
from bot.services.announcements import Announcer
from tests.commands.cups import Cup, ids
from tests.commands.test_daily_post import announce
from tests.commands.test_privacy import erase
from tests.commands.test_race_calls import POST, finished_duel, results
from tests.commands.test_seasons import announcements, go_to, march
from tests.world import DAY, HOUR, MINUTE


async def finished_race(world):
    await finished_duel(world, world.ann, world.bob)


async def finished_tournament(world):
    cup = await Cup.start(world, world.ann, world.bob)
    await cup.play(world.ann)
    await cup.play(world.bob, "worst")


either_contest = pytest.mark.parametrize("finish", [finished_race, finished_tournament])


async def wait(world, seconds):
    """Let time pass in steps as long as the pause between two tries at a post."""
    for _ in range(seconds // 30):
        await world.tick(30)


@contextmanager
def dying_after_a_post(monkeypatch):
    async def post_and_die(*arguments, post=Outbox.post):
        await post(*arguments)
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "post", post_and_die)
        yield


def pings_of_a_round(world):
    return [post for post in world.discord.posts(world.club) if "Tee off and finish" in post.text]


def deadline_of(shown):
    return int(re.search(r"finish by <t:(\d+):", shown.text)[1])


@either_contest
@pytest.mark.both_databases
async def test_a_result_is_posted_once_whatever_happens_afterwards(world, finish):
    await finish(world)
    await world.tick()
    posts = world.discord.calls[POST]
    await world.restart()
    await world.boss.slash("golf-admin void", member=world.ann, result="#1")
    await wait(world, MINUTE)
    [result] = results(world)
    del world.discord.messages[result.id]
    await world.boss.slash("golf-admin unvoid", member=world.ann, result="#1")
    await wait(world, MINUTE)
    await erase(world.bob)
    await world.boss.slash("golf-admin setup", channel=world.club.another_channel())
    await world.ticks(HOUR)
    await world.ticks(HOUR)
    assert not results(world) and world.discord.calls[POST] == posts + 1  # the new channel's daily card


@either_contest
async def test_a_result_outlasts_an_hour_of_failed_posts(world, finish):
    await finish(world)
    world.discord.channel_faults[world.club.channel_id] = 503
    await wait(world, 4 * MINUTE)
    await world.tick(HOUR)
    world.discord.channel_faults.clear()
    assert not results(world)
    await wait(world, 2 * MINUTE)
    [result] = results(world)
    assert "Ann" in result.text


async def test_a_result_that_has_failed_for_a_day_is_no_longer_news(world):
    await finished_race(world)
    world.discord.channel_faults[world.club.channel_id] = 503
    await world.tick()
    world.discord.channel_faults.clear()
    await world.tick(DAY + 1)
    await wait(world, MINUTE)
    assert not results(world)


@either_contest
@pytest.mark.parametrize(("mended_after", "posts"), [(HOUR, 1), (2 * DAY, 0)])
async def test_a_refused_result_is_posted_when_a_manager_saves_a_channel_only_while_it_is_news(
    world, finish, mended_after, posts
):
    await finish(world)
    world.discord.channel_faults[world.club.channel_id] = 403
    await world.tick()
    world.discord.channel_faults.clear()
    await world.tick(mended_after)
    assert not results(world)
    await world.boss.slash("golf-admin setup", channel=world.club)
    await wait(world, MINUTE)
    assert len(results(world)) == posts


@either_contest
async def test_a_result_that_was_stored_but_not_confirmed_appears_once(world, finish):
    await finish(world)
    world.discord.stores_but_fails = 503
    await wait(world, 2 * MINUTE)
    world.discord.stores_but_fails = None
    await wait(world, 5 * MINUTE)
    assert len(results(world)) == 1


@either_contest
@pytest.mark.parametrize("downtime", [MINUTE, HOUR])
async def test_a_result_is_not_repeated_after_the_bot_died_while_posting_it(world, monkeypatch, finish, downtime):
    await finish(world)
    with dying_after_a_post(monkeypatch):
        await world.tick()
    await world.outage(downtime)
    await wait(world, MINUTE)
    assert len(results(world)) == 1


@either_contest
@pytest.mark.parametrize("how", ["void", "erase"])
async def test_a_result_post_stops_naming_a_winner_who_was_voided_or_erased(world, finish, how):
    await finish(world)
    await wait(world, MINUTE)
    assert re.search(r"Ann (wins|is the champion)", results(world)[0].text)
    await (erase(world.ann) if how == "erase" else world.boss.slash("golf-admin void", member=world.ann, result="#1"))
    await wait(world, MINUTE)
    [result] = results(world)
    assert not re.search(r"Ann (wins|is the champion)", result.text)
    assert ("Ann" not in result.text and "A former member" in result.text) or how == "void"


@pytest.mark.parametrize("early_bird", [False, True])
async def test_a_round_whose_ping_was_stored_but_not_confirmed_is_played_and_pinged_once(world, early_bird):
    cup = await Cup.open(world, world.ann, world.bob)
    world.discord.stores_but_fails = 503
    await world.tick(10 * MINUTE)
    await world.tick(30)
    [ping] = pings_of_a_round(world)
    if early_bird:
        assert "Draw" in (await world.ann.press(ping, "Tee off")).labels
    world.discord.stores_but_fails = None
    await wait(world, 5 * MINUTE)
    [ping] = pings_of_a_round(world)
    assert cup.pinged() == ids(world.ann, world.bob) and "Draw" in (await world.bob.press(ping, "Tee off")).labels
    assert await world.sql("SELECT closes_at FROM contests") == [(deadline_of(ping),)]


@pytest.mark.parametrize("edit_fault", [503, 404])
async def test_a_resent_post_is_not_sent_again_because_its_edit_failed(world, edit_fault):
    await announce(world)
    cup = await Cup.open(world, world.ann, world.bob)
    race = await finished_duel(world, world.ann, world.bob)
    await world.ann.press(race, "More")  # The card then needs no edit, which a 404 would report as its deletion.
    world.discord.pings.clear()
    world.discord.channel_faults[world.club.channel_id] = 503
    await world.tick(10 * MINUTE)
    await world.tick(1)
    world.discord.channel_faults.clear()
    world.discord.edit_fault = edit_fault
    await wait(world, 8 * MINUTE)
    [ping] = pings_of_a_round(world)
    assert len(results(world)) == 1 and cup.pinged() == ids(world.ann, world.bob)
    assert await world.sql("SELECT DISTINCT state FROM announcements") == [("sent",)]
    assert "Draw" in (await world.ann.press(ping, "Tee off")).labels


async def test_a_days_card_that_may_be_a_second_copy_pings_no_role(world):
    await announce(world, role=world.club.role())
    world.discord.stores_but_fails = 503
    await world.ticks(DAY)
    world.discord.stores_but_fails = None
    assert len(world.discord.pings) == 2
    await world.tick(10 * MINUTE)
    assert len(world.discord.posts(world.club)) == 3 and len(world.discord.pings) == 2


@pytest.mark.parametrize("early_bird", [False, True])
async def test_a_round_whose_ping_is_held_up_still_gets_all_its_time(world, early_bird):
    cup = await Cup.open(world, world.ann, world.bob)
    world.discord.channel_faults[world.club.channel_id] = 503
    await world.tick(10 * MINUTE)
    if early_bird:
        await cup.play(world.bob)
    await wait(world, 11 * MINUTE)
    world.discord.channel_faults.clear()
    await world.tick(30)
    [ping] = pings_of_a_round(world)
    assert cup.pinged() == (ids(world.ann) if early_bird else ids(world.ann, world.bob))
    assert deadline_of(ping) == world.clock.now + 10 * MINUTE
    await world.tick(9 * MINUTE)
    assert "Draw" in (await world.ann.press(ping, "Tee off")).labels


async def test_a_round_whose_ping_was_cut_short_is_announced_once_with_all_its_time(world, monkeypatch):
    cup = await Cup.open(world, world.ann, world.bob)
    with dying_after_a_post(monkeypatch):
        await world.tick(10 * MINUTE)
    await world.tick(30)
    [ping] = pings_of_a_round(world)
    assert cup.pinged() == ids(world.ann, world.bob) and deadline_of(ping) == world.clock.now + 10 * MINUTE


async def test_a_round_is_not_pinged_again_by_a_job_that_died_after_recording_its_ping(world, monkeypatch):
    def die(*_arguments):
        raise OSError

    cup = await Cup.open(world, world.ann, world.bob)
    with monkeypatch.context() as patch:
        patch.setattr(Announcer, "retry_at", die)
        await world.tick(10 * MINUTE)
    await wait(world, 2 * MINUTE)
    assert len(pings_of_a_round(world)) == 1 and cup.pinged() == ids(world.ann, world.bob)


@pytest.mark.both_databases
@pytest.mark.parametrize(("mended_on", "posts"), [("2026-04-03", 1), ("2026-05-02", 0)])
async def test_a_seasons_result_follows_the_club_to_a_new_channel_while_it_is_news(world, mended_on, posts):
    deleted = world.club.another_channel()
    await world.boss.slash("golf-admin setup", channel=deleted)
    await march(world)
    world.discord.channel_faults[deleted.channel_id] = 404
    await go_to(world, "2026-04-01 00:30")
    await go_to(world, f"{mended_on} 12:00")
    for _ in range(2):
        await world.boss.slash("golf-admin setup", channel=world.club)
        await world.ticks(HOUR)
    assert ["**Ann** won March 2026" in post.text for post in announcements(world)] == [True] * posts


async def test_every_kind_of_job_has_a_name_that_the_database_can_hold(world):
    wiring = world.ctx.wiring
    kinds = [*ROUTER.senders, *wiring.urgent_jobs, *wiring.online_jobs, *wiring.jobs]
    assert max(map(len, kinds)) <= MAX_KIND_LENGTH
