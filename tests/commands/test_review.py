import asyncio
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.coach.values import Coach
from bot.model.refusals import Busy
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.world import DAY, round_id


def figures(shown):
    """The summary's column of figures, by the words beside each."""
    rows = re.findall(r"^` *([+−]?[\d.]+)` (.+)$", shown.text, re.MULTILINE)
    return {words: float(figure.replace("−", "-")) for figure, words in rows}


def adds_up(shown):
    *parts, total = figures(shown).values()
    return len(parts) >= 3 and round(sum(parts), 1) == total


def lost(shown):
    return figures(shown)["strokes lost by your moves"]


async def practised(world, style="worst", **options):
    return await world.finish(world.ann, await world.ann.slash("golf hole", **options), style)


async def ladder(world, typed, style="worst"):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.type(await world.ann.slash("golf hole"), typed)
    return board, await world.review(world.ann, await world.finish(world.ann, board, style))


@pytest.mark.slow
async def test_a_review_says_at_once_that_it_is_not_ready_and_then_arrives(world, real_coach):
    ann, result = world.ann, await practised(world, "par", public=True)
    assert "someone else's" in (await world.bob.press(result, "Review")).text
    waiting = await ann.press(result, "Review")
    assert waiting.private and "is studying" in waiting.text
    review = await world.arrived(waiting)
    assert adds_up(review) and review.file.startswith(b"\x89PNG") and world.discord.latest(result).text == result.text
    assert await world.sql("SELECT score FROM holes") == [(figures(review)["**your score**"],)]
    assert (await ann.press(result, "Review")).text == review.text


async def test_a_late_review_does_not_replace_what_was_pressed_meanwhile(world):
    ann, result = world.ann, await practised(world)
    async with world.ctx.workers.coach._lock:
        waiting = await ann.press(result, "Review")
        back = await ann.press(waiting, "Back to the round")
    assert (await world.arrived(waiting)).text == back.text == result.text
    assert adds_up(await ann.press(result, "Review"))


async def test_refreshing_has_the_hole_analysed_once(world):
    ann, result, lane = world.ann, await practised(world), world.ctx.workers.coach
    async with lane._lock:
        waiting = await ann.press(await ann.press(result, "Review"), "Refresh")
        await asyncio.sleep(0.05)
        assert lane.waiting == 1
    assert adds_up(await world.arrived(waiting))


async def test_a_full_queue_says_so_and_can_be_tried_again(world, monkeypatch):
    async def full(*_):
        raise Busy

    result = await practised(world)
    with monkeypatch.context() as patch:
        patch.setattr(world.ctx.workers.coach, "run", full)
        refused = await world.review(world.ann, result)
    assert "long queue" in refused.text and adds_up(await world.review(world.ann, refused, "Refresh"))


async def test_erasing_while_the_coach_works_leaves_no_analysis(world):
    result = await practised(world)
    async with world.ctx.workers.coach._lock:
        waiting = await world.ann.press(result, "Review")
        await erase(world.ann)
    assert "no longer on show" in (await world.arrived(waiting)).text
    assert await world.sql("SELECT * FROM analyses") == []


async def test_mistakes_come_worst_first_and_each_asks_before_it_tells(world):
    ann, review = world.ann, await world.review(world.ann, await practised(world))
    count, losses = int(re.search(r"(\d+) mistakes", review.text)[1]), []
    asked = await ann.press(review, "Mistakes")
    for number in range(1, count + 1):
        assert f"Mistake {number} of {count}" in asked.text and "What is best" in asked.text
        assert "coach" not in asked.text and "BETTER" not in asked.alt
        answers = [await ann.press(asked, label) for label in asked.labels[: asked.labels.index("Tell me")]]
        told = await ann.press(asked, "Tell me")
        best = re.search(r"The coach (?:plays )?(draws|\w+.)", told.text)[1].replace("draws", "Draw")
        assert "Right!" in answers[asked.labels.index(best)].text and "Right" not in told.text
        assert sum("Right!" in a.text for a in answers) == 1 and any("Not quite" in a.text for a in answers)
        losses.append(float(re.search(r"which lost ([\d.]+\d)", told.text)[1]))
        asked = await ann.press(told, "Next") if number < count else None
    assert "Training" in (await ann.press(told, "Train")).text
    assert losses == sorted(losses, reverse=True) and losses[-1] >= 0.5 and sum(losses) < lost(review) + 0.05 * count


