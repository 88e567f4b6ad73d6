"""Holes and courses, through the real commands and buttons."""

import asyncio
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.locales.cards import card_name
from tests.commands.standings import lanes, stats_part, table_rows, told
from tests.deals import LADDER, NO_CLEAR
from tests.world import DAY


async def test_a_board_shows_the_position_and_enables_only_what_fits(world):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.slash("golf hole")

    assert board.private
    assert board.rows == [
        ["2♠", "7♠", "Q♠", "9♥"],
        ["4♥", "3♦", "8♦", "Menu"],
        ["Run 2♠"],
        ["Draw", "Undo", "Hint +1"],
    ]
    assert board.enabled == ["2♠", "Menu", "Run 2♠", "Draw", "Hint +1"]
    assert "35 cards left" in board.text.splitlines() and "Stock: 16" in board.alt
    assert "Waste card: Ace of spades" in board.alt and "Playable: column 1, 2 of spades" in board.alt
    assert Image.open(BytesIO(board.file)).format == "PNG"


async def test_a_hole_played_by_buttons_is_cleared_and_sets_a_best(world):
    ann = world.ann
    await world.finish(ann, await ann.slash("golf hole"), "worst")
    world.reserve.stacked.append(LADDER)
    board = first = await ann.slash("golf hole")
    for move in await world.line(board, "best"):
        board = await ann.move(board, move)

    assert board.id == first.id
    assert "🎉 **Cleared, with 16 cards to spare**" in board.text
    assert board.enabled == ["Menu", "Finish", "Undo"] and "Best possible" not in told(board)
    result = await ann.press(board, "Finish")
    figures = (await ann.press(result, "More")).text
    assert "Best possible: −16. You found it!" in figures and "New personal best" in figures
    assert not result.tagged("move")
    assert "New personal best" in (await ann.press(board, "Finish")).text  # once its honours have been told
    assert "Standard: hole **−16**" in (await ann.pick(await ann.browse("More"), "Personal bests")).text


