"""The daily, its calendar, streaks and tables, over weeks of a handed-in clock."""

import asyncio
import re
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.rules import Rules
from bot.model.calendar import Schedule, day_at
from bot.model.standings import PAGE
from bot.model.streaks import streak_of
from tests.commands.standings import lanes, stats_part, table_rows, told
from tests.deals import LADDER
from tests.world import DAY, HOUR, MINUTE


async def with_penalties(world, name, count):
    """The result of a new member who plays today's best line, after turning back `count` cards."""
    member = world.club.member(name)
    board = await member.slash("golf daily")
    return await world.finish(member, await member.type(board, "d " * count + "u " * count) if count else board)


@pytest.mark.both_databases
async def test_a_crowd_opening_a_new_day_gets_one_deal_and_one_attempt_each(world):
    crowd = [world.club.member(f"M{n}") for n in range(9)]
    boards = await asyncio.gather(*(member.slash("golf daily") for member in crowd * 2))
    assert len({board.alt for board in boards}) == 1 and all(board.private for board in boards)
    assert await world.sql("SELECT count(*), count(DISTINCT contest_id) FROM rounds") == [(9, 1)]
    assert "Mon 2 Mar" in boards[0].text
    assert await world.sql("SELECT entry_until FROM contests") == [(world.clock() + 12 * HOUR,)]
    assert (await world.ann.visiting(world.discord.server()).slash("golf daily")).alt != boards[0].alt


async def test_one_attempt_resumes_and_then_shows_its_result(world):
    ann = world.ann
    board = await ann.press(await ann.press(await ann.slash("golf daily"), "Draw"), "Undo")
    await world.restart()
    assert (await ann.slash("golf daily")).text == board.text
    result = await world.finish(ann, board)

    [(par, best)] = await world.sql("SELECT par, best FROM holes")
    assert "Cleared" in result.text and "1 penalty" in result.text and "1-day streak" in result.text
    figures = (await ann.press(result, "More")).text
    assert f"Net {best + 1}".replace("-", "−") in figures and f"{10 + par - best - 1} points for the tables" in figures
    assert table_rows(await ann.press(await ann.press(result, "More"), "Tables")) == [("1", "Ann", best + 1)]
    assert (await ann.slash("golf daily")).text == result.text.partition("\n🏅 New honour")[0]


async def test_a_share_spoils_nothing_and_its_button_plays(world):
    result = await world.daily(world.ann, "par")
    share = await world.ann.press(result, "Share")
    assert not share.private and not re.search("[♠♥♦♣]|spades|hearts|diamonds|clubs|est possible", told(share))
    assert result.text.splitlines()[0] in share.text
    assert lanes(share) == [("1", "Ann", str((await world.hole(result)).position.score).replace("-", "−"))]
    board = await world.bob.press(share, "Play")
    assert board.private and "Cards left: you 35" in board.alt


