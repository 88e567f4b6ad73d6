"""The plain look, the events in a picture, and the scorecard of one hole."""

import re
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.discord_ui.rounds import plain, scenes
from bot.engine.deal import Deal
from bot.engine.grades import Grade
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.views import Board
from tests.deals import LADDER
from tests.renderer import gallery

PHONE = 27
UP_THE_LADDER = "".join(column * 5 for column in "1234567")


async def go_plain(member):
    await member.press_id(await member.slash("golf settings"), "settings:plain_board:1")


def block(text):
    """The rows of the one code block, which must fit a phone and keep its height in Discord."""
    [rows] = [found.split("\n") for found in re.findall(r"```\n(.*?)\n```", text, re.DOTALL)]
    assert max(map(len, rows)) <= PHONE and rows[0].strip() and rows[-1].strip(), text
    return rows


def plain_part(shown):
    assert not shown.files
    [part] = [text["content"] for text in shown.of_type(10) if "```" in text["content"]]
    return part


def cells(shown, column):
    return [row[4 * column : 4 * column + 3].strip() for row in block(shown.text)]


async def ladder(world, command="golf hole"):
    world.reserve.stacked.append(LADDER)
    return await world.ann.slash(command)


async def change_rounds(world, assignment):
    async with world.ctx.db.write_one() as conn:
        await conn.execute(sa.text(f"UPDATE rounds SET {assignment}"))


async def test_a_plain_board_hangs_its_columns_and_points_at_what_fits_and_at_a_hint(world):
    await go_plain(world.ann)
    board = await ladder(world)
    assert block(board.text) == [
        "[1]  2   3   4   5   6   7",
        " 6s  Js 10h  5h  2d  7d  Qd",
        " 5s 10s  Jh  6h  Ah  6d  Jd",
        " 4s  9s  Qh  7h  2h  5d 10d",
        " 3s  8s  Ks  8h  3h  4d  9d",
        " 2s  7s  Qs  9h  4h  3d  8d",
        "^^^ --- --- --- --- --- ---",
    ]
    assert "Waste A♠\ufe0e · Play a 2" in plain_part(board) and "Stock 16" in plain_part(board)
    hinted = await world.ann.press(await world.ann.type(board, "1"), "Hint")
    advised = int(re.search(r"Hint: Column (\d)", hinted.text)[1]) - 1
    signs = {number: cell for number in range(7) for cell in cells(hinted, number) if cell in ("^^^", "+++")}
    assert signs == {advised: "+++"} and advised in (0, 5) and "+++ HINT" in hinted.text


async def test_a_plain_board_keeps_its_height_and_shows_the_true_columns_all_through_a_hole(world):
    await go_plain(world.ann)
    board = await world.ann.slash("golf hole")
    height, line = plain_part(board).count("\n"), await world.line(board, "best")
    for at in range(0, len(line), 6):
        position = (await world.hole(board)).position
        for number, column in enumerate(position.columns):
            written = [card.code.replace("T", "10") for card in column] + ["^^^"] * (number in position.playable)
            assert [cell.upper() for cell in cells(board, number)[1:] if cell.strip("-")] == written
        board = await world.ann.type(board, " ".join(line[at : at + 6]))
        assert plain_part(board).count("\n") == height and "".join(block(board.text)).isascii()
    assert "CLEARED!" in block(board.text)[0]


async def test_where_uploads_are_refused_every_picture_comes_plain(world):
    ann, world.club.uploads_restricted = world.ann, True
    result = await world.finish(ann, await ladder(world), "worst")
    review = await world.review(ann, result)
    assert "The likely score went from" in (await ann.press(review, "Chart")).text
    assert "PLAYED" in plain_part(review) and "+++ BETTER" in plain_part(review) and cells(review, 0)[-1] == "+++"
    watched = await ann.press(await ann.press(review, "Step through"), "GIF")
    best = block((await ann.pick(watched, "The best line")).text)
    assert best[0].startswith("[As] 2s 3") and len(" ".join(best[:-1]).split()) == 36
    mine = block(watched.text)
    assert " ".join(mine[:-1]).count("[") == 17 and len(mine) == len(best)
    assert "Runs" in plain_part(await ann.slash("golf scorecard"))
    stats = await ann.slash("golf stats")
    assert not stats.files and "Cards left on 1 hole" in stats.text


async def test_a_plain_scorecard_has_a_row_for_every_hole_of_a_course(world):
    await go_plain(world.ann)
    board = await ladder(world, "golf course")
    await world.ann.press(await world.play(world.ann, board), "Next hole")
    scorecard = await world.ann.slash("golf scorecard")
    rows = [row.split() for row in block(scorecard.text)]
    assert rows[:2] == [["Hole", "Par", "Score"], ["1", "-16", "-16"]] and rows[-1] == ["Total", "-16", "-16"]
    assert rows[2:-1] == [[str(number), ".", "."] for number in range(2, 10)]


@pytest.mark.parametrize("language", ["de", "es-ES", "fr", "pt-BR"])
async def test_the_plain_look_cuts_nothing_and_keeps_the_net_in_any_language(world, language):
    ann, ann.locale = world.ann, language
    await go_plain(ann)
    for command in ("golf hole", "golf course"):
        board = await ann.type(await ladder(world, command), "d, d, u, u")
        end = await ann.type(board, " ".join(UP_THE_LADDER))
        await ann.tap(end, "next")
        scorecard = await ann.slash("golf scorecard")
        assert all(block(shown.text) and "…" not in shown.text for shown in (board, end, scorecard))
        assert re.search("[-−]14", plain_part(scorecard))