async def test_penalties_are_priced_before_the_press_and_never_come_off(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    board = await ann.move(await ann.slash("golf hole"), "1")
    assert "Undo" in board.labels
    board = await ann.press(await ann.press(board, "Undo"), "Draw")
    assert "Undo +1" in board.labels and "penalt" not in board.text
    board = await ann.press(await ann.press(board, "Undo"), "Draw")
    assert "Undo" in board.labels and "1 penalty" in board.text

    board = await ann.press(await ann.press(board, "Undo"), "Hint +1")
    assert "💡 **Play 2♠.**" in board.text and "2 penalties" in board.text
    assert board.buttons[0]["style"] == 3 and "Hint" in board.labels
    await ann.press(board, "Hint")
    await world.restart()
    assert "2 penalties" in (await ann.slash("golf resume")).text


async def test_a_result_counts_at_the_end_of_the_hole_and_undo_reopens_it(world):
    ann = world.ann
    end = await world.play(ann, await ann.slash("golf hole"))
    assert "**1 hole** played" in (await stats_part(ann, "Holes")).text
    assert "Ann" in (await ann.slash("golf leaderboard", view="holes-standard")).alt

    board = await ann.press(end, "Undo")
    assert "1 card left" in board.text
    assert "1 in play" in (await stats_part(ann, "Holes")).text
    assert "Nobody" in (await ann.slash("golf leaderboard", view="holes-standard")).text


async def test_a_course_runs_to_a_scorecard_with_the_sum_of_its_holes(world):
    ann = world.ann
    board, scores = await ann.slash("golf course", rules="easy"), []
    for number in range(1, 10):
        assert f"Hole {number} of 9" in board.text
        end = await world.play(ann, board, "par")
        scores.append((await world.hole(end)).position.score)
        assert f"**Total {sum(scores)}**".replace("-", "−") in end.text
        board = await ann.press(end, "Next hole" if number < 9 else "Finish")

    assert [int(s.replace("−", "-")) for s in re.findall(r"score (\S+),", board.alt)] == [*scores, sum(scores)]
    assert "first Easy course" in (await ann.press(board, "More")).text
    assert (await ann.slash("golf scorecard")).alt == board.alt


async def test_the_last_choice_of_rules_is_remembered(world):
    ann = world.ann
    await ann.slash("golf hole")
    assert await world.sql("SELECT rules FROM rounds") == [("standard",)]
    await ann.slash("golf hole", rules="classic")
    assert "Classic" in (await ann.slash("golf course")).text
    menu = await ann.pick(await ann.browse("More", "Difficulty"), "Easy rules")
    assert "Easy" in (await ann.press(menu, "New hole")).text


async def test_random_deals_are_not_all_winnable_and_default_ones_are(world):
    for _ in range(6):
        await world.ann.slash("golf hole", rules="classic", deal="random")
        await world.bob.slash("golf hole", rules="classic")
    worst = "SELECT max(best) FROM holes JOIN rounds ON id = round_id GROUP BY rounds.grade ORDER BY 1 DESC"
    [(random,), (winnable,)] = await world.sql(worst)
    assert random > 0 >= winnable
    assert await world.sql("SELECT DISTINCT grade FROM holes WHERE best > 0") == [("random",)]


async def test_a_new_round_keeps_the_unfinished_ones(world):
    ann = world.ann
    assert "no unfinished round" in (await ann.slash("golf resume")).text
    first = await ann.press(await ann.slash("golf course"), "Draw")
    for _ in range(6):
        world.clock.advance(1)
        await ann.slash("golf hole")

    choice = await ann.press(await ann.slash("golf resume"), "Next")
    assert (await ann.press(choice, choice.tagged("open")[-1])).alt == first.alt
    assert (await ann.press(await ann.press(first, "Menu"), "Continue")).alt == first.alt


async def test_earlier_scorecards_are_a_press_away(world):
    ann = world.ann
    assert "no scorecard yet" in (await ann.slash("golf scorecard")).text
    await world.finish(ann, await ann.slash("golf hole", rules="easy"))
    world.clock.advance(1)
    await ann.slash("golf course", rules="classic")

    card = await ann.slash("golf scorecard")
    assert "Classic · hole 1 of 9" in card.text and "Best possible" not in card.text and "Review" not in card.labels
    card = await ann.press(card, "Earlier")
    assert "Easy" in card.text and "Review" in card.labels and card.button("Earlier")["disabled"]


@pytest.mark.parametrize("label", ["Draw", "Hint", "2♠"])
@pytest.mark.both_databases
async def test_the_same_press_many_times_from_two_messages_acts_once(world, label):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    boards = [await ann.slash("golf hole"), await ann.slash("golf resume")]
    answers = await asyncio.gather(*(ann.press(board, label) for board in boards * 8))
    assert len((await world.hole(boards[0])).log) == 1
    assert len({(answer.text, answer.alt) for answer in answers}) == 1


@pytest.mark.both_databases
async def test_double_taps_start_one_round_and_advance_one_hole(world):
    ann = world.ann
    menu = await ann.browse("More")
    board, _ = await asyncio.gather(ann.press(menu, "New course"), ann.press(menu, "New course"))
    end = await world.play(ann, board)
    boards = await asyncio.gather(*(ann.press(end, "Next hole") for _ in range(4)))
    assert all("Hole 2 of 9" in board.text for board in boards)
    assert await world.sql("SELECT count(*) FROM holes") == [(2,)]


async def test_an_old_message_shows_the_current_board_days_later(world):
    ann = world.ann
    old = await ann.slash("golf hole")
    new = await ann.press(await ann.slash("golf resume"), "Draw")
    world.clock.advance(30 * DAY)
    await world.restart()
    assert (await ann.press(old, "Draw")).alt == new.alt
    assert "Stock: 14" in (await ann.press(new, "Draw")).alt


async def test_only_its_owner_moves_a_public_board(world):
    ann, bob = world.ann, world.bob
    board = await ann.slash("golf hole", public=True)
    assert not board.private and "Ann" in board.text

    await bob.slash("golf hole")  # a newcomer would be dealt a hole at once
    refusal = await bob.press(board, "Draw")
    assert refusal.private and "someone else's" in refusal.text
    assert (await world.hole(board)).log == ""
    assert "35 cards left" in (await bob.press(refusal, "Play my own")).text
    assert (await ann.press(board, "Menu")).private
    assert (await ann.press(board, "Draw")).id == board.id


async def test_a_posted_result_lets_others_try_the_deal_for_no_record(world):
    ann, bob = world.ann, world.bob
    board = await ann.slash("golf hole")
    result = await world.finish(ann, board, "worst")
    post, again = await ann.press(result, "Post"), await ann.press(result, "Post")
    assert not post.private and "**Ann** · Practice hole" in post.text and "spades" not in post.alt
    assert again.private and "just posted" in again.text

    attempt = await bob.press(post, "Try this deal")
    assert attempt.private and attempt.alt.endswith(board.alt) and "Replay" in attempt.text
    compared = await world.finish(bob, attempt)
    assert re.match(r"1 Bob \(you\).*\n2 Ann", compared.alt) and "You lead" in compared.text
    figures = (await bob.press(compared, "More")).text
    assert "sets no record" in figures and "personal best" not in compared.text + figures
    assert lanes(await world.cy.press(post, "Compare")) == lanes(compared)
    assert [name for _, name, _ in table_rows(await ann.slash("golf leaderboard", view="holes-standard"))] == ["Ann"]


async def test_typed_moves_apply_up_to_the_first_bad_one(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    await ann.tap(await ann.slash("golf settings"), "settings:type_moves")
    board = await ann.slash("golf hole")
    form = await ann.press(board, "Type moves")
    assert "A hint or an undone draw costs +1" in form["components"][0]["content"]

    after = await ann.submit(board, form, "2S, 11 d z 7 1")
    assert after.id == board.id and (await world.hole(board)).log == "111du"
    assert "Stopped at **7**, after 5 moves: the 8 of diamonds does not fit on the 4 of spades" in after.text
    assert "1 penalty" in after.text

    stale = await ann.submit(board, form, "1 @everyone")
    assert "nothing was played" in stale.text and "@everyone" not in stale.text
    assert (await world.hole(board)).log == "111du"


async def test_draw_can_go_on_until_a_card_fits(world):
    ann = world.ann
    await ann.press_id(await ann.slash("golf settings"), "settings:draw_until_fit:1")
    world.reserve.stacked.append(NO_CLEAR)
    board = await ann.press(await ann.slash("golf hole", rules="classic"), "Draw")
    hole = await world.hole(board)
    assert len(hole.log) > 1 and hole.position.playable and not hole.trail[-2].playable
    assert f"Drew {len(hole.log)} cards" in board.text
    assert f"Drawn and passed: {card_name(hole.position.deal.stock[0])}" in board.alt

    board = await ann.press(board, "Undo +1")
    assert (await world.hole(board)).position == hole.trail[-2]
    await ann.type(board, "d")
    assert (await world.hole(board)).position == hole.position


async def test_a_paid_hint_on_a_lost_hole_offers_a_priced_rewind(world):
    ann = world.ann
    board = await ann.slash("golf hole", rules="classic")
    while "Rewind" not in board.labels:
        board = await ann.press(board, "Draw")
        assert "clear" not in board.text
        board = await ann.press(board, "Hint")
    assert "can no longer be cleared" in board.text
    before, question = await world.hole(board), await ann.press(board, "Rewind")
    [price] = re.findall(r"Rewind \+(\d+)", " ".join(question.labels))
    assert (await world.hole(board)).log == before.log

    board = await ann.press(question, "Rewind")
    after = await world.hole(board)
    assert after.penalties == before.penalties + int(price)
    assert "Cleared" in (await world.play(ann, board)).text


async def test_each_look_changes_the_picture_and_is_kept(world):
    ann = world.ann
    pictures = {(await ann.slash("golf hole")).file}
    for look in ("Four-colour deck", "Four colours, high contrast", "High contrast"):
        await ann.pick(await ann.slash("golf settings"), look)
        await world.restart()
        pictures.add((await ann.slash("golf resume")).file)
    assert len(pictures) == 4


async def test_text_only_carries_the_whole_game_in_words(world):
    ann = world.ann
    await ann.pick(await ann.slash("golf settings"), "Text only")
    world.reserve.stacked.append(LADDER)
    board = await ann.slash("golf hole")
    assert board.labels[0] == "2 of spades"
    assert "Column 1: 2 of spades, then 3 of spades, 4 of spades, 5 of spades, 6 of spades." in board.text

    result = await world.finish(ann, board, "worst")
    review = await world.review(ann, result)
    stepper = await ann.press(review, "Step through")
    best = await ann.pick(await ann.press(stepper, "GIF"), "The best line")
    screens = [board, result, review, best, await ann.slash("golf scorecard"), stepper]
    screens += [await ann.press(review, "Next"), await ann.press(review, "Chart"), await ann.press(result, "More")]
    screens += [await ann.slash("golf stats"), await stats_part(ann, "Holes"), await ann.slash("golf leaderboard")]
    assert "On the Ace of spades: play 2 of spades, " in screens[3].text
    assert "Runs, longest first" in screens[4].text
    for screen in screens:
        assert not screen.files and not re.search("[♠♥♦♣·−⛳]", screen.text + "".join(screen.labels)), screen.text


async def test_help_fits_a_phone_and_leads_to_a_game(world):
    shown = await world.ann.slash("golf help")
    assert len(shown.text) < 1100 and "Classic" in shown.text
    assert "35 cards left" in (await world.ann.press(shown, "Play a hole")).text
