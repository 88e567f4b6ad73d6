"""A role that makes its holders managers."""

import pytest

from tests.commands.cups import Cup
from tests.commands.test_races import last_call, run


async def delegate(world, member):
    role = await world.club.roles.create()
    world.club.roles.held.add((member.id, role["id"]))
    return role, await world.boss.slash("golf-admin setup", manager_role=role)


@pytest.mark.both_databases
async def test_the_role_does_all_that_a_manager_does_except_change_that_setting(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    assert "for managers" in (await cy.slash("golf-admin status")).text
    role, saved = await delegate(world, cy)
    assert f"To let <@&{role['id']}> see `/golf-admin`, open **Server Settings**, **Integrations**" in saved.text
    await world.restart()
    assert "Saved" in (await cy.slash("golf-admin setup", channel=world.club)).text
    await world.daily(ann)
    assert "Voided" in (await cy.slash("golf-admin void", member=ann)).text
    await run(world, bob, race := await ann.slash("golf race"))
    assert "Cy gave the last call" in (await last_call(cy, race)).text
    assert "End round" in (await (await Cup.start(world, ann, bob)).controls(cy)).labels

    refused = await cy.slash("golf-admin setup", manager_role=await world.club.roles.create(), rules="easy")
    assert "Only a member with Manage Server" in refused.text and not await world.sql("SELECT * FROM schedules")
    assert "for managers" in (await bob.slash("golf-admin status")).text
    assert "for managers" in (await cy.visiting(world.discord.server()).slash("golf-admin status")).text
    await world.club.roles.delete(role)
    assert "for managers" in (await cy.slash("golf-admin status")).text


async def test_neither_everyone_nor_the_champion_can_be_made_a_manager(world):
    boss, roles = world.boss, world.club.roles
    await roles.let_bot_manage()
    everyone = world.club.role(role_id=world.club.guild_id)
    assert "Everyone has that role" in (await boss.slash("golf-admin setup", manager_role=everyone)).text
    role, _saved = await delegate(world, world.cy)
    await boss.slash("golf-admin setup", champion_role=(crown := await roles.create()))
    for options in ({"champion_role": role}, {"manager_role": crown}):
        assert "would become a manager" in (await boss.slash("golf-admin setup", **options)).text
    assert await world.sql("SELECT manager_role_id, champion_role_id FROM clubs") == [
        (int(role["id"]), int(crown["id"]))
    ]


async def test_a_server_without_the_bot_cannot_have_a_manager_role(world):
    server = world.discord.server(installed=False)
    refused = await server.member("Boss", admin=True).slash("golf-admin setup", manager_role=server.role())
    assert "only in a server that has added the bot" in refused.text
