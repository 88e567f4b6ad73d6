"""Handicaps in stats, tables and races, and the best played of a day. Every hole here is on one deal."""

import json
import re

import pytest

from bot.services.contests.daily import cards
from tests.commands.standings import lanes, stats_part, table_rows
from tests.commands.test_daily_card import card
from tests.commands.test_daily_post import announce
from tests.commands.test_privacy import erase
from tests.commands.test_race_calls import results
from tests.commands.test_races import run, shown_now
from tests.world import DAY, SeededReserve, round_id


@pytest.fixture(autouse=True)
def one_deal(world, monkeypatch):
    """So that a line loses the same on every day."""
    monkeypatch.setattr(world.reserve, "take", lambda rules, grade, **_options: SeededReserve().take(rules, grade))


async def dailies(world, count, styles):
    for _ in range(count):
        for member, style in styles.items():
            await world.daily(member, style)
        await world.tick(DAY)


async def lost(world, member):
    """On their latest analysed hole."""
    query = f"SELECT lost FROM analyses JOIN rounds ON id = round_id WHERE member_id = {member.id} ORDER BY id"
    *_, (strokes,) = await world.sql(query)
    return strokes


async def stats(member, part="Handicap"):
    return (await stats_part(member, part)).text


async def table(member):
    shown = await member.slash("golf leaderboard", view="handicap")
    return [(place, name, f"{strokes:.1f}") for place, name, strokes in table_rows(shown)]


async def give(world, **handicaps):
    """Figures that no two lines would come to. The first test shows how they are earned."""
    async with world.ctx.db.write() as conn:
        for name, handicap in handicaps.items():
            await conn.exec_driver_sql(f"UPDATE club_members SET handicap = {handicap} WHERE name = '{name}'")


async def test_five_analysed_dailies_earn_one_and_it_follows_voids_and_exclusions(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    await ann.slash("golf daily")  # left in mid-hole, so it counts for the day's table alone
    assert "It takes 5 dailies played to the end" in await stats(ann)
    await world.tick(DAY)
    await dailies(world, 4, {ann: "par", bob: "worst"})
    await world.analyse()
    assert "It takes 1 more daily" in await stats(ann) and await table(ann) == []

    await dailies(world, 1, {ann: "par", bob: "par"})
    waiting = await stats(ann)
    assert "No handicap yet.\n" in waiting and "yet to go through 1 daily" in waiting
    await world.analyse()
    hers = f"{await lost(world, ann):.1f}"
    assert await table(ann) == [("1", "Ann", hers), ("2", "Bob", "6.0")]
    assert f"Handicap **{hers}**\n" in (told := await stats(ann)) and "best 2 of the last 5" in told
    assert "yet to go" not in told and f"Handicap **{hers}**" in await stats(ann.in_dm)
    away = ann.visiting(world.discord.server())
    await away.slash("golf hole")
    assert "Handicap **" not in await stats(away)

    await boss.slash("golf-admin void", member=ann, result="yesterday")
    assert await table(ann) == [("1", "Bob", "6.0")] and "1 more daily" in await stats(ann)
    await boss.slash("golf-admin unvoid", member=ann, result="yesterday")
    await boss.slash("golf-admin exclude", member=bob)
    assert await table(ann) == [("1", "Ann", hers)] and "Handicap **6.0**" in await stats(bob)

    await dailies(world, 1, {ann: "par", bob: "par"})
    await world.analyse()
    assert f"Handicap **{hers}** · the same as 1 daily ago" in await stats(ann)
    assert f"Handicap **{hers}** · down from 6.0 in 1 daily" in await stats(bob)

    await run(world, ann, await ann.slash("golf race", handicap=True))
    data = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)
    assert data["clubs"][0]["handicap"] == data["rounds"][-1]["handicap"] == float(hers)
    assert [played["holes"][0]["strokes_lost"] for played in data["rounds"][-2:]] == [await lost(world, ann), None]
    await erase(ann)
    assert await table(bob) == []


async def peeking_daily(world, member):
    """The best line, after a look at the whole stock."""
    board = await member.slash("golf daily")
    moves = "d" * 16 + "u" * 16 + await world.line(board, "best")
    await member.press(await member.type(board, " ".join(moves)), "Finish")


