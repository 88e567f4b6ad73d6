"""`/golf-admin`, and the daily post."""

import csv
import io

import pytest

from bot.discord_ui.transport.outbox import Outbox
from tests.commands.standings import table_rows, told
from tests.world import DAY, HOUR


async def test_every_admin_command_checks_manage_server_itself(world):
    [group] = [command for command in world.discord.commands if command["name"] == "golf-admin"]
    assert int(group["default_member_permissions"]) == 1 << 5
    for command in group["options"]:
        needed = {
            option["name"]: world.bob if option["type"] == 6 else "today"
            for option in command["options"]
            if option.get("required")
        }
        assert "Manage Server" in (await world.ann.slash(f"golf-admin {command['name']}", **needed)).text
    assert await world.ann.suggestions("golf-admin void", "result", "", member=world.bob) == []


async def test_zones_are_suggested_and_a_wrong_one_changes_nothing(world):
    boss = world.boss
    assert (await boss.suggestions("golf-admin setup", "timezone", "new y"))[0] == "America/New_York"
    assert len(await boss.suggestions("golf-admin setup", "timezone", "a")) == 25
    assert (
        "do not know that place" in (await boss.slash("golf-admin setup", timezone="../etc/passwd", rules="easy")).text
    )
    assert "do not know that place" in (await boss.slash("golf-admin setup", timezone="GMT+25")).text
    assert await world.sql("SELECT zone FROM schedules") == [("UTC",)]


@pytest.mark.both_databases
async def test_voiding_takes_a_result_off_the_tables_and_grants_no_attempt(world):
    ann, boss = world.ann, world.boss
    await world.daily(ann)
    await world.daily(world.bob, "worst")

    async def leaders():
        views = ("today", "week", "all-time", "holes-standard")
        return {table_rows(await boss.slash("golf leaderboard", view=view))[0][:2] for view in views}

    assert "Voided" in (await boss.slash("golf-admin void", member=ann)).text
    assert await leaders() == {("1", "Bob")}
    assert "voided this result" in (await ann.slash("golf daily")).text
    assert "already void" in (await boss.slash("golf-admin void", member=ann, result="2026-03-02")).text

    [result] = await boss.suggestions("golf-admin unvoid", "result", "daily", member=ann)
    assert "no such result" in (await boss.slash("golf-admin unvoid", member=world.bob, result=result)).text
    elsewhere = world.discord.server().member("Other boss", admin=True)
    assert "no such result" in (await elsewhere.slash("golf-admin unvoid", member=ann, result=result)).text
    assert "Restored" in (await boss.slash("golf-admin unvoid", member=ann, result=result)).text
    assert await leaders() == {("1", "Ann")}


async def test_an_excluded_member_plays_on_off_the_tables(world):
    ann, boss = world.ann, world.boss
    await boss.slash("golf-admin exclude", member=ann)
    assert "excluded from this club's tables" in (await world.daily(ann)).text
    result = await world.daily(world.bob, "worst")
    assert "Ann" not in told(result) and "Only you" in (await world.bob.slash("golf leaderboard")).text
    assert f"<@{ann.id}>" in (await boss.slash("golf-admin status")).text
    await boss.slash("golf-admin include", member=ann)
    assert [name for _, name, _ in table_rows(await boss.slash("golf leaderboard"))] == ["Ann", "Bob"]


@pytest.mark.parametrize(("status", "cause"), [(404, "channel was deleted"), (403, "lacks permission")])
async def test_a_failed_post_is_explained_and_holds_up_no_other_club(world, status, cause):
    other = world.discord.server()
    await world.restart()
    for club in (world.club, other):
        await club.member("Boss", admin=True).slash("golf-admin setup", channel=club)
    world.discord.channel_faults[world.club.channel_id] = status
    await world.tick(DAY)
    assert cause in (await world.boss.slash("golf-admin status")).text
    assert len(world.discord.posts(other)) == 1

    world.discord.channel_faults.clear()
    await world.tick(DAY)
    assert len(world.discord.posts(world.club)) == 1


@pytest.mark.parametrize(("downtime", "posts"), [(70, 1), (HOUR, 0)])
async def test_a_crash_while_posting_resends_only_while_discord_would_drop_a_repeat(
    world, monkeypatch, downtime, posts
):
    async def die(*_):
        raise OSError

    await world.boss.slash("golf-admin setup", channel=world.club)
    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "post", die)
        await world.tick(DAY)
    await world.tick(downtime)
    assert len(world.discord.posts(world.club)) == posts
    assert ("did not risk posting twice" in (await world.boss.slash("golf-admin status")).text) == (not posts)


async def test_the_export_opens_in_a_spreadsheet_with_names_as_text(world):
    names = ['=HYPERLINK("x")', "+1", "-2", "@a", "007", 'Zoë, "Z"', "山田"]
    for name in names:
        await world.daily(world.club.member(name))
    await world.ann.slash("golf daily")
    await world.daily(world.discord.server().member("Elsewhere"))

    data = (await world.boss.slash("golf-admin export")).file
    table = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert sorted(row["name"] for row in table) == sorted([f"'{name}" for name in names[:5]] + names[5:])
    [(best, cards)] = await world.sql("SELECT best, cards FROM contest_deals WHERE contest_id = 1")
    assert {(row["kind"], row["day"], int(row["net"])) for row in table} == {("daily", "2026-03-02", best)}
    assert cards[:6].encode() not in data.replace(b" ", b"")
