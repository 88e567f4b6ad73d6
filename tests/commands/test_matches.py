"""The week's match. The world starts on Monday 2 March, at 12:00 UTC."""

import json
import re
from datetime import date
from random import Random

import pytest

from bot.discord_ui.features.privacy.actions import Download
from bot.model import honours
from bot.model.honours import Honour
from bot.services.matches import pairing
from bot.services.matches.pairing import neighbours
from tests import history
from tests.commands.standings import stats_part, told
from tests.commands.test_downtime import excuse
from tests.commands.test_honours import held, new_on
from tests.commands.test_privacy import erase
from tests.commands.test_reminders import reminders, switch_on
from tests.commands.test_rivals import rival
from tests.invariants import broken_invariants
from tests.world import DAY, HOUR, MINUTE


async def days(world, *plays):
    """Each argument is a day, as {member: style}. The clock ends on the next day's noon."""
    for styles in plays:
        for member, style in styles.items():
            await world.daily(member, style)
        await world.ticks(DAY)


async def to_second_monday(world, styles=None):
    """These members play the first weekend, so that they are paired for the week after."""
    styles = styles or {world.ann: "best", world.bob: "worst"}
    await world.tick(5 * DAY)
    await days(world, styles, styles)


async def match(member):
    return told(await member.slash("golf match"))


async def opponent(member):
    found = re.search("### Week against (.+)", await match(member))
    return found and found[1]


