"""A hobbyist's host: a narrow uplink or a slow disk, and a Discord that takes 150 to 400 ms to acknowledge."""

import asyncio
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import closing
from benchmarks.measure import report, spread
from benchmarks.wire import PLAYERS, rigged
from tests.load import Golfer

ON_A_LINE, MEGABITS = 100, 5


async def _review_of(member):
    golfer = Golfer(member, 0, "golf hole")
    while golfer.board is None or "Review" not in golfer.board.labels:
        await golfer.step()
    shown = await member.press(golfer.board, "Review")
    while "GIF" not in (shown := member.discord.latest(shown)).labels:
        await asyncio.sleep(0.05)
    return shown


async def _watch(member, review):
    await asyncio.sleep(5)
    start = time.perf_counter()
    assert (await member.press(review, "GIF")).file.startswith(b"GIF")
    return time.perf_counter() - start


def _judge(name, times, outcomes):
    report(name, f"{spread(times)}; {dict(outcomes)}", "all played in 3 s", set(outcomes) == {"played"})


async def line():
    async with rigged(ON_A_LINE) as rig:
        watchers = [rig.clubs[0].member(name) for name in ("Watcher", "Other watcher")]
        reviews = [await _review_of(member) for member in watchers]
        await rig.seat(ON_A_LINE, warm=12)
        rig.discord.line.megabits, rig.discord.line.distant = MEGABITS, True
        for players in (30, ON_A_LINE):
            _judge(f"{players} players on {MEGABITS} Mbit/s", *await rig.evening(players, 30))
            pictured = sum(bool(golfer.board.files) for golfer in rig.golfers[:players])
            report("  with a picture at the end", f"{pictured} of {players}")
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
