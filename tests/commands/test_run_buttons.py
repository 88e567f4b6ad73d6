"""Run buttons, and rows that stay where the thumb left them."""

import asyncio
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.runs import offered, run_line
from tests.deals import LADDER, NO_CLEAR, built
from tests.engine.test_rules import deals
from tests.world import DAY, round_id

FORK = built(["5S 4S 3S", "7S 8S", "9H", "9D", "KS", "KH", "KD"], "6H", "6D 6C JS QS").code
"""The 5♠ runs for three cards and then nothing fits. The 7♠ runs for two, to a choice of 9s."""
LAST_ROW = r"Draw Undo( \+1)? Hint( \+1)?"


async def deal(world, code, **options):
    world.reserve.stacked.append(code)
    return await world.ann.slash("golf hole", **options)


@pytest.mark.both_databases
async def test_a_run_stops_at_a_choice_or_draws_until_there_is_a_card(world):
    ann, board = world.ann, await deal(world, FORK)
    assert board.rows[1][-1] == "Menu" and board.rows[2] == ["Run 5♠ ×3", "Run 7♠ ×2"]
    after = await ann.press(board, "Run 7♠")
    assert (await world.hole(board)).log == "22" and "Played 2 cards in a row." in after.text

    board = await deal(world, FORK)
    answers = await asyncio.gather(*(ann.press(board, "Run 5♠") for _ in range(3)))
    assert (await world.hole(board)).log == "111d" and {"Played 3, then drew 6♦." in a.text for a in answers} == {True}
    assert "Undo +1" in answers[0].labels and "penalt" not in answers[0].text


async def test_a_column_button_still_plays_one_card_and_an_empty_row_draws(world):
    ann = world.ann
    assert (await world.hole(await ann.move(await deal(world, FORK), "1"))).log == "1"
    board = await deal(world, NO_CLEAR, rules="classic")
    assert board.rows[2] == ["Draw until a card fits"]
    assert "**Drew 3 cards** in a row." in (await ann.tap(board, "run")).text


async def test_only_an_offered_kind_of_run_is_played(world):
    board = await deal(world, FORK)
    for move in ("d", "3", "u", "12"):
        assert not (await world.ann.press_id(board, f"run:{round_id(board)}:1:0:{move}")).files
    assert (await world.hole(board)).log == ""


async def test_three_buttons_share_the_row_and_the_fourth_card_has_its_column(world):
    board = await deal(world, built(["5S", "5H", "5D", "5C", "KS", "KH", "KD"], "6H").code)
    assert board.rows[2] == ["Run 5♠", "Run 5♥", "Run 5♦"]
    assert not board.button("5♣")["disabled"]


async def test_a_lone_run_says_that_it_draws_and_the_board_then_says_how_many(world):
    board = await deal(world, built(["5S 4S 3S", "KS", "KH", "KD", "9H", "9D", "7S"], "4H", "2S 2H 7H 6C").code)
    assert board.rows[2] == ["Run 5♠ ×3, then draw"]
    after = await world.ann.tap(board, "run")
    assert "Played 3, then **drew 4 cards**." in after.text
    assert "Drawn and passed: 2 of spades, 2 of hearts, 7 of hearts." in after.alt


@given(deals, st.sampled_from(Rules), st.integers(0, 16))
def test_what_is_offered_depends_on_visible_cards_alone_and_is_what_is_played(deal, rules, drawn):
    other = Deal(deal.columns, deal.waste, deal.stock[:drawn] + deal.stock[drawn:][::-1])
    position, twin = (Position.opening(d, rules).after("d" * drawn) for d in (deal, other))
    assert offered(position) == offered(twin)
    for run in offered(position):
        line = run_line(position, run.moves[0])
        assert (line.rstrip("d"), line.endswith("d")) == (run.moves, run.draws)
        assert all(len(position.after(line[:at]).playable) == (line[at] != "d") for at in range(1, len(line)))
        end = position.after(line)
        assert end.over or len(end.playable) > (not run.draws)


