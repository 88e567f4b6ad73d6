"""One board for the whole chat."""

import asyncio
import re
from random import Random

import pytest

from bot.console.demo_teammates import take_a_turn
from bot.model.members import Player
from bot.model.together import WAIT
from bot.storage import turns
from tests.commands.test_posting_rules import keep_to_golf, points_to_golf
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.world import round_id


async def ladder(world, member=None, **options):
    world.reserve.stacked.append(LADDER)
    return await (member or world.ann).slash("golf together", **options)


async def take_turns(world, board, team, line):
    """A move each, in turn. Returns the board and whose turn it is."""
    for turn, move in enumerate(line):
        board = await team[turn % len(team)].move(board, move)
    return board, team[len(line) % len(team)]


async def told(world, member, board, move):
    """What a member is told in private, beside any change to the board."""
    button = board.button("Draw") if move == "d" else board.buttons[int(move) - 1]
    pending = await member.send(3, {"component_type": 2, "custom_id": button["custom_id"]}, board)
    answer = await pending.answer
    await world.settle()
    return "".join(shown.text for shown in (answer, *pending.follow_ups) if shown.private)


async def run_through(world, board, team):
    """By run buttons, to the result."""
    for member in team * 200:
        if "Play again" in board.labels:
            return board
        board = await member.press(board, board.of_type(1)[2]["components"][0])
    raise AssertionError("the round never ended")


async def test_five_members_play_one_board_and_each_gets_their_credit(world):
    team = [world.ann, world.bob, world.cy, world.boss, world.club.member("*Di*")]
    board = await ladder(world)
    assert not board.private and "Anyone can press" in board.text and "Type moves" not in board.labels
    board, _ = await take_turns(world, board, team, "111")
    assert "**Cy** played last" in board.text and world.discord.posts(world.club) == [board]
    board = await world.bob.press(await world.ann.press(board, "Undo"), "Hint +1")
    assert "**Bob** took a hint" in board.text and "1 penalty" in board.text
    board, last = await take_turns(world, board, team, (await world.line(board, "best")))
    await last.press(board, "Finish")
    result = world.discord.latest(board)
    assert "Cleared, with 16 cards to spare\n1 penalty" in result.text
    assert "Best shot: **Ann** began a run of 35" in result.text and "club's first" in result.text
    shares = {name: int(cards) for name, cards in re.findall(r"(\S+) · Cards played (\d+)", result.alt)}
    assert shares == {"Ann": 8, "Bob": 8, "Cy": 7, "Boss": 6, "*Di*": 6}
    for member in team:
        review = await world.review(member, result)
        assert review.private and "Step through" in review.labels
    assert world.discord.latest(result).text == result.text
    assert await world.sql("SELECT * FROM bests") == [] and "−1" not in (await world.ann.slash("golf stats")).text
    assert "Together" not in (await world.ann.slash("golf resume")).text


async def test_nobody_presses_twice_in_a_row_until_twenty_seconds_have_passed(world):
    ann = world.ann
    board = await ann.move(await ladder(world), "1")
    await world.tick(19)
    for label in ("3♠", "Draw", "Undo", "Hint", "Run"):
        refused = await ann.press(board, label)
        assert refused.private and "try again in 1 second." in refused.text
    assert (await world.hole(board)).log == "1" and world.discord.latest(board).text == board.text
    await world.tick(1)
    board = await world.bob.move(await ann.move(board, "1"), "1")
    assert "**Ann** drew" in (await ann.move(board, "d")).text


@pytest.mark.both_databases
async def test_of_simultaneous_presses_one_counts_and_the_others_see_what_happened(world):
    board, team = await ladder(world), [world.ann, world.bob, world.cy, world.boss]
    answers = await asyncio.gather(
        *(told(world, member, board, move) for member, move in zip(team, "1d1d", strict=True))
    )
    [winner] = [member for member, answer in zip(team, answers, strict=True) if not answer]
    assert len((await world.hole(board)).log) == 1 and f"**{winner.name}**" in world.discord.latest(board).text
    assert sum(f"did not count. **{winner.name}** pressed last" in answer for answer in answers) == 3
    assert not await told(world, winner, board, "d") and len((await world.hole(board)).log) == 1


