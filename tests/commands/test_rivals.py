"""The rival on a board: who it is, how it moves, and what the result and the review say of it."""

import json
import re
from random import Random

import pytest

from bot.discord_ui.features.play.actions import Move
from bot.discord_ui.features.privacy.actions import Download
from bot.discord_ui.features.review.actions import Parting
from bot.engine.pace import score_of
from tests.commands.cups import Cup
from tests.commands.test_handicaps import give
from tests.commands.test_privacy import erase
from tests.commands.test_races import run
from tests.reshuffling import stock_swapped
from tests.wire.test_stateful import free_views
from tests.world import DAY, round_id


def rival(board):
    """The rival's name and their cards left, or None."""
    found = re.search(r"Cards left: you \d+, (.+) (\d+)", board.alt or board.text)
    return found and (found[1], int(found[2]))


async def again(member, board):
    return await member.press_id(board, Move(round_id(board), 0, 0, "d").id)


async def with_help(world, member):
    """Play the daily with a hint, and with looks at the stock that are taken back. Returns the finished hole."""
    result = await world.finish(member, await member.type(await member.slash("golf daily"), "h d d d u u u"))
    return await world.hole(result)


@pytest.mark.both_databases
async def test_the_rival_moves_only_when_the_player_draws_and_follows_their_final_line(world):
    theirs = await with_help(world, world.ann)
    board = await world.bob.slash("golf daily")
    assert "Level with Ann" in board.text
    for move in await world.line(board, "par"):
        position = (await world.hole(board)).position
        turned = next((each for each in theirs.trail if each.drawn == position.drawn), theirs.position)
        assert rival(board) == ("Ann", turned.cards_left)
        lead = turned.cards_left - position.cards_left
        assert re.search(
            rf"{abs(lead)} cards? {'ahead of' if lead > 0 else 'behind'} Ann" if lead else "Level", board.text
        )
        board = await world.bob.move(board, move)
    margin = (await world.hole(board)).position.score - theirs.position.score - theirs.penalties
    verdict = f"Ann did better by {margin}." if margin > 0 else f"You beat Ann by {-margin}."
    assert margin and verdict in (await world.bob.press(board, "Finish")).text


async def test_undoing_a_draw_takes_the_rival_back_and_the_penalty_is_still_shown(world):
    await world.daily(world.ann)
    board = await world.bob.type(await world.bob.slash("golf daily"), "d d d d")
    assert rival(board)[1] < 35
    board = await world.bob.type(board, "u u u u")
    assert rival(board) == ("Ann", 35) and "Level · 4 penalties" in board.text


@pytest.mark.parametrize("against", ["Ann", "Computer"])
async def test_nothing_that_the_rival_shows_depends_on_an_undrawn_card(world, against):
    if against == "Ann":
        await with_help(world, world.ann)
    rng, board = Random(3), await world.bob.slash("golf daily")
    await world.bob.tap(await world.bob.slash("golf settings"), "settings:type_moves")
    first, *runs = (await world.line(board, "best")).split("d")
    for moves in (
        f"{first}ddu{runs[0]}",
        *(f"d{cards}" for cards in runs[1:]),
    ):  # each draw, as far as the cleared board
        board = await world.bob.type(await again(world.bob, board), " ".join(moves))
        hole, before = await world.hole(board), await free_views(world, world.bob, board)
        cards, seen = hole.position.deal.code.split(), 36 + hole.stock_seen
        async with stock_swapped(world, board, " ".join(cards[:seen] + rng.sample(cards[seen:], 52 - seen)), rng):
            assert await free_views(world, world.bob, board) == before
        assert rival(board)[0] == against
    assert hole.position.over and hole.position.stock_left > 1


