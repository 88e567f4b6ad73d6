"""The fields that programs read from a club's CSV and a member's JSON."""

import asyncio
import csv
import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from bot import cli
from bot.storage import personal
from tests import history
from tests.commands.test_privacy import erase
from tests.commands.test_races import run
from tests.standin import checks


async def club_results(world, **options):
    data = (await world.boss.slash("golf-admin export", **options)).file
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.both_databases
async def test_the_csv_marks_the_excluded_and_keeps_an_erased_racers_place(world):
    ann, truth = world.ann, world.club.member("TRUE")
    duel = await ann.slash("golf race", opponent=truth)
    await run(world, ann, duel)
    await run(world, truth, duel, "worst")
    await world.boss.slash("golf-admin exclude", member=truth)
    await erase(ann)
    found = {(row["member_id"], row["name"], row["place"], row["excluded"]) for row in await club_results(world)}
    assert found == {(f"id{truth.id}", "'TRUE", "2", "True"), ("", "", "1", "False")}


@pytest.mark.both_databases
async def test_the_json_has_ids_as_text_and_a_final_holes_best_score(world):
    ann = world.ann
    await world.finish(ann, await ann.slash("golf hole"), "worst")
    data = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)
    [club], [played] = data["clubs"], data["rounds"]
    assert data["member_id"] == club["member_id"] == played["member_id"] == str(ann.id)
    assert club["club_id"] == played["club_id"] == str(world.club.club_id)
    assert await world.sql("SELECT best FROM holes") == [(played["holes"][0]["best"],)]


async def play_across_new_year(world):
    """In Auckland, where the year turns at 11:00 UTC."""
    world.clock.set("2026-12-28 08:00Z")
    await world.boss.slash("golf-admin setup", timezone="Pacific/Auckland")
    for moment in ("2026-12-31 10:00Z", "2026-12-31 12:00Z"):
        world.clock.set(moment)
        await world.daily(world.ann)
        await world.daily(world.bob, "worst")
        await world.finish(world.ann, await world.ann.slash("golf hole"))


@pytest.mark.both_databases
async def test_a_period_goes_by_the_clubs_own_days_and_the_periods_add_up_to_the_whole(world):
    await play_across_new_year(world)
    whole = await club_results(world)
    old, new = [await club_results(world, period=period) for period in ("2026", "2027-01 (January 2027)")]
    assert [(row["name"], row["day"], row["place"]) for row in old] == [
        ("Ann", "2026-12-31", "1"),
        ("Ann", "", ""),
        ("Bob", "2026-12-31", "2"),
    ]
    assert len(new) == 3 and sorted(map(str, old + new)) == sorted(map(str, whole))
    assert await club_results(world, period="2026-12-31") == old and not await club_results(world, period="2026-11")
    assert "results on Thu 31 Dec" in (await world.boss.slash("golf-admin export", period="2026-12-31")).text
    assert "no results" in (await world.boss.slash("golf-admin export", period="2000")).text
    offered = await world.boss.suggestions("golf-admin export", "period", "")
    assert offered == ["2027", "2027-01", "2026", "2026-12"]
    for nonsense in ("May", "2026-13", "2026-00", "2026-02-30", "26", "9999"):
        assert "`2026-05`" in (await world.boss.slash("golf-admin export", period=nonsense)).text


@pytest.mark.both_databases
async def test_a_large_export_is_zipped_and_a_larger_one_names_the_ways_round(world, monkeypatch):
    async with world.ctx.db.write() as conn:
        await history.enrol(conn, world.club.club_id, [world.ann.id])
        await history.add_practice(conn, world.club.club_id, world.ann.id, 2 * personal.BATCH + 1)
    whole = (await world.boss.slash("golf-admin export")).file
    assert len({line.split(b",")[0] for line in whole.splitlines()[1:]}) == 2 * personal.BATCH + 1
    monkeypatch.setattr(checks, "FILE_LIMIT", len(whole) - 1)
    zipped = ZipFile(io.BytesIO((await world.boss.slash("golf-admin export")).file))
    assert zipped.read("golf-results.csv") == whole
    monkeypatch.setattr(checks, "FILE_LIMIT", 500)
    refused = await world.boss.slash("golf-admin export")
    assert "shorter `period`" in refused.text and "golf-solitaire export" in refused.text


@pytest.mark.both_databases
async def test_the_command_line_exports_the_same_bytes(world, monkeypatch, capfd):
    async def export(*arguments):
        code = await asyncio.to_thread(cli.main, ["export", *map(str, arguments)])
        return code, capfd.readouterr().err

    monkeypatch.setenv("GOLF_DATABASE_URL", world.database_url)
    assert "Nobody has played" in (await export("all.csv"))[1]
    await play_across_new_year(world)
    assert await export("all.csv") == await export("ann.json", "--member", world.ann.id) == (0, "")
    assert Path("all.csv").read_bytes() == (await world.boss.slash("golf-admin export")).file
    assert await export("day.csv", "--period", "2 March 2020") == (0, "") and b"Ann" not in Path("day.csv").read_bytes()
    own = await world.ann.press(await world.ann.slash("golf privacy"), "Download my data")
    assert Path("ann.json").read_bytes() == own.file and not Path("ann.json").stat().st_mode & 0o077

    await world.discord.server().member("Elsewhere").slash("golf hole")
    for arguments, advice in (
        (["all.csv"], "--force"),
        (
            ["new.csv"],
            f"--club the id of a server or chat that has played. Those with most rounds: {world.club.club_id}",
        ),
        (["new.csv", "--club", world.club.club_id, "--period", "May"], "2026-05"),
        (["new.csv", "--member", 5], "No member"),
        (["missing/new.csv", "--club", world.club.club_id], "Nothing was exported"),
    ):
        code, said = await export(*arguments)
        assert code == 1 and advice in said and not list(Path().glob("new.csv*"))
