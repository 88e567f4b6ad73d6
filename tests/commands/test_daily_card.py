"""What the day's card says as the day goes, and what the next one tells of it."""

import re

import pytest

from tests.commands.test_daily import rows
from tests.commands.test_daily_post import announce
from tests.commands.test_downtime import excuse
from tests.commands.test_privacy import erase
from tests.standin.members import ATTACH, VIEW
from tests.world import DAY, HOUR, MINUTE

EDITS = "PATCH", "/channels/{channel_id}/messages/{message_id}"
CARD = re.compile("[♠♥♦♣]")


@pytest.fixture(autouse=True)
async def announcing(world):
    await announce(world)


async def card(world, seconds=5, at=-1):
    await world.tick(seconds)
    await world.tick(5)
    return world.discord.posts(world.club)[at]


def table(shown):
    return re.findall(r"` *(T?\d+)` (.+?) · net (−?\d+)", shown.text)


async def test_it_follows_the_day_shows_no_cards_and_ends_on_the_true_result(world):
    shown = await card(world)
    assert "Be the first" in shown.text
    board = await world.cy.press(shown, "Play")
    assert board.private
    await world.daily(world.bob, "worst")
    await world.daily(world.ann)
    shown = await card(world)
    assert [row[:2] for row in table(shown)] == [("1", "Ann"), ("2", "Bob")] and "1 playing now" in shown.text
    assert world.discord.calls[EDITS] == 1 and not shown.files and not CARD.search(shown.text)

    final = await card(world, DAY, at=0)
    assert table(final)[2] == ("3", "Cy", "35") and "final result" in final.text and "course" not in final.text
    board = await world.ann.press(final, "Leaderboard")
    assert [(place, name, int(net.replace("−", "-"))) for place, name, net in table(final)] == rows(board)
    assert "Tue 3 Mar" in (await world.ann.press(final, "Play today's")).text


async def test_the_next_card_tells_the_story_and_leads_to_each_others_lines(world):
    ann, bob = world.ann, world.bob
    await world.daily(ann)
    await world.daily(bob, "worst")
    shown = await card(world, DAY)
    (best, run), (worst, _) = await world.sql("SELECT score, run FROM holes ORDER BY score")
    assert f"**Ann** won with net {best}".replace("-", "−") in shown.text and "1 of 2 cleared" in shown.text
    assert f"Longest run: {run} cards, by **Ann**" in shown.text and "Club streak: 1 day. One player" in shown.text
    split = shown.text.partition("Where the field split")[2].partition("This week")[0]
    assert re.findall(r"scored \*\*(.+?)\*\*", split.replace("−", "-")) == [str(best), str(worst)]
    assert "Ann" not in split + shown.alt and shown.file.startswith(b"\x89PNG")

    review = await world.review(bob, shown)
    assert review.private and "Ann's line" in review.options
    stranger = await world.cy.press(shown, "Review")
    assert "Replay" in (await world.cy.press(stranger, "Practise it")).text
    assert [name for _, name, _ in rows(await bob.press(shown, "Yesterday's table"))] == ["Ann", "Bob"]


async def test_a_big_tie_reads_well_and_has_no_split(world):
    for number in range(12):
        await world.daily(world.club.member(f"*M{number:02}"))
    assert len(table(today := await card(world))) == 10 and "and 2 more" in today.text
    shown = await card(world, DAY)
    assert re.search(r"dead heat on net \S+: \*\*\\\*M00\*\*, .*M02\*\*,? and 9 others", shown.text)
    assert not shown.files


@pytest.mark.parametrize("how", ["void", "exclude", "erase"])
async def test_a_member_who_leaves_the_tables_leaves_both_cards(world, how):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    await card(world, DAY)
    options = {"result": "yesterday"} if how == "void" else {}
    await (erase(world.ann) if how == "erase" else world.boss.slash(f"golf-admin {how}", member=world.ann, **options))
    today = await card(world)
    assert f"**Bob** {'had the course alone' if how == 'erase' else 'won'}" in today.text and not today.files
    assert not any("Ann" in shown.text for shown in world.discord.posts(world.club))


async def test_a_card_posted_in_the_grace_keeps_yesterday_secret_until_it_closes(world):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    await world.tick(12 * HOUR + MINUTE)
    await announce(world)
    early = await card(world)
    assert "Tue 3 Mar" in early.text and "Yesterday" not in early.text and not early.files
    late = await card(world, 30 * MINUTE)
    assert late.id == early.id and "Where the field split" in late.text


async def test_the_clubs_streak_needs_one_player_and_a_members_seventh_day_is_told_once(world):
    told = []
    for day in range(8):
        await world.daily(world.ann)
        told.append((await card(world, DAY)).text)
        assert f"Club streak: {day + 1} day" in told[-1]
    assert [day for day, text in enumerate(told, 1) if "A streak of 7 days: **Ann**" in text] == [7]
    assert "Last week's winners" in told[6]
    assert "streak ended at 8 days" in (await card(world, DAY, at=-2)).text
    assert "Club streak" not in (await card(world)).text
    await excuse(world.boss, "yesterday")
    assert "Club streak: 8 days" in (await card(world)).text


async def test_a_card_that_was_out_of_reach_is_kept_up_again_or_catches_up_at_a_press(world):
    world.club.bot_may ^= VIEW
    await world.daily(world.ann)
    assert not table(await card(world))
    world.club.bot_may ^= VIEW
    await world.daily(world.bob)
    assert len(table(await card(world))) == 2
    world.club.bot_may ^= VIEW
    behind = await card(world, DAY)
    assert "final result" not in behind.text and (await world.bob.press(behind, "Leaderboard")).private
    assert "final result" in world.discord.latest(behind).text


async def test_at_midnight_it_stops_inviting_and_nobody_wins_a_day_that_nobody_finished(world):
    await world.ann.slash("golf daily")
    await card(world)
    late = await card(world, 12 * HOUR)
    assert "holes in play end at" in late.text and late.labels[0] == "Play today's"
    story = (await card(world, HOUR)).text
    assert "Nobody played it to the end" in story and "won" not in story and "alone" not in story


async def test_an_excluded_member_keeps_no_streak_for_the_club(world):
    await world.boss.slash("golf-admin exclude", member=world.ann)
    await world.daily(world.ann)
    assert "Club streak" not in (await card(world)).text


async def test_the_story_goes_out_where_pictures_cannot(world):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    world.club.uploads_restricted, world.club.bot_may = True, world.club.bot_may ^ ATTACH
    shown = await card(world, DAY)
    assert "Where the field split" in shown.text and not shown.files


async def test_another_clubs_card_is_not_on_offer(world):
    stranger, shown = world.discord.server().member("Eve"), await card(world)
    own = await stranger.slash("golf help")
    assert "out of date" in (await stranger.press_id(own, shown.button("Leaderboard")["custom_id"])).text
