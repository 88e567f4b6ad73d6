"""What a result leads with, and what it leaves to the screen behind it."""

from tests.commands.cups import Cup
from tests.commands.test_races import run
from tests.world import DAY


async def test_a_hole_over_par_is_told_in_cards_and_its_figures_are_one_press_in(world):
    result = await world.finish(world.ann, await world.ann.slash("golf hole"), "worst")
    assert result.text == "## 33 cards left" and result.labels == ["New hole", "Post", "Review", "More"]
    figures = await world.ann.press(result, "More")
    assert "31 over par" in figures.text and (await world.ann.press(figures, "Back")).text == result.text
    assert "someone else's" in (await world.bob.press(result, "More")).text


async def test_a_streak_at_risk_heads_a_practice_result_and_keeps_other_news_for_later(world):
    ann = world.ann
    await world.daily(ann, "worst")
    await world.tick(2 * DAY)
    result = await world.finish(ann, await ann.slash("golf hole"))
    assert result.text.startswith("## ⏳ Your 1-day streak is at risk") and "honour" not in result.text
    assert "First clear" in (await ann.press(result, "More")).text
    kept = await world.finish(ann, await ann.press(result, result.buttons[0]), "par")
    assert "at risk" not in kept.text and kept.labels[0] == "New hole"


async def test_a_tie_is_told_as_one(world):
    await world.daily(world.ann)
    await world.daily(world.bob, "par")
    assert "**2nd (tied)** of 3" in (await world.daily(world.cy, "par")).text


async def test_a_field_over_several_holes_gives_no_count_of_cards(world):
    one, three = [await run(world, world.ann, await world.ann.slash("golf race", holes=n), "worst") for n in (1, 3)]
    assert "cards left" in one.alt and "cards left" not in three.alt


async def test_a_matchs_result_says_nothing_of_a_later_round(world):
    ann, dee = world.ann, world.club.member("Dee")
    cup = await Cup.start(world, ann, world.bob, world.cy, dee)
    won = await cup.play(ann)
    for member, style in ((world.bob, "best"), (world.cy, "worst"), (dee, "worst")):
        await cup.play(member, style)
    await cup.shown()
    await cup.play(world.bob)
    assert "You are out" in (await cup.play(ann, "worst")).text
    earlier = await ann.press(await ann.press(won, "More"), "Back")
    assert "You beat Dee" in earlier.text and "You are out" not in earlier.text
