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
from tests.deals import NO_CLEAR, built
from tests.engine.test_rules import deals
from tests.world import round_id

FORK = built(["5S 4S 3S", "7S 8S", "9H", "9D", "KS", "KH", "KD"], "6H", "6D 6C JS QS").code
"""The 5♠ runs for three cards and then nothing fits. The 7♠ runs for two, to a choice of 9s."""
LAST_ROW = r"Draw Undo \+\d Hint \+\d Menu"
"""Of one width, so that it wraps at every press or at none."""


async def deal(world, code, **options):
    world.reserve.stacked.append(code)
    return await world.ann.slash("golf hole", **options)


@pytest.mark.both_databases
async def test_a_run_stops_at_a_choice_or_draws_until_there_is_a_card(world):
    ann, board = world.ann, await deal(world, FORK)
    assert board.rows[1][-1] == "Type moves" and board.rows[2] == ["Run 5♠ ×3 ›", "Run 7♠ ×2"]
    after = await ann.press(board, "Run 7♠")
    assert (await world.hole(board)).log == "22" and "Played 7♠ 8♠" in after.text

    board = await deal(world, FORK)
    answers = await asyncio.gather(*(ann.press(board, "Run 5♠") for _ in range(3)))
    assert (await world.hole(board)).log == "111d" and {"Played 5♠ 4♠ 3♠ · drew 6♦" in a.text for a in answers} == {
        True
    }
    assert "Undo +1" in answers[0].labels and "Penalties 0" in answers[0].text


async def test_a_column_button_still_plays_one_card_and_an_empty_row_draws(world):
    ann = world.ann
    assert (await world.hole(await ann.move(await deal(world, FORK), "1"))).log == "1"
    board = await deal(world, NO_CLEAR, rules="classic")
    assert board.rows[2] == ["Run: draw until a card fits"]
    assert "Passed 8♠ 2♠, then drew 4♠." in (await ann.press(board, "Run:")).text


async def test_only_an_offered_kind_of_run_is_played(world):
    board = await deal(world, FORK)
    for move in ("d", "3", "u", "12"):
        assert not (await world.ann.press_id(board, f"run:{round_id(board)}:1:0:{move}")).files
    assert (await world.hole(board)).log == ""


async def test_three_buttons_share_the_row_and_the_fourth_card_has_its_column(world):
    board = await deal(world, built(["5S", "5H", "5D", "5C", "KS", "KH", "KD"], "6H").code)
    assert [label[:7] for label in board.rows[2]] == ["Run 5♠¹", "Run 5♥²", "Run 5♦¹"]
    assert not board.button("5♣")["disabled"]


async def test_a_ten_stays_apart_from_its_count_and_the_help_explains_each_form(world):
    board = await deal(world, built(["10S", "10H", "10D", "5C", "KS", "KH", "KD"], "JH").code)
    assert all(re.fullmatch("Run 10[♠♥♦][¹²³⁴⁵⁶⁷⁸⁹]›?", label) for label in board.rows[2]) and len(board.rows[2]) == 3
    assert re.search("×3.*³.*›", (await world.ann.slash("golf help")).text)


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
    result = await world.finish(ann, await ann.slash("golf hole"))  # a beginner's board has more above it
    await ann.press_id(result, f"settings:hide_runs:{int(hidden)}")
    board = await ann.slash("golf hole", deal="random")
    while "Finish" not in board.labels:
        assert board.text.count("\n") == 2 and [len(row) for row in board.rows][:2] == [4, 4]
        assert re.fullmatch(LAST_ROW, " ".join(board.rows[-1]))
        assert len(board.rows) == 4 - hidden and any(label.startswith("Run") for label in board.labels) != hidden
        cards = [b for row in board.of_type(1)[:-1] for b in row["components"] if b["style"] == 1]
        board = await ann.press(board, rng.choice(cards) if cards else "Draw")
    assert len(board.rows) == 4 - hidden and re.fullmatch(LAST_ROW, " ".join(board.rows[-1]))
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


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("Annabel", r"Annabel · Hole 1 of 9 · Gentle"),
        ("Christopher B", r"Christopher B · Hole 1/9 · Gentle"),
        ("W" * 32, r"W{5,7}… · Hole 1/9 · Gentle"),
    ],
)
async def test_a_heading_gives_way_to_stay_on_one_line(world, name, heading):
    member = world.club.member(name)
    await world.finish(member, await member.slash("golf hole"))  # a beginner's board has more above it
    world.reserve.stacked.append(FORK)
    board = await member.slash("golf course", public=True)
    assert re.match(f"-# {heading} · Par", board.text.replace("*", ""))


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
