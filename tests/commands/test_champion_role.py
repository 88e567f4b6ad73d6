"""The role that the reigning champion holds."""

import pytest

from bot.discord_ui.transport.client import POSTING
from tests.commands.test_check import checked
from tests.commands.test_privacy import erase
from tests.commands.test_seasons import go_to, march
from tests.standin.members import VIEW
from tests.world import DAY, HOUR


@pytest.fixture
async def crown(world):
    """Ann holds it, for March."""
    await world.club.roles.let_bot_manage()
    role = await world.club.roles.create()
    assert "Saved" in (await world.boss.slash("golf-admin setup", champion_role=role)).text
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    assert world.club.roles.holders(role) == {world.ann.id}
    return role


async def bob_wins_april(world):
    await world.daily(world.bob)
    await go_to(world, "2026-05-01 12:00")


async def status(world):
    return (await world.boss.slash("golf-admin status")).text


def role_calls(world):
    return sum(count for (_method, path), count in world.discord.calls.items() if "/roles/" in path)


async def test_a_role_that_is_unfit_is_refused_with_the_reason(world):
    roles = world.club.roles

    async def answer(role, **others):
        return (await world.boss.slash("golf-admin setup", champion_role=role, **others)).text

    assert not POSTING.manage_roles
    assert "lacks the **Manage Roles** permission" in await answer(await roles.create())
    await roles.let_bot_manage()
    opens_a_channel = await roles.create()
    await roles.overwrite(opens_a_channel, allow=VIEW)
    for role, reason in (
        (world.club.role(role_id=world.club.guild_id), "Everyone has that role"),
        (await roles.create(managed=True), "another app manages"),
        (await roles.create(permissions=str(VIEW)), "has permissions"),
        (opens_a_channel, "A channel has its own permissions"),
        (await roles.create(position=9), "above the bot's own"),
    ):
        assert reason in await answer(role, rules="easy")
    assert "Either give" in await answer(await roles.create(), crown=False, rules="easy")
    assert "Give a `champion_role`" in (await world.boss.slash("golf-admin setup", crown=True)).text
    assert "Champion" not in await status(world) and "Easy" not in await status(world) and not role_calls(world)


async def test_it_follows_the_title_and_is_taken_only_from_those_who_had_it_from_the_bot(world, crown):
    roles, ann, bob = world.club.roles, world.ann, world.bob
    await world.boss.slash("golf-admin void", member=ann, result="2026-03-02")
    await world.tick()
    assert roles.holders(crown) == {bob.id}
    roles.held.add((ann.id, crown["id"]))
    await world.boss.slash("golf-admin unvoid", member=ann, result="2026-03-02")
    await world.tick()
    await bob_wins_april(world)
    assert roles.holders(crown) == {ann.id, bob.id}

    other = await roles.create()
    await world.boss.slash("golf-admin setup", champion_role=other)
    await world.tick()
    assert roles.holders(crown) == {ann.id} and roles.holders(other) == {bob.id}
    await world.boss.slash("golf-admin setup", crown=False)
    await world.tick()
    assert not roles.holders(other) and "Champion" not in await status(world)


async def test_a_role_that_has_gained_a_power_is_taken_back_and_not_given(world, crown):
    roles = world.club.roles
    await roles.edit(crown, permissions="8")
    await bob_wins_april(world)
    assert not roles.holders(crown) and "has permissions" in await status(world)
    await roles.edit(crown, permissions="0")
    await status(world)
    await world.tick(HOUR)
    assert roles.holders(crown) == {world.bob.id} and "⚠" not in await status(world)


async def test_winning_again_does_not_keep_a_role_that_has_gained_a_power(world, crown):
    await world.club.roles.edit(crown, permissions="8")
    await world.daily(world.ann)
    await go_to(world, "2026-05-01 12:00")
    assert not world.club.roles.holders(crown) and "has permissions" in await status(world)


