"""A first game: the lesson, the tips and the starter deals."""

import json

import pytest

from tests.commands.test_privacy import erase
from tests.deals import LADDER, NO_CLEAR
from tests.world import DAY, round_id


@pytest.fixture(autouse=True)
def untaught(world):
    world.all_taught = False


async def days_card(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.tick()
    [card] = world.discord.posts(world.club)
    return card


async def learn(member, shown):
    """Press the one button that each step offers. Returns the last step, and the labels that were pressed."""
    pressed = []
    while "Skip" in shown.labels:
        [label] = set(shown.enabled) - {"Skip", "Menu"}
        shown = await member.press(shown, label)
        pressed.append(label)
    return shown, pressed


async def test_play_on_the_days_card_teaches_in_private_and_only_then_enters_the_daily(world):
    ann, card = world.ann, await days_card(world)
    first = await ann.press(card, "Play")
    assert first.private and first.files and "Press **6♠**" in first.text
    last, pressed = await learn(ann, first)
    assert pressed == ["6♠", "5♦", "Draw", "10♠", "Run J♦ ×3"] and "cleared" in last.alt and last.id == first.id
    assert await world.sql("SELECT * FROM rounds") == []
    boards = [await ann.press(last, "Play today's") for _ in range(2)]
    assert boards[0].text.startswith("-# **Daily") and round_id(boards[0]) == round_id(boards[1])
    assert await world.sql("SELECT kind FROM rounds") == [("daily",)]


@pytest.mark.parametrize(("button", "length"), [("start:1:key::1:0:chosen", 1), ("start:9:key::1:0:chosen", 9)])
async def test_skip_deals_what_was_asked_for_once_and_after_a_move_the_lesson_never_returns(world, button, length):
    ann, menu = world.ann, await world.ann.slash("golf menu")
    lesson = await ann.press_id(menu, button)
    for _ in range(2):
        board = await ann.press(lesson, "Skip")
        assert "Clear the columns: play" in board.text
    assert await world.sql("SELECT kind, length FROM rounds") == [("practice", length)]
    await ann.move(board, "d")
    assert (await ann.press_id(menu, "daily")).tagged("move")


async def test_a_hole_that_was_dealt_and_never_touched_does_not_cost_the_lesson(world):
    await world.ann.slash("golf hole")
    assert "Skip" in (await world.ann.browse("Play today's")).labels
    assert await world.sql("SELECT kind FROM rounds") == [("practice",)]


@pytest.mark.both_databases
async def test_the_lesson_comes_until_it_is_finished_even_from_the_help(world):
    ann, card = world.ann, await days_card(world)
    await ann.press(await ann.press(card, "Play"), "6♠")
    assert "Skip" in (await ann.press(card, "Play")).labels
    last, _pressed = await learn(ann, await ann.press(await ann.slash("golf help"), "Show me how"))
    assert "Play a hole" in last.labels and (await ann.press(card, "Play")).tagged("move")
    export = await ann.press_id(last, "download")
    assert json.loads((await world.arrived(export)).file)["settings"]["lesson_finished"] is True
    await erase(ann)
    assert await world.sql("SELECT * FROM members WHERE taught") == []


async def test_a_lesson_that_runs_past_midnight_leads_to_the_new_days_hole(world):
    lesson = await world.ann.press(await days_card(world), "Play")
    await world.tick(DAY)
    assert "Tue 3 Mar" in (await world.ann.press(lesson, "Skip")).text


async def test_a_step_that_does_not_exist_is_out_of_date(world):
    for forged in ("lesson:hole:key:6", "lesson:race:key:0"):
        assert "out of date" in (await world.ann.press_id(await world.ann.slash("golf help"), forged)).text


async def test_commands_and_races_deal_at_once_with_a_tip(world):
    race = await world.boss.slash("golf race")
    boards = await world.ann.slash("golf daily"), await world.bob.slash("golf hole"), await world.cy.tap(race, "tee")
    assert all(board.tagged("move") and "one higher or lower" in board.text.split("\n")[0] for board in boards)


async def test_one_tip_follows_the_position_until_a_round_is_played_out(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    board = await ann.slash("golf hole")
    for moves, tip in (("1 1 1", "You have a choice"), ("1 1 2 2 2 2 2", "**Run** plays")):
        board = await ann.type(board, moves)
        assert tip in board.components[0]["content"] and "cards left" in board.components[1]["content"]
    world.reserve.stacked.append(NO_CLEAR)
    assert "press **Draw**" in (await ann.slash("golf hole")).text
    await world.finish(ann, board)
    assert (await ann.slash("golf hole")).text.startswith("-# **Practice hole**")


@pytest.mark.both_databases
async def test_the_first_three_practice_holes_are_starter_deals_and_stay_gentle(world):
    ann = world.ann
    await ann.slash("golf daily")
    await ann.slash("golf together")
    await ann.slash("golf hole")
    board, asked = await ann.slash("golf course"), [world.reserve.starters]
    for _ in range(2):
        board = await ann.press(await world.play(ann, board, "par"), "Next hole")
        asked.append(world.reserve.starters)
    assert asked == [2, 3, 3] and "Gentle" in board.text


@pytest.mark.parametrize("grade", ["gentle", "tough"])
async def test_a_member_who_chose_a_grade_gets_no_starter_deal(world, grade):
    await world.ann.slash("golf hole", deal=grade)
    await world.ann.slash("golf hole")
    assert world.reserve.starters == 0
