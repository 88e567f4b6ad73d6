"""Someone who has never played, and comes upon what the bot has posted."""

import pytest

from tests.commands.test_privacy import erase
from tests.storage.make_fixture import live
from tests.world import DAY

WAYS_IN = ("Play", "Try this deal", "Tee off", "Play again", "New hole", "New course", "Draw", "Play today's")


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


async def test_training_explains_the_rule_until_a_round_has_been_played_out(world):
    ann = world.ann
    board = await ann.slash("golf hole")
    assert "one higher or lower" in (await world.arrived(await ann.slash("golf train"))).text
    await world.finish(ann, board)
    assert "one higher or lower" not in (await world.arrived(await ann.slash("golf train"))).text


async def test_points_and_cover_are_left_to_those_who_look_further_in(world):
    ann = world.ann
    result = await world.daily(ann)
    assert "point" not in result.text and "points for the tables" in (await ann.press(result, "More")).text
    dailies = await ann.pick(await ann.slash("golf stats"), "Dailies")
    assert "cover" not in result.text and "keeps a streak through one missed day" in dailies.text


async def test_a_contests_terms_are_explained_one_press_in(world):
    ann = world.ann
    race, cup = await ann.slash("golf race"), await ann.slash("golf tournament")
    for card in (race, cup):
        assert "Difficulty: Fair · Standard rules" in (await ann.press(card, "More")).text


async def test_a_newcomer_who_is_turned_away_from_a_race_is_told_why_and_dealt_a_hole(world):
    duel, race = await world.ann.slash("golf race", opponent=world.bob), await world.ann.slash("golf race")
    own = await world.cy.press(duel, "Tee off")
    assert own.private and is_a_board(own) and "a duel between two members" in own.text
    assert not is_a_board(await world.cy.press(duel, "Tee off"))
    assert not is_a_board(await world.boss.press(duel, "Decline"))
    await world.tick(2 * DAY)
    late = await world.boss.press(race, "Tee off")
    assert is_a_board(late) and "That race is over" in late.text
    assert await world.sql("SELECT DISTINCT kind FROM rounds") == [("practice",)]


async def test_a_newcomer_on_a_shared_board_is_told_the_rule_once_and_in_private(world):
    def told():
        return [m for m in world.discord.messages.values() if "Show me how" in m.labels]

    world.all_taught = False
    dealt = await world.ann.slash("golf together")
    board = await world.bob.press(dealt, "Draw")
    beaten = await world.boss.press(dealt, "Draw")
    assert "did not count" in beaten.text and "one higher or lower" in beaten.text and not beaten.files
    board = await world.cy.press(board, "Draw")
    await world.cy.press(await world.bob.press(board, "Draw"), "Draw")
    await world.settle()
    assert len(told()) == 3 and all(shown.private for shown in told())
    assert "one higher or lower" not in dealt.text + board.text


async def test_only_a_newcomer_is_dealt_a_hole_by_pressing_anothers_public_board(world):
    theirs = await world.ann.slash("golf hole", public=True)
    own = await world.bob.press(theirs, "Draw")
    assert own.private and is_a_board(own) and "someone else's" in own.text
    again = await world.bob.press(theirs, "Draw")
    assert not again.files and "Play my own" in again.labels and not (await world.hole(theirs)).log


async def test_the_start_screen_is_short_and_the_rest_is_one_press_in(world):
    ann = world.ann
    start = await ann.slash("golf menu")
    assert len(start.labels) <= 6 and not start.of_type(3)
    more = await ann.press(start, "More")
    terms = await ann.pick(await ann.pick(await ann.press(more, "Difficulty"), "Tough deals"), "Easy rules")
    assert more.button("Tour")["custom_id"] == "tour::0"
    assert "not played here yet" in (await ann.press(more, "My stats")).text
    assert "no scorecard yet" in (await ann.pick(more, "Scorecards")).text
    assert "Tough · Easy" in (await ann.press(terms, "New hole")).text


async def test_an_erased_members_posts_still_deal_a_newcomer_cards(world):
    board = await world.ann.slash("golf hole", public=True)
    post = await world.ann.press(await world.finish(world.ann, await world.ann.slash("golf hole")), "Post")
    await erase(world.ann)
    for member, shown, label in ((world.bob, board, "Draw"), (world.cy, post, "Try this deal")):
        own = await member.press(shown, label)
        assert own.private and is_a_board(own) and "no longer" in own.text
        assert not is_a_board(await member.press(shown, label))
