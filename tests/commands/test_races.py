"""Races, in servers and everywhere else."""

import asyncio
import re
from itertools import pairwise

import pytest

from bot.model.durations import parse_duration
from bot.model.refusals.contests import BadDuration
from bot.services.contests.races import hosting
from tests.commands.standings import lanes, stats_part, table_rows
from tests.world import DAY, MINUTE


async def run(world, member, card, style="best", seconds=0):
    board = await member.press(card, "Tee off")
    world.clock.advance(seconds)
    return await world.finish(member, board, style)


async def last_call(member, card):
    """Give the last call, whether or not this card offers it."""
    race_id = card.tagged("race")[0]["custom_id"].split(":")[1]
    return await member.tap(await member.press_id(card, f"race-close-ask:{race_id}"), "race-close")


async def shown_now(world, card):
    """The card after two of its channel's turns, because a result that is posted may take the first."""
    for _ in range(2):
        await world.tick(2)
    return world.discord.latest(card)


@pytest.mark.both_databases
async def test_a_race_ranks_by_net_then_time_and_closes_after_its_last_call(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    card = await ann.slash("golf race", holes=3, rules="easy")
    assert not card.private and card.labels == ["Tee off", "Refresh", "More"] and "3 holes" in card.text
    boards = await asyncio.gather(*(member.press(card, "Tee off") for member in (ann, bob, cy, ann)))
    assert len({board.alt for board in boards}) == 1 and all(board.private for board in boards)

    second = await ann.press(await world.play(ann, boards[0]), "Next hole")
    assert "Ann · playing hole 2" in (await shown_now(world, card)).alt
    assert (await ann.press(card, "Tee off")).alt == second.alt
    await world.finish(cy, boards[2], "worst")
    await world.finish(bob, boards[1])
    await world.restart()
    world.clock.advance(30)
    await world.finish(ann, second)

    card = await shown_now(world, card)
    await ann.press(await ann.press(card, "Last call"), "Last call")
    await world.tick(3 * MINUTE)
    result = await shown_now(world, card)
    assert "Bob wins!" in result.text and not re.search("[♠♥♦♣]", result.text + result.alt)
    assert [row[:2] for row in lanes(result)] == [("1", "Bob"), ("2", "Ann"), ("3", "Cy")]
    bests = "".join(f"{best:>3}" for (best,) in await world.sql("SELECT best FROM contest_deals ORDER BY number"))
    assert (await ann.press(await ann.press(result, "More"), "By hole")).text.count(f"`{bests}`") == 2
    assert "is over" in (await world.boss.press(card, "Tee off")).text

    stats = (await stats_part(ann, "Races")).text
    assert "No win yet in 1 race" in stats
    stats = (await stats_part(ann, "Head to head")).text
    assert "Bob: races 0–1" in stats and "Cy: races 1–0" in stats
    assert table_rows(await ann.slash("golf leaderboard", view="races"))[0] == ("1", "Bob", 1)

    answers = await asyncio.gather(ann.press(result, "Rematch"), bob.press(result, "Rematch"))
    [rematch] = [answer for answer in answers if not answer.private]
    assert "3 holes" in rematch.text and "Difficulty: Fair · Easy rules" in (await ann.press(rematch, "More")).text
    assert (await ann.press(rematch, "Tee off")).alt != boards[0].alt


@pytest.mark.both_databases
async def test_duellists_who_finish_level_share_the_win(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob)
    assert "duel between two" in (await world.cy.press(card, "Tee off")).text
    await asyncio.gather(run(world, ann, card), run(world, bob, card))
    result = await shown_now(world, card)
    assert "share the win" in result.text and [place for place, *_ in lanes(result)] == ["T1", "T1"]
    assert "Only the two duellists" in (await world.cy.press(result, "Rematch")).text
    rematch = await bob.press(result, "Rematch")
    assert "Bob v Ann" in rematch.text
    await ann.press(rematch, "Decline")
    assert "Tee off" in (await ann.press(result, "Rematch")).labels


async def test_a_duellist_who_walks_away_at_the_end_keeps_the_result(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob)
    end = await world.play(ann, await ann.press(card, "Tee off"))
    await run(world, bob, card, "worst")
    reopened = await ann.press(end, "Undo")
    await world.tick(10 * MINUTE)
    await world.play(ann, reopened)
    assert "Tee off" in (await shown_now(world, card)).labels
    await world.tick(5 * MINUTE)
    assert "Ann wins!" in (await shown_now(world, card)).text


@pytest.mark.both_databases
async def test_a_race_that_ran_out_during_a_short_restart_closes_once(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", duration="1h")
    await run(world, ann, card, "worst")
    board = await bob.press(card, "Tee off")
    world.clock.advance(55 * MINUTE)
    await world.outage(9 * MINUTE)
    await asyncio.gather(world.tick(), world.tick())
    await world.tick(MINUTE)

    result = world.discord.latest(card)
    assert "Ann wins!" in result.text and "Bob · not finished" in result.alt
    assert sum(shown.id == card.id for shown in world.discord.history) == 2
    assert "closed before you finished" in (await bob.press(board, "Draw")).text
    assert "**0 holes** played" in (await stats_part(bob, "Holes")).text
    assert "**1 win** in 1 race" in (await stats_part(ann, "Races")).text


async def test_a_lone_racer_wins_nothing(world):
    card = await world.ann.slash("golf race")
    await run(world, world.ann, card)
    await world.tick(DAY)
    assert "a win needs two entrants" in (await shown_now(world, card)).text


async def test_voiding_the_winner_passes_the_win_on(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    card = await ann.slash("golf race", opponent=bob)
    await run(world, ann, card)
    await run(world, bob, card, "worst")
    [result] = await boss.suggestions("golf-admin void", "result", "race", member=ann)
    await boss.slash("golf-admin void", member=ann, result=result)
    assert "Bob wins!" in (await shown_now(world, card)).text
    assert table_rows(await ann.slash("golf leaderboard", view="races")) == [("1", "Bob", 1)]


async def test_cancelling_and_declining(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race")
    assert "Cancel" not in card.labels + (await bob.press(card, "More")).labels
    hosts = await ann.press(card, "More")
    assert "Only the host" in (await bob.press(hosts, "Cancel")).text
    assert "cancelled this race" in (await ann.press(hosts, "Cancel")).text
    assert "is over" in (await bob.press(card, "Tee off")).text

    card = await ann.slash("golf race", opponent=bob)
    hosts = await ann.press(card, "More")
    await bob.press(card, "Tee off")
    assert "Someone else has teed off" in (await ann.press(hosts, "Cancel")).text
    assert "You have teed off" in (await bob.press(card, "Decline")).text

    card = await ann.slash("golf race", opponent=bob)
    await run(world, ann, card)
    assert "who was challenged" in (await ann.press(card, "Decline")).text
    assert "declined" in (await bob.press(card, "Decline")).text
    assert "No race yet" in (await stats_part(ann, "Races")).text


async def test_card_edits_are_two_seconds_apart_and_end_on_the_truth(world):
    card, edited_at = await world.ann.slash("golf race"), [world.clock()]
    for n in range(16):
        if n < 9:
            await world.club.member(f"M{n}").press(card, "Tee off")
        before = world.discord.latest(card)
        await world.tick(0.5)
        edited_at += [world.clock()] * (world.discord.latest(card) is not before)
    assert len(edited_at) == 4 and all(b - a >= 2 for a, b in pairwise(edited_at))
    assert world.discord.latest(card).alt.count("playing") == 6
    assert "and 3 more" in world.discord.latest(card).alt


async def test_a_deleted_card_loses_nothing(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race")
    board = await ann.press(await ann.press(card, "Tee off"), "Draw")
    del world.discord.messages[card.id]
    await world.tick(2)
    calls = world.discord.calls.total()
    await world.tick(MINUTE)
    assert world.discord.calls.total() == calls

    assert (await ann.slash("golf resume")).alt == board.alt
    table = await bob.press(await bob.slash("golf races"), "Open")
    new_card = await bob.press(table, "Post card")
    await run(world, bob, table)
    assert "1 Bob · " in (await shown_now(world, new_card)).alt
    await ann.press(await ann.press(await ann.slash("golf races"), "Open"), "Post card")
    assert "Press Refresh" in (await shown_now(world, new_card)).text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_full_race_with_the_longest_names_fits_and_pages(world):
    card = await world.ann.slash("golf race", holes=9)
    crowd = [world.club.member("*" * 32) for _ in range(101)]
    answers = []
    for start in range(0, 101, 20):
        answers += await asyncio.gather(*(member.press(card, "Tee off") for member in crowd[start : start + 20]))
    assert sum("full, with 100 racers" in answer.text for answer in answers) == 1
    for member, board in zip(crowd[:11], answers, strict=False):
        result = await world.finish(member, board, "par")
    await world.tick(DAY)

    card = await shown_now(world, card)
    assert "and 94 more" in card.alt
    page = await crowd[0].press(await crowd[0].press(card, "More"), "Next")
    assert "Page 2 of 20" in page.alt and "(you)" in page.alt and page.alt.count("*" * 32) in (5, 6)
    review = await member.press(await world.review(member, result), "Chart")
    seen = set()
    for _ in range(5):
        [menu, *_others] = review.of_type(3)
        seen |= {option["value"].split(":")[3] for option in menu["options"][3:-1]}
        review = await member.pick(review, "More players…")
    assert len(seen) == 99


async def test_open_races_are_capped_for_a_member_and_a_club(world):
    for n in range(hosting.LIMITS.for_club):
        if n % hosting.LIMITS.for_host == 0:
            host = world.club.member("_" * 32)
        await host.slash("golf race", opponent=world.club.member("~" * 32))
    assert "host 5 open races" in (await host.slash("golf race")).text
    assert "20 open races" in (await world.ann.slash("golf race")).text
    assert (await world.ann.press(await world.ann.slash("golf races"), "Next")).labels.count("Open") == 4


async def test_bad_terms_are_refused(world):
    ann = world.ann
    assert "yourself" in (await ann.slash("golf race", opponent=ann)).text
    assert "Bots" in (await ann.slash("golf race", opponent=world.club.member("Bot", bot=True))).text
    assert "5 minutes to 7 days" in (await ann.slash("golf race", duration="soon")).text
    assert await ann.suggestions("golf race", "duration", "45") == ["45 minutes", "45 hours"]
    assert await world.sql("SELECT id FROM contests") == []


def test_durations():
    good = {"5m": 300, "90": 5400, "2 Hours": 7200, "1d 12h": 129600, "1.5h": 5400, "1w": 7 * DAY}
    assert {text: parse_duration(text) for text in good} == good
    for text in ("4m", "8d", "", "-1h", "1 month", "9" * 5000):
        with pytest.raises(BadDuration):
            parse_duration(text)


@pytest.mark.parametrize("place", ["bot_dm", "group_dm", "server without the bot"])
async def test_everything_works_with_a_user_install(world, place):
    discord = world.discord
    venue = discord.server(installed=False) if "server" in place else getattr(discord, place)()
    ann = venue.member("Ann")
    assert "Cleared" in (await world.finish(ann, await ann.slash("golf hole"))).text
    assert "1-day streak" in (await world.daily(ann)).text
    assert len(table_rows(await ann.slash("golf leaderboard"))) == 1
    assert not table_rows(await world.bob.slash("golf leaderboard"))

    card = await ann.slash("golf race")
    if place == "bot_dm":
        assert "Nobody else could enter" in card.text and not await world.sql(
            "SELECT * FROM contests WHERE day IS NULL"
        )
        assert (await ann.press(card, "Tour")).tagged("tour-tee")
        return
    assert not card.private and "Press Refresh" in card.text
    await run(world, ann, card)
    assert "1 Ann · " not in (await shown_now(world, card)).alt
    refreshed = await ann.press_id(card, "refresh:2")
    assert refreshed.id == card.id and "1 Ann · " in refreshed.alt


async def test_where_replies_are_forced_private_the_race_says_what_that_means(world):
    venue = world.discord.server(installed=False, external_apps=False)
    ann, bob = venue.member("Ann", admin=True), venue.member("Bob")
    card = await ann.slash("golf race")
    assert card.private and "this card only to you" in card.text and "/golf races" in card.text
    await run(world, bob, await bob.press(await bob.slash("golf races"), "Open"))
    assert "1 Bob · " in (await ann.press(card, "Refresh")).alt
    assert "only in a server that has added the bot" in (await ann.slash("golf-admin setup", channel=venue)).text