async def test_best_played_waits_for_the_coach_and_is_not_won_by_peeking_or_by_stopping(world):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    await announce(world)
    await world.daily(ann)
    await peeking_daily(world, cy)
    await boss.slash("golf daily")
    await world.analyse()
    await world.play(bob, await bob.slash("golf daily"))  # final only when the day closes
    await card(world, DAY)

    async def story():
        return (await cy.press(await card(world), "Yesterday")).text + "\n"

    assert "Best played" not in await story()
    await world.analyse()
    assert await lost(world, cy) == await lost(world, boss) == 0 < await lost(world, ann)
    assert "Best played, luck aside: **Ann** and **Bob**\n" in await story()
    await boss.slash("golf-admin void", member=ann, result="yesterday")
    assert "Best played, luck aside: **Bob**\n" in await story()
    await boss.slash("golf-admin exclude", member=bob)
    assert "Best played, luck aside: **Cy**\n" in await story()


async def test_the_backlog_touches_no_card(world, monkeypatch):
    await dailies(world, 2, {world.ann: "best"})
    await world.tick(8 * DAY)
    await dailies(world, 1, {world.ann: "best", world.bob: "best"})
    await world.daily(world.ann)
    marked = []

    async def mark_stale(_tx, topic):
        marked.append((topic.subject_id,))

    monkeypatch.setattr(cards.live_cards, "mark_stale", mark_stale)
    await world.analyse()
    assert len(await world.sql("SELECT lost FROM analyses")) == 5
    assert not marked


def figure(strokes):
    return f"{strokes:.1f}".replace("-", "−")


async def test_a_race_takes_the_handicap_of_entry_off_every_hole(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    for member in (ann, bob):
        await member.slash("golf hole")
    await give(world, Ann=0.1, Bob=2.4)
    race = await ann.slash("golf race", holes=3, handicap=True)
    terms = (await cy.press(race, "More")).text
    assert "with handicaps" in terms and "Your handicap comes off every hole" in terms
    board = await bob.press(race, "Tee off")
    await give(world, Bob=6)
    assert await world.sql(f"SELECT handicap FROM rounds WHERE id = {round_id(board)}") == [(2.4,)]
    assert "Bob · playing hole 1" in (await shown_now(world, race)).alt

    first = await world.play(bob, board)
    hole = (await world.hole(first)).position.score
    assert f"{figure(hole - 2.4)} after handicap" in first.text
    assert "no handicap to take off" in (await cy.tap(await run(world, cy, race), "figures")).text
    await run(world, ann, race, seconds=10)
    result = await world.finish(bob, await bob.press(first, "Next hole"))
    net = 3 * hole
    figures = await bob.tap(result, "figures")
    assert f"2.4 a hole, that is **{figure(net - 7.2)}**" in figures.text and "You lead" in result.text
    assert f"{figure(net - 7.2)} after handicap" in figures.alt

    await world.tick(DAY)
    closed = await shown_now(world, race)
    expected = [("1", "Bob", figure(net - 7.2)), ("2", "Ann", figure(net - 0.3)), ("3", "Cy", figure(net))]
    assert lanes(closed) == lanes(results(world)[0]) == expected
    assert "Bob wins" in closed.text and "handicap 2.4" in closed.alt and "After handicap" in closed.alt
    assert await world.sql("SELECT DISTINCT net FROM rounds WHERE kind = 'race'") == [(net,)]
    assert await world.sql("SELECT DISTINCT net FROM bests") == [(hole,)]
    assert re.search("Against Cy: .*races 1–0", await stats(ann, "Head to head"))

    rematch = await cy.press(closed, "Rematch")
    assert "with handicaps" in (await bob.press(rematch, "More")).text
    assert f"{figure(hole - 6)} after handicap" in (await world.play(bob, await bob.press(rematch, "Tee off"))).text
    await erase(bob)
    assert lanes(await shown_now(world, race))[0] == ("1", "A former member", expected[0][2])


async def test_equal_figures_after_handicap_go_to_time_and_a_plain_race_takes_nothing_off(world):
    ann, bob = world.ann, world.bob
    for member in (ann, bob):
        await member.slash("golf hole")
    await give(world, Ann=0.1, Bob=1.1)
    for handicap, seconds, places in ((True, 0, ["T1", "T1"]), (True, 5, ["1", "2"]), (False, 0, ["1", "2"])):
        duel = await ann.slash("golf race", opponent=bob, handicap=handicap)
        await run(world, ann, duel)
        board = await bob.type(await bob.press(duel, "Tee off"), "d u")
        world.clock.advance(seconds)
        await world.finish(bob, board)
        shown = await shown_now(world, duel)
        assert [lane[:2] for lane in lanes(shown)] == list(zip(places, ("Ann", "Bob"), strict=True))
        assert ("handicap" in shown.alt) == handicap
