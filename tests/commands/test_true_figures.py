"""Every figure and word on a screen is true, at the edges too."""

import csv
import io
import re

import pytest

from tests.commands.standings import stats_part, table_rows
from tests.commands.test_privacy import erase
from tests.commands.test_races import run, shown_now
from tests.deals import LADDER, built
from tests.world import DAY, HOUR, MINUTE, round_id, stored_deal


async def exported(world):
    return list(csv.DictReader(io.StringIO((await world.boss.slash("golf-admin export")).file.decode("utf-8-sig"))))


async def reopen(member, shown):
    return await member.press_id(await member.slash("golf help"), f"open:{round_id(shown)}")


async def figures(member, shown):
    return (await member.tap(await reopen(member, shown), "figures")).text


async def other_lines(world, member, result):
    return (await world.arrived(await member.press(await world.review(member, result), "Step through"))).options[3:]


async def personal_bests(member):
    return (await member.press_id(await member.slash("golf help"), "bests")).text


async def test_stats_take_ranked_holes_by_net_and_practice_by_score(world):
    ann, bob = world.ann, world.bob
    for member, command in ((ann, "golf daily"), (bob, "golf hole")):
        result = await world.finish(member, await member.type(await member.slash(command), "d u"), "worst")
        [over] = re.findall(r"(\d+) over par", (await member.tap(result, "figures")).text)
        stats = await stats_part(member, "Holes")
        assert f"**{over}.0 over par** on average" in stats.text and f"first: {over} over par" in stats.alt


async def test_a_hole_in_play_is_not_abandoned_and_joins_the_latest_when_it_ends(world):
    ann = world.ann
    old = await ann.slash("golf hole")
    for _ in range(12):
        await world.play(ann, await ann.slash("golf hole", rules="easy"))
    stats = await stats_part(ann, "Holes")
    assert "1 in play" in stats.text and "abandoned" not in stats.text
    world.clock.advance(1)
    [over] = re.findall(r"(\d+ over par)", (await ann.tap(await world.finish(ann, old, "worst"), "figures")).text)
    assert (await stats_part(ann, "Holes")).alt.endswith(f"{over}.")


async def test_a_personal_best_is_measured_against_what_came_before_and_while_it_stands(world):
    ann = world.ann
    first = await world.finish(ann, await ann.slash("golf hole"))
    worse = await world.finish(ann, await ann.slash("golf hole"), "worst")
    assert "Your first Standard hole" in await figures(ann, first) and "personal best" not in await figures(ann, worse)
    world.reserve.stacked.append(LADDER)
    best = await world.finish(ann, await ann.slash("golf hole"))
    assert "New personal best" in (await reopen(ann, best)).text and "personal best" not in await figures(ann, first)


@pytest.mark.parametrize("before_upgrade", [False, True])
async def test_first_tries_leave_out_whoever_had_met_the_deal(world, before_upgrade):
    ann, bob, cy = world.ann, world.bob, world.cy
    await world.daily(ann, "worst")
    await world.daily(bob, "worst")
    if before_upgrade:  # format 0002 stored a deal with its spaces
        [(cards,)] = await world.sql("SELECT cards FROM contest_deals")
        async with world.ctx.db.write() as conn:
            await conn.exec_driver_sql(f"UPDATE holes SET cards = '{stored_deal(cards).code}'")
    await world.tick(DAY)
    post = await ann.press(await world.finish(ann, await ann.slash("golf daily", date="yesterday")), "Post")
    for member in (bob, cy, ann):
        await world.finish(member, await member.press(post, "Try this deal"))
    assert re.findall("Ann|Bob|Cy|(?i:replay)", (await cy.press(post, "Compare")).alt) == ["Cy", "Ann", "Replay"]


@pytest.mark.parametrize("command", ["void", "exclude"])
async def test_a_voided_or_excluded_result_is_neither_compared_nor_watched(world, command):
    ann, bob, boss = world.ann, world.bob, world.boss
    post = await bob.press(await world.finish(bob, await bob.slash("golf hole")), "Post")
    await world.finish(ann, await ann.press(post, "Try this deal"))
    mine, _, _ = [await world.daily(member) for member in (ann, bob, world.cy)]
    await world.tick(DAY)
    for result in await boss.suggestions("golf-admin void", "result", "", member=bob):
        await boss.slash(f"golf-admin {command}", member=bob, **{"result": result} if command == "void" else {})

    assert re.findall("Ann|Bob", (await ann.press(post, "Compare")).alt) == ["Ann"]
    assert await other_lines(world, ann, mine) == ["Cy's line"]
    assert command in (await bob.slash("golf scorecard")).text


async def test_a_void_takes_no_personal_best_from_another_server(world):
    ann, away = world.ann, world.ann.visiting(world.discord.server())
    await world.daily(ann)
    await world.boss.slash("golf-admin void", member=ann)
    assert "Standard: hole" in await personal_bests(away)
    assert "Standard: hole" not in await personal_bests(ann)