def test_a_plain_form_chart_rises_for_good_holes_and_marks_the_cleared():
    scene = replace(gallery.FORM, results=((-2, True), (0, False), (3, False), (-1, False)) * 3)
    assert block(plain.form_chart(scene)) == [
        " #       #       #",
        " #     # #     # #     #",
        "-o-------o-------o------",
        *["     #       #       #"] * 3,
    ]
    extremes = plain.form_chart(replace(scene, results=((-30, True), (40, False)) * 6))
    assert len(block(extremes)) <= 6 and "−30, +40" in extremes


def test_long_words_are_kept_whole():
    word = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"
    board = replace(gallery.CLEARED, caption=(word, word), ribbon=word, long_run=word)
    assert plain.board(board).count(word) == 4
    assert plain.one_hole(replace(gallery.BOGEY, verdict=word, outcome=word, footer=word)).count(word) == 3
    assert plain.scorecard(replace(gallery.COURSE, verdict=word, subtitle=word)).count(word) == 2


def test_a_run_in_mid_hole_is_an_event_from_eight_cards():
    board = Board.of(Position.opening(Deal.from_code(LADDER), Rules.STANDARD).after(UP_THE_LADDER[:8]))
    assert scenes.playable_scene(board, run=7) == scenes.playable_scene(board)
    cheered = scenes.picture(scenes.playable_scene(board, run=8), board)
    assert cheered.words.endswith("RUN OF 8") and "RUN OF 8" in cheered.plain()


async def test_a_clear_a_long_run_and_a_best_come_together_and_only_when_earned(world):
    ann = world.ann
    poor = await world.play(ann, await ann.slash("golf hole"), "worst")
    assert not re.search("cleared|RUN OF|PERSONAL BEST", poor.alt)
    await ann.press(poor, "Finish")
    end = await ann.type(await ladder(world), " ".join(UP_THE_LADDER))
    assert "cleared" in end.alt and end.alt.endswith("16 to spare · RUN OF 35 · PERSONAL BEST")
    await go_plain(ann)
    in_text = plain_part(await ann.slash("golf resume"))
    assert all(event in in_text for event in ("CLEARED!", "RUN OF 35", "BEST"))


async def test_a_posted_hole_tells_its_figure_grade_and_sorted_runs_but_no_card_and_no_name(world):
    ann, world.reserve.instead = world.ann, Grade.TOUGH
    board = await ann.press(await ann.press(await ann.slash("golf hole"), "Draw"), "Undo")
    end = await world.play(ann, board, "par")
    hole = await world.hole(end)
    runs, score = sorted(hole.runs, reverse=True), hole.position.score
    assert runs != hole.runs and score > 0
    post = await ann.press(await ann.press(end, "Finish"), "Post")
    assert f"Runs, longest first: {', '.join(map(str, runs))}." in post.alt and "Tough" in post.alt
    assert f"\nScore {score} · " in post.alt and f"1 penalty · net {score + 1}" in post.alt
    assert not re.search("Ann|spades|hearts|diamonds|clubs", post.alt)


@pytest.mark.parametrize(
    ("par", "told"), [(-14, "Birdie · Par −14 · 1 under par"), (-15, "Level par · Par −15"), (-6, "9 under par")]
)
async def test_a_ranked_hole_leads_with_net_and_stands_to_par_by_it(world, par, told):
    board = await world.ann.press(await ladder(world, "golf daily"), "Hint")
    async with world.ctx.db.write_one() as conn:
        await conn.execute(sa.text(f"UPDATE holes SET par = {par}"))
    end = await world.ann.type(board, " ".join(UP_THE_LADDER))
    assert f"{'Birdie' if 'Birdie' in told else 'Hole over'} · 16 to spare" in end.alt
    alt = (await world.ann.slash("golf scorecard")).alt
    assert f"Net −15 · {told}" in alt and "Cleared with 16 to spare · 1 penalty · score −16" in alt


async def test_a_hole_with_no_result_says_why_and_claims_no_score(world):
    board = await ladder(world)
    assert "No card played" in (await world.ann.slash("golf scorecard")).alt
    await world.ann.type(board, "1 1")
    for change, why in (
        ("final = false", "In play"),
        ("final = true", "Not finished"),
        ("given_up = true", "Given up"),
    ):
        await change_rounds(world, change)
        alt = (await world.ann.slash("golf scorecard")).alt
        assert f"Cards left 33 · {why} · Par" in alt and "Score" not in alt


async def test_a_void_hole_keeps_its_figure_and_loses_its_praise(world):
    await world.finish(world.ann, await ladder(world))
    await change_rounds(world, "void = true")
    assert "Score −16 · Void · Par" in (await world.ann.slash("golf scorecard")).alt


async def test_a_courses_scorecard_names_its_grade_or_says_that_they_differ(world):
    world.reserve.instead = Grade.GENTLE
    end = await world.play(world.ann, await ladder(world, "golf course"))
    assert "Gentle · Standard" in (await world.ann.slash("golf scorecard")).alt
    world.reserve.instead = Grade.FAIR
    await world.ann.press(end, "Next hole")
    await change_rounds(world, "final = true, given_up = true")
    assert "Given up · Mixed · Standard" in (await world.ann.slash("golf scorecard")).alt
