"""What the menu tells a member."""

import pytest

from tests.commands.cups import Cup
from tests.world import DAY, HOUR


@pytest.mark.both_databases
async def test_it_follows_the_member_through_a_day_and_welcomes_them_back(world):
    ann = world.ann
    new = await ann.slash("golf menu")
    assert "daily is ready" in new.text and "Welcome back" not in new.text and new.labels[0] == "Play today's"
    board = await ann.slash("golf daily")
    playing = await ann.slash("golf menu")
    assert "daily is ready" not in playing.text and (await ann.press(playing, playing.labels[0])).alt == board.alt

    await world.daily(world.bob)
    result = await world.finish(ann, board, "par")
    done = await ann.slash("golf menu")
    assert "Daily: 1 card left · 2nd of 2" in done.text and "1-day streak" in done.text
    assert (
        done.labels[:3] == ["Play the tour", "My result", "New hole"]
        and (await ann.press(done, "My result")).alt == result.alt
    )

    await world.tick(2 * DAY)
    at_risk = await ann.slash("golf menu")
    assert "streak is at risk" in at_risk.text and at_risk.labels[:2] == ["Keep my streak", "Play today's"]
    assert "Welcome back" not in at_risk.text
    await world.tick(6 * DAY)
    assert "Welcome back" in (away := await ann.slash("golf menu")).text and "streak" not in away.text
    await ann.slash("golf hole")
    assert "Welcome back" not in (await ann.slash("golf menu")).text


async def test_a_void_result_has_no_place_on_it(world):
    await world.daily(world.bob, "par")
    await world.daily(world.ann)
    await world.boss.slash("golf-admin void", member=world.ann)
    menu = await world.ann.slash("golf menu")
    assert "Daily: voided" in menu.text and " of " not in menu.text


async def test_a_duel_that_is_waiting_comes_first(world):
    await world.ann.slash("golf hole")
    await world.bob.slash("golf race", opponent=world.ann)
    menu = await world.ann.slash("golf menu")
    assert menu.text.index("Bob") < menu.text.index("Unfinished")
    await world.ann.press(menu, menu.buttons[0])
    assert await world.sql("SELECT kind FROM rounds ORDER BY id") == [("practice",), ("race",)]
    assert "Bob" not in (await world.ann.slash("golf menu")).text


async def test_the_round_that_closes_first_is_the_one_that_waits(world):
    await world.cy.slash("golf race", opponent=world.ann)
    await Cup.start(world, world.ann, world.bob, name="Spring Cup")
    menu = await world.ann.slash("golf menu")
    assert "Spring Cup" in menu.text and "Cy" not in menu.text


async def test_a_daily_in_play_stays_on_it_behind_a_later_round_and_past_midnight(world):
    ann = world.ann
    board = await ann.slash("golf daily")
    await world.tick(12 * HOUR + 600)
    assert "daily is ready" not in (await ann.slash("golf menu")).text
    await ann.slash("golf hole")
    menu = await ann.slash("golf menu")
    assert "Practice hole" in menu.text and (await ann.press(menu, "My daily")).alt == board.alt
