"""`/golf-admin check`."""

from tests.standin.members import ATTACH, VIEW
from tests.world import DAY, MINUTE


async def to_third_step(world, manager, answer="Yes"):
    first = await manager.slash("golf-admin check")
    second = await manager.press(first, "Next")
    assert second.id == first.id and second.alt == "Test picture 2" and second.file != first.file
    return await world.arrived(await manager.press(second, answer))


async def checked(world, manager=None, answer="Yes"):
    """The report. The third question is not asked if Discord refuses the test card."""
    manager = manager or world.boss
    shown = await to_third_step(world, manager, answer)
    return await world.arrived(await manager.press(shown, answer)) if "step 3" in shown.text else shown


async def test_each_trial_is_really_made_and_reported(world):
    channel = world.club.another_channel()
    await world.boss.slash("golf-admin setup", channel=channel)
    asked = await to_third_step(world, world.boss)
    [card] = world.discord.posts(channel)
    shown = [each.alt for each in world.discord.history if each.id == card.id]
    assert shown == ["Test picture 1", "Test picture 2", "Test picture 2"] and f"<#{channel.channel_id}>" in asked.text
    pressed = await channel.member("Boss", admin=True, user_id=world.boss.id).press(card, "Next")
    assert (pressed.id, pressed.alt) == (card.id, "Test picture 3") and pressed.file != card.file
    report = await world.arrived(await world.boss.press(asked, "Yes"))
    assert "Everything worked" in report.text and report.text.count("✅") == 6 and report.file.startswith(b"GIF")
    assert "test DM" in world.boss.dms[-1].text and not world.discord.pings


async def test_a_public_picture_that_did_not_change_is_reported(world):
    report = await world.arrived(await world.boss.press(await to_third_step(world, world.boss), "No"))
    assert "❌ **Replacing its picture**" in report.text and "✅ Replacing a private picture" in report.text


async def test_a_refused_edit_and_a_repeated_post_are_reported_without_a_question(world, monkeypatch):
    monkeypatch.setattr("tests.standin.server.NONCE_SECONDS", 0)
    world.discord.edit_fault = 403
    report = await to_third_step(world, world.boss)
    assert "❌ **Posting it only once**" in report.text and "❌ **Replacing its picture**" in report.text


async def test_a_role_that_can_no_longer_be_pinged_is_reported(world):
    role = await world.club.roles.create()
    await world.boss.slash("golf-admin setup", channel=world.club, role=role)
    assert "✅ Role to ping" in (await checked(world)).text and not world.discord.pings
    for change in (world.club.roles.edit(role, mentionable=False), world.club.roles.delete(role)):
        await change
        assert "❌ **Role to ping**" in (await checked(world)).text


async def test_club_nights_own_channel_is_tried(world):
    lounge = world.club.another_channel()
    there = lounge.member("Boss", admin=True, user_id=world.boss.id)
    await world.boss.slash("golf-admin setup", channel=world.club)
    assert "Club night" not in (await checked(world)).text
    await there.slash("golf tournament", repeat="weekly")
    assert f"✅ Club night · <#{lounge.channel_id}>" in (await checked(world)).text
    assert "test card" in world.discord.posts(lounge)[-1].text
    lounge.bot_may = VIEW
    assert "❌ **Club night" in (await checked(world)).text
    world.discord.channel_faults[lounge.channel_id] = 404
    assert "press **Club night** and choose another" in (await checked(world)).text


async def test_club_night_is_not_ticked_where_the_test_card_was_refused(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.boss.slash("golf tournament", repeat="weekly")
    world.club.bot_may = VIEW
    report = (await checked(world)).text
    assert "❌ **Posting a card" in report and "Club night" not in report


async def test_a_late_answer_to_the_last_question_starts_the_check_again(world):
    asked = await to_third_step(world, world.boss)
    await world.tick(20 * MINUTE)
    assert "step 1" in (await world.arrived(await world.boss.press(asked, "Yes"))).text and not world.boss.dms


async def test_a_paused_card_and_a_paused_club_night_are_named_and_are_no_fault(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.boss.slash("golf tournament", repeat="weekly")
    async with world.ctx.db.write() as conn:
        await conn.exec_driver_sql("UPDATE clubs SET post_paused = TRUE")
        await conn.exec_driver_sql("UPDATE fixtures SET state = 'paused'")
    report = await checked(world)
    assert "Everything worked" in report.text and report.text.count("paused, since nobody") == 2


async def test_each_failure_says_how_to_mend_it(world):
    world.club.bot_may = VIEW
    world.discord.dms_closed.add(world.boss.id)
    report = await checked(world, answer="No")
    assert (
        "Something needs mending" in report.text and report.text.count("❌") == 4 and "its picture" not in report.text
    )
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
    assert not world.discord.posts(world.club)
    assert "Manage Server" in (await world.ann.press(await to_third_step(world, world.boss), "Yes")).text
    [card] = world.discord.posts(world.club)
    assert "Manage Server" in (await world.ann.press(card, "Next")).text
    assert not world.ann.dms and world.discord.latest(card).alt == "Test picture 2"


async def test_a_card_that_a_word_filter_blocks_fails_the_check_until_it_goes_out(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.daily(world.ann)
    world.club.blocked_words = ("Ann",)
    await world.ticks(DAY)
    report = (await checked(world)).text
    assert "❌ **Daily card**" in report and "error 200000" in report and "on its way" not in report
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
    assert "Everything worked" not in report.text and "❌ **Daily card**" in report.text
    await world.boss.press(report, "Post the daily here")
    assert "Everything worked" in (await checked(world)).text
