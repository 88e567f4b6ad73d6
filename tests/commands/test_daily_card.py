"""What the day's card says as the day goes, and what the next one tells of it."""

import re

import pytest

from bot.discord_ui.features.daily.actions import ReviewFromCard, StoryFromCard, TableFromCard
from tests.commands.standings import lanes, table_rows, told
from tests.commands.test_daily import with_penalties
from tests.commands.test_daily_post import announce
from tests.commands.test_downtime import excuse
from tests.commands.test_privacy import erase
from tests.standin.members import ATTACH, VIEW
from tests.world import DAY, HOUR, MINUTE, round_id

EDITS = "PATCH", "/channels/{channel_id}/messages/{message_id}"
CARD = re.compile("[♠♥♦♣]|of (spades|hearts|diamonds|clubs)")


@pytest.fixture(autouse=True)
async def announcing(world):
    await announce(world)


async def card(world, seconds=5, at=-1):
    await world.tick(seconds)
    await world.tick(5)
    return world.discord.posts(world.club)[at]


async def story(world, shown):
    return await world.cy.press(shown, "Yesterday")


async def test_it_follows_the_day_shows_no_cards_and_ends_on_the_true_result(world):
    shown = await card(world)
    assert "Be the first" in shown.alt
    board = await world.cy.press(shown, "Play")
    assert board.private
    await world.daily(world.bob, "worst")
    await world.daily(world.ann)
    shown = await card(world)
    assert [row[:2] for row in lanes(shown)] == [("1", "Ann"), ("2", "Bob")] and "Cy · on the course" in shown.alt
    assert "**Ann** leads. 2 have played." in shown.text
    assert world.discord.calls[EDITS] == 1 and not CARD.search(told(shown))

    final = await card(world, DAY, at=0)
    assert lanes(final)[2] == ("3", "Cy", "35") and "**Ann** won." in final.text and "course" not in told(final)
    board = await world.ann.press(final, "Tables")
    assert [(place, name, int(net.replace("−", "-"))) for place, name, net in lanes(final)] == table_rows(board)
    assert "Tue 3 Mar" in (await world.ann.press(final, "Play today's")).text


async def test_the_next_card_tells_the_story_and_leads_to_each_others_lines(world):
    ann, bob = world.ann, world.bob
    await world.daily(ann)
    await world.daily(bob, "worst")
    today = await card(world, DAY)
    assert "Yesterday: **Ann** won." in today.text and not CARD.search(told(today))
    shown = await bob.press(today, "Yesterday")
    (best, run), (worst, _) = await world.sql("SELECT score, run FROM holes ORDER BY score")
    assert shown.private and "**Ann** won. 1 of 2 cleared" in shown.text
    assert f"Longest run: {run}, by **Ann**" in shown.text
    split = shown.text.partition("Where the field split")[2]
    assert re.findall(r"scored \*\*(.+?)\*\*", split.replace("−", "-")) == [str(best), str(worst)]
    assert "Ann" not in split + shown.alt and shown.file.startswith(b"\x89PNG")

    review = await world.review(bob, shown, "My review")
    assert review.private and "Ann's line" in (await bob.press(review, "Step through")).options
    assert "Replay" in (await world.cy.press(await story(world, today), "Practise it")).text
    assert [row[1:] for row in table_rows(await bob.press(shown, "Tables"))] == [("Ann", best), ("Bob", worst)]


async def test_the_buttons_for_yesterday_on_a_card_that_was_sent_earlier_still_work(world):
    result = await world.daily(world.ann)
    shown = await card(world, DAY)
    [(daily_id,)] = await world.sql("SELECT max(id) FROM contests")
    review, table = ReviewFromCard(daily_id).id, TableFromCard(daily_id, yesterday=True).id
    assert round_id(await world.arrived(await world.ann.press_id(shown, review))) == round_id(result)
    assert "Replay" in (await world.cy.press(await world.cy.press_id(shown, review), "Practise it")).text
    assert [name for _, name, _ in table_rows(await world.cy.press_id(shown, table))] == ["Ann"]


