"""What one hole costs the host, and whether a long past makes it cost more."""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import fmean, median

import psutil

from benchmarks.measure import prepare, report, scratch_database
from benchmarks.morning import run_button
from benchmarks.wire import Rig, rgb_save_cpu, rigged
from bot import app
from tests import history
from tests.process import BotProcess
from tests.standin import StandIn


async def _play(member, rng, shown):
    """A practice hole by run buttons. Each screen is added to `shown`, with the seconds that it took."""

    async def ask(*interaction):
        pending = await member.send(*interaction)
        board = await pending.answer
        shown.append((board, pending.seconds))
        return board

    board = await ask(2, member.command("golf hole", {}))
    while "Review" not in board.labels:
        button = board.button("Finish") if "Finish" in board.labels else run_button(board, rng)
        board = await ask(3, {"component_type": 2, "custom_id": button["custom_id"]}, board)


async def whole_hole():
    """Eight members each play five practice holes, a press at a time. No two holes share a deal."""
    async with rigged(50) as rig:
        members, rng = [rig.clubs[n].member(f"Player {n}") for n in range(8)], Random(1)
        await _play(rig.clubs[0].member("First"), rng, [])
        await rig.rest()
        before, shown, saves = rig.cpu()[0], [], []
        for member in members * 5:
            await _play(member, rng, shown)
            saves.append(rgb_save_cpu(shown[-10][0].file))
        holes = len(saves)
        cpu, size = (rig.cpu()[0] - before) / holes, sum(len(board.file) for board, _ in shown) / holes / 1000
        report("pictures for a hole", f"{size:.0f} KB in {len(shown) / holes:.1f} replies", "600 KB", size <= 600)
        figure = f"{cpu:.0f} ms, {cpu / fmean(saves):.1f} default RGB saves of {fmean(saves):.1f} ms"
        report("CPU for a hole", figure, "7 saves", cpu <= 7 * fmean(saves))


async def veteran():
    """The press that ends a hole, and Finish, for a newcomer and for a member with 20,000 holes."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        club, db = discord.server(), app.database(url, timeout_seconds=600)
        await prepare(url, [club.club_id], stocked=True, extra=60)
        async with db.write() as conn:
            await history.enrol(conn, club.club_id, [history.FIRST_MEMBER])
            await history.add_dailies(conn, club.club_id, 365, 1)
            await history.add_practice(conn, club.club_id, history.FIRST_MEMBER, 20_000 - 365)
            await history.tally(conn, club.club_id, [history.FIRST_MEMBER])
        await db.close()
        async with BotProcess(discord, url, cwd=folder, GOLF_RATE_LIMIT="0", GOLF_BACKUP_KEEP="0"):
            members = {
                "a newcomer": club.member("New"),
                "20,000 holes": club.member("Old", user_id=history.FIRST_MEMBER),
            }
            ends, rng = {name: [] for name in members}, Random(2)
            for name, member in [*members.items()] * 21:
                await _play(member, rng, shown := [])
                ends[name].append([seconds * 1000 for _, seconds in shown[-2:]])
        for name, times in ends.items():
            last, finish = zip(*times[1:], strict=True)
            figures = (f"median {median(each):.1f} ms, max {max(each):.1f}" for each in (last, finish))
            report(f"last press; Finish, {name}", "; ".join(figures))


async def _peak_megabytes(work, measure):
    task, most = asyncio.ensure_future(work), 0
    while not task.done():
        most = max(most, measure())
        await asyncio.wait([task], timeout=0.2)
    return task.result(), most


async def export():
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        club, db = discord.server(), app.database(url, timeout_seconds=600)
        await prepare(url, [club.club_id], stocked=True)
        async with db.write() as conn:
            await history.enrol(conn, club.club_id, range(history.FIRST_MEMBER, history.FIRST_MEMBER + 1530))
            await history.add_dailies(conn, club.club_id, 365, 1530)
            await history.tally(conn, club.club_id, [])
        await db.close()

        start, command = time.monotonic(), await BotProcess(discord, url, cwd=folder).launch("export", "all.csv")
        status = Path(f"/proc/{command.process.pid}/status")

        def resident():
            return psutil.Process(command.process.pid).memory_info().rss / 1e6 if status.exists() else 0

        _, most = await _peak_megabytes(command.exit_code(), resident)
        with Path(folder, "all.csv").open("rb") as file:
            rows = sum(1 for _ in file) - 1
        report(f"{rows:,} rounds, command line", f"{time.monotonic() - start:.0f} s, {most:.0f} MB at the peak")

        async with BotProcess(discord, url, cwd=folder, GOLF_BACKUP_KEEP="0") as bot:
            rig, manager = Rig(discord, bot), club.member("Manager", admin=True)
            month = (await manager.suggestions("golf-admin export", "period", "-"))[1]
            for options in ({"period": month}, {}):
                start, asked = time.monotonic(), manager.slash("golf-admin export", **options)
                shown, most = await _peak_megabytes(asked, lambda: rig.process.memory_info().rss / 1e6)
                sent = f"{len(shown.file) / 1e6:.1f} MB" if shown.files else "told to choose a period"
                figure = f"{sent} after {time.monotonic() - start:.0f} s, {most:.0f} MB at the peak"
                report(f"  in Discord, {'a month' if options else 'all'}", figure)