@pytest.mark.both_databases
async def test_a_board_that_is_posted_again_retires_its_old_message(world):
    old = await world.ann.move(await ladder(world), "1")
    asked = await world.bob.slash("golf together")
    assert asked.private and "34 cards left" in asked.text
    new = await world.cy.move(await world.bob.press(asked, "Post it again"), "1")
    retired = await world.arrived(old)
    assert f"/{world.club.channel_id}/{new.id})" in retired.text and not retired.tagged("move") and not retired.files
    assert round_id(await world.bob.press(asked, "New board")) != round_id(old)
    assert world.discord.latest(new).tagged("move")


@pytest.mark.parametrize("label", ["Draw", "Refresh"])
async def test_where_the_bot_cannot_edit_a_press_retires_the_old_message_and_plays_nothing(world, label):
    chat = world.discord.group_dm()
    ann, bob = world.ann.visiting(chat), world.bob.visiting(chat)
    old = await ann.move(await ladder(world, ann), "1")
    new = await world.arrived(await bob.press(await bob.slash("golf together"), "Post it again"))
    retired = await bob.press(old, label)
    assert retired.id == old.id and f"@me/{chat.channel_id}/{new.id})" in retired.text
    assert (await world.hole(await bob.move(new, "1"))).log == "11"


async def test_a_member_plays_their_own_hint_at_once_and_then_waits(world):
    ann = world.ann
    board = await ann.move(await ann.press(await ladder(world), "Hint"), "1")
    assert (await world.hole(board)).log == "h1" and "someone else's turn" in (await ann.press(board, "Hint")).text


async def test_a_member_who_only_finishes_the_hole_is_not_credited(world):
    board = await ladder(world)
    board, _ = await take_turns(world, board, [world.ann, world.bob], await world.line(board, "best"))
    result = await world.cy.press(board, "Finish")
    assert "Bob · Cards played" in result.alt and "Cy" not in result.alt


async def test_a_press_reads_no_list_of_turns(world, monkeypatch):
    board = await ladder(world)
    monkeypatch.delattr(turns, "of_round")
    board, _ = await take_turns(world, board, [world.ann, world.bob], "11d")
    assert "**Ann** drew" in board.text


@pytest.mark.slow
async def test_a_course_in_a_group_dm_and_the_clubs_best(world):
    chat = world.discord.group_dm()
    team = [member.visiting(chat) for member in (world.ann, world.bob)]
    board = await team[0].slash("golf together", holes=9, rules="classic")
    assert "Together" in board.text and "Classic" in board.text
    result = await run_through(world, board, team)
    [(net, holes)] = await world.sql("SELECT net, (SELECT count(DISTINCT cards) FROM holes) FROM rounds")
    assert holes == 9 and f"Total {net}" in result.text and "Best shot" in result.text
    again, second = [await member.press(result, "Play again") for member in team]
    assert round_id(again) == round_id(second) != round_id(result) and "Classic" in again.text
    assert second.private and not second.tagged("move")


async def test_the_club_keeps_its_best_unless_it_is_voided(world):
    team, results = [world.ann, world.bob], []
    for draws in ("dd", "", "dd"):
        board = await ladder(world)
        for _ in draws:
            board = await world.boss.press(await world.cy.move(board, "d"), "Undo")
        await world.tick(1)
        results.append(await run_through(world, board, team))
    assert "new club best!** It was −15" in results[1].text and "Net −15. The club's best is −16" in results[2].text
    listed = await world.boss.suggestions("golf-admin void", "result", "")
    assert "The club" in (await world.boss.slash("golf-admin void", result=listed[1])).text
    assert "equals the club's best" in (await world.ann.press_id(results[2], f"open:{round_id(results[2])}")).text


