"""When the day's card goes out, where, and whom it pings. The world starts on Monday 2 March, at 12:00 UTC."""

import pytest

from bot.discord_ui.transport.outbox import Outbox
from bot.model.announcements import PostFailure, Undelivered
from bot.services import guild_membership
from bot.services.job_runner import MAX_STARTED_PER_TICK
from tests.standin.members import SEND, VIEW
from tests.world import DAY, HOUR, MINUTE

HOW_TO_PLAY, MENTION_EVERYONE = "one rank up or down", 1 << 17


async def announce(world, **options):
    saved = await world.boss.slash("golf-admin setup", **{"channel": world.club, **options})
    await world.tick()
    world.discord.nonces.clear()  # so that they hide no second message
    return saved


def posted(world):
    return len(world.discord.posts(world.club))


async def test_saving_a_channel_posts_at_once_and_only_the_first_card_explains(world):
    await announce(world)
    [first] = world.discord.posts(world.club)
    await world.tick(12 * HOUR + 29 * MINUTE)
    assert posted(world) == 1
    await world.tick(MINUTE)
    _closed, second = world.discord.posts(world.club)
    assert HOW_TO_PLAY in first.text and HOW_TO_PLAY not in second.text
    assert "Tue 3 Mar" in (await world.cy.press(second, "Play")).text
    assert "last post went out" in (await world.boss.slash("golf-admin status")).text


async def test_saving_it_again_or_turning_it_off_and_on_posts_no_second_card(world):
    await announce(world)
    await announce(world)
    await world.boss.slash("golf-admin setup", announce=False)
    await announce(world, time="13:00")
    await world.tick(2 * HOUR)
    assert posted(world) == 1
    await world.boss.slash("golf-admin setup", announce=False)
    await world.tick(2 * DAY)
    assert posted(world) == 1


async def test_saving_it_again_mends_a_card_that_was_out_of_reach_or_deleted_and_pings_nobody(world):
    await announce(world, role=world.club.role())
    world.club.bot_may ^= VIEW
    await world.daily(world.ann)
    await world.tick(5)
    world.club.bot_may ^= VIEW
    await announce(world)
    [card] = world.discord.posts(world.club)
    assert "Ann" in card.text
    del world.discord.messages[card.id]
    await announce(world)
    assert posted(world) == 1 and len(world.discord.pings) == 1


async def test_a_new_channel_takes_the_card_and_pings_nobody_twice(world):
    other, role = world.club.another_channel(), world.club.role()
    await announce(world, role=role)
    await announce(world, channel=other)
    await world.daily(world.ann)
    await world.tick(5)
    [old], [new] = world.discord.posts(world.club), world.discord.posts(other)
    assert f"moved to <#{other.channel_id}>" in old.text and "Ann" in new.text
    assert world.discord.pings == [f"<@&{role['id']}>"]


@pytest.mark.parametrize(("typed", "hours"), [("8:30", 8.5), ("8pm", 20), ("12.45 am", 0.75), ("0700", 7)])
async def test_it_goes_out_at_the_clubs_own_time(world, typed, hours):
    await announce(world, time=typed, timezone="Asia/Tokyo")
    await world.tick(23 * HOUR)  # the first day in a new zone begins at the old midnight
    await world.tick(4 * HOUR - MINUTE)
    before = posted(world)
    await world.tick(hours * HOUR)
    assert posted(world) == before
    await world.tick(MINUTE)
    assert posted(world) == before + 1 and "Wed 4 Mar" in world.discord.posts(world.club)[-1].text


@pytest.mark.parametrize(("typed", "told"), [("00:10", "open until 00:30"), ("25", "`8pm`"), ("13pm", "`8pm`")])
async def test_a_time_that_will_not_do_saves_nothing(world, typed, told):
    assert told in (await announce(world, time=typed)).text
    assert not posted(world)


async def test_a_late_post_waits_while_yesterday_can_still_be_finished(world):
    await announce(world)
    world.clock.set("2026-03-04 00:10Z")
    await world.tick()
    assert posted(world) == 1
    await world.tick(20 * MINUTE)
    assert posted(world) == 2


