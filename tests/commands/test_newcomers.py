"""Someone who has never played, and comes upon what the bot has posted."""

import pytest

from tests.commands.test_privacy import erase
from tests.storage.make_fixture import live
from tests.world import DAY

WAYS_IN = ("Play", "Play today's", "Try this deal", "Tee off", "Play again", "New hole", "New course", "Draw")


def is_a_board(shown):
    return "Draw" in shown.labels and bool(shown.files)


@pytest.mark.slow
async def test_every_post_deals_a_newcomer_their_first_cards_in_one_press(world):
    for member, custom_id, *_ in await live(world):
        await member.press_id(await member.slash("golf help"), custom_id)
    await world.bob.slash("golf hole", public=True)
    for view in ("today", "races", "holes-easy", "last-month", "champions"):
        await world.bob.slash("golf leaderboard", view=view, public=True)
    await world.ticks(5)
    posts = world.discord.posts(world.club)
    assert len(posts) > 20
    for number, post in enumerate(posts):
        offered = [label for label in WAYS_IN if label in post.enabled]
        assert offered, post.text
        assert is_a_board(await world.club.member(f"New {number}").press(post, offered[0])), post.text


async def test_the_first_board_and_the_first_result_explain_their_words_once(world):
    ann = world.ann
    first = await ann.slash("golf daily")
    assert all(f"**{term}**" in first.text for term in ("waste", "stock", "Run", "score", "penalty"))
    assert "Net is score plus penalties. Par is" in first.text
    second = await ann.press(first, "Draw")
    assert "New here?" not in second.text and "New here?" not in (await ann.slash("golf resume")).text
    result = await world.finish(ann, second)
    assert "Birdie, eagle and bogey" in result.text and "10 points at par" in result.text
    await world.tick(DAY)
    board = await ann.slash("golf daily")
    assert "New here?" not in board.text and "Birdie, eagle" not in (await world.finish(ann, board)).text


async def test_only_a_newcomer_is_dealt_a_hole_by_pressing_anothers_public_board(world):
    theirs = await world.ann.slash("golf hole", public=True)
    own = await world.bob.press(theirs, "Draw")
    assert own.private and is_a_board(own) and "someone else's" in own.text
    again = await world.bob.press(theirs, "Draw")
    assert not again.files and "Play my own" in again.labels and not (await world.hole(theirs)).log


async def test_the_start_screen_is_short_and_the_rest_is_one_press_in(world):
    ann = world.ann
    start = await ann.slash("golf menu")
    assert len(start.labels) <= 9 and not start.of_type(3) and "a course is nine" in start.text
    assert "Gentle deals · Standard rules" in start.text
    terms = await ann.pick(await ann.pick(await ann.press(start, "Change"), "Tough deals"), "Easy rules")
    assert "Tough deals · Easy rules" in (await ann.press(terms, "Menu")).text
    more = await ann.press(start, "More")
    assert more.button("Train")["custom_id"] == "train:0"
    assert "not played here yet" in (await ann.press(more, "My stats")).text
    assert "no scorecard yet" in (await ann.press(more, "Scorecard")).text
    assert "Tough · Easy" in (await ann.press(terms, "New hole")).text


async def test_an_erased_members_posts_still_deal_a_newcomer_cards(world):
    board = await world.ann.slash("golf hole", public=True)
    post = await world.ann.press(await world.finish(world.ann, await world.ann.slash("golf hole")), "Post")
    await erase(world.ann)
    for member, shown, label in ((world.bob, board, "Draw"), (world.cy, post, "Try this deal")):
        own = await member.press(shown, label)
        assert own.private and is_a_board(own) and "no longer stored" in own.text
        assert not is_a_board(await member.press(shown, label))
