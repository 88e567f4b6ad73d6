"""Nothing is charged or changed without the member asking for it."""

import asyncio

import pytest

from bot.model.refusals import Busy
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.world import round_id


async def test_only_choosing_changes_the_choice_of_rules(world):
    ann, bob = world.ann, world.bob
    board = await ann.slash("golf hole")
    await ann.pick(await ann.browse("More", "Difficulty"), "Classic rules")
    result = await world.finish(ann, board)
    assert "Classic" in (await ann.press(result, "New hole")).text

    post = await bob.press(await world.finish(bob, await bob.slash("golf hole", rules="easy")), "Post")
    tried = await world.finish(ann, await ann.press(post, "Try this deal"))
    assert "Classic" in (await ann.press(tried, "New hole")).text
    assert "Easy" in (await ann.press(await ann.slash("golf leaderboard", view="holes-easy"), "Play")).text
    assert "Classic" in (await ann.slash("golf hole")).text


@pytest.mark.parametrize("how", ["pressed", "typed"])
async def test_a_hint_that_cannot_be_worked_out_is_not_charged(world, monkeypatch, how):
    async def full(*_, **__):
        raise Busy

    world.reserve.stacked.append(LADDER)
    ann, board = world.ann, await world.ann.slash("golf hole")
    with monkeypatch.context() as patch:
        patch.setattr(world.ctx.workers.quick, "run", full)
        assert "very busy" in (await (ann.press(board, "Hint") if how == "pressed" else ann.type(board, "h"))).text
    assert (await world.hole(board)).log == ""

    hinted = await ann.press(board, "Hint")
    monkeypatch.setattr(world.ctx.workers.quick, "run", full)
    assert (await world.hole(await ann.type(hinted, "1"))).log == "h1"


async def test_a_public_round_goes_on_in_public_but_only_in_its_own_club(world):
    ann = world.ann
    board = await ann.slash("golf hole", public=True)
    pointer = await ann.press(await ann.press(board, "Menu"), "Continue")
    assert pointer.private and not pointer.files and (await ann.press(board, "Draw")).id == board.id
    assert len(world.discord.posts(world.club)) == 1
    again = await ann.press(pointer, "Post the board again")
    assert not again.private and not (await ann.press(again, "Draw")).private
    away = ann.visiting(world.discord.server())
    assert (await away.press(await away.slash("golf menu"), "Continue")).private


@pytest.mark.parametrize("path", [(), ("Settings",), ("How to play",), ("Difficulty",), ("Races",)])
async def test_continue_goes_back_to_the_round_that_was_left(world, path):
    ann, boards = world.ann, []
    for _ in range(3):
        boards.append(await ann.slash("golf hole"))
        world.clock.advance(1)
    shown = boards[0]
    for label in ("Menu", "More", *path, "Menu", "Continue"):
        shown = await ann.pick(shown, label) if label in shown.options else await ann.press(shown, label)
    assert round_id(shown) == round_id(boards[0])


@pytest.mark.both_databases
async def test_a_share_that_never_arrived_can_be_shared(world):
    result = await world.daily(world.ann)
    world.discord.next_faults.append("expired")
    await world.ann.send(3, {"component_type": 2, "custom_id": result.button("Share")["custom_id"]}, result)
    await world.ann.slash("golf help")
    await world.settle()
    answers = await asyncio.gather(*(world.ann.press(result, "Share") for _ in range(2)))
    assert sorted(answer.private for answer in answers) == [False, True]


async def test_a_confirmation_is_replaced_by_its_outcome_and_erases_once(world):
    ann = world.ann
    await ann.slash("golf hole")
    used, spare = [await ann.press(await ann.slash("golf privacy"), "Erase my data") for _ in range(2)]
    outcome = await ann.press(used, "Yes, erase it")
    assert outcome.id == used.id and "is erased" in outcome.text and "Yes, erase it" not in outcome.labels

    await ann.slash("golf hole")
    for old in (used, spare):
        asked_again = await ann.press(old, "Yes, erase it")
        assert "nothing was erased" in asked_again.text and await world.sql("SELECT count(*) FROM rounds") == [(1,)]
    await erase(ann)
    assert await world.sql("SELECT count(*) FROM rounds") == [(0,)]


@pytest.mark.both_databases
async def test_a_second_retry_starts_from_the_point_again_and_a_double_tap_starts_one(world):
    ann = world.ann
    review = await world.review(ann, await world.finish(ann, await ann.slash("golf hole"), "worst"))
    first, twin = await asyncio.gather(ann.press(review, "Retry"), ann.press(review, "Retry"))
    assert round_id(first) == round_id(twin)
    await world.play(ann, first)
    second = await ann.press(review, "Retry")
    assert second.alt == first.alt and round_id(second) != round_id(first)