async def test_a_role_is_pinged_by_each_new_card_until_it_is_taken_off(world):
    role = world.club.role()
    assert f"It pings <@&{role['id']}>" in (await announce(world, role=role)).text
    await world.daily(world.ann)
    await world.tick(DAY)
    await world.boss.slash("golf-admin setup", ping=False)
    await world.tick(DAY)
    assert posted(world) == 3 and world.discord.pings == [f"<@&{role['id']}>"] * 2


async def test_a_role_that_cannot_be_pinged_is_refused(world):
    club, quiet = world.club, world.club.role(mentionable=False)
    assert "Give a `channel`" in (await world.boss.slash("golf-admin setup", role=club.role())).text
    assert "cannot ping" in (await announce(world, role=quiet)).text
    club.bot_may |= MENTION_EVERYONE
    assert "only those who asked" in (await announce(world, role=club.role(role_id=club.guild_id))).text
    assert "Give a `role`" in (await announce(world, ping=True)).text
    assert "Either give a `role`" in (await announce(world, role=quiet, ping=False)).text
    assert not posted(world)
    assert "It pings" in (await announce(world, role=quiet)).text


async def test_a_manager_who_plays_is_offered_the_post_once(world):
    def offers():
        return [shown for shown in world.discord.history if "Post the daily here" in shown.labels]

    await world.daily(world.ann)
    await world.daily(world.discord.server(installed=False).member("Guest", admin=True))
    await world.boss.press(await world.play(world.boss, await world.boss.slash("golf course")), "Next hole")
    await world.settle()
    assert not offers()
    await world.daily(world.boss)
    await world.finish(world.boss, await world.boss.slash("golf hole"))
    await world.settle()
    [offer] = offers()
    assert offer.private and "Manage Server" in (await world.ann.press(offer, "Post the daily here")).text
    world.club.bot_may ^= SEND
    assert "Send Messages" in (await world.boss.press(offer, "Post the daily here")).text
    world.club.bot_may ^= SEND
    for _ in range(2):
        await world.boss.press(offer, "Post the daily here")
        await world.tick()
        world.discord.nonces.clear()
    [card] = world.discord.posts(world.club)
    assert "Boss" in card.text


async def test_mending_a_failed_post_sends_it_at_once_and_it_still_explains(world):
    world.discord.channel_faults[world.club.channel_id] = 403
    await announce(world)
    world.discord.channel_faults.clear()
    await world.tick(HOUR)
    assert not posted(world)
    await announce(world)
    [card] = world.discord.posts(world.club)
    assert HOW_TO_PLAY in card.text


async def test_posts_pause_while_the_bot_is_out_of_the_server(world):
    await announce(world)
    await guild_membership.note_removed(world.ctx, world.club.club_id)
    await world.tick(DAY)
    assert posted(world) == 1
    await world.restart()  # and it finds that it was added back
    await world.tick(DAY)
    assert posted(world) == 2


async def test_a_post_waits_for_the_connection(world):
    await announce(world)
    world.app.job_runner.go_offline()
    await world.tick(DAY)
    assert posted(world) == 1
    await world.restart()
    await world.tick()
    assert posted(world) == 2


async def test_a_post_that_could_not_reach_discord_is_sent_soon_after(world, monkeypatch):
    async def unreachable(*_):
        raise Undelivered(PostFailure.UNREACHABLE)

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "post", unreachable)  # a real 500 would wait out discord.py's own retries
        await announce(world)
    assert not posted(world)
    await world.tick(2 * MINUTE)
    assert posted(world) == 1


async def test_many_clubs_posts_are_spread_over_turns(world):
    clubs = [world.club, *(world.discord.server() for _ in range(MAX_STARTED_PER_TICK))]
    await world.restart()
    for club in clubs:
        await club.member("Boss", admin=True).slash("golf-admin setup", channel=club)
    for sent in (MAX_STARTED_PER_TICK, len(clubs)):
        await world.tick(1)
        assert sum(len(world.discord.posts(club)) for club in clubs) == sent
