import asyncio
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.coach.values import Coach
from bot.model.refusals import Busy
from bot.services.clubs import fair_play
from bot.services.coaching.analysing import BODIES_KEPT
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.world import DAY, round_id


def figures(shown):
    """A column of figures, by the words beside each."""
    rows = re.findall(r"^`([+− =]?) *(−?[\d.]+)` (.+)$", shown.text, re.MULTILINE)
    return {words: float(f"{sign.strip('= ')}{figure}".replace("−", "-")) for sign, figure, words in rows}


async def sum_of(world, review):
    return await world.ann.press(review, "Chart")


async def adds_up(world, review):
    shown = await sum_of(world, review)
    *parts, total = figures(shown).values()
    return len(parts) >= 3 and round(sum(parts), 1) == total and "\n`=" in shown.text


async def lost(world, review):
    return figures(await sum_of(world, review))["for your weaker moves"]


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
    assert (
        await adds_up(world, review)
        and review.file.startswith(b"\x89PNG")
        and world.discord.latest(result).text == result.text
    )
    assert await world.sql("SELECT score FROM holes") == [(figures(await sum_of(world, review))["**your score**"],)]
    assert (await ann.press(result, "Review")).text == review.text


async def test_a_late_review_does_not_replace_what_was_pressed_meanwhile(world):
    ann, result = world.ann, await practised(world)
    async with world.ctx.workers.coach._lock:
        waiting = await ann.press(result, "Review")
        back = await ann.press(waiting, "Back to the round")
    assert (await world.arrived(waiting)).text == back.text == result.text
    assert await adds_up(world, await ann.press(result, "Review"))


async def test_refreshing_has_the_hole_analysed_once(world):
    ann, result, lane = world.ann, await practised(world), world.ctx.workers.coach
    async with lane._lock:
        waiting = await ann.press(await ann.press(result, "Review"), "Refresh")
        await asyncio.sleep(0.05)
        assert lane.waiting == 1
    assert await adds_up(world, await world.arrived(waiting))


async def test_a_full_queue_says_so_and_can_be_tried_again(world, monkeypatch):
    async def full(*_):
        raise Busy

    result = await practised(world)
    with monkeypatch.context() as patch:
        patch.setattr(world.ctx.workers.coach, "run", full)
        refused = await world.review(world.ann, result)
    assert "long queue" in refused.text and await adds_up(world, await world.review(world.ann, refused, "Refresh"))


async def test_erasing_while_the_coach_works_leaves_no_analysis(world):
    result = await practised(world)
    async with world.ctx.workers.coach._lock:
        waiting = await world.ann.press(result, "Review")
        await erase(world.ann)
    assert "no longer on show" in (await world.arrived(waiting)).text
    assert await world.sql("SELECT * FROM analyses") == []


async def test_a_review_opens_on_the_worst_mistake_and_pages_through_the_rest(world):
    ann = world.ann
    review = page = await world.review(ann, await practised(world))
    count, losses = int(re.search(r"The worst of (\d+) mistakes", review.text)[1]), []
    assert not figures(review) and review.button("Previous")["disabled"]
    for number in range(1, count + 1):
        assert number == 1 or f"Mistake {number} of {count}" in page.text
        assert "The coach" in page.text and page.button("Next")["disabled"] == (number == count)
        losses.append(float(re.search(r"cost ([\d.]+) cards", page.text)[1]))
        page = await ann.press(page, "Next") if number < count else page
    assert losses == sorted(losses, reverse=True) and losses[-1] >= 0.5
    assert sum(losses) < await lost(world, review) + 0.05 * count
    assert "What is best" in (await world.arrived(await ann.press(await sum_of(world, review), "Train"))).text


async def test_an_answer_on_an_older_message_is_still_marked(world):
    board, review = await ladder(world, "1 1")
    answers = [
        await world.ann.press_id(review, f"mistake:{round_id(board)}:1:0:{guess}") for guess in ("1", "d", "tell")
    ]
    assert [("Right!" in a.text, "Not quite" in a.text) for a in answers] == [
        (True, False),
        (False, True),
        (False, False),
    ]


async def test_the_better_move_is_marked_when_stepping_but_not_while_the_contest_is_open(world):
    ann = world.ann
    await ann.press_id(await ann.slash("golf help"), "settings:plain_board:1")
    result = await world.daily(ann, "worst")
    held = await ann.press(await world.review(ann, result), "Step through")
    await world.tick(DAY)
    released = await ann.press(await world.review(ann, result), "Step through")
    assert "PLAYED" in held.text and "BETTER" not in held.text and "BETTER" in released.text