async def test_a_refusal_is_shown_and_not_tried_again_unasked(world, crown):
    roles, before = world.club.roles, role_calls(world)
    roles.fault = 403, 60003, "Two factor is required for this operation"
    await bob_wins_april(world)
    await world.tick(DAY)
    assert role_calls(world) == before + 1 and "Discord refused" in await status(world)
    assert "Discord refused" in (await checked(world)).text
    roles.fault = None
    await world.boss.slash("golf-admin setup", crown=True)
    await world.tick()
    assert roles.holders(crown) == {world.bob.id}


async def test_members_who_left_and_a_deleted_role_hold_nothing_up(world, crown):
    world.discord.joined -= {(world.club.guild_id, member.id) for member in (world.ann, world.bob)}
    await bob_wins_april(world)
    assert await world.sql("SELECT * FROM role_holders") == [] and "⚠" not in await status(world)
    await world.club.roles.delete(crown)
    await world.boss.slash("golf-admin setup", crown=True)
    await world.tick()
    assert "no longer exists" in await status(world)


@pytest.mark.parametrize("allowed", [True, False])
async def test_erasing_gives_it_back_and_leaves_no_id(world, crown, allowed):
    await world.club.roles.let_bot_manage(allowed)
    await erase(world.ann)
    await world.tick()
    assert world.club.roles.holders(crown) == (set() if allowed else {world.ann.id})
    assert await world.sql("SELECT * FROM role_holders") == []
    assert ("Manage Roles" in await status(world)) != allowed


async def test_a_champion_who_leaves_and_rejoins_gets_it_back(world, crown):
    roles, membership = world.club.roles, (world.club.guild_id, world.ann.id)
    world.discord.joined.remove(membership)
    roles.held.clear()
    await world.tick(HOUR)
    world.discord.joined.add(membership)
    await world.tick(HOUR)
    assert roles.holders(crown) == {world.ann.id}


async def test_the_check_looks_at_the_role_as_it_is_now(world, crown):
    await world.club.roles.let_bot_manage(False)
    assert "❌ **The champion's role**" in (await checked(world)).text
    await world.tick(HOUR)
    await world.club.roles.let_bot_manage()
    assert "✅ The champion's role" in (await checked(world)).text
    await world.club.roles.let_bot_manage(False)
    await world.boss.slash("golf-admin setup", crown=False)
    await world.tick()
    assert "❌ **The champion's role**" in (await checked(world)).text


async def test_the_status_says_when_a_role_that_is_in_use_can_no_longer_be_checked(world, crown):
    assert "cannot check" not in await status(world)
    await world.club.roles.add_private_channel()
    assert "cannot check" in await status(world)


@pytest.fixture
async def unchecked(world):
    """A role, and the answer to choosing it in a server that has a private channel."""
    await world.club.roles.let_bot_manage()
    await world.club.roles.add_private_channel()
    role = await world.club.roles.create()
    await march(world)
    asked = await world.boss.slash("golf-admin setup", champion_role=role, rules="easy")
    await go_to(world, "2026-04-01 12:00")
    return role, asked


async def test_a_role_that_might_open_a_hidden_channel_is_used_only_if_the_manager_insists(world, unchecked):
    role, asked = unchecked
    assert "I cannot check" in asked.text and "other options were saved" in asked.text
    assert not world.club.roles.holders(role) and "Easy" in await status(world)
    await world.boss.press(asked, "Use it anyway")
    await world.tick()
    assert world.club.roles.holders(role) == {world.ann.id}


async def test_the_bot_creates_one_role_with_no_permissions_however_often_that_is_pressed(world, unchecked):
    roles, (_role, asked) = world.club.roles, unchecked
    await roles.let_bot_manage(False)
    assert "could not create" in (await world.boss.press(asked, "Create a role")).text
    await roles.let_bot_manage()
    for _ in range(2):
        await world.boss.press(asked, "Create a role")
        await world.tick()
    [made] = [role for role in roles.by_id.values() if role["name"] == "Golf champion"]
    assert made["permissions"] == "0" and roles.holders(made) == {world.ann.id} and "⚠" not in await status(world)

    await roles.delete(made)
    answer = await world.boss.press(asked, "Create a role")
    [again] = [role for role in roles.by_id.values() if role["name"] == "Golf champion"]
    assert f"<@&{again['id']}>" in answer.text
