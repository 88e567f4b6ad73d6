"""The next manager is told, once, of whatever has failed while nobody was watching."""

import pytest

from tests.commands.test_races import run
from tests.commands.test_reminders import switch_on
from tests.commands.test_seasons import go_to, march
from tests.world import DAY, HOUR


async def told_to(world, member):
    """What follows the answer to a command."""
    await member.slash("golf help")
    await world.settle()
    return "\n".join(shown.text for shown in [*world.discord.pending.values()][-1].follow_ups if shown.private)


@pytest.mark.both_databases
async def test_a_role_that_cannot_be_given_is_told_once_for_each_cause(world):
    roles, boss = world.club.roles, world.boss
    await roles.let_bot_manage()
    await boss.slash("golf-admin setup", champion_role=(role := await roles.create()))
    await march(world)
    await roles.let_bot_manage(False)
    await go_to(world, "2026-04-01 12:00")
    assert not await told_to(world, world.ann) and "Manage Roles" in await told_to(world, boss)
    await world.tick(HOUR)
    assert not await told_to(world, boss)
    await roles.edit(role, permissions="8")
    await world.settle()
    await world.tick(HOUR)
    assert "has permissions" in await told_to(world, boss)


@pytest.mark.parametrize(("fault", "mended", "told"), [(403, False, True), (403, True, False), (404, False, False)])
async def test_a_races_result_that_is_refused_is_told_unless_the_channel_is_mended_or_gone(world, fault, mended, told):
    for status in [fault, None][: 1 + mended]:
        await run(world, world.ann, await world.ann.slash("golf race", duration="5m"))
        world.discord.channel_faults = {world.club.channel_id: status} if status else {}
        await world.ticks(HOUR)
    assert (f"could not post in <#{world.club.channel_id}>" in await told_to(world, world.boss)) == told


async def test_no_manager_hears_that_a_member_refuses_reminders(world):
    await switch_on(world.ann)
    world.discord.dms_closed.add(world.ann.id)
    await world.tick(DAY / 4)
    assert await world.sql("SELECT status FROM reminders") == [("refused",)] and not await told_to(world, world.boss)