@pytest.mark.parametrize("hidden", [False, True])
async def test_rows_and_lines_keep_their_places_and_no_price_lands_on_a_play_button(world, hidden):
    ann, rng = world.ann, Random(1)
    await ann.press_id(await ann.slash("golf settings"), f"settings:hide_runs:{int(hidden)}")
    board = await ann.slash("golf hole", deal="random")
    while "Finish" not in board.labels:
        assert board.text.count("\n") == 2 and [len(row) for row in board.rows][:2] == [4, 4]
        assert re.fullmatch(LAST_ROW, " ".join(board.rows[-1]))
        assert len(board.rows) == 4 - hidden and bool(board.tagged("run")) != hidden
        cards = [b for row in board.of_type(1)[:-1] for b in row["components"] if b["style"] == 1]
        board = await ann.press(board, rng.choice(cards) if cards else "Draw")
    assert len(board.rows) == 4 - hidden and board.rows[1][-1] == "Menu" and len(board.rows[-1]) == 3
    assert not re.search(r"\+\d", str(board.rows[:-1]) + board.rows[-1][0])


def above_the_picture(board):
    """For each line, whether it is small."""
    return [line.startswith("-# ") for line in board.components[0]["content"].split("\n")]


@pytest.mark.parametrize("command", ["golf hole", "golf course", "golf daily"])
@pytest.mark.parametrize(("style", "stock"), [("best", 0), ("worst", 1)])
async def test_the_end_of_a_hole_has_the_lines_of_a_hole_in_play(world, command, style, stock):
    ann = world.ann
    await ann.press_id(await ann.slash("golf settings"), f"settings:show_stock:{stock}")
    board = await ann.press(await ann.slash(command), "Hint")
    end = await world.play(ann, board, style)
    assert {"Finish", "Next hole"} & set(end.labels) and above_the_picture(end) == above_the_picture(board)
    assert len(end.components) == len(board.components)


async def test_a_heading_cuts_nothing_and_names_the_rules_unless_they_are_standard(world):
    member = world.club.member("W" * 32)
    for rules, named in (("standard", ""), ("classic", " · Classic rules")):
        board = await member.slash("golf course", rules=rules, public=True)
        assert board.text.split("\n")[0] == f"-# {member.name} · **Hole 1 of 9** · Gentle{named}"


async def test_penalties_are_shown_whenever_the_hole_or_the_course_has_any(world):
    ann = world.ann
    world.reserve.stacked += [LADDER, LADDER]
    board = await ann.slash("golf course")
    end = await world.play(ann, await ann.type(board, "d d u u"))
    second = await ann.press(end, "Next hole")
    hinted = await ann.press(second, "Hint")
    assert "penalt" not in board.text and "**Total −16** · 2 penalties\n" in f"{end.text}\n"
    assert "35 cards left · 2 penalties overall" in second.text and "1 penalty, 3 overall" in hinted.text
    end = await world.play(ann, hinted)
    assert "1 penalty, 3 overall" in end.text and "1 penalty, 3 overall" in (await ann.press(end, "Undo")).text


async def test_a_catch_up_names_its_day_and_only_it_keeps_the_streak(world):
    ann = world.ann
    await world.daily(ann)
    await world.tick(2 * DAY)
    missed = await ann.slash("golf daily", date="yesterday")
    assert missed.text.startswith("-# **Tue 3 Mar** · keeps your streak\n")
    for member, day, named in ((ann, "2026-03-02", "Mon 2 Mar"), (world.bob, "yesterday", "Tue 3 Mar")):
        assert (await member.slash("golf daily", date=day)).text.startswith(f"-# **{named}** · Replay\n")
    await world.tick(DAY)
    assert "streak" not in (await ann.press(missed, "Draw")).text


async def test_every_suit_on_a_button_asks_for_the_texts_colour(world):
    board = await deal(world, FORK)
    suits = re.findall("[♠♥♦♣].?", " ".join(button["label"] for button in board.buttons))
    assert len(suits) == 9 and all(suit.endswith("\ufe0e") for suit in suits)


async def test_a_screen_reader_hears_the_run_in_words(world):
    await world.ann.press_id(await world.ann.slash("golf settings"), "settings:text_only:1")
    assert (await deal(world, FORK)).rows[2] == ["Run 5 of spades, 3 cards, then draw", "Run 7 of spades, 2 cards"]


async def test_the_stocks_ranks_are_shown_sorted_on_request(world):
    board = await deal(world, FORK)
    assert "Stock:" not in board.text
    await world.ann.press_id(await world.ann.slash("golf settings"), "settings:show_stock:1")
    board = await world.ann.press(board, "Draw")
    order, stock = (
        [*"A23456789", "10", *"JQK"],
        (await world.hole(board)).position.deal.stock[1:],
    )
    assert re.search("Stock: (.*)", board.text)[1].split() == sorted((str(c)[:-1] for c in stock), key=order.index)