async def test_it_stays_the_same_through_a_hole_and_a_hole_that_can_still_be_undone_is_no_rival(world):
    end = await world.play(world.ann, await world.ann.slash("golf daily"))
    board = await world.bob.slash("golf daily")
    assert "Level with the computer" in board.text
    await world.ann.press(end, "Finish")
    await world.restart()
    result = await world.finish(world.bob, board := await world.bob.move(board, "d"), "par")
    [(line,)] = await world.sql(f"SELECT computer_line FROM holes WHERE round_id = {round_id(board)}")
    margin = score_of(line) - (await world.hole(result)).position.score
    assert rival(board)[0] == "Computer" and re.search(rf"computer.* by {abs(margin)}\.", result.text)


async def test_of_the_finishers_it_is_the_nearest_in_strength(world):
    dee = world.club.member("Dee")
    for _day in range(2):
        for member, style in ((world.ann, "best"), (world.bob, "worst"), (world.cy, "best"), (dee, "worst")):
            await world.daily(member, style)
        await world.tick(DAY)
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    assert [rival(await member.slash("golf daily"))[0] for member in (world.cy, dee)] == ["Ann", "Bob"]


@pytest.mark.parametrize("how", ["void", "exclude", "erase"])
async def test_a_voided_excluded_or_erased_member_is_never_a_rival(world, how):
    await world.daily(world.ann)
    board = await world.bob.slash("golf daily")
    await (erase(world.ann) if how == "erase" else world.boss.slash(f"golf-admin {how}", member=world.ann))
    assert rival(await world.bob.move(board, "d"))[0] == "Computer"
    assert rival(await world.cy.slash("golf daily"))[0] == "Computer"
    result = await world.finish(world.bob, await again(world.bob, board), "par")
    await world.tick(DAY)
    parting = await world.bob.press_id(result, Parting(round_id(result), 1).id)
    assert "Ann" not in result.text + parting.text and "Computer: " in parting.text


async def test_a_setting_hides_it_and_the_looks_without_pictures_say_it_in_a_line(world):
    await world.daily(world.club.member("**Ann** @everyone of the long name"))
    bob, board = world.bob, await world.bob.slash("golf daily")
    assert "\nLevel with \\*\\*Ann\\*\\* @\u200beve…\n" in board.raw_text
    for look in ("plain_board", "text_only"):
        await bob.press_id(board, f"settings:{look}:1")
        assert "Cards left: you 35, \\*\\*Ann" in (await again(bob, board)).raw_text
    await bob.press_id(board, "settings:hide_rival:1")
    board = await again(bob, board)
    assert "35 cards left" in board.text and "Ann" not in board.text
    result = await world.finish(bob, board, "worst")
    await world.tick(DAY)
    assert "did better" not in result.text and "**2nd** of 2 so far, behind" in result.text
    assert "Your rival" not in (await world.review(bob, result)).labels


async def test_a_duellist_is_the_rival_from_the_first_hole_that_they_have_finished_and_is_told_of_once(world):
    card = await world.ann.slash("golf race", opponent=world.bob, holes=3)
    ann, bob = await world.ann.press(card, "Tee off"), await world.bob.press(card, "Tee off")
    assert rival(bob)[0] == "Computer"
    result = await world.finish(world.ann, ann)
    lines = await world.sql(f"SELECT computer_line, score FROM holes WHERE round_id = {round_id(result)}")
    assert f"You beat the computer by {sum(score_of(line) - score for line, score in lines)}." in result.text
    bob = await world.bob.tap(await world.play(world.bob, bob, "par"), "next")
    assert rival(bob) == ("Ann", 35)
    result = await world.finish(world.bob, bob, "par")
    assert "Ann beat you" in result.text and "did better" not in result.text


async def test_a_round_that_is_cut_short_gets_no_verdict(world):
    card = await world.ann.slash("golf race", duration="10m")
    await run(world, world.ann, card)
    board = await world.bob.press(card, "Tee off")
    await world.tick(DAY)
    assert not re.search("beat|did better|Same score", (await world.bob.move(board, "d")).text)


@pytest.mark.both_databases
async def test_in_a_knockout_it_is_the_opponent_though_others_have_played(world):
    field = [world.ann, world.bob, world.cy, world.club.member("Dee")]
    cup = await Cup.start(world, *field)
    seats = await world.sql("SELECT member_id FROM slots JOIN entrants ON id = entrant_id ORDER BY position")
    *others, opponent, last = ({member.id: member for member in field}[member_id] for (member_id,) in seats)
    for member in (*others, opponent):
        await cup.play(member)
    assert rival(await cup.tee_off(last))[0] == opponent.name


