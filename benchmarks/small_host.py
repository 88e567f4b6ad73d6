"""The memory that the bot and its workers take on a small Linux machine, and the first hint after a long rest."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.measure import report, scratch_database
from benchmarks.morning import run_button
from benchmarks.wire import Rig
from tests.process import BotProcess
from tests.standin import StandIn

REST_SECONDS = 120
MEMBERS = 10
BUSY_LOOPS = 4
"""The bot shares one core with this many busy programs, which leaves it a fifth of that core."""
LIBRARIES = "import discord, PIL.Image, aiosqlite; print(flush=True); input()"


def anonymous_megabytes(pid):
    """The memory that a process cannot give back to the system without swap."""
    return int(Path(f"/proc/{pid}/status").read_text().split("RssAnon:")[1].split()[0]) * 1024 / 1e6


def libraries_megabytes():
    with subprocess.Popen([sys.executable, "-c", LIBRARIES], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        python.stdout.readline()
        found = anonymous_megabytes(python.pid)
        python.communicate(b"\n")
    return found


@asynccontextmanager
async def new_bot():
    """A bot on its first start, with no database yet, and its one club."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        club = discord.server()
        async with BotProcess(discord, url, cwd=folder) as bot:
            await asyncio.sleep(2.5)  # discord.py waits for more servers before it is ready
            await club.member("Manager", admin=True).slash("golf-admin setup", channel=club, timezone="Paris")
            yield Rig(discord, bot), club
        assert not discord.violations, discord.violations


async def _started_daily(member):
    """Draw until a card fits, so that a hint needs the solver."""
    board = await member.slash("golf daily")
    while "Hint +1" not in board.labels:
        board = await member.press(board, "Draw")
    return board


async def _played_daily(member, rng):
    """Play the daily with one hint, at a press a second, and return the result."""
    board = await member.press(await _started_daily(member), "Hint +1")
    while "Finish" not in board.labels:
        await asyncio.sleep(1)
        board = await member.press(board, run_button(board, rng))
    return await member.press(board, "Finish")


async def _review_and_watch(member, result):
    shown = await member.press(result, "Review")
    while "Step through" not in (shown := member.discord.latest(shown)).labels:
        await asyncio.sleep(0.1)
    shown = await member.press(await member.press(shown, "Step through"), "GIF")
    assert shown.files and shown.file.startswith(b"GIF"), shown.text


async def _report_idle(rig, name, target=None):
    await asyncio.sleep(REST_SECONDS)
    each, libraries = [anonymous_megabytes(process.pid) for process in rig.family()], libraries_megabytes()
    ratio = sum(each) / libraries
    figure = f"{' + '.join(f'{mb:.0f}' for mb in each)} MB, {ratio:.2f} times the libraries' {libraries:.0f} MB"
    report(name, figure, target, ratio <= 3.3)


async def idle():
    async with new_bot() as (rig, club):
        await _played_daily(club.member("Ann"), Random(0))
        board = await _started_daily(bob := club.member("Bob"))
        await _report_idle(rig, "two minutes after a daily", "at most 3.3")
        await _hint_on_a_slow_core(rig, bob, board)


async def _hint_on_a_slow_core(rig, member, board):
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(BUSY_LOOPS)]
    try:
        for process in (*rig.family(), *(psutil.Process(loop.pid) for loop in loops)):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {0})
        start = time.perf_counter()
        hinted = "💡" in (await member.press(board, "Hint +1")).text
        seconds = time.perf_counter() - start
    finally:
        for loop in loops:
            loop.kill()
    report("then a hint, on a fifth of a core", f"{seconds:.2f} s", "given within 2.3 s", hinted)


async def peak():
    async def evening(member, rng):
        await asyncio.sleep(rng.uniform(0, 10))
        await _review_and_watch(member, await _played_daily(member, rng))

    async with new_bot() as (rig, club):
        playing = asyncio.gather(*(evening(club.member(f"Member {n}"), Random(n)) for n in range(MEMBERS)))
        most = 0
        while not playing.done():
            with suppress(psutil.NoSuchProcess):  # a worker has just ended
                most = max(most, await asyncio.to_thread(rig.megabytes))
            await asyncio.sleep(0.05)
        await playing
        report(f"{MEMBERS} play, review and watch a GIF", f"{most:.0f} MB at most", "at most 190", most <= 190)
        await _report_idle(rig, "two minutes later")
