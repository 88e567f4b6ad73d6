"""Leaderboards of days gone by."""

from tests.commands.standings import table_rows
from tests.world import DAY, HOUR, MINUTE


def names(shown):
    return [name for _, name, _ in table_rows(shown)]


async def test_any_past_day_has_its_table_and_a_result_opens_its_own(world):
    ann, bob = world.ann, world.bob
    monday = await world.daily(ann)
    figures = await ann.tap(monday, "figures")
    [own_table] = [button["custom_id"] for shown in (monday, figures) for button in shown.tagged("table")]
    assert (await ann.press_id(monday, own_table)).alt.startswith("Today")
    await world.tick(DAY)
    await world.daily(bob)
    await world.tick(12 * HOUR + MINUTE)
    yesterday = await ann.slash("golf leaderboard", view="yesterday")
    assert names(yesterday) == ["Bob"] and "closes" in yesterday.text and "Practise" not in yesterday.labels
    await world.tick(HOUR)

    assert await ann.suggestions("golf leaderboard", "date", "") == ["2026-03-03", "2026-03-02"]
    for shown in (await ann.slash("golf leaderboard", date="mon"), await ann.press_id(monday, own_table)):
        assert shown.alt.startswith("Mon 2 Mar 2026") and names(shown) == ["Ann"] and "closes" not in shown.text
    assert "Step through" in (await world.review(ann, shown)).labels
    assert "Replay" in (await bob.press(await bob.slash("golf leaderboard", date="mon"), "Practise")).text
    week = await bob.slash("golf leaderboard", view="week", date="2026-03-02")
    assert "The week to Mon 2 Mar" in week.alt and names(week) == ["Ann"]


async def test_a_date_that_will_not_do_says_what_will(world):
    for options, told in (
        ({"date": "tomorrow"}, "not come yet"),
        ({"date": "soon"}, "Give the date"),
        ({"date": "yesterday", "view": "races"}, "Leave it out"),
        ({"date": "0001-01-01", "view": "week"}, "Nobody is on this table."),
    ):
        assert told in (await world.ann.slash("golf leaderboard", **options)).text


async def test_the_bests_are_in_the_one_menu(world):
    await world.finish(world.ann, await world.ann.slash("golf hole", rules="easy"))
    shown = await world.ann.pick(await world.ann.slash("golf leaderboard"), "Best holes: Easy")
    assert names(shown) == ["Ann"] == names(await world.ann.slash("golf leaderboard", view="holes-easy"))
    assert len(shown.of_type(3)) == 1