async def test_a_hole_with_no_stroke_lost_gets_a_compliment_and_a_gif(world):
    board, review = await ladder(world, "1", "best")
    assert "Not a stroke lost" in review.text and "Mistakes" not in review.labels
    assert list(figures(review).values()) == [-16, 0, 0, -16]
    gif = Image.open(BytesIO((await world.ann.press(review, "GIF")).file))
    assert gif.n_frames == len((await world.hole(board)).line) + 1


async def test_a_move_made_with_help_is_not_judged(world):
    for typed, judged in (("1 1 d", True), ("1 1 h", False), ("1 1 d u", False)):
        _board, review = await ladder(world, typed)
        assert adds_up(review) and ("Move 3 lost" in review.alt) == judged
        assert ("1 move, made after a hint" in review.text) == ("luck and help" in figures(review)) == (not judged)


async def test_a_retry_is_judged_from_where_it_began_and_leads_back(world):
    ann = world.ann
    board, review = await ladder(world, "1 1")
    told = await ann.press(await ann.press(review, "Mistakes"), "Tell me")
    assert "On move 3 you drew" in told.text and "cleared board" in told.text
    retry = await ann.press(told, "Retry")
    assert retry.alt == board.alt and "Penalties 0" in retry.text
    result = await world.finish(ann, retry)
    assert "Score −16" in result.text and (await ann.press(result, "Back to the review")).text == review.text
    again = await world.review(ann, result)
    assert figures(again)["promised at move 3"] == -16 and "Back to the review" in again.labels
    assert "Move 3 of" in (await ann.press(again, "Step through")).text
    assert "−16" not in (await ann.browse("More", "Personal bests")).text

    undone = await ann.type(await ann.press(told, "Retry"), "u")
    assert "promised at move 2" in (await world.review(ann, await world.finish(ann, undone))).text


async def test_a_hole_that_time_cut_short_adds_up_with_what_was_left_unplayed(world):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.type(await world.ann.slash("golf daily"), "1 1")
    await world.tick(DAY)
    review = await world.arrived(await world.ann.press_id(board, f"review:{round_id(board)}:1:0"))
    assert list(figures(review).values()) == [-16, 0, 0, 49, 33] and "until time ran out" in review.text
    assert "unfinished" in (await world.ann.press(await world.ann.press(review, "Step through"), "To the end")).text
    assert "Your line · unfinished" in (await world.ann.press(review, "GIF")).text


async def test_the_stepper_walks_every_line_with_the_coachs_values(world):
    ann = world.ann
    mine, theirs = await world.daily(ann, "worst"), await world.daily(world.bob, "par")
    await world.tick(DAY)
    step = await ann.press(await world.review(ann, mine), "Step through")
    assert "Your line · Move 1 of" in step.text and step.button("Back")["disabled"]
    second = await ann.press(step, "Next")
    assert "Move 2 of" in second.text and (await ann.press(second, "Back")).text == step.text
    slip = await ann.press(step, "Next mistake")
    assert "a mistake that loses" in slip.text and len(figures(slip)) > 1

    for line in ("Bob's line", "The coach's line", "The best line"):
        first = shown = await world.arrived(await ann.pick(step, line))
        assert line in first.text and figures(first) == figures(step) and "Retry" not in first.labels
        assert line != "The coach's line" or "Next mistake" not in first.labels
        assert ("Next risk" in first.labels) == (line == "The best line")
        while "The end" not in shown.text:
            shown = await ann.press(shown, shown.buttons[2])
        score = re.search("Score (.+)", shown.text)[1]
        assert f"{line} · score {score}" in (await ann.press(shown, "GIF")).text
        assert line != "Bob's line" or f"Net {score}" in theirs.text
    assert await world.sql("SELECT DISTINCT best FROM holes") == [(int(score.replace("−", "-")),)]
    assert "out of date" in (await ann.press_id(step, f"step:{round_id(mine)}:1:{round_id(mine)}:0:0:99")).text
    await world.boss.slash("golf-admin exclude", member=world.bob)
    assert "no longer on show" in (await ann.pick(step, "Bob's line")).text


async def test_only_final_holes_of_a_course_can_be_reviewed(world):
    ann = world.ann
    board = await ann.slash("golf course")
    for _ in range(2):
        board = await ann.press(await world.play(ann, board, "par"), "Next hole")
    await world.play(ann, board)
    review = await world.review(ann, await ann.slash("golf scorecard"))
    assert review.options[3:] == ["Hole 1", "Hole 2"]
    assert "Review · Hole 2" in (await world.arrived(await ann.pick(review, "Hole 2"))).text
    for number in (3, 4):
        assert "once it is final" in (await ann.press_id(review, f"review:{round_id(board)}:{number}:0")).text