async def test_a_hole_with_no_stroke_lost_gets_a_compliment_and_a_gif(world):
    board, review = await ladder(world, "1", "best")
    assert "Every move was the best" in review.text and "Next" not in review.labels
    assert list(figures(await sum_of(world, review)).values()) == [-16, 0, 0, -16]
    gif = Image.open(BytesIO((await world.ann.press(await world.ann.press(review, "Step through"), "GIF")).file))
    assert gif.n_frames == len((await world.hole(board)).line) + 1


async def test_a_move_made_with_help_is_not_judged(world):
    for typed, judged in (("1 1 d", True), ("1 1 h", False), ("1 1 d u", False)):
        _board, review = await ladder(world, typed)
        shown = await sum_of(world, review)
        assert await adds_up(world, review) and ("Move 3 cost" in shown.alt) == judged
        assert ("1 move made with help" in shown.text) == ("for the draws, and for help" in figures(shown)) != judged


async def test_a_retry_is_judged_from_where_it_began_and_leads_back(world):
    ann = world.ann
    board, review = await ladder(world, "1 1")
    assert "You drew" in review.text and "cleared board" in review.text
    retry = await ann.press(review, "Retry")
    assert retry.alt == board.alt and "enalt" not in retry.text
    result = await world.finish(ann, retry)
    assert "16 cards to spare" in result.text
    assert (await ann.press(await ann.press(result, "More"), "Back to the review")).text == review.text
    again = await world.review(ann, result)
    shown = await sum_of(world, again)
    assert figures(shown)["the coach's average from move 3"] == -16 and "Back to the review" in shown.labels
    assert "Move 3 of" in (await ann.press(again, "Step through")).text
    assert "−16" not in (await ann.pick(await ann.browse("More"), "Personal bests")).text

    undone = await ann.type(await ann.press(review, "Retry"), "u")
    assert "from move 2" in (await sum_of(world, await world.review(ann, await world.finish(ann, undone)))).text


async def test_a_hole_that_time_cut_short_adds_up_with_what_was_left_unplayed(world):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.type(await world.ann.slash("golf daily"), "1 1")
    await world.tick(DAY)
    review = await world.arrived(await world.ann.press_id(board, f"review:{round_id(board)}:1:0"))
    assert (
        list(figures(await sum_of(world, review)).values()) == [-16, 0, 0, 49, 33]
        and "until time ran out" in review.text
    )
    assert "unfinished" in (await world.ann.press(await world.ann.press(review, "Step through"), "To the end")).text
    assert (
        "Your line · unfinished" in (await world.ann.press(await world.ann.press(review, "Step through"), "GIF")).text
    )


async def test_the_stepper_walks_every_line_with_the_coachs_values(world):
    ann = world.ann
    mine, theirs = await world.daily(ann, "worst"), await world.daily(world.bob, "par")
    await world.tick(DAY)
    step = await ann.pick(await ann.press(await world.review(ann, mine), "Step through"), "My line")
    assert "Your line · Move 1 of" in step.text and step.button("Back")["disabled"]
    second = await ann.press(step, "Next")
    assert "Move 2 of" in second.text and (await ann.press(second, "Back")).text == step.text
    slip = await ann.press(step, "Next mistake")
    assert "a mistake that costs" in slip.text and len(figures(slip)) > 1

    for line in ("Bob's line", "The coach's line", "The best line"):
        first = shown = await world.arrived(await ann.pick(step, line))
        assert line in first.text and figures(first) == figures(step) and "Retry" not in first.labels
        assert line != "The coach's line" or "Next mistake" not in first.labels
        assert ("Next gamble" in first.labels) == (line == "The best line")
        while "The end" not in shown.text:
            shown = await ann.press(shown, shown.buttons[2])
        score = re.search("Score (.+)", shown.text)[1]
        assert f"{line} · score {score}" in (await ann.press(shown, "GIF")).text
        assert line != "Bob's line" or f"Net {score}" in (await world.bob.press(theirs, "More")).text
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
    assert review.options == ["Hole 1", "Hole 2"]
    assert (await world.arrived(await ann.pick(review, "Hole 2"))).tagged(f"review-sum:{round_id(board)}:2")
    for number in (3, 4):
        assert "once it is final" in (await ann.press_id(review, f"review:{round_id(board)}:{number}:0")).text