async def test_a_hole_begun_before_midnight_has_thirty_minutes_of_grace(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    world.clock.set("2026-03-02 23:55Z")
    world.reserve.stacked.append(LADDER)
    assert f"<t:{world.clock() + 35 * MINUTE:.0f}:R>" in (await ann.slash("golf daily")).text
    left = await bob.type(await bob.slash("golf daily"), "1 1 1 h")
    await world.play(cy, await cy.slash("golf daily"))

    await world.tick(34 * MINUTE)
    resumed = await ann.slash("golf daily")
    assert "Mon 2 Mar" in resumed.text and f"<t:{world.clock() + MINUTE:.0f}:R>" in resumed.text
    assert "Tue 3 Mar" in (await cy.slash("golf daily")).text
    assert "stays open" in (await world.boss.slash("golf daily", date="yesterday")).text
    assert (await world.finish(ann, resumed)).labels[0] == "Play today's"

    world.clock.advance(MINUTE)
    closed = await bob.move(left, "1")
    assert "Time is up: 32 cards left" in closed.text and "**3rd** of 3" in closed.text
    assert lanes(closed)[2] == ("3", "Bob", "33") and "streak" not in closed.text
    [(points,)] = await world.sql("SELECT 10 + par - best FROM contest_deals WHERE contest_id = 1")
    week = await ann.slash("golf leaderboard", view="week")
    assert table_rows(week) == [("T1", "Ann", points), ("T1", "Cy", points), ("3", "Bob", 1)]
    assert table_rows(await ann.slash("golf leaderboard", view="streaks")) == [("T1", "Ann", 1), ("T1", "Cy", 1)]


async def test_past_dailies_are_practice(world):
    ann, bob = world.ann, world.bob
    board = await ann.slash("golf daily")
    await world.tick(DAY)
    assert await bob.suggestions("golf daily", "date", "yest") == ["2026-03-02"]
    assert await bob.suggestions("golf daily", "date", "2025") == []
    practice = await bob.slash("golf daily", date=" Yesterday")
    assert board.alt.endswith(practice.alt) and "**Mon 2 Mar** · Replay" in practice.text
    assert "sets no record" in (await bob.press(await world.finish(bob, practice), "More")).text
    assert table_rows(await bob.slash("golf leaderboard", view="streaks")) == []
    assert [name for _, name, _ in table_rows(await bob.slash("golf leaderboard", view="all-time"))] == ["Ann"]
    for text, answer in (("2026-03-04", "not come yet"), ("0001-01-01", "never dealt"), ("soon", "Give the date")):
        assert answer in (await bob.slash("golf daily", date=text)).text


@pytest.mark.parametrize(
    ("played", "days", "covers"),
    [
        ("xxxxxx-x", 1, 0),
        ("xxxxxxx", 7, 1),
        ("xxxxxxx-x", 8, 0),
        ("xxxxxxx--x", 1, 0),
        ("x" * 21, 21, 2),
        ("x" * 21 + "--x", 22, 0),
        ("x" * 21 + "---x", 1, 0),
        ("xxxxxxx-xxxxxxx", 14, 1),
    ],
)
def test_cover_is_earned_and_spent(played, days, covers):
    streak = streak_of(date(2026, 1, 1) + timedelta(at) for at, mark in enumerate(played) if mark == "x")
    assert (streak.days, streak.covers) == (days, covers)


@pytest.mark.slow
async def test_two_clubs_over_two_weeks(world):
    ann, bob, other = world.ann, world.bob, world.discord.server()
    away, stranger = ann.visiting(other), other.member("Stranger")
    for day in range(14):
        await world.daily(ann, "par")
        if day != 8:
            await world.daily(bob)
        if day % 5 == 0:
            await world.daily(away)
            await world.daily(stranger, "worst")
        if day == 6:
            await world.restart()
        await world.tick(DAY if day < 13 else 0)

    def earned(member):
        return world.sql(
            "SELECT h.par - h.score FROM holes h JOIN rounds r ON r.id = round_id "
            f"WHERE member_id = {member.id} AND club_id = {world.club.club_id} ORDER BY day"
        )

    points = {member.name: [max(1, 10 + gain) for (gain,) in await earned(member)] for member in (bob, ann)}
    week = {"Bob": points["Bob"][7:], "Ann": points["Ann"][7:]}
    board = await ann.slash("golf leaderboard", view="week")
    assert [row[1:] for row in table_rows(board)] == [(name, sum(sorted(p)[-5:])) for name, p in week.items()]
    for longer in (await ann.press(board, "Month"), await ann.pick(board, "All time")):
        assert [row[1:] for row in table_rows(longer)] == [(name, sum(p)) for name, p in points.items()]
    assert table_rows(await ann.pick(board, "Streaks")) == [("1", "Ann", 14), ("2", "Bob", 13)]
    assert {name for _, name, _ in table_rows(await away.slash("golf leaderboard", view="month"))} == {
        "Ann",
        "Stranger",
    }

    holes = await stats_part(ann, "Holes", bob)
    assert "**13 holes** played · **100%** cleared" in holes.text and "Last 12 holes" in holes.alt
    assert "Streak **13** · best 13 · cover 0" in (await stats_part(ann, "Dailies", bob)).text
    assert "**3 holes**" in (await stats_part(away, "Holes")).text
    assert "has not played here" in (await away.slash("golf stats", member=bob)).text
    await world.tick(3 * DAY)
    assert table_rows(await ann.pick(board, "Streaks")) == [("1", "Ann", 14)]


@pytest.mark.parametrize(("start", "lengths"), [("2026-03-26", [24, 23, 24, 24]), ("2026-10-22", [24, 25, 24, 24])])
async def test_days_follow_local_midnight_through_clock_changes(world, start, lengths):
    world.clock.set(f"{start} 12:00Z")
    await world.boss.slash("golf-admin setup", timezone="europe/BERLIN")
    ends = []
    for _ in range(5):
        await world.tick(DAY)
        result = await world.daily(world.ann)
        ends.append(int(re.search(r"Next daily <t:(\d+)", (await world.ann.press(result, "More")).text)[1]))
    assert all(datetime.fromtimestamp(end, ZoneInfo("Europe/Berlin")).hour == 0 for end in ends)
    assert [(b - a) // HOUR for a, b in pairwise(ends)] == lengths
    assert "5-day streak" in result.text


async def test_a_change_of_zone_and_rules_waits_for_tomorrow(world):
    ann = world.ann
    board = await ann.slash("golf daily")
    saved = await world.boss.slash("golf-admin setup", timezone="kiritimati", rules="easy")
    assert "**From then on:** Easy rules · `Pacific/Kiritimati`" in saved.text
    assert (await world.bob.slash("golf daily")).text == board.text

    for _ in range(16):
        await ann.slash("golf daily")
        await world.tick(5 * HOUR)
    dealt = await world.sql("SELECT day, rules FROM contests ORDER BY id")
    assert [(str(day), rules) for day, rules in dealt] == [("2026-03-02", "standard")] + [
        (f"2026-03-0{n}", "easy") for n in range(3, 7)
    ]


ZONES = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago", "America/Havana", "Australia/Lord_Howe"]


@given(st.integers(0, 365), st.lists(st.none() | st.sampled_from(ZONES), max_size=8))
def test_no_run_of_zone_changes_repeats_or_skips_a_day(offset, changes):
    schedules = []
    day = day_at(schedules, datetime(2026, 1, 1, tzinfo=UTC).timestamp() + offset * DAY)
    for zone in [*changes, None, None, None, None]:
        if zone:
            schedules.append(Schedule(day.date + timedelta(1), day.ends_at, zone, Rules.STANDARD))
        following = day_at(schedules, day.ends_at)
        assert day_at(schedules, day.ends_at - 1) == day
        assert following.date == day.date + timedelta(1) and following.ends_at >= day.ends_at + 12 * HOUR
        day = following
    assert datetime.fromtimestamp(day.ends_at - 1, ZoneInfo(day.zone)).date() == day.date


async def test_tables_share_places_page_and_always_show_the_asker(world):
    ann = world.ann
    assert "Be the first" in (await ann.slash("golf leaderboard")).text
    await world.daily(world.bob)
    for n in range(11):
        member = world.club.member(f"Tied{n:02}")
        await world.finish(member, await member.type(await member.slash("golf daily"), "d u"))
    await world.daily(ann, "worst")

    first = await ann.slash("golf leaderboard", public=True)
    assert not first.private and [place for place, *_ in table_rows(first)] == ["1", *["T2"] * (PAGE - 1)]
    own = await ann.slash("golf leaderboard")
    assert table_rows(own)[:-1] == table_rows(first) and table_rows(own)[-1][:2] == ("13", "Ann")
    second = await ann.press(first, "Next")
    assert second.private
    assert [name for _, name, _ in table_rows(second)] == [*(f"Tied{n:02}" for n in range(PAGE - 1, 11)), "Ann"]
    assert "You are not on this table yet" in (await world.cy.slash("golf leaderboard")).text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"),
        ("**a**_b_`c`||d||", "\\*\\*a\\*\\*\\_b\\_\\`c\\`\\|\\|d\\|\\|"),
        ("[x](http://a.b)", "\\[x\\]\\(http\\://a.\u200bb\\)"),
        ("# a\n- b\u202e", "\\# a \\- b"),
        ("'); DROP TABLE rounds", "'\\); DROP TABLE rounds"),
        ("שלום 山田", "\u2068שלום 山田\u2069"),
    ],
)
async def test_names_stay_plain_text_and_follow_a_rename(world, name, shown):
    await world.daily(world.ann)
    world.ann.name = name
    await world.ann.slash("golf help")
    assert f"### {shown} leads." in (await world.bob.slash("golf leaderboard")).text
    await world.bob.pick(await world.bob.slash("golf settings"), "Plain board")
    assert f"` {shown} · Net" in (await world.bob.slash("golf leaderboard")).text
    assert f"` {shown} · " in (await world.daily(world.bob, "worst")).text