def test_neighbours_meet_and_no_pair_meets_twice_running_if_there_are_others():
    assert neighbours([5, 3, 8, 1], {}) == [(5, 3), (8, 1)]
    assert neighbours([1, 2], {1: 2, 2: 1}) == [(1, 2)]
    for seed in range(400):
        rng = Random(seed)
        ranked, last = rng.sample(range(12), rng.randint(3, 11)), rng.sample(range(12), rng.choice((4, 12)))
        last = ranked[: len(ranked) // 2 * 2] if seed % 2 else last
        met = dict(zip(last[::2], last[1::2], strict=True)) | dict(zip(last[1::2], last[::2], strict=True))
        pairs = neighbours(ranked, met)
        assert len({member for pair in pairs for member in pair}) == len(ranked) // 2 * 2
        assert all(met.get(one) != other and abs(ranked.index(one) - ranked.index(other)) <= 4 for one, other in pairs)


def test_whoever_was_left_out_last_week_is_paired_this_week():
    pairs = neighbours([1, 2, 3, 4, 5], {1: 2, 2: 1, 3: 4, 4: 3})
    assert 5 in {member for pair in pairs for member in pair}


@pytest.mark.both_databases
async def test_monday_pairs_neighbours_by_points_and_the_computer_plays_the_rest(world, monkeypatch):
    monkeypatch.setattr(pairing, "_PAIRS_PER_WRITE", 1)
    ann, bob, cy, dee, once = world.ann, world.bob, world.cy, *map(world.club.member, ("Dee", "Once"))
    styles = {ann: "best", bob: "worst", cy: "best", dee: "worst"}
    await world.tick(5 * DAY)
    await days(world, styles, {**styles, once: "best"})
    assert len(await world.sql("SELECT * FROM matches WHERE opponent_id IS NOT NULL")) == 4  # before anyone asked
    assert [await opponent(member) for member in (ann, bob, once)] == ["Cy", "Dee", None]
    await days(world, {**styles, once: "par"})
    assert await opponent(once) == "the computer"
    listed = (await once.press(await once.slash("golf match"), "All matches")).alt
    assert "Ann level with Cy\nBob level with Dee\n" in listed and "Computer" in listed
    await days(world, styles, *[{}] * 5)
    assert await opponent(ann) in ("Bob", "Dee") and not world.discord.pings
    assert not await broken_invariants(world.ctx.db)


@pytest.mark.both_databases
async def test_each_daily_is_a_hole_and_the_week_goes_into_the_record(world):
    ann, bob = world.ann, world.bob
    await to_second_monday(world)
    assert "Week against Bob: level, Bob to play" in (await world.daily(ann)).text
    await world.daily(world.cy, "worst")  # who is nearer to Bob in strength
    board = await bob.slash("golf daily")
    result = await world.finish(bob, board, "worst")
    assert rival(board)[0] == "Ann" and re.search(
        r"Ann did better by \d+.\nWeek against Ann: 1 down, 6 to", result.text
    )
    assert "Week against Bob: day won, 1 up\n" in (await ann.slash("golf daily")).text
    await days(world, {}, {ann: "worst"}, {}, {ann: "best", bob: "best"})
    shown = await match(ann)
    assert "You are 2 up · with 3 days to play" in shown and re.search(r"Tue: You \d+ · Bob – · day won", shown)
    assert "Wed: You – · Bob – · day tied" in shown and re.search("Thu: .* day tied", shown)
    assert "Week against Ann: 2 down, 3 to play" in (await bob.slash("golf menu")).text
    await days(world, {ann: "par"})
    assert "You won the week · Days: 3 won, 0 lost" in await match(ann) and "You lost the week" in await match(bob)
    await days(world, {}, {})
    shown = await match(ann)
    assert "Weeks won: you 1, Bob 0" in shown and "Last week against Bob: match won" in shown
    assert "Against Bob: dailies 3–0, 1 tied · matches 1–0" in (await stats_part(ann, "Head to head")).text
    [_first, won, _next] = json.loads((await ann.press_id(result, Download().id)).file)["matches"]
    assert (won["week"], won["opponent_id"], won["lead"]) == ("2026-03-09", str(bob.id), 3)


async def test_alone_in_a_dm_the_match_begins_with_the_first_daily_and_the_computer_misses_no_day(world):
    ann = world.ann.in_dm
    await world.tick(3 * DAY)
    assert "starts with your next daily" in await match(ann) and not await world.sql(
        "SELECT * FROM clubs WHERE NOT installed"
    )
    assert re.search(r"beat the computer by \d+.\nWeek against the computer: 1 up, 3 to", (await world.daily(ann)).text)
    await world.ticks(2 * DAY)
    assert "You are level · with 2 days to play" in await match(ann) and "Fri: You – · day lost" in await match(ann)
    await world.ticks(2 * DAY)
    await world.daily(ann)
    assert "Weeks won: you 0, Computer 1" in await match(ann)


async def test_the_computer_plays_near_a_members_strength(world):
    await world.boss.slash("golf-admin setup", matches=False)
    await days(world, *[{world.ann: "best", world.bob: "worst"}] * 3)
    await world.boss.slash("golf-admin setup", matches=True)
    await days(world, {world.ann: "worst", world.bob: "best", world.cy: "best"})
    assert await world.sql("SELECT level FROM matches ORDER BY member_id") == [(4,), (1,), (2,)]


@pytest.mark.both_databases
async def test_a_void_or_an_excuse_corrects_a_past_match_its_record_and_its_honour(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    await to_second_monday(world, {ann: "worst", bob: "worst"})
    await days(world, {ann: "best", bob: "worst"}, {ann: "best", bob: "best"}, *[{}] * 5)
    assert "Match winner" in new_on(await world.daily(ann)) and "Match winner" not in await held(bob)

    async def standing():
        await world.ticks(1)
        assert not await broken_invariants(world.ctx.db)
        holders = [member.name for member in (ann, bob) if "Match winner" in await held(member)]
        return re.search("Weeks won: (.+)", await match(ann))[1], holders

    await boss.slash("golf-admin void", member=ann, result="2026-03-09")
    assert await standing() == ("you 0, Bob 1", ["Bob"])
    await excuse(boss, "2026-03-09")
    assert await standing() == ("you 0, Bob 0 · 1 tied", [])
    await boss.slash("golf-admin unvoid", member=ann, result="2026-03-09")
    await boss.press(await boss.slash("golf-admin excuse", date="2026-03-09"), "Take it back")
    assert await standing() == ("you 1, Bob 0", ["Ann"])
    await erase(bob)
    await world.ticks(1)
    assert "Bob" not in await match(ann) and "Match winner" in await held(ann)


@pytest.mark.parametrize("how", ["exclude", "erase"])
@pytest.mark.both_databases
async def test_a_match_with_an_excluded_or_erased_member_is_hidden_and_the_other_side_is_told_why(world, how):
    ann, bob, boss = world.ann, world.bob, world.boss
    await to_second_monday(world)
    await days(world, {ann: "worst", bob: "best"})
    if how == "exclude":
        await boss.slash("golf-admin exclude", member=bob)
        assert "You are excluded" in await match(bob) and await opponent(ann) is None
        await boss.slash("golf-admin include", member=bob)
        assert "You are 1 down" in await match(ann)
    await (erase(bob) if how == "erase" else boss.slash("golf-admin exclude", member=bob))
    assert "Bob" not in told(await ann.press(await ann.slash("golf match"), "All matches"))
    assert "Week against" not in (await world.daily(ann)).text and "opponent has left the tables" in await match(ann)
    assert "Week against" not in (await world.daily(bob)).text or how == "erase"
    assert not await broken_invariants(world.ctx.db)


async def test_sundays_hole_in_play_at_midnight_still_decides_its_week(world):
    ann, bob = world.ann, world.bob
    await to_second_monday(world)
    await days(world, *[{ann: "best", bob: "best"}] * 2, *[{}] * 4)
    await world.daily(ann, "worst")
    await world.tick(12 * HOUR - 5 * MINUTE)
    board = await bob.slash("golf daily")
    await world.ticks(10 * MINUTE)
    shown = await match(ann)
    assert (
        "Week against Bob" in shown and "Last week against Bob: level, 1 to play" in shown and "Weeks won" not in shown
    )
    assert "Week against Ann: match won" in (await world.finish(bob, board)).text
    await world.ticks(30 * MINUTE)
    assert "Weeks won: you 0, Bob 1" in await match(ann)


async def test_downtime_halves_the_days_that_it_took_and_only_delays_the_pairing(world):
    ann, bob = world.ann, world.bob
    await world.tick(4 * DAY)
    await days(world, *[{ann: "best", bob: "worst", world.cy: "worst"}] * 2)
    await world.outage(3 * DAY)
    await world.ticks(1)
    assert len(await world.sql("SELECT * FROM matches WHERE opponent_id IS NOT NULL")) == 2
    shown = await match(ann)
    assert "Mon: excused\nTue: excused" in shown and "You are level" in shown


async def test_the_week_turns_at_the_clubs_own_midnight_after_a_change_of_zone(world):
    await world.tick(4 * DAY)
    await days(world, {world.ann: "best", world.bob: "worst"})
    await world.boss.slash("golf-admin setup", timezone="Asia/Tokyo")
    await days(world, {world.ann: "best", world.bob: "worst"})
    await world.ticks(3 * HOUR - 1)
    assert not await world.sql("SELECT * FROM matches WHERE opponent_id IS NOT NULL")
    await world.ticks(2)
    assert await world.sql("SELECT * FROM matches WHERE opponent_id IS NOT NULL")


async def test_a_week_that_was_begun_without_matches_is_not_paired_afterwards(world):
    """An upgrade in mid-week meets the same rule."""
    await world.boss.slash("golf-admin setup", matches=False)
    await to_second_monday(world)
    result = await world.daily(world.ann)
    assert "Week against" not in result.text and "Matches are off here" in await match(world.ann)
    assert "best 5 days" in (await world.ann.press(await world.ann.slash("golf leaderboard"), "Week")).alt
    await days(world, {world.bob: "worst"})
    assert "Weekly matches are on" in (await world.boss.slash("golf-admin setup", matches=True)).text
    await world.ticks(1)
    assert await opponent(world.ann) is None and not await world.sql("SELECT * FROM matches")


async def test_opting_out_hides_the_match_and_ends_the_pairing_but_dodges_no_loss(world):
    ann, bob = world.ann, world.bob
    await to_second_monday(world)
    await days(world, {ann: "best", bob: "worst"})
    shown = await bob.press(await bob.slash("golf leaderboard"), "Week")
    for _press in range(2):
        assert "You have opted out" in (await bob.press(shown, "Opt out")).text
    assert "Week against" not in (await world.daily(bob, "worst")).text
    assert "Bob" not in told(await ann.press(await ann.slash("golf match"), "All matches"))
    await days(world, {ann: "best"}, *[{}] * 5)
    assert "Last week against Bob: match won" in await match(ann)
    assert await opponent(ann) is None
    await days(world, {bob: "best"})
    assert "starts with your next daily" in (await bob.press(await bob.slash("golf match"), "Opt in")).text


async def test_opting_in_on_monday_replaces_nobodys_match(world):
    ann, bob = world.ann, world.bob
    out = await bob.press(await bob.slash("golf match"), "Opt out")
    await to_second_monday(world)
    await world.daily(ann, "worst")
    await bob.press(out, "Opt in")
    await world.boss.slash("golf-admin setup", matches=True)  # which runs the job again
    await world.ticks(1)
    assert await opponent(ann) == "the computer"


async def test_a_daily_that_was_only_opened_earns_no_pairing(world):
    await world.tick(5 * DAY)
    await days(world, {world.ann: "best", world.bob: "best"})
    await world.bob.slash("golf daily")
    await world.daily(world.ann)
    await world.ticks(12 * HOUR + MINUTE)
    assert await opponent(world.ann) is None


@pytest.mark.both_databases
async def test_turning_matches_off_ends_the_weeks_with_no_result(world):
    await to_second_monday(world)
    await world.boss.slash("golf-admin setup", matches=False)
    await days(world, {world.bob: "best"}, *[{}] * 6)
    await world.boss.slash("golf-admin setup", matches=True)
    await world.ticks(1)
    assert "Last week" not in await match(world.ann)
    assert "matches" not in (await stats_part(world.ann, "Head to head")).text


@pytest.mark.parametrize("how", ["exclude", "erase"])
@pytest.mark.both_databases
async def test_a_win_over_a_member_who_has_left_survives_an_excuse_and_not_a_void(world, how):
    ann, bob, boss = world.ann, world.bob, world.boss
    await to_second_monday(world, {ann: "worst", bob: "worst"})
    await days(world, {ann: "best", bob: "worst"}, {ann: "worst", bob: "worst"}, *[{}] * 5)
    await (erase(bob) if how == "erase" else boss.slash("golf-admin exclude", member=bob))
    await excuse(boss, "2026-03-11")
    await days(world, *[{}] * 7, {ann: "worst"}, *[{}] * 6)  # a later match is settled, and her wins are counted again
    assert "Match winner" in await held(ann)
    await boss.slash("golf-admin void", member=ann, result="2026-03-09")
    await world.ticks(1)
    assert "Match winner" not in await held(ann)


async def test_a_reminder_tells_how_the_match_stands(world):
    await to_second_monday(world)
    await days(world, {world.ann: "best"})
    await switch_on(world.bob, "18:00")
    await world.ticks(6 * HOUR + 1)
    assert "Week against Ann: 1 down, 6 to play" in reminders(world.bob)[-1].text


async def test_all_matches_has_pages_and_an_old_button_keeps_to_its_week(world):
    for number in range(7):
        await world.daily(world.club.member(f"Player {number}"), "par")
    first = await world.ann.press(await world.ann.slash("golf match"), "All matches")
    await world.ticks(7 * DAY)
    second = await world.ann.press(first, "Next")
    assert "Last week's matches" in second.text and "Page 2 of 2" in second.alt and "Player 6" in second.alt
    for day in ("0001-01-01", "9999-12-31", "soon"):
        assert (await world.ann.press_id(first, f"matches:{day}:999999")).text


@pytest.mark.both_databases
async def test_long_service_is_counted_in_dailies_that_stand(world):
    needed, old = honours.DAILIES_FINISHED[Honour.FIFTY_DAILIES], world.club.member("Old", user_id=history.FIRST_MEMBER)
    async with world.ctx.db.write() as conn:
        await history.enrol(conn, world.club.club_id, [old.id])
        await history.add_dailies(conn, world.club.club_id, needed + 10, 1, until=date(2026, 3, 1))
        await conn.exec_driver_sql(f"DELETE FROM rounds WHERE id NOT IN (SELECT id FROM rounds LIMIT {needed - 2})")
    assert "Old hand" not in await _after_a_daily(world, old)
    assert "Old hand" in await _after_a_daily(world, old)
    await world.boss.slash("golf-admin void", member=old, result="2026-03-02")
    assert "Old hand" not in await held(old)


async def _after_a_daily(world, member):
    await days(world, {member: "worst"})
    return await held(member)