async def test_an_open_daily_holds_back_whatever_could_be_passed_on(world):
    ann, bob = world.ann, world.bob
    mine, theirs = await world.daily(ann, "worst"), await world.daily(bob)
    await ann.press(mine, "Share")
    review, at = await world.review(ann, mine), f"{round_id(mine)}:1"
    step = await ann.press(await ann.press(review, "Step through"), "Next mistake")
    slips = [await ann.press(review, "Next"), await ann.press_id(review, f"mistake:{at}:0:tell")]
    assert await adds_up(world, review) and "a mistake that costs" in step.text and not figures(step)
    assert all(" cost " in slip.text and "coach" not in slip.text for slip in slips)
    for shown in (review, step, *slips, await ann.press(step, "GIF")):
        assert "Retry" not in shown.labels and not shown.options and "when this daily closes" in shown.text
    lines = ("0:0", "0:0:1", f"{round_id(mine)}:0:1", f"{round_id(theirs)}:0")
    for forged in (f"retry:{at}:0", *(f"{tag}:{at}:{line}" for tag in ("replay", "step") for line in lines)):
        assert "opens when this daily closes" in (await ann.press_id(review, forged)).text
    assert "no longer on offer" in (await world.cy.press_id(review, f"try:{round_id(mine)}")).text
    hopeless = await world.cy.type(await world.cy.slash("golf daily"), "d" * 14 + " h")
    assert not (await sum_of(world, review)).options
    assert "Hint" in hopeless.text and "clear" not in hopeless.text
    assert "no rewind" in (await world.cy.press_id(hopeless, f"rewind:{round_id(hopeless)}:1:15")).text

    await world.tick(DAY)
    review = await ann.press(mine, "Review")
    assert "Retry" in review.labels and (await sum_of(world, review)).options[3:] == ["Bob's line", "Cy's line"]


async def test_practising_a_past_daily_leads_to_ones_own(world):
    daily = await world.daily(world.ann, "worst")
    await world.tick(DAY)
    ann, bob = [await world.finish(m, await m.slash("golf daily", date="yesterday")) for m in (world.ann, world.bob)]
    review = await world.review(world.ann, await world.ann.press(ann, "More"), "Review my daily")
    assert round_id(review) == round_id(daily) != round_id(ann)
    assert "Review my daily" not in (await world.bob.press(bob, "More")).labels


async def test_an_older_messages_page_of_the_review_still_opens(world):
    result = await practised(world)
    second, beyond = (f"review:{round_id(result)}:1:{point}" for point in (1, 40))
    assert "Mistake 2 of" in (await world.arrived(await world.ann.press_id(result, second))).text
    assert await adds_up(world, await world.ann.press_id(result, beyond))


async def test_the_steppers_figures_differ_by_the_loss_that_it_shows(world, monkeypatch):
    monkeypatch.setattr(Coach, "values", lambda _coach, sight: {m: 0.94 if m == "d" else 0.36 for m in sight.moves})
    _board, review = await ladder(world, "d")
    step = await world.ann.press(review, "Step through")
    assert "costs 0.6" in step.text and list(figures(step).values()) == [0.4, 1.0] and "Draw · +0.6" in step.text


async def test_a_hole_with_a_penalty_is_not_said_to_have_lost_no_stroke(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    hinted = await ann.type(await ann.slash("golf hole"), "1 1 5 h")
    review = await world.review(ann, await world.finish(ann, await ann.type(hinted, "u 1")))
    assert (
        await lost(world, review) == 0
        and "before 1 penalty" in (await sum_of(world, review)).text
        and "🎉 No mistakes" in review.text
    )


async def test_the_coachs_line_in_a_retry_starts_where_the_retry_did(world):
    ann, first = world.ann, await practised(world)
    retry = await ann.press_id(first, f"retry:{round_id(first)}:1:3")
    step = await ann.press(await world.review(ann, await world.finish(ann, retry)), "Step through")
    own = await ann.pick(step, "My line")
    coachs = await world.arrived(await ann.pick(own, "The coach's line"))
    assert "The coach's line · Move 4 of" in coachs.text and coachs.button("Back")["disabled"]
    assert coachs.alt.splitlines()[:8] == own.alt.splitlines()[:8]
    frames = Image.open(BytesIO((await world.arrived(await ann.press(coachs, "GIF"))).file)).n_frames
    assert frames == int(re.search(r"Move 4 of (\d+)", coachs.text)[1]) - 2


@pytest.mark.both_databases
async def test_old_values_are_dropped_and_their_review_opens_with_the_same_figures(world, monkeypatch):
    monkeypatch.setattr("bot.storage.analyses.RECENT_HOLES", 2)
    kept = "SELECT round_id FROM analysis_bodies ORDER BY 1"
    await world.review(world.bob, await world.finish(world.bob, await world.bob.slash("golf hole")))
    first = await practised(world)
    before = await world.review(world.ann, first)
    for days in (1, fair_play.DAYS):
        await world.tick(days * DAY)
        await world.review(world.ann, await practised(world))
    assert await world.sql(kept) == [(1,), (2,), (3,), (4,)]
    await world.tick(BODIES_KEPT.total_seconds() + 1)
    await world.review(world.ann, await practised(world))
    assert await world.sql(kept) == [(1,), (4,), (5,)] and len(await world.sql("SELECT lost FROM analyses")) == 5
    again = await world.review(world.ann, first)
    assert (again.text, again.alt) == (before.text, before.alt) and (2,) in await world.sql(kept)