async def test_a_result_shows_its_own_place_from_far_down_the_field(world):
    for penalties in range(7):
        await with_penalties(world, f"M{penalties}", penalties)
    result = await with_penalties(world, "Last", 7)
    assert result.private and "**8th** of 8\n" in result.text
    assert [lane[:2] for lane in lanes(result)] == [*((str(n + 1), f"M{n}") for n in range(5)), ("8", "Last")]
    assert "8 Last (you)" in result.alt and result.alt.endswith("and 2 more")


async def test_a_streak_at_risk_is_the_first_line_and_the_first_button_of_a_result(world):
    await world.daily(world.ann)
    await world.tick(2 * DAY)
    result = await world.daily(world.ann)
    assert result.text.startswith("## ⏳ Your 2-day streak is at risk\n") and result.labels[0] == "Keep my streak"
    assert "**Tue 3 Mar** · keeps your streak" in (await world.ann.press(result, result.buttons[0])).text


async def test_the_first_button_of_every_result_leads_to_play(world):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    guest = world.discord.server(installed=False, external_apps=False).member("Guest")

    async def check(member, result, label):
        onward = await member.press(result, result.buttons[0])
        assert result.labels[0] == label and onward.tagged("tour-tee" if label == "Play the tour" else "move")

    left, ended = await boss.slash("golf daily"), await world.play(ann, await ann.slash("golf daily"))
    await check(ann, await ann.press(ended, "Finish"), "Play the tour")
    await check(guest, await world.daily(guest), "Play the tour")
    await bob.slash("golf daily")
    await check(bob, await bob.press(await bob.browse("Give up"), "Give it up"), "Play the tour")
    await world.daily(cy)
    for command in ("exclude", "void"):
        await boss.slash(f"golf-admin {command}", member=cy)
        await check(cy, await cy.slash("golf daily"), "Play the tour")

    await world.tick(DAY)
    await check(boss, await boss.move(left, "d"), "Play today's")
    await check(boss, await boss.move(left, "d"), "Play the tour")  # today's is now in play
    await world.tick(DAY)
    await check(ann, await ann.press(ended, "Finish"), "Keep my streak")
    await world.daily(ann)
    await world.tick(12 * HOUR + MINUTE)
    await check(ann, await ann.press(ended, "Finish"), "Play today's")
