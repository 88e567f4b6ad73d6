"""What a result leads with, and finding one's way."""

import re

import pytest

from tests.deals import LADDER
from tests.storage.make_fixture import live
from tests.storage.old_buttons import press_all


@pytest.mark.parametrize(("par", "praise"), [(-15, "Birdie"), (-16, ""), (-18, ""), (0, "16 under par")])
async def test_the_end_of_a_hole_is_told_in_cards_and_only_beating_par_is_named(world, par, praise):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.slash("golf hole")
    async with world.ctx.db.write() as conn:
        await conn.exec_driver_sql(f"UPDATE holes SET par = {par}")
    end = await world.play(world.ann, board)
    term = "Birdie · " * (praise == "Birdie")
    assert end.text.split("\n")[1:] == ["🎉 **Cleared, with 16 cards to spare**", f"-# {term}Longest run: 35"]
    result = await world.ann.press(end, "Finish")
    assert "Cleared, with 16 cards to spare" in result.text.split("\n")[0] and praise in result.text
    assert not re.search("ogey|over par", end.text + end.alt + result.text + result.alt)


async def test_a_first_result_earns_a_medal_only_for_a_clear(world):
    poor, cleared = await world.daily(world.ann, "worst"), await world.daily(world.bob)
    assert "🏅" not in (await world.ann.press(poor, "More")).text
    assert "personal best to beat" in (await world.bob.press(cleared, "More")).text


async def test_the_end_of_a_daily_has_the_cards_left_that_its_result_leads_with(world):
    end = await world.play(world.ann, await world.ann.slash("golf daily"), "worst")
    left = f"{(await world.hole(end)).position.cards_left} cards left"
    assert f"⛳ **{left}**" in end.text and left in (await world.ann.press(end, "Finish")).text.split("\n")[0]


async def test_every_private_screen_has_a_way_back_and_every_command_can_be_clicked(world):
    buttons = [
        {"member": member.id, "name": member.name, "id": custom_id} for member, custom_id, *_ in await live(world)
    ]
    async for _ in press_all(world, buttons):
        pass
    await world.ann.slash("golf-admin status")
    await world.ann.slash("golf race", duration="never")
    ids = {command["name"]: command["id"] for command in world.discord.commands}
    for shown in world.discord.history:
        is_the_menu, is_a_result = "Golf Solitaire" in shown.text and "More" in shown.labels, shown.tagged("figures")
        # A shared board or the test card is private here only because its id was pressed on a private message.
        is_shared = (shown.tagged("board") and shown.tagged("move")) or "a test card." in shown.text
        if shown.private and "Thinking" not in shown.text and not (is_the_menu or is_a_result or is_shared):
            assert shown.labels.count("Menu") == 1, shown.text
        assert not re.search("`/golf[a-z-]* ", shown.raw_text), shown.raw_text
    assert f"</golf daily:{ids['golf']}>" in (await world.ann.slash("golf help")).raw_text


async def test_a_members_name_never_becomes_a_command(world):
    await world.daily(world.club.member("`/golf daily`"))
    assert "</golf" not in (await world.ann.slash("golf leaderboard")).raw_text