async def test_an_open_daily_holds_back_whatever_could_be_passed_on(world):
    ann, bob = world.ann, world.bob
    mine, theirs = await world.daily(ann, "worst"), await world.daily(bob)
    await ann.press(mine, "Share")
    review, at = await world.review(ann, mine), f"{round_id(mine)}:1"
    step = await ann.press(await ann.press(review, "Step through"), "Next mistake")
    slips = [await ann.press(review, "Mistakes"), await ann.press_id(review, f"mistake:{at}:0:tell")]
    assert adds_up(review) and "a mistake that loses" in step.text and not figures(step)
    assert all("which lost" in slip.text and "coach" not in slip.text for slip in slips)
    for shown in (review, step, *slips, await ann.press(review, "GIF")):
        assert "Retry" not in shown.labels and not shown.options and "when this daily closes" in shown.text
    lines = ("0:0", "0:0:1", f"{round_id(mine)}:0:1", f"{round_id(theirs)}:0")
    for forged in (f"retry:{at}:0", *(f"{tag}:{at}:{line}" for tag in ("replay", "step") for line in lines)):
        assert "opens when this daily closes" in (await ann.press_id(review, forged)).text
    assert "no longer on offer" in (await world.cy.press_id(review, f"try:{round_id(mine)}")).text
    hopeless = await world.cy.type(await world.cy.slash("golf daily"), "d" * 14 + " h")
    assert "Hint" in hopeless.text and "clear" not in hopeless.text
    assert "no rewind" in (await world.cy.press_id(hopeless, f"rewind:{round_id(hopeless)}:1:15")).text

    await world.tick(DAY)
    review = await ann.press(mine, "Review")
    assert "Retry" in review.labels and review.options[3:] == ["Bob's line", "Cy's line"]


async def test_practising_a_past_daily_leads_to_ones_own(world):
    await world.daily(world.ann, "worst")
    await world.tick(DAY)
    ann, bob = [await world.finish(m, await m.slash("golf daily", date="yesterday")) for m in (world.ann, world.bob)]
    assert "Review · Daily" in (await world.review(world.ann, ann, "Review my daily")).text
    assert "Review my daily" not in bob.labels


async def test_an_older_messages_page_of_the_review_still_opens(world):
    result = await practised(world)
    second, beyond = (f"review:{round_id(result)}:1:{point}" for point in (1, 40))
    assert "Mistake 2 of" in (await world.arrived(await world.ann.press_id(result, second))).text
    assert adds_up(await world.ann.press_id(result, beyond))


async def test_the_steppers_figures_differ_by_the_loss_that_it_shows(world, monkeypatch):
    monkeypatch.setattr(Coach, "values", lambda _coach, sight: {m: 0.94 if m == "d" else 0.36 for m in sight.moves})
    _board, review = await ladder(world, "d")
    step = await world.ann.press(review, "Step through")
    assert "loses 0.6" in step.text and list(figures(step).values()) == [0.4, 1.0] and "Draw · +0.6" in step.text


async def test_a_hole_with_a_penalty_is_not_said_to_have_lost_no_stroke(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    hinted = await ann.type(await ann.slash("golf hole"), "1 1 5 h")
    review = await world.review(ann, await world.finish(ann, await ann.type(hinted, "u 1")))
    assert lost(review) == 0 and "before 1 penalty" in review.text and "🎉 No mistakes" in review.text


async def test_the_coachs_line_in_a_retry_starts_where_the_retry_did(world):
    ann, first = world.ann, await practised(world)
    retry = await ann.press_id(first, f"retry:{round_id(first)}:1:3")
    own = await ann.press(await world.review(ann, await world.finish(ann, retry)), "Step through")
    coachs = await world.arrived(await ann.pick(own, "The coach's line"))
    assert "The coach's line · Move 4 of" in coachs.text and coachs.button("Back")["disabled"]
    assert coachs.alt.splitlines()[:8] == own.alt.splitlines()[:8]
    frames = Image.open(BytesIO((await world.arrived(await ann.press(coachs, "GIF"))).file)).n_frames
    assert frames == int(re.search(r"Move 4 of (\d+)", coachs.text)[1]) - 2
