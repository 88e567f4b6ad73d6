"""`/golf-admin check`."""

from tests.standin.members import ATTACH, VIEW
from tests.world import DAY


async def checked(world, manager=None, answer="Yes"):
    manager = manager or world.boss
    first = await manager.slash("golf-admin check")
    second = await manager.press(first, "Next")
    assert second.id == first.id and second.alt == "Test picture 2" and second.file != first.file
    return await world.arrived(await manager.press(second, answer))


async def test_each_trial_is_really_made_and_reported(world):
    channel = world.club.another_channel()
    await world.boss.slash("golf-admin setup", channel=channel)
    report = await checked(world)
    assert "Everything worked" in report.text and report.text.count("✅") == 5 and report.file.startswith(b"GIF")
    [card] = world.discord.posts(channel)
    assert "posted and then edited" in card.text and card.alt == "Test picture 2" and not world.discord.pings
    assert "test DM" in world.boss.dms[-1].text


async def test_each_failure_says_how_to_mend_it(world):
    world.club.bot_may = VIEW
    world.discord.dms_closed.add(world.boss.id)
    report = await checked(world, answer="No")
    assert "Something needs mending" in report.text and report.text.count("❌") == 4 and "Editing" not in report.text
    assert all(advice in report.text for advice in ("Plain board", "Send Messages", "Allow direct messages"))


async def test_a_card_that_could_go_only_without_its_picture_is_not_called_a_success(world):
    world.club.bot_may &= ~ATTACH
    assert "❌ **Posting a card" in (await checked(world)).text and not world.discord.posts(world.club)


async def test_restricted_uploads_are_named(world):
    world.club.uploads_restricted = True
    first = await world.boss.slash("golf-admin check")
    report = await world.arrived(await world.boss.press(first, "It did not change"))
    assert report.text.count("restricted uploads") == 3 and "Restart" not in report.text and not report.files


async def test_a_server_with_only_the_commands_is_told_to_add_the_bot(world):
    manager = world.discord.server(installed=False).member("Manager", admin=True)
    report = await checked(world, manager)
    assert "not my bot user" in report.text and "scope=bot+applications.commands" in report.text


async def test_a_card_that_was_refused_is_posted_once_the_check_passes(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.ticks(3)
    allowed, world.club.bot_may = world.club.bot_may, VIEW
    await world.tick(DAY)
    await world.ticks(3)
    assert "on its way" not in (await checked(world)).text
    world.club.bot_may = allowed
    assert "today's card is on its way" in (await checked(world)).text
    await world.ticks(3)
    assert "on its way" not in (await checked(world)).text
    await world.ticks(3)
    assert sum("Daily · Tue 3 Mar" in post.text for post in world.discord.posts(world.club)) == 1
    assert "did not go out" not in (await world.boss.slash("golf-admin status")).text


async def test_only_a_manager_can_go_on_with_it(world):
    first = await world.boss.slash("golf-admin check")
    for label in ("Next", "It did not change"):
        assert "Manage Server" in (await world.ann.press(first, label)).text
    assert not world.discord.posts(world.club) and not world.ann.dms


async def test_a_card_that_a_word_filter_blocks_fails_the_check_until_it_goes_out(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.daily(world.ann)
    world.club.blocked_words = ("Ann",)
    await world.ticks(DAY)
    report = (await checked(world)).text
    assert "❌ **Daily post**" in report and "error 200000" in report and "on its way" not in report
    await world.ticks(3)
    world.club.blocked_words = ()
    await checked(world)
    await world.ticks(3)
    assert "Everything worked" in (await checked(world)).text


async def test_yesterdays_refusal_does_not_bring_todays_card_before_its_time(world):
    await world.boss.slash("golf-admin setup", channel=world.club, time="11:00")
    await world.ticks(3)
    allowed, world.club.bot_may = world.club.bot_may, VIEW
    await world.tick(DAY)
    await world.ticks(3)
    await world.tick(DAY * 0.75)
    world.club.bot_may = allowed
    assert "did not go out" in (await world.boss.slash("golf-admin status")).text
    assert "on its way" not in (await checked(world)).text
    await world.ticks(3)
    assert not any("Wed 4 Mar" in post.text for post in world.discord.posts(world.club))


async def test_a_club_that_gets_no_daily_card_is_told_so_and_offered_one(world):
    report = await checked(world)
    assert "Everything worked" not in report.text and "❌ **Daily post**" in report.text
    await world.boss.press(report, "Post the daily here")
    assert "Everything worked" in (await checked(world)).text