async def test_a_big_tie_reads_well_and_has_no_split(world):
    for number in range(12):
        await world.daily(world.club.member(f"*M{number:02}"))
    today = await card(world)
    assert "12 players share the lead." in today.text and len(lanes(today)) == 6 and "and 6 more" in today.alt
    shown = await story(world, await card(world, DAY))
    assert "12 players shared the win." in shown.text
    assert re.search(r"by \*\*\\\*M00\*\*, .*M02\*\*,? and 9 others", shown.text)
    assert "split" not in told(shown) and lanes(shown) == lanes(today)


@pytest.mark.parametrize("how", ["void", "exclude", "erase"])
async def test_a_member_who_leaves_the_tables_leaves_both_cards(world, how):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    await card(world, DAY)
    assert ["Ann" in told(shown) for shown in world.discord.posts(world.club)] == [True, True]
    options = {"result": "yesterday"} if how == "void" else {}
    await (erase(world.ann) if how == "erase" else world.boss.slash(f"golf-admin {how}", member=world.ann, **options))
    today = await card(world)
    yesterday = await story(world, today)
    assert "**Bob** won" in today.text and "**Bob** won" in yesterday.text and "split" not in yesterday.text
    assert not any("Ann" in told(shown) for shown in (*world.discord.posts(world.club), yesterday))


async def test_a_card_posted_in_the_grace_keeps_yesterday_secret_until_it_closes(world):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    await world.tick(12 * HOUR + MINUTE)
    await announce(world)
    early = await card(world)
    assert "Tue 3 Mar" in early.text and "Yesterday" not in (early.text + str(early.labels))
    [(daily_id,)] = await world.sql("SELECT max(id) FROM contests")
    forged = await world.cy.press_id(early, StoryFromCard(daily_id, yesterday=True).id)
    assert "out of date" in forged.text and not CARD.search(told(forged))
    late = await card(world, 30 * MINUTE)
    assert late.id == early.id and "Where the field split" in (await story(world, late)).text


async def test_the_clubs_streak_needs_one_player_and_a_members_seventh_day_is_told_once(world):
    stories = []
    for day in range(1, 9):
        await world.daily(world.ann)
        shown = await card(world, DAY)
        closed = await card(world, at=-2)  # on the open card, news of people takes its place
        assert re.findall(r"Club streak: (\d+) day", closed.text) == ([str(day)] if day > 1 else [])
        stories.append((await story(world, shown)).text)
    for feat in ("A streak of 7 days: **Ann**", "Best of the week: **Ann**"):
        assert [day for day, text in enumerate(stories, 1) if feat in text] == [7]
    assert "streak ended at 8 days" in (await card(world, DAY, at=-2)).text
    assert "Club streak" not in (await card(world)).text
    await excuse(world.boss, "yesterday")
    assert "Club streak: 8 days" in (await card(world)).text


async def test_a_card_that_was_out_of_reach_is_kept_up_again_or_catches_up_at_a_press(world):
    world.club.bot_may ^= VIEW
    await world.daily(world.ann)
    assert not lanes(await card(world))
    world.club.bot_may ^= VIEW
    await world.daily(world.bob)
    assert len(lanes(await card(world))) == 2
    world.club.bot_may ^= VIEW
    behind = await card(world, DAY)
    assert "share the lead" in behind.text and (await world.bob.press(behind, "Tables")).private
    assert "shared the win" in world.discord.latest(behind).text


async def test_at_midnight_it_stops_inviting_and_nobody_wins_a_day_that_nobody_finished(world):
    await world.ann.slash("golf daily")
    midnight = world.clock() + 12 * HOUR
    assert f"One try each.\n-# Open until <t:{midnight:.0f}:t>" in (await card(world)).text
    late = await card(world, 12 * HOUR)
    assert (
        not re.search("One try each|Open until", late.text)
        and "Ann · on the course" in late.alt
        and late.labels[0] == "Play today's"
    )
    today = await card(world, HOUR)
    yesterday = await story(world, today)
    assert "Nobody played it to the end" in yesterday.text
    assert not any("won" in shown.text for shown in (yesterday, today, world.discord.latest(late)))


