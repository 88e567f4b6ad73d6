"""Someone who has never played, and comes upon what the bot has posted."""

import pytest

from tests.commands.test_privacy import erase
from tests.commands.test_races import run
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


async def test_new_boards_explain_their_words_until_a_round_has_been_played_out(world):
    ann = world.ann
    await ann.slash("golf hole")
    first = await ann.slash("golf hole")
    assert all(f"**{term}**" in first.text for term in ("waste", "stock", "Run", "score", "penalty"))
    assert "Net is score plus penalties. Par is" in first.text
    assert "one above or below" in (await world.arrived(await ann.slash("golf train"))).text
    second = await ann.press(first, "Draw")
    assert "New here?" not in second.text
    await world.finish(ann, second)
    assert "New here?" not in (await ann.slash("golf hole")).text
    assert "one above or below" not in (await world.arrived(await ann.slash("golf train"))).text


async def test_the_first_daily_explains_points_and_streaks_even_after_practice(world):
    await world.finish(world.ann, await world.ann.slash("golf hole"))
    assert "10 points at par" in (await world.daily(world.ann)).text
    await world.tick(DAY)
    assert "10 points at par" not in (await world.daily(world.ann)).text


async def test_cover_is_explained_in_the_first_week_that_has_it_and_in_stats(world):
    explained = []
    for _ in range(14):
        explained.append("keeps a streak through one missed day" in (await world.daily(world.ann)).text)
        await world.tick(DAY)
    assert explained == [False] * 6 + [True] * 7 + [False]
    assert "keeps a streak through one missed day" in (await world.ann.slash("golf stats")).text


async def test_posts_say_what_their_names_squares_and_buttons_mean(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.tick()
    [day] = world.discord.posts(world.club)
    assert "Difficulty: Gentle · Standard rules" in day.text
    race, cup = await world.ann.slash("golf race"), await world.ann.slash("golf tournament")
    assert all("Difficulty: Fair · Standard rules" in card.text for card in (race, cup))
    for shown in (race, await run(world, world.bob, race)):
        assert "Call it" in shown.labels and "two or more racers, it closes early when all finish" in shown.text
    assert "A square for each card played" in (await world.ann.press(await world.daily(world.ann), "Share")).text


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


async def test_a_newcomer_who_joins_a_shared_board_late_is_told_the_rules_in_private(world):
    def primers():
        return [m for m in world.discord.messages.values() if m.private and "New here?" in m.text]

    dealt = await world.ann.slash("golf together")
    board = await world.bob.press(dealt, "Draw")
    assert "New here?" in dealt.text and "New here?" not in board.text
    beaten = await world.boss.press(dealt, "Draw")
    assert beaten.private and "did not count" in beaten.text and "New here?" in beaten.text and not beaten.files
    board = await world.cy.press(board, "Draw")
    await world.settle()
    assert len(primers()) == 2
    await world.cy.press(await world.bob.press(board, "Draw"), "Draw")
    await world.settle()
    assert len(primers()) == 2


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
    terms = await ann.pick(await ann.pick(await ann.press(start, "Difficulty"), "Tough deals"), "Easy rules")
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
        assert own.private and is_a_board(own) and "no longer" in own.text
        assert not is_a_board(await member.press(shown, label))