async def test_an_erased_members_win_can_be_voided(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    card = await ann.slash("golf race", opponent=bob)
    await run(world, ann, card)
    await run(world, bob, card, "worst")
    await erase(ann)
    assert "Give the `member`" in (await boss.slash("golf-admin void")).text
    assert "Give the `member`" in (await boss.slash("golf-admin void", result="#2")).text
    [result] = await boss.suggestions("golf-admin void", "result", "")
    assert "Voided **A former member**" in (await boss.slash("golf-admin void", result=result)).text
    assert "Bob wins!" in (await shown_now(world, card)).text
    assert table_rows(await bob.slash("golf leaderboard", view="races")) == [("1", "Bob", 1)]


async def test_a_round_cut_short_claims_no_result(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", holes=3, duration="5m")
    on_first = await ann.press(card, "Tee off")
    on_second = await bob.press(await world.play(bob, await bob.press(card, "Tee off")), "Next hole")
    await world.tick(5 * MINUTE)
    result = await ann.press(on_first, "Draw")
    text = result.text + await figures(ann, on_first)
    assert "0 of 3 holes played" in text and not re.search("Net|par|Best possible", text)
    text = await figures(bob, on_second)
    assert "After 1 of 3 holes" in text and "Best possible up to hole 1" in text
    assert {row[name] for row in await exported(world) for name in ("par", "score", "penalties", "net")} == {""}


async def test_a_scorecard_in_mid_course_adds_up(world):
    ann = world.ann
    board = await ann.slash("golf course")
    for _ in range(2):
        board = await ann.press(await world.play(ann, board), "Next hole")
    *pars, total = (
        int(par.replace("−", "-")) for par in re.findall(r": par (\S+),", (await ann.slash("golf scorecard")).alt)
    )
    assert len(pars) == 2 and sum(pars) == total


@pytest.mark.parametrize(
    ("rules", "waste", "told"),
    [
        ("classic", "KH", "Nothing goes on a King."),
        ("standard", "KH", "Play any Queen."),
        ("easy", "KH", "Play any Queen or Ace."),
        ("standard", "4H", "Nothing fits, so draw."),
        ("standard", "JH", "Play any 10 or Queen."),
    ],
)
async def test_the_guidance_names_what_really_fits(world, rules, waste, told):
    world.reserve.stacked.append(built(["QS", "7S", "7H", "7D", "7C", "9S", "9H"], waste).code)
    assert told in (await world.ann.slash("golf hole", rules=rules)).text


async def test_dates_are_the_clubs_own(world):
    await world.boss.slash("golf-admin setup", timezone="Asia/Tokyo")
    world.clock.set("2026-03-04 16:00Z")
    await world.finish(world.ann, await world.ann.slash("golf hole"))
    assert await world.boss.suggestions("golf-admin void", "result", "5 Mar", member=world.ann) == ["#1"]
    assert "Thu 5 Mar" in (await world.boss.slash("golf-admin void", member=world.ann, result="#1")).text


async def test_the_export_places_a_closed_daily_as_its_table_did(world):
    dee = world.club.member("Dee")
    for member, style in ((world.ann, "best"), (world.bob, "best"), (world.cy, "worst"), (dee, "best")):
        await world.daily(member, style)
    await world.boss.slash("golf-admin exclude", member=dee)
    assert {row["place"] for row in await exported(world)} == {""}
    await world.tick(13 * HOUR)
    assert {row["name"]: row["place"] for row in await exported(world)} == {
        "Ann": "1",
        "Bob": "1",
        "Cy": "3",
        "Dee": "",
    }


async def test_a_rematch_follows_the_last_of_its_series(world):
    ann = world.ann
    first = await ann.slash("golf race", duration="5m")
    for races in (2, 3):
        await world.tick(5 * MINUTE)
        closed = world.discord.latest(first)
        answers = [await ann.press(closed, "Rematch") for _ in range(2)]
        assert [answer.private for answer in answers] == [False, True] and "Tee off" in answers[1].labels
        assert await world.sql("SELECT count(*) FROM contests") == [(races,)]


async def test_a_duel_says_why_it_waits_and_offers_each_member_their_own_buttons(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob)
    assert card.labels == ["Tee off", "Decline", "More"]
    offered = [{"Cancel", "Decline"} & set((await m.press(card, "More")).labels) for m in (ann, bob, world.cy)]
    assert offered == [{"Cancel"}, {"Decline"}, set()]

    await world.play(ann, await ann.press(card, "Tee off"))
    result, why = (
        await run(world, bob, card),
        f"can still undo. Closes <t:{world.clock() + 300:.0f}",
    )
    assert why in result.text and why in (await shown_now(world, card)).text


@pytest.mark.parametrize("leaver", ["host", "opponent"])
async def test_a_duel_does_not_wait_for_a_member_who_has_erased(world, leaver):
    card = await world.ann.slash("golf race", opponent=world.bob)
    gone, left = (world.ann, world.bob) if leaver == "host" else (world.bob, world.ann)
    board = await left.press(card, "Tee off")
    await erase(gone)
    assert "Tee off" in (await shown_now(world, card)).labels
    await world.finish(left, board)
    result = await shown_now(world, card)
    assert "a duellist erased their data" in result.text and "🥇" not in result.text
    assert "has erased their data" in (await left.press(result, "Rematch")).text


async def test_a_host_who_is_alone_can_close_a_race_and_host_another(world):
    ann = world.ann
    results = [await run(world, ann, await ann.slash("golf race")) for _ in range(5)]
    assert "You can host 5" in (await ann.slash("golf race")).text
    assert "No winner" in (await ann.press(await ann.tap(results[0], "figures"), "Close race")).text
    table = await ann.press(await ann.slash("golf race"), "More")
    await ann.press(table, "Tee off")
    assert "You are in mid-round" in (await ann.press(table, "Cancel")).text
    assert "No win yet in 1 race" in (await stats_part(ann, "Races")).text


async def test_a_name_that_is_long_when_spoken_still_fits_its_label(world):
    ann = world.ann
    mine = await world.daily(ann)
    await world.daily(world.club.member("A♠K♠Q♠J♠A♦K♦Q♦J♦"))
    await ann.press_id(mine, "settings:text_only:1")
    await world.tick(DAY)
    assert len(await other_lines(world, ann, mine)) == 1
