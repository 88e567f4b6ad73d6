"""Asking for a grade, and being told the true one."""

from bot.engine.grades import Grade
from tests.commands.test_races import run, shown_now
from tests.world import DAY, MINUTE


async def test_practice_follows_the_last_grade_chosen_and_old_buttons_keep_their_meaning(world):
    ann = world.ann
    assert "Gentle" in (await ann.slash("golf hole")).text
    result = await world.finish(ann, await ann.slash("golf hole", deal="tough"))
    assert "Tough" in (await ann.press(result, "More")).alt and "Tough" in (await ann.slash("golf course")).text
    assert "Random" in (await ann.slash("golf hole", deal="random")).text
    assert "Tough" in (await ann.slash("golf hole")).text

    menu = await ann.pick(await ann.browse("More", "Difficulty"), "Fair deals")
    assert "Fair" in (await ann.press(result, "New hole")).text
    assert "Winnable" in (await ann.press_id(menu, "start:1:a::1:0")).text
    assert "Random" in (await ann.press_id(menu, "start:1:b::0:0")).text


async def test_new_hole_repeats_an_ungraded_deal_without_making_it_the_members_choice(world):
    ann = world.ann
    result = await world.finish(ann, await ann.slash("golf hole", deal="random"))
    assert "Random" in (await ann.press(result, "New hole")).text
    assert "Gentle" in (await ann.press(await ann.slash("golf menu"), "New hole")).text


async def test_the_daily_follows_the_week_until_a_club_fixes_a_grade(world):
    for _ in range(7):
        await world.ann.slash("golf daily")
        await world.tick(DAY)
    assert "always Tough" in (await world.boss.slash("golf-admin setup", deal="tough")).text
    for deal in ("tough", "tough", "week", "week"):
        await world.ann.slash("golf daily")
        await world.boss.slash("golf-admin setup", **{"deal": deal} if deal == "week" else {"rules": "easy"})
        await world.tick(DAY)
    dealt = " ".join(grade for (grade,) in await world.sql("SELECT grade FROM contest_deals ORDER BY contest_id"))
    assert dealt == "gentle gentle fair fair fair tough gentle gentle tough tough fair"


async def test_a_deal_of_another_grade_is_named_for_what_it_is(world):
    ann, world.reserve.instead = world.ann, Grade.WINNABLE
    shown = [await ann.slash("golf hole"), await ann.press(await world.daily(ann), "More")]
    shown += [await ann.press(await ann.slash("golf race"), "More"), await ann.press_id(shown[0], "bests")]
    shown += [await ann.slash("golf leaderboard", view="holes-standard")]
    assert all("Winnable" in told and "Gentle" not in told for told in (screen.text + screen.alt for screen in shown))


async def test_bests_are_pooled_and_show_their_grade(world):
    ann = world.ann
    await world.finish(ann, await ann.slash("golf hole", deal="gentle"), "worst")
    await world.finish(ann, await ann.slash("golf hole", deal="tough"))
    assert "Tough" in (await ann.slash("golf leaderboard", view="holes-standard")).alt
    course = await ann.slash("golf course", deal="fair")
    world.reserve.instead = Grade.GENTLE
    await world.finish(ann, course, "worst")
    bests = (await ann.pick(await ann.browse("More"), "Personal bests")).text
    assert "(Tough)" in bests and "(Mixed)" in bests


async def test_a_race_is_fair_unless_asked_and_its_rematch_is_the_same(world):
    ann, bob = world.ann, world.bob
    assert "Fair" in (await ann.press(await ann.slash("golf race"), "More")).text
    card = await ann.slash("golf race", deal="tough", duration="5m")
    assert "Tough" in (await bob.press(await run(world, bob, card), "More")).alt
    await world.tick(5 * MINUTE)
    rematch = await ann.press(await shown_now(world, card), "Rematch")
    assert "Tough" in (await ann.press(rematch, "More")).text
