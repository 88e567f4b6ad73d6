import asyncio
import json
import threading
from random import Random

import pytest

from bot.coach import drills as finding
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.training import handlers
from bot.discord_ui.rounds import scenes
from bot.engine.rules import Rules
from bot.model.clubs import KEPT_DAYS
from bot.model.coaching import Subject
from bot.model.members import Player
from bot.model.views import Board
from bot.services.coaching import analysing, training
from bot.storage import drills
from tests.commands.test_hints import WAIT
from tests.commands.test_privacy import erase
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.storage.test_formats import contents
from tests.world import DAY, round_id


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Every search takes the same shuffles."""
    monkeypatch.setattr(finding, "SystemRandom", lambda: Random(8))
    monkeypatch.setattr(handlers, "WORTH_WAITING", WAIT_TIMEOUT_SECONDS)


@pytest.fixture
def held_up(monkeypatch):
    """No search ends until this is set."""
    go = threading.Event()
    monkeypatch.setattr(handlers, "WORTH_WAITING", 0)
    monkeypatch.setattr(finding, "SystemRandom", lambda: go.wait(WAIT_TIMEOUT_SECONDS) and Random(8))
    yield go
    go.set()


async def stored(world, shown):
    async with world.ctx.db.read() as conn:
        return await drills.get(conn, ROUTER.decode(shown.button("Tell me")["custom_id"]).drill_id)


async def replaced(world, shown):
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        while world.discord.latest(shown).text == shown.text:
            await asyncio.sleep(0.002)
    return world.discord.latest(shown)


async def reply(world, member, shown, right=True):
    drill = await stored(world, shown)
    puzzle = drill.question.puzzle
    move = puzzle.best if right else max(puzzle.values, key=puzzle.values.get)
    return await member.press_id(shown, shown.buttons[puzzle.board.moves.index(move)]["custom_id"])


async def sit(world, member, count, right=lambda _number: True):
    """Answer that many. Returns where in their play each came from, or None for a fresh one."""
    spots = []
    for number in range(count):
        drill = (await training.serve(world.ctx, player(member))).drill
        await training.answer(
            world.ctx, player(member), drill.id, drill.question.puzzle.best if right(number) else None
        )
        spots.append(drill.question.past and drill.question.past.spot)
    return spots


def player(member):
    return Player(member.id, member.venue.club_id, member.name)


async def clear_mistakes(world, result):
    """Their plies, worst first."""
    analysis = await analysing.analyse(world.ctx, Subject(round_id(result), 1))
    ranked = {mistake.ply: sorted(analysis.values[mistake.ply].values()) for mistake in analysis.mistakes}
    return [ply for ply, (best, second, *_) in ranked.items() if round(second - best, 3) >= 0.5]


async def a_bad_daily(world, closed=True):
    result = await world.daily(world.ann, "worst")
    await world.analyse()
    await world.tick(DAY if closed else 0)
    return result


async def test_one_press_answers_and_one_brings_the_next(world):
    ann = world.ann
    first = await ann.slash("golf train")
    assert first.private and first.files and "From your" not in first.text and "right of" not in first.text
    assert (await stored(world, first)).question.puzzle.board.rules is Rules.STANDARD
    told = await reply(world, ann, first)
    assert "Right!" in told.text and told.id == first.id and told.components[0] in told.of_type(12)
    second = await ann.press(told, "Next position")
    assert "1 right of 1 answer" in second.text
    told = await reply(world, ann, second, right=False)
    assert "Not quite" in told.text and "The coach plays" in told.text and "The better move" in told.text
    told = await ann.press(await ann.press(told, "Next position"), "Tell me")
    assert "The coach plays" in told.text
    assert "1 right of your last 3 answers" in (await ann.press(told, "Next position")).text
    assert "Right" not in told.text and "Not quite" not in told.text and "stands" not in told.text


@pytest.mark.both_databases
async def test_no_second_press_or_old_message_changes_an_answer_or_skips_a_position(world):
    ann = world.ann
    first, twin = await asyncio.gather(ann.slash("golf train"), ann.slash("golf train"))
    assert first.buttons[0]["custom_id"] == twin.buttons[0]["custom_id"] and first.alt == twin.alt
    told = await reply(world, ann, first, right=False)
    late = await reply(world, ann, twin)
    assert "first answer stands" in late.text and "Not quite" in late.text
    second, again = await ann.press(told, "Next position"), await ann.press(late, "Next position")
    assert await stored(world, second) == await stored(world, again) and "0 right of 1" in again.text
    await world.restart()
    assert await stored(world, await ann.slash("golf train")) == await stored(world, second)
    assert [solved for (solved,) in await world.sql("SELECT solved FROM drills ORDER BY id")] == [False, None]


async def test_a_stranger_or_a_move_that_is_not_offered_is_refused(world):
    ann, bob = world.ann, world.bob
    shown = await ann.slash("golf train")
    drill, before = await stored(world, shown), await contents(world.database_url)
    for pressed in (f"drill:{drill.id}:d", f"train:{drill.id}"):
        refused = await bob.press_id(shown, pressed)
        assert "someone else's" in refused.text and not refused.files
    unplayable = min(set("1234567") - set(drill.question.puzzle.values))
    for guess in (unplayable, "35", ""):
        assert "out of date" in (await ann.press_id(shown, f"drill:{drill.id}:{guess}")).text
    assert await contents(world.database_url) == before


async def test_own_mistakes_come_first_once_their_contest_has_closed(world):
    ann = world.ann
    result = await a_bad_daily(world, closed=False)
    assert await sit(world, ann, 1) == [None]
    await world.tick(DAY)
    assert await sit(world, world.bob, 1) == [None]
    before, (worst, *others) = await contents(world.database_url), await clear_mistakes(world, result)

    shown = await ann.slash("golf train")
    assert "From your daily of Mon 2 Mar" in shown.text and "you drew" not in shown.text
    board = (await stored(world, shown)).question.puzzle.board
    assert board == Board.of((await world.hole(result)).trail[worst])
    told = await reply(world, ann, shown)
    assert "Right!" in told.text and "In your game you drew" in told.text
    spots = await sit(world, ann, len(others) + 7)
    assert others and [spot and spot.ply for spot in spots] == others + [None] * 7
    after = await contents(world.database_url)
    assert {name for name in after if after[name] != before[name]} == {"drills"}


async def test_a_miss_comes_back_until_it_is_answered_rightly(world):
    ann, gap = world.ann, training.BACK_AFTER
    count = len(await clear_mistakes(world, await a_bad_daily(world)))
    first = await ann.slash("golf train")
    spot = (await stored(world, first)).question.past.spot
    assert "Not quite" in (await reply(world, ann, first, right=False)).text
    assert spot not in await sit(world, ann, gap)
    again = await ann.slash("golf train")
    assert "You missed it last time" in again.text and again.alt == first.alt
    await ann.press(again, "Tell me")
    later = await sit(world, ann, count + 2 * gap)
    assert later.index(spot) == gap and later.count(spot) == 1


async def test_only_clear_mistakes_are_asked_and_one_repeated_in_a_replay_only_once(world):
    ann = world.ann

    async def lose_heart(board):
        well_begun = await ann.type(board, " ".join((await world.line(board, "par"))[:10]))
        return await world.finish(ann, well_begun, "worst")

    result = await lose_heart(await ann.slash("golf daily"))
    await world.tick(DAY)
    count = len(await clear_mistakes(world, result))
    assert 0 < count < len((await analysing.analyse(world.ctx, Subject(round_id(result), 1))).mistakes)
    replay = await lose_heart(await ann.slash("golf daily", date="2026-03-02"))
    await world.review(ann, replay)
    assert "From your practice on <t:" in (await ann.slash("golf train")).raw_text
    assert (await sit(world, ann, count + 1)).index(None) == count


@pytest.mark.parametrize("played", ["d", "4"], ids=["answered", "cut short"])
async def test_no_reason_rests_on_a_run_that_could_have_gone_on(world, played):
    """The 6♣ in column 4 is second best, and two cards fit on it."""
    ann = world.ann
    world.reserve.stacked.append(WAIT)
    await ann.type(await ann.slash("golf daily"), played)
    await world.tick(DAY)
    await world.analyse()
    told = await ann.press(await ann.slash("golf train"), "6♣")
    assert "Not quite: playing 6♣ costs" in told.text and "The coach plays 8♥" in told.text
    assert "The better move" not in told.text


async def test_repeating_the_move_of_ones_game_tells_of_its_run_once(world):
    ann = world.ann
    world.reserve.stacked.append(WAIT)
    board = await ann.type(await ann.slash("golf hole"), "4 3 d")
    await world.review(ann, await world.finish(ann, board, "best"))
    while "Waste card: 7 of clubs" not in (shown := await ann.slash("golf train")).alt:
        assert "From your practice" in shown.text
        await reply(world, ann, shown)
    told = (await ann.press(shown, "6♣")).text
    assert told.index("playing 6♣") < told.index("The coach plays") and "In your game" not in told


async def test_old_drills_go_but_a_solved_mistake_stays_solved(world, monkeypatch):
    monkeypatch.setattr(drills, "KEPT", 7)
    count = len(await clear_mistakes(world, await a_bad_daily(world)))
    await sit(world, world.bob, 1)
    assert (await sit(world, world.ann, count + 10))[count:] == [None] * 10
    assert await world.sql("SELECT count(*) FROM drills") == [(1 + count + 7,)]
    monkeypatch.setattr("bot.storage.analyses.RECENT_HOLES", 0)
    await sit(world, world.ann, 1)
    assert await world.sql("SELECT count(*) FROM drills") == [(1 + 7,)]


async def test_fresh_positions_follow_the_members_rules_and_look_and_take_no_deal(world):
    ann = world.ann
    await ann.slash("golf hole", rules="easy")
    dealt, settings = world.reserve.dealt, await ann.slash("golf settings")
    await ann.press_id(settings, "settings:text_only:1")
    shown = await ann.slash("golf train")
    assert "Easy" in shown.text and "Playable: column" in shown.text and not shown.files
    assert (await stored(world, shown)).question.puzzle.sight.rules is Rules.EASY and world.reserve.dealt == dealt
    await ann.press_id(settings, "settings:text_only:0")
    await ann.press_id(settings, "settings:plain_board:1")
    told = await reply(world, ann, shown, right=False)
    assert "```" in told.text and "The coach" in told.text and not told.files


async def test_a_slow_search_says_so_and_then_arrives(world, held_up):
    waiting = await world.ann.slash("golf train")
    assert "looking for a position" in waiting.text
    held_up.set()
    assert "What is best here?" in (await replaced(world, waiting)).text


async def test_a_member_erased_during_a_search_stays_erased(world, held_up):
    waiting = await world.ann.slash("golf train")
    while not world.ctx.workers.coach.waiting:
        await asyncio.sleep(0.001)
    await erase(world.ann)
    held_up.set()
    assert "no longer stored" in (await replaced(world, waiting)).text
    assert await world.sql("SELECT * FROM members") == await world.sql("SELECT * FROM drills") == []


async def test_a_full_queue_says_so_and_offers_another_try(world):
    world.ctx.workers.coach.waiting += 1000
    busy = await world.ann.slash("golf train")
    assert "long queue" in busy.text
    world.ctx.workers.coach.waiting -= 1000
    assert "What is best here?" in (await world.ann.press(busy, "Refresh")).text


async def test_drills_are_exported_without_their_solutions_and_go_with_their_member(world):
    ann = world.ann
    result = await a_bad_daily(world)
    world.ctx.workers.coach.waiting += 1000  # their own mistakes need no worker
    [spot], shown = await sit(world, ann, 1), await ann.slash("golf train")
    done, waiting = json.loads((await ann.press(await ann.slash("golf privacy"), "Download")).file)["training"]
    assert (done["round_id"], done["hole"], done["ply"], done["solved"]) == (round_id(result), 1, spot.ply, True)
    assert waiting["answer"] is None and not {"values", "runs"} & set(waiting)
    await erase(ann)
    assert "no longer stored" in (await ann.press(shown, "Tell me")).text
    assert await world.sql("SELECT * FROM drills") == []


async def test_a_purged_club_takes_its_positions_and_training_goes_on_elsewhere(world):
    await a_bad_daily(world)
    alone = world.ann.in_dm
    shown = await alone.slash("golf train")
    assert "From your daily" in shown.text
    await world.bob.slash("golf train")
    world.club.installed = False
    await world.restart()
    await world.ticks((KEPT_DAYS + 1) * DAY)
    assert await world.sql("SELECT * FROM drills") == []
    gone = await alone.press(shown, "Tell me")
    assert "no longer stored" in gone.text and "What is best here?" in (await alone.press(gone, "Train")).text


@pytest.mark.both_databases
async def test_a_practice_hole_that_was_never_reviewed_comes_before_a_fresh_position_that_is_waiting(world):
    ann = world.ann
    fresh = await ann.slash("golf train")
    lost = await world.finish(ann, await ann.slash("golf hole"), "worst")
    own = await ann.slash("golf train")
    assert (await stored(world, own)).question.past.spot.round_id == round_id(lost)
    assert (await ann.slash("golf train")).buttons == own.buttons
    assert "Right!" in (await reply(world, ann, fresh)).text


async def test_a_wrong_answer_is_not_pictured_as_the_move_that_was_played(world, monkeypatch):
    question, drawn, picture = await world.ann.slash("golf train"), [], scenes.picture
    monkeypatch.setattr(scenes, "picture", lambda scene, board: drawn.append(scene) or picture(scene, board))
    await reply(world, world.ann, question, right=False)
    assert [mark.label for mark in drawn[-1].marks] == ["CHOSEN", "BETTER"]


async def test_a_practice_hole_that_was_lost_needs_no_finish_but_one_in_play_is_left_alone(world):
    ann = world.ann
    lost = await world.play(ann, await ann.slash("golf hole"), "worst")
    await ann.type(await ann.slash("golf hole"), "d d")
    await world.play(ann, await ann.slash("golf daily"), "worst")
    assert (await stored(world, await ann.slash("golf train"))).question.past.spot.round_id == round_id(lost)
    assert await world.sql("SELECT id FROM rounds WHERE final") == [(round_id(lost),)]