@pytest.mark.both_databases
async def test_on_a_posted_deal_it_is_the_poster_and_other_practice_has_none(world):
    board = await world.ann.slash("golf hole")
    post = await world.ann.press(await world.finish(world.ann, board), "Post")
    assert rival(board) is None and rival(await world.ann.slash("golf together")) is None
    result = await world.finish(world.bob, await world.bob.press(post, "Try this deal"), "par")
    assert "Ann did better by" in result.text
    assert rival(await world.cy.press(post, "Try this deal"))[0] == "Ann"
    assert rival(await world.ann.press(post, "Try this deal"))[0] == "Bob"
    elsewhere = world.discord.server().member("Dee")
    assert rival(await elsewhere.press_id(post, post.button("Try this deal")["custom_id"]))[0] == "Computer"


async def test_the_review_shows_where_the_lines_parted_once_the_contest_has_closed(world):
    theirs, board = await world.hole(await world.daily(world.ann)), await world.cy.slash("golf daily")
    result = await world.daily(world.bob, "worst")
    same = await world.finish(world.cy, board)
    asked = Parting(round_id(result), 1).id
    assert "Your rival" not in (await world.review(world.bob, result)).labels
    assert "opens when this daily closes" in (await world.bob.press_id(result, asked)).text
    await world.tick(DAY)
    parting = await world.bob.press(await world.review(world.bob, result), "Your rival")
    ply = len(theirs.line) - len(theirs.line.lstrip("d"))
    card = theirs.trail[ply].exposed(int(theirs.line[ply]) - 1)
    assert "You: Draw" in parting.text and f"Ann: {card}" in parting.text
    assert (await world.hole(await world.bob.press(parting, "Retry"))).line == "d" * ply
    assert "never parted" in (await world.cy.press_id(same, Parting(round_id(same), 1).id)).text
    assert "Where your lines" not in (await world.cy.press_id(same, asked)).text


async def test_the_export_names_the_rivals_round_and_the_computers_score_only_when_final(world):
    theirs = round_id(await world.daily(world.ann))
    board = await world.bob.slash("golf daily")

    async def exported():
        return json.loads((await world.bob.press_id(board, Download().id)).file)["rounds"][0]["holes"][0]

    assert ((hole := await exported())["rival_round_id"], hole["computer_score"]) == (theirs, None)
    await world.finish(world.bob, board)
    assert isinstance((await exported())["computer_score"], int)


async def test_where_the_lines_parted_gives_the_penalties_that_decided_the_result(world):
    theirs = await with_help(world, world.ann)
    result = await world.daily(world.bob, "par")
    await world.tick(DAY)
    parting = await world.bob.press_id(result, Parting(round_id(result), 1).id)
    assert re.search(f"Ann: .* · {theirs.penalties} penalt", parting.text) and parting.text.count("penalt") == 1


async def test_in_a_handicapped_race_the_margin_is_after_handicaps(world):
    await world.daily(world.ann), await world.daily(world.bob)
    await give(world, Ann=0.5, Bob=2)
    card = await world.ann.slash("golf race", holes=3, handicap=True)
    await run(world, world.ann, card)
    assert "You beat Ann by 4.5." in (await run(world, world.bob, card)).text


@pytest.mark.slow
async def test_in_a_field_of_over_a_hundred_it_is_still_the_opponent(world):
    await world.tick(5 * DAY)
    for _day in range(2):
        await world.daily(world.ann), await world.daily(world.bob)
        await world.ticks(DAY)
    await world.daily(world.ann)
    for number in range(1, 101):  # their ids are lower than Ann's
        await world.daily(world.club.member(f"Player {number}", user_id=number), "worst")
    assert rival(await world.bob.slash("golf daily"))[0] == "Ann"
