"""`/golf-admin setup` with no options: one screen that shows the settings and changes them."""

import pytest

from tests.standin.members import VIEW


async def set_up(world):
    return await world.boss.press(await world.boss.slash("golf-admin setup"), "Post it here")


async def test_the_card_is_turned_on_moved_and_turned_off_on_one_message(world):
    boss, other = world.boss, world.club.another_channel()
    first = await boss.slash("golf-admin setup")
    assert first.private and "**Daily card:** off" in first.text and "Time of the card" not in first.options
    here = await boss.press(first, "Post it here")
    await world.tick()
    refused = await boss.choose(here, world.club.another_channel(bot_may=VIEW))
    assert "Nothing was saved" in refused.text and f"**Daily card:** <#{world.club.channel_id}>" in refused.text
    moved = await boss.choose(refused, other)
    await world.tick()
    assert (
        "Nothing was saved" not in moved.text and len(world.discord.posts(world.club) + world.discord.posts(other)) == 2
    )
    off = await boss.press(moved, "Turn off")
    assert off.text == first.text and {shown.id for shown in (here, refused, moved, off)} == {first.id}


@pytest.mark.parametrize(
    ("setting", "value", "in_status"),
    [
        ("Time of the card", "08:00", "each day at 08:00"),
        ("Rules", "Easy", "**From then on:** Easy rules"),
        ("Grade", "Tough: few clear it", "always Tough"),
        ("Language", "Deutsch", "public messages: Deutsch"),
        ("Weekly matches", "Off", "Weekly matches are off"),
        ("Members' posts", "Only in the card's channel", "kept to that channel"),
    ],
)
async def test_each_setting_is_changed_from_its_menu(world, setting, value, in_status):
    boss = world.boss
    menu = await boss.pick(await set_up(world), setting)
    assert "for managers" in (await world.ann.pick(menu, value)).text
    assert in_status not in (await boss.slash("golf-admin status")).text
    assert f"{setting}: {value}" in (await boss.pick(menu, value)).text
    assert in_status in (await boss.slash("golf-admin status")).text


@pytest.mark.parametrize("setting", ["Role to ping", "The champion's role", "Manager role"])
async def test_each_role_is_picked_and_removed(world, setting):
    boss = world.boss
    await world.club.roles.let_bot_manage()
    role = await world.club.roles.create()
    picked = await boss.choose(await boss.pick(await set_up(world), setting), role)
    assert f"{setting}: <@&{role['id']}>" in picked.text and picked.text.count(": <@&") == 1
    assert ("**Integrations**" in picked.text) == (setting == "Manager role")
    assert role["id"] not in (await boss.press(picked, "Remove")).text


async def test_a_role_that_cannot_be_pinged_is_refused_on_the_screen(world):
    boss = world.boss
    refused = await boss.choose(
        await boss.pick(await set_up(world), "Role to ping"), world.club.role(mentionable=False)
    )
    assert "I cannot ping" in refused.text and "Role to ping: none" in refused.text


async def test_a_holder_of_the_manager_role_can_neither_change_it_nor_remove_it(world):
    boss, cy, role = world.boss, world.cy, await world.club.roles.create()
    world.club.roles.held.add((cy.id, role["id"]))
    picked = await boss.choose(await boss.pick(await set_up(world), "Manager role"), role)
    assert "Manager role" not in (await cy.slash("golf-admin setup")).options
    for refused in (await cy.press(picked, "Remove"), await cy.choose(picked, await world.club.roles.create())):
        assert "Only a member with Manage Server" in refused.text
    assert await world.sql("SELECT manager_role_id FROM clubs") == [(int(role["id"]),)]


async def test_the_zone_is_typed(world):
    boss, page = world.boss, await world.boss.slash("golf-admin setup")
    saved = await boss.submit(page, await boss.press(page, "Time zone"), "new york")
    assert saved.id == page.id and "`America/New_York`" in saved.text and "starts with the next daily" in saved.text


@pytest.mark.parametrize("custom_id", ["setup-choose:time:10", "setup-choose:ping:on", "setup-channel", "setup-edit:x"])
async def test_a_value_that_was_never_offered_changes_nothing(world, custom_id):
    before = await set_up(world)
    assert "out of date" in (await world.boss.press_id(before, custom_id)).text
    assert (await world.boss.slash("golf-admin setup")).text == before.text
