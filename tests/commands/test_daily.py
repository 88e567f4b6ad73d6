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
from bot.model.streaks import streak_of
from tests.deals import LADDER
from tests.world import DAY, HOUR, MINUTE


def rows(shown):
    """(place, name, first figure) for each line of a table."""
    found = re.findall(r"` *(T?\d+)` (?:\*\*)?(.+?)(?:\*\* \(you\))? · .*?\*\*(−?\d+)", shown.text)
    return [(place, name, int(figure.replace("−", "-"))) for place, name, figure in found]


@pytest.mark.both_databases
async def test_a_crowd_opening_a_new_day_gets_one_deal_and_one_attempt_each(world):
    crowd = [world.club.member(f"M{n}") for n in range(9)]
    boards = await asyncio.gather(*(member.slash("golf daily") for member in crowd * 2))
    assert len({board.alt for board in boards}) == 1 and all(board.private for board in boards)
    assert await world.sql("SELECT count(*), count(DISTINCT contest_id) FROM rounds") == [(9, 1)]
    assert "Mon 2 Mar" in boards[0].text and f"<t:{world.clock() + 12 * HOUR:.0f}:R>" in boards[0].text
    assert (await world.ann.visiting(world.discord.server()).slash("golf daily")).alt != boards[0].alt


async def test_one_attempt_resumes_and_then_shows_its_result(world):
    ann = world.ann
    board = await ann.press(await ann.press(await ann.slash("golf daily"), "Draw"), "Undo")
    await world.restart()
    assert (await ann.slash("golf daily")).text == board.text
    result = await world.finish(ann, board)

    [(par, best)] = await world.sql("SELECT par, best FROM holes")
    assert f"Net {best + 1}".replace("-", "−") in result.text and "1-day streak" in result.text
    assert f"**Place 1 of 1** so far · **{10 + par - best - 1} points**" in result.text
    assert (await ann.slash("golf daily")).text.startswith(result.text.partition("🎉 New honour")[0])


async def test_a_share_spoils_nothing_and_its_button_plays(world):
    result = await world.daily(world.ann, "par")
    share = await world.ann.press(result, "Share")
    assert not share.private and not share.files and not re.search("[♠♥♦♣]|est possible", share.text)
    runs = [len(run) for run in re.findall("[🟩🟨⬜]+", share.text)]
    assert runs == sorted((await world.hole(result)).runs, reverse=True)
    board = await world.bob.press(share, "Play")
    assert board.private and "35 cards left" in board.text


async def test_a_hole_begun_before_midnight_has_thirty_minutes_of_grace(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    world.clock.set("2026-03-02 23:55Z")
    world.reserve.stacked.append(LADDER)
    await ann.slash("golf daily")
    left = await bob.type(await bob.slash("golf daily"), "1 1 1 h")
    await world.play(cy, await cy.slash("golf daily"))

    await world.tick(34 * MINUTE)
    resumed = await ann.slash("golf daily")
    assert "Mon 2 Mar" in resumed.text and "This day closes" in resumed.text
    assert "Tue 3 Mar" in (await cy.slash("golf daily")).text
    assert "stays open" in (await world.boss.slash("golf daily", date="yesterday")).text
    assert "A new daily is ready" in (await world.finish(ann, resumed)).text

    world.clock.advance(MINUTE)
    closed = await bob.move(left, "1")
    assert (
        "Net 33" in closed.text
        and "Time is up" in closed.text
        and "Place 3 of 3" in closed.text
        and "No streak" in closed.text
    )
    [(points,)] = await world.sql("SELECT 10 + par - best FROM contest_deals WHERE contest_id = 1")
    week = await ann.slash("golf leaderboard", view="week")
    assert rows(week) == [("T1", "Ann", points), ("T1", "Cy", points), ("3", "Bob", 1)]
    assert rows(await ann.slash("golf leaderboard", view="streaks")) == [("T1", "Ann", 1), ("T1", "Cy", 1)]


async def test_past_dailies_are_practice(world):
    ann, bob = world.ann, world.bob
    board = await ann.slash("golf daily")
    await world.tick(DAY)
    assert await bob.suggestions("golf daily", "date", "yest") == ["2026-03-02"]
    assert await bob.suggestions("golf daily", "date", "2025") == []
    practice = await bob.slash("golf daily", date=" Yesterday")
    assert practice.alt == board.alt and "sets no record" in practice.text
    await world.finish(bob, practice)
    assert rows(await bob.slash("golf leaderboard", view="streaks")) == []
    assert [name for _, name, _ in rows(await bob.slash("golf leaderboard", view="all-time"))] == ["Ann"]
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
    assert [row[1:] for row in rows(board)] == [(name, sum(sorted(p)[-5:])) for name, p in week.items()]
    for view in ("This month", "All time"):
        assert [row[1:] for row in rows(await ann.pick(board, view))] == [(name, sum(p)) for name, p in points.items()]
    assert rows(await ann.pick(board, "Streaks")) == [("1", "Ann", 14), ("2", "Bob", 13)]
    assert {name for _, name, _ in rows(await away.slash("golf leaderboard", view="month"))} == {"Ann", "Stranger"}

    stats = await ann.slash("golf stats", member=bob)
    assert (
        "**13 holes** played here · **100%** cleared" in stats.text
        and "Streak **13** · best 13 · cover 0" in stats.text
    )
    assert "Last 12 holes" in stats.alt
    assert "**3 holes**" in (await away.slash("golf stats")).text
    assert "has not played here" in (await away.slash("golf stats", member=bob)).text
    await world.tick(3 * DAY)
    assert rows(await ann.pick(board, "Streaks")) == [("1", "Ann", 14)]


@pytest.mark.parametrize(("start", "lengths"), [("2026-03-26", [24, 23, 24, 24]), ("2026-10-22", [24, 25, 24, 24])])
async def test_days_follow_local_midnight_through_clock_changes(world, start, lengths):
    world.clock.set(f"{start} 12:00Z")
    await world.boss.slash("golf-admin setup", timezone="europe/BERLIN")
    ends = []
    for _ in range(5):
        await world.tick(DAY)
        result = await world.daily(world.ann)
        ends.append(int(re.search(r"Next daily at <t:(\d+)", result.text)[1]))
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
    assert not first.private and [place for place, *_ in rows(first)] == ["1", *["T2"] * 9, "13"]
    second = await ann.press(first, "Next")
    assert second.private and [name for _, name, _ in rows(second)] == ["Tied09", "Tied10", "Ann"]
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
    assert f"` {shown} · net" in (await world.bob.slash("golf leaderboard")).text
