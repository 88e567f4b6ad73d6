"""A hobbyist's host: a narrow uplink or a slow disk, and a Discord that takes 150 to 400 ms to acknowledge."""

import asyncio
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import closing
from benchmarks.measure import report, spread
from benchmarks.wire import PACE, PLAYERS, rigged
from bot.discord_ui.transport import uplink
from tests.load import Golfer

ON_A_LINE, MEGABITS = 100, 5


async def _review_of(member):
    golfer = Golfer(member, 0, "golf hole")
    while golfer.board is None or "Review" not in golfer.board.labels:
        await golfer.step()
    shown = await member.press(golfer.board, "Review")
    while "Step through" not in (shown := member.discord.latest(shown)).labels:
        await asyncio.sleep(0.05)
    return await member.press(shown, "Step through")


async def _watch(member, review):
    await asyncio.sleep(5)
    start = time.perf_counter()
    assert (await member.press(review, "GIF")).file.startswith(b"GIF")
    return time.perf_counter() - start


def _judge(name, times, outcomes):
    report(name, f"{spread(times)}; {dict(outcomes)}", "all played in 3 s", set(outcomes) == {"played"})


def _pictured(golfers):
    return sum(bool(golfer.board.files) for golfer in golfers)


async def line():
    await _home_line()
    await _stated_slow_line()
    await _slow_discord()


async def _stated_slow_line():
    """Fifteen members press at the same moment, and then play on, on a line whose speed the host has stated."""
    async with rigged(15, GOLF_UPLOAD_MBITS="1") as rig:
        await rig.seat(15, warm=12)
        await asyncio.sleep(uplink.PLAIN_LOOK_SECONDS)  # so that everyone starts with pictures
        rig.discord.line.megabits, rig.discord.line.distant = 1, True
        _judge("15 presses at once on 1 Mbit/s, stated", *await rig.evening(15, PACE, together=True))
        _judge("  and as they play on", *await rig.evening(15, 20))
        report("  with a picture at the end", f"{_pictured(rig.golfers)} of 15")


async def _slow_discord():
    """On an unlimited line, Discord acknowledges after 2 s for a few presses each, and then after 0.8 s."""
    async with rigged(10) as rig:
        await rig.seat(10, warm=12)
        for seconds, lasting in ((2.1, 6), (0.8, 10)):
            rig.discord.line.acknowledges_after = seconds
            _judge(f"10 players, acknowledged after {seconds} s", *await rig.evening(10, lasting))
            report(
                "  with a picture at the end", f"{_pictured(rig.golfers)} of 10", "all", _pictured(rig.golfers) == 10
            )


async def _home_line():
    async with rigged(ON_A_LINE) as rig:
        watchers = [rig.clubs[0].member(name) for name in ("Watcher", "Other watcher")]
        reviews = [await _review_of(member) for member in watchers]
        await rig.seat(ON_A_LINE, warm=12)
        rig.discord.line.megabits, rig.discord.line.distant = MEGABITS, True
        for players in (30, ON_A_LINE):
            _judge(f"{players} players on {MEGABITS} Mbit/s", *await rig.evening(players, 30))
            report("  with a picture at the end", f"{_pictured(rig.golfers[:players])} of {players}")
        evening, *waits = await asyncio.gather(rig.evening(ON_A_LINE, 30), *map(_watch, watchers, reviews))
        _judge("  while two members watch GIFs", *evening)
        report("  the GIFs arrive after", " and ".join(f"{wait:.1f} s" for wait in waits))


async def disk():
    """It needs a C compiler, and slows only SQLite: PostgreSQL syncs in its own process."""
    with TemporaryDirectory() as folder:
        library = Path(folder, "slow_sync.so")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("slow_sync.c")], check=True)
        async with rigged(LD_PRELOAD=str(library)) as rig:
            await rig.seat(PLAYERS, warm=1)
            rig.discord.line.distant = True
            _judge(f"{PLAYERS} players, syncs of 20 to 50 ms", *await rig.evening(PLAYERS, 30))
        await closing.readers(LD_PRELOAD=str(library))