@pytest.mark.both_databases
async def test_an_erased_member_leaves_the_board_to_the_others(world):
    board = await world.ann.move(await ladder(world), "1")
    await erase(world.ann)
    assert "**A former member** played last" in (await world.bob.press(board, "Refresh")).text
    result = await run_through(world, board, [world.bob, world.cy])
    assert "A former member · Cards played 1" in result.alt and "Ann" not in result.text + result.alt


async def test_nobody_can_type_on_it_give_it_up_or_play_it_from_another_club(world):
    ann, board = world.ann, await ladder(world)
    at = f"{round_id(board)}:1:0"
    assert "out of date" in (await ann.submit(board, {"custom_id": f"typed:{at}"}, "1 1 1")).text
    for forged in (f"quit:{at}", f"quit-ask:{round_id(board)}"):
        assert "out of date" in (await ann.press_id(board, forged)).text
    outsider = world.discord.server().member("Zed")
    assert "someone else's" in (await outsider.press_id(await outsider.slash("golf help"), f"move:{at}:1")).text
    assert await world.sql("SELECT log, final FROM holes") == [("", False)]
    assert "Nobody else would see" in (await ann.in_dm.slash("golf together")).text


async def test_no_board_is_dealt_where_it_could_not_be_posted(world):
    await keep_to_golf(world)
    elsewhere = await world.ann.visiting(world.club.another_channel()).slash("golf together")
    assert points_to_golf(world, elsewhere) and "No board was dealt" in elsewhere.text
    strict = world.discord.server(installed=False, external_apps=False)
    hidden = await world.ann.visiting(strict).slash("golf together")
    assert "No board was dealt" in hidden.text and "keeps this app's replies private" in hidden.text
    assert await world.sql("SELECT * FROM rounds") == [] and not (await world.ann.slash("golf together")).private


async def test_whoever_played_a_hole_out_deals_the_next_and_opens_it_with_no_wait(world):
    ann = world.ann
    board = await ladder(world, holes=9)
    while "Next hole" not in board.labels:
        world.clock.advance(WAIT)
        board = await ann.tap(board, "run")
    assert "(hole 1 of 9 · played out)" in (await world.bob.slash("golf together")).text
    board = await ann.press(board, "Next hole")
    assert "**Ann** dealt this hole" in board.text and "**Ann** drew" in (await ann.move(board, "d")).text


async def test_its_review_blames_the_team_and_not_whoever_opens_it(world):
    boss, team = world.boss, [world.ann, world.bob]
    result = await run_through(world, await world.cy.move(await ladder(world), "d"), team)
    told = await world.review(boss, result)
    summary, step = await boss.press(told, "Chart"), await boss.press(told, "Step through")
    assert "The team drew" in told.text
    assert "the team's score" in summary.text and "The team's line" in step.text and "My line" not in step.options
    assert not any(re.search(r"\byour?\b", shown.text + shown.alt, re.IGNORECASE) for shown in (summary, told, step))


async def test_opening_the_review_brings_the_public_result_up_to_date(world):
    boss = world.boss
    result = await run_through(world, await ladder(world), [world.ann, world.bob])
    assert "🏅" in result.text and "Ann" in result.text
    await erase(world.ann)
    await boss.slash("golf-admin void", result=(await boss.suggestions("golf-admin void", "result", ""))[0])
    pending = await boss.send(3, {"component_type": 2, "custom_id": result.button("Review")["custom_id"]}, result)
    await pending.answer
    now = (await world.arrived(result)).text
    assert "A manager voided" in now and "🏅" not in now and "Ann" not in now
    review = await world.arrived(pending.follow_ups[0])
    assert review.private and "the team's score" in (await boss.press(review, "Chart")).text


async def test_in_the_demo_a_friend_answers_each_of_the_visitors_presses(world):
    friends = [Player(member.id, world.club.club_id, member.name) for member in (world.bob, world.cy)]
    board = await world.ann.move(await world.ann.slash("golf together"), "d")
    for _ in range(3):
        await take_a_turn(world.ctx, friends, Random(0))
    assert await world.sql("SELECT count(*) FROM turns") == [(2,)]
    assert "**Ann** drew" in (await world.ann.move(await world.ann.press(board, "Refresh"), "d")).text
