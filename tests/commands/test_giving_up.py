"""Unfinished rounds: telling them apart, and giving one up."""

import asyncio

import pytest

from tests.commands.standings import stats_part, table_rows
from tests.commands.test_races import last_call, run, shown_now
from tests.deals import LADDER
from tests.standin.messages import readable


async def ask(member):
    return await member.press(await member.slash("golf menu"), "Give up")


@pytest.mark.both_databases
async def test_rounds_are_told_apart_and_one_that_is_given_up_is_abandoned(world):
    ann = world.ann
    boards = [await ann.slash("golf hole"), await ann.slash("golf course", public=True)]
    assert not any("kept" in board.text for board in boards)
    await ann.type(boards[0], "f")
    listed = await ann.slash("golf resume")
    described = readable(" ".join(option["description"] for option in listed.of_type(3)[0]["options"]))
    for board in boards:
        assert f"{(await world.hole(board)).position.waste} on the waste" in described

    confirmation = await ann.pick(listed, "Practice hole · 35 cards left")
    assert "2 in play" in (await stats_part(ann, "Holes")).text
    results = await asyncio.gather(*(ann.press(confirmation, "Give it up") for _ in range(2)))
    assert all("Given up" in result.text for result in results)
    assert not any("Post" in shown.labels for shown in (*results, await ann.press(results[0], "More")))
    assert "1 in play · 1 abandoned" in (await stats_part(ann, "Holes")).text
    assert "Given up" in (await ann.press(boards[0], "Draw")).text


async def test_a_confirmation_for_an_earlier_position_asks_again(world):
    board = await world.ann.slash("golf hole")
    confirmation = await ask(world.ann)
    await world.ann.press(board, "Draw")
    assert "Give it up" in (await world.ann.press(confirmation, "Give it up")).labels
    assert await world.sql("SELECT count(*) FROM rounds WHERE final") == [(0,)]


async def test_giving_up_dodges_no_bad_score_and_loses_no_good_one(world):
    ann, bob = world.ann, world.bob
    await ann.slash("golf daily")
    confirmation = await ask(ann)
    assert "35 cards left" in confirmation.text and "will count as it stands" in confirmation.text
    result = await ann.press(confirmation, "Give it up")
    assert "Given up: 35 cards left" in result.text and "streak" not in result.text
    assert (await ann.slash("golf daily")).text == result.text

    await world.play(bob, await bob.slash("golf daily"))
    result = await bob.press(await ask(bob), "Give it up")
    assert "Given up" not in result.text and "1-day streak" in result.text
    assert [row[:2] for row in table_rows(await ann.slash("golf leaderboard"))] == [("1", "Bob"), ("2", "Ann")]


async def test_a_course_given_up_keeps_its_finished_holes(world):
    ann = world.ann
    await ann.press(await world.play(ann, await ann.slash("golf course")), "Next hole")
    result = await ann.press(await ask(ann), "Give it up")
    assert "1 of 9 holes played" in result.text and "After 1 of 9 holes" in (await ann.press(result, "More")).text
    stats = (await stats_part(ann, "Holes")).text
    assert "**1 hole** played" in stats and "1 abandoned" in stats


async def test_nobody_waits_for_a_racer_who_has_given_up(world):
    card = await world.ann.slash("golf race")
    await world.bob.press(card, "Tee off")
    await run(world, world.ann, card)
    await last_call(world.ann, card)
    await world.tick(200)
    assert "Given up: 35 cards left\n**Ann wins!**" in (await world.bob.press(await ask(world.bob), "Give it up")).text
    assert "Ann wins!" in (await shown_now(world, card)).text


async def test_the_review_of_a_hole_given_up_says_so_and_has_a_score_only_if_it_counts(world):
    ann = world.ann
    for command, total in (("golf hole", "**the score as it stood**"), ("golf daily", "34.0` **your score**")):
        world.reserve.stacked.append(LADDER)
        await ann.type(await ann.slash(command), "1")
        review = await world.review(ann, await ann.press(await ask(ann), "Give it up"))
        assert "No mistake until you gave up" in review.text and total in (await ann.press(review, "Chart")).text


async def test_the_scorecard_of_a_daily_given_up_says_so(world):
    await world.ann.slash("golf daily")
    await world.ann.press(await ask(world.ann), "Give it up")
    assert "net 35 · given up" in (await world.ann.slash("golf scorecard")).text


async def test_the_menu_leads_to_giving_up_any_of_several_rounds(world):
    ann = world.ann
    await ann.slash("golf hole")
    await ann.slash("golf course")
    listed = await ann.press(await ann.slash("golf menu"), "Other rounds")
    assert len(listed.options) == 2
    for option in listed.options:
        assert "Given up" in (await ann.press(await ann.pick(listed, option), "Give it up")).text
