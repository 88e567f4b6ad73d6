"""What a leaderboard shows to whom, and a member's record in their DM."""

import pytest

from bot.discord_ui.features.standings import month
from bot.discord_ui.features.standings.views import VIEWS
from tests.commands.standings import stats_part, table_rows, told
from tests.commands.test_seasons import cabinet, champions, go_to, march
from tests.world import DAY


async def crowd(world, size):
    """Bob leads, the others tie behind him, and Ann is last."""
    await world.daily(world.bob)
    for number in range(size - 2):
        member = world.club.member(f"Tied{number}")
        await world.finish(member, await member.type(await member.slash("golf daily"), "d u"))
    await world.daily(world.ann, "worst")


async def test_every_page_says_who_leads_and_has_the_readers_row_only_in_private(world):
    ann = world.ann
    await crowd(world, 11)
    first, public = await ann.slash("golf leaderboard"), await ann.slash("golf leaderboard", public=True)
    assert [place for place, *_ in table_rows(first)] == ["1", *["T2"] * 7, "11"] and "11 Ann (you)" in first.alt
    assert public.text == "### Bob leads." and "Ann" not in public.alt and public.tagged("daily")
    second = await ann.press(public, "Next")
    assert second.private and [name for _, name, _ in table_rows(second)] == ["Tied7", "Tied8", "Ann"]
    assert first.text == second.text == "### Bob leads. You are 11th of 11."
    assert (await world.bob.slash("golf leaderboard")).text == "### You lead a field of 11."

    chart = await ann.press(first, "Month")
    assert [name for _, name, _ in table_rows(chart)] == ["Bob", "Tied0", "Tied1", "Tied2", "Ann"]
    table = await ann.press(chart, "Table")
    assert (
        len(table_rows(table)) == 9 and (await ann.press(await ann.press(table, "Next"), "Previous")).alt == table.alt
    )
    assert "2/2" in (await ann.press_id(first, "table:month:1:2026-03-02")).alt


async def test_every_view_is_one_press_from_today(world):
    shown = await world.ann.slash("golf leaderboard")
    [menu] = shown.of_type(3)
    offered = [button["custom_id"] for button in shown.tagged("table")] + [each["value"] for each in menu["options"]]
    assert {action.split(":")[1] for action in offered if action != "champions:0"} == {*VIEWS, "tour"}
    assert shown.rows[0] == ["Today", "Week", "Month"] and "champions:0" in offered


@pytest.mark.both_databases
async def test_the_months_lines_climb_with_each_days_points(world, monkeypatch):
    scenes, days = [], []
    monkeypatch.setattr(month, "_drawn", lambda scene, look: scenes.append(scene) or month.month_png(scene, look))
    for style in ("best", None, "worst"):
        if style:
            await world.daily(world.ann, style)
        days += [points for (points,) in await world.sql("SELECT sum(points) FROM rounds")]
        await world.tick(DAY)
    await world.ann.slash("golf leaderboard", view="month")
    await world.ann.slash("golf leaderboard", view="month", date="2026-03-03", public=True)
    [now], [then] = (scene.runners for scene in scenes)
    assert now.totals == (0, *days, days[-1]) and now.own and then == now._replace(totals=now.totals[:3], own=False)


async def test_a_table_follows_its_readers_look_and_keeps_names_as_text(world):
    await world.daily(world.club.member("**Dee**"))
    await world.ann.press_id(await world.ann.slash("golf help"), "settings:plain_board:1")
    shown, public = [await world.ann.slash("golf leaderboard", public=public) for public in (False, True)]
    assert not shown.files and "`1` \\*\\*Dee\\*\\* · Net **" in shown.text and "1 **Dee** · Net" in public.alt


@pytest.mark.both_databases
async def test_a_dm_shows_the_members_own_play_everywhere_and_nobody_elses(world):
    ann, alone, chat = world.ann, world.ann.in_dm, world.discord.group_dm()
    assert "You have not played yet" in (await alone.slash("golf stats")).text
    await march(world)
    await world.daily(world.bob.visiting(chat))
    await world.daily(ann.visiting(chat), "worst")
    stats, table = await alone.slash("golf stats"), await alone.slash("golf leaderboard")
    assert "cleared 1 of 2 holes" in stats.text and "cleared 1 of 1 hole" in (await ann.slash("golf stats")).text
    assert "from 2 days" in (await stats_part(alone, "Dailies")).text
    assert [row[:2] for row in table_rows(table)] == [("1", "Clubhouse"), ("2", "Another club")]
    refused = [await alone.press_id(stats, f"{tag}:{world.bob.id}") for tag in ("stats", "trophies")]
    assert all("no record here" in shown.text for shown in refused)

    await go_to(world, "2026-04-01 12:00")
    assert "1 season" in (won := await cabinet(alone)) and "Honours: First clear" in won
    assert await champions(alone, "March 2026") == ["Ann"]
    assert len(table_rows(season := await alone.slash("golf leaderboard", view="last-month"))) == 2
    assert "Bob" not in told(stats) + told(table) + told(season)


async def test_a_dm_tells_of_a_streak_at_risk_in_another_club_without_offering_the_wrong_hole(world):
    await world.daily(world.ann)
    await world.tick(2 * DAY)
    here, alone = await world.ann.slash("golf stats"), await world.ann.in_dm.slash("golf stats")
    assert "Keep my streak" in here.labels and "another club" not in here.text
    assert "Keep my streak" not in alone.labels and "A streak in another club is at risk" in alone.text


async def test_a_button_that_was_never_sent_is_refused(world):
    shown, own = await world.daily(world.ann), world.ann.id
    for custom_id in (f"stats:{own}:putts", "stats:ann", f"stats:{2**63}", f"trophies:{own}:putts"):
        assert "out of date" in (await world.ann.press_id(shown, custom_id)).text


async def test_a_past_week_is_not_told_as_if_it_were_still_going(world):
    await world.daily(world.ann)
    await world.tick(8 * DAY)
    week = await world.bob.slash("golf leaderboard", view="week", date="2026-03-08")
    assert "First on that day: **Ann**. You are not on this table." in week.text


async def test_a_streak_at_risk_is_never_longer_than_the_longest(world):
    for days in (1, 2, 0):
        await world.daily(world.ann, "worst")
        await world.tick(days * DAY)
    assert "Days 3 · Longest 3 · at risk" in (await world.ann.slash("golf leaderboard", view="streaks")).alt
