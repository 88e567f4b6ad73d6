"""Honours are earned by final holes, and told once."""

import re

from bot.services.seasons.cabinet import exported
from tests.commands.cups import Cup
from tests.commands.test_races import run
from tests.commands.test_seasons import cabinet
from tests.deals import LADDER
from tests.world import DAY, MINUTE, round_id

CLIMB = " ".join(str(column) for column in range(1, 8) for _ in range(5))


async def held(member):
    return {name for line in re.findall("Honours: (.+)", await cabinet(member)) for name in line.split(", ")}


def new_on(shown):
    return {
        name for line in re.findall(r"New honours?: (.+)!", shown.text) for name in re.findall(r"\*\*(.+?)\*\*", line)
    }


async def climbed(world, member, **options):
    """The end of a hole that was cleared in one run."""
    world.reserve.stacked.append(LADDER)
    return await member.type(await member.slash("golf hole", **options), CLIMB)


async def test_an_honour_is_told_once_on_the_result_and_a_second_press_still_names_it(world):
    end = await climbed(world, world.ann, deal="tough")
    assert "honour" not in end.text and not await held(world.ann)
    result, again = await world.ann.press(end, "Finish"), await world.ann.press(end, "Finish")
    earned, named = await held(world.ann), (await world.ann.tap(again, "figures")).text.partition("Earned here:")[2]
    assert f"{len(earned)} new honours!" in result.text and set(re.findall(r"\*\*(.+?)\*\*", named)) == earned
    assert earned >= {"First clear", "Long drive", "Monster drive", "Out of the rough", "Perfect line"}
    assert "honour" not in again.text
    assert "honour" not in (await world.ann.press(await climbed(world, world.ann), "Finish")).text
    trophies = await world.ann.press(await world.ann.slash("golf stats"), "Trophies")
    assert "First home" in trophies.alt.partition("Not won yet")[2]
    assert "Still to win: **First home** · Win a race." in (await world.ann.pick(trophies, "First home")).text
    assert "🏅 **First clear** · Clear a hole." in (await world.ann.pick(trophies, "🏅 First clear")).text
    async with world.ctx.db.read() as conn:
        assert len((await exported(conn, world.ann.id))["honours"]) == len(earned)


async def test_a_clear_that_is_undone_and_a_replay_earn_nothing(world):
    ann = world.ann
    board = await ann.press(await climbed(world, ann), "Undo")
    await ann.press_id(board, f"quit:{round_id(board)}:1:36")
    assert await world.sql("SELECT final FROM rounds") == [(True,)] and not await held(ann)
    post = await world.bob.press(await world.bob.press(await climbed(world, world.bob), "Finish"), "Post")
    replayed = await world.finish(ann, await ann.press(post, "Try this deal"))
    assert "honour" not in replayed.text and not await held(ann)


async def test_a_result_that_is_lost_on_its_way_leaves_the_news_for_the_next_press(world):
    end = await climbed(world, world.ann)
    world.discord.next_faults.append("expired")
    await world.ann.send(3, {"component_type": 2, "custom_id": end.button("Finish")["custom_id"]}, end)
    while not await world.sql("SELECT * FROM honours"):
        await world.settle()
    await world.settle()
    assert "new honours!" in (await world.ann.press(end, "Finish")).text


async def test_a_void_takes_an_honour_unless_another_hole_earned_it_too(world):
    ann = world.ann
    first, second = [round_id(await ann.press(await climbed(world, ann), "Finish")) for _ in range(2)]
    for command, which, holds in (("void", first, True), ("void", second, False), ("unvoid", first, True)):
        await world.boss.slash(f"golf-admin {command}", member=ann, result=f"#{which}")
        assert ("First clear" in await held(ann)) == holds
    assert "honour" not in (await ann.press(await climbed(world, ann), "Finish")).text


async def test_a_race_win_follows_the_races_table(world):
    duel = await world.ann.slash("golf race", opponent=world.bob)
    won = await run(world, world.ann, duel)
    await run(world, world.bob, duel, "worst")
    assert "First home" not in (await world.daily(world.ann, "worst")).text
    assert new_on(await world.ann.press_id(won, f"open:{round_id(won)}")) == {"First home"}
    await world.boss.slash("golf-admin void", member=world.ann, result=f"#{round_id(won)}")
    assert "First home" in await held(world.bob) - await held(world.ann)


async def test_no_stroke_lost_is_told_on_the_review_and_under_no_other_result(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    result = await ann.press(await climbed(world, ann), "Finish")
    assert new_on(await world.review(ann, result)) == {"Flawless"} and not new_on(await world.review(ann, result))
    world.reserve.stacked.append(LADDER)
    hinted = await bob.type(await bob.press(await bob.slash("golf hole"), "Hint"), CLIMB)
    await world.review(bob, await bob.press(hinted, "Finish"))
    assert {"First clear", "Flawless", "Perfect line"} & await held(bob) == {"First clear"}

    world.reserve.stacked.append(LADDER)
    await cy.press(await cy.type(await cy.slash("golf daily"), CLIMB), "Finish")
    await world.analyse()
    assert "honour" not in (await cy.press(await climbed(world, cy), "Finish")).text and "Flawless" in await held(cy)


async def test_a_course_tells_of_its_holes_on_its_result(world):
    result = await world.finish(world.ann, await world.ann.slash("golf course"))
    earned = await held(world.ann)
    assert earned >= {"First clear", "Rare bird", "In the red"} and f"{len(earned)} new honours!" in result.text
    assert [shown for shown in world.discord.history if "new honour" in shown.text.lower()] == [result]


async def test_the_seventh_daily_in_a_row_makes_a_regular(world):
    for day in range(1, 8):
        assert ("Regular" in new_on(await world.daily(world.ann, "worst"))) == (day == 7)
        await world.tick(DAY)


async def test_a_tournament_is_in_its_winners_cabinet_and_is_no_race(world):
    cup = await Cup.open(world, world.ann, world.bob, name="*Open*")
    await world.tick(10 * MINUTE)
    await cup.play(world.ann)
    await cup.play(world.bob, "worst")
    assert "🏆 \\*Open\\*" in (won := await cabinet(world.ann)) and "1 tournament" in won
    assert "No tournament" in await cabinet(world.bob) and "First home" not in await held(world.ann)
