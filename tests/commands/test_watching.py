"""A manager watches a member's line."""

import json

import pytest

from bot import app
from bot.storage import transfer
from tests.commands.test_privacy import erase
from tests.commands.test_races import run
from tests.storage.test_formats import old_world
from tests.world import DAY, World, round_id

WATCH = "golf-admin watch"


async def plain_look(member):
    """It spares drawing the animation."""
    await member.press_id(await member.slash("golf help"), "settings:text_only:1")


async def test_only_a_closed_contest_of_this_club_can_be_watched(world):
    ann, boss = world.ann, world.boss
    practice = round_id(await world.finish(ann, await ann.slash("golf hole")))
    abroad = round_id(await world.daily(ann.visiting(world.discord.server())))
    daily = round_id(await ann.type(await ann.slash("golf daily"), "d d"))
    assert await boss.suggestions(WATCH, "result", "", member=ann) == []
    assert "once it has closed for everyone" in (await boss.slash(WATCH, member=ann, result="today")).text

    await world.tick(DAY)
    await boss.slash("golf-admin void", member=ann, result="yesterday")
    await boss.slash("golf-admin exclude", member=ann)
    assert await boss.suggestions(WATCH, "result", "", member=ann) == [f"#{daily}"]
    assert await boss.suggestions(WATCH, "result", "race", member=ann) == []
    assert await boss.suggestions(WATCH, "result", "") == []
    assert await ann.suggestions(WATCH, "result", "", member=ann) == []
    for options in ({}, {"result": "yesterday"}, {"result": f"2 Mar · Daily (#{daily})"}):
        shown = await boss.slash(WATCH, member=ann, **options)
        assert shown.private and "Ann's line" in shown.text and "void" in shown.text
        assert shown.file.startswith(b"GIF") and shown.alt.count("Draw the") == 2
    for member, other in ((ann, practice), (ann, abroad), (ann, 999), (world.bob, daily)):
        assert "no such round" in (await boss.slash(WATCH, member=member, result=f"#{other}")).text


async def test_each_hole_reached_can_be_watched_while_the_manager_and_the_member_last(world):
    ann, boss = world.ann, world.boss
    card = await ann.slash("golf race", holes=3)
    board = await ann.press(await world.play(ann, await ann.press(card, "Tee off")), "Next hole")
    await world.tick(DAY)
    await plain_look(boss)
    first = await boss.slash(WATCH, member=ann)
    assert first.options == ["Hole 1", "Hole 2"] and not first.files
    await boss.press_id(first, "settings:text_only:0")
    assert "Not finished" in (await boss.pick(first, "Hole 2")).text
    assert "out of date" in (await boss.press_id(first, f"watch-member:{round_id(board)}:3")).text
    assert "Manage Server" in (await boss.visiting(world.club).pick(first, "Hole 2")).text
    await erase(ann)
    assert "no such round" in (await boss.pick(first, "Hole 2")).text


async def test_a_line_can_be_stepped_through_by_a_manager_alone(world):
    ann, boss = world.ann, world.boss
    daily = round_id(await ann.type(await ann.slash("golf daily"), "d d"))
    assert "once it has closed" in (await boss.press_id(await boss.slash("golf help"), f"watch-step:{daily}:1:0")).text
    await world.tick(DAY)
    await plain_look(boss)
    first = await boss.press(await boss.slash(WATCH, member=ann), "Step through")
    second = await boss.press(first, "Next")
    assert "Move 1 of 2" in first.text and "Stock: 16" in first.text and first.button("Back")["disabled"]
    assert "Move 2 of 2" in second.text and "Stock: 15" in second.text
    assert (await boss.press(second, "Back")).text == first.text
    end = await boss.press(first, "To the end")
    assert "The end" in end.text and end.button("Next")["disabled"]
    assert "Manage Server" in (await world.bob.press(first, "Next")).text
    await erase(ann)
    assert "no such round" in (await boss.press(first, "Next")).text


@pytest.mark.both_databases
async def test_rounds_begun_before_the_upgrade_stay_private_even_in_a_copy(discord, database_url, errors):
    old, sent = await old_world(discord, database_url, "0001")
    copy = app.database("copy.db")
    await transfer.copy(old.ctx.db, copy)
    await copy.close()
    await old.stop()
    world = World(discord, "copy.db")
    world.club, world.clock.now = old.club, sent["now"]
    await world.start()
    ids = {button["name"]: button["member"] for button in sent["buttons"]}
    ann, boss = world.club.member("Ann", user_id=ids["Ann"]), old.boss
    before = [id_ for (id_,) in await world.sql(f"SELECT id FROM rounds WHERE member_id = {ann.id} ORDER BY id")]
    ranked = await world.sql(f"SELECT id FROM rounds WHERE member_id = {ann.id} AND contest_id IS NOT NULL")
    after = round_id(await run(world, ann, await ann.slash("golf race")))
    await world.tick(2 * DAY)
    await plain_look(boss)

    assert ranked and await boss.suggestions(WATCH, "result", "", member=ann) == [f"#{after}"]
    for (id_,) in ranked:
        assert "stays private" in (await boss.slash(WATCH, member=ann, result=f"#{id_}")).text
    assert "Ann's line" in (await boss.slash(WATCH, member=ann)).text
    exported = json.loads((await ann.press(await ann.slash("golf privacy"), "Download")).file)
    assert exported["rounds_kept_from_managers"] == before
    await world.stop()