async def test_an_excluded_member_keeps_no_streak_for_the_club(world):
    await world.daily(world.bob)
    await card(world, DAY)
    await world.boss.slash("golf-admin exclude", member=world.ann)
    await world.daily(world.ann)
    assert not re.search("Club streak: 2|ended at 2", (await card(world, DAY, at=-2)).text)
    await world.boss.slash("golf-admin include", member=world.ann)
    assert "Club streak: 2 days" in (await card(world, at=-2)).text


async def test_the_story_goes_out_where_pictures_cannot(world):
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")
    world.club.uploads_restricted, world.club.bot_may = True, world.club.bot_may ^ ATTACH
    today = await card(world, DAY)
    assert "Yesterday: **Ann** won." in today.text and "Be the first" in today.text and not today.files
    shown = await story(world, today)
    assert "Where the field split" in shown.text and not shown.files


async def test_another_clubs_card_is_not_on_offer(world):
    stranger, shown = world.discord.server().member("Eve"), await card(world)
    own = await stranger.slash("golf help")
    assert "out of date" in (await stranger.press_id(own, shown.button("Tables")["custom_id"])).text


@pytest.mark.both_databases
async def test_a_large_field_shows_its_leaders_and_counts_the_rest_and_those_on_the_course(world):
    await world.ann.slash("golf daily")
    await world.bob.slash("golf daily")
    for penalties in (5, 7, 0, 3, 6, 1, 4, 2):
        await with_penalties(world, f"M{penalties}", penalties)
    await world.daily(world.boss)
    await world.boss.slash("golf-admin void", member=world.boss)
    await world.cy.slash("golf daily")
    await world.boss.slash("golf-admin exclude", member=world.cy)
    shown = await card(world)
    assert [lane[:2] for lane in lanes(shown)] == [(str(n + 1), f"M{n}") for n in range(6)]
    assert shown.alt.splitlines()[6:] == ["and 2 more · 2 on the course"]
    assert "**M0** leads. 8 have played." in shown.text


async def test_a_tie_that_crosses_the_sixth_lane_is_marked(world):
    for number, penalties in enumerate((0, 1, 2, 3, 4, 5, 5)):
        await with_penalties(world, f"M{number}", penalties)
    shown = await card(world)
    assert [place for place, *_ in lanes(shown)] == ["1", "2", "3", "4", "5", "T6"] and "and 1 more" in shown.alt


async def test_a_member_in_mid_hole_shows_no_figure_and_no_ball(world):
    await world.daily(world.bob, "worst")
    board = await world.ann.slash("golf daily")
    before = await card(world)
    await world.ann.type(board, " ".join((await world.line(board, "best"))[:-1]))
    del world.discord.messages[before.id]
    await announce(world)  # which draws the card anew
    after = await card(world)
    assert after.alt.splitlines()[1:] == ["Ann · on the course"] and after.file == before.file


async def test_there_are_at_most_two_lines_of_news_and_a_void_is_always_one(world):
    await world.boss.slash("golf-admin setup", announce=False)
    for _ in range(2):
        await world.daily(world.ann)
        await world.tick(DAY)
    await world.daily(world.bob)
    channel = world.club.another_channel()
    await announce(world, channel=channel)

    async def news():
        await world.ticks(5)
        return world.discord.posts(channel)[-1].of_type(10)[-1]["content"].splitlines()

    rule, yesterday = await news()
    assert "one rank up or down" in rule and yesterday == "Yesterday: **Ann** won."
    await world.boss.slash("golf-admin void", member=world.bob)
    void, other = await news()
    assert "Boss voided 1 result." in void and other == rule


async def test_a_card_whose_day_is_over_never_says_yesterday(world):
    await world.daily(world.ann)
    await card(world, DAY)
    await world.daily(world.bob)
    shown = await card(world)
    assert "Yesterday: **Ann** won." in shown.text and "Yesterday" in shown.labels
    for seconds, labels in ((12 * HOUR, ["Play today's", "Tables"]), (HOUR, ["Play today's", "Tables", "Story"])):
        shown = await card(world, seconds, at=1)
        assert "Tue 3 Mar" in shown.text and "Yesterday" not in told(shown) and shown.labels == labels
    own = await world.cy.press(shown, "Story")
    assert "Tue 3 Mar" in own.text and "**Bob** won" in own.text
