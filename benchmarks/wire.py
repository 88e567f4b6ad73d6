"""The real `golf-solitaire run` process, over the stand-in."""

import asyncio
import gc
import re
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from random import Random
from statistics import fmean

import aiohttp
import psutil
from PIL import Image

from benchmarks.measure import percentile, prepare, report, scratch_database, spread
from tests.load import Golfer
from tests.postgres import free_port
from tests.process import BotProcess
from tests.standin import StandIn, payloads

PLAYERS, OVERLOAD, PACE = 200, 2000, 2.0


class Rig:
    def __init__(self, discord, bot):
        self.discord, self.process = discord, psutil.Process(bot.process.pid)
        self.url = bot.env["GOLF_DATABASE_URL"]
        self.clubs, self.golfers = list(discord.servers), []

    def family(self):
        return [self.process, *self.process.children()]

    def cpu(self):
        """Milliseconds so far: the bot's, and its workers'."""
        own, *workers = (sum(process.cpu_times()[:2]) * 1000 for process in self.family())
        return own, sum(workers)

    def megabytes(self):
        """Of the bot and its workers, counting shared pages once."""
        return sum(getattr(info, "pss", info.rss) for info in (p.memory_full_info() for p in self.family())) / 1e6

    async def rest(self):
        """Wait until the workers have filled the shelf of deals."""
        before = None
        while before != (before := self.cpu()[1]):
            await asyncio.sleep(1.5)

    async def seat(self, players, warm=45, rest=True):
        """Bring the crowd up to this size, each of them some way into a hole."""

        async def warm_up(golfer):
            for _ in range(golfer.rng.randint(1, warm if players <= PLAYERS else 1)):
                await golfer.step()

        while (seated := len(self.golfers)) < players:
            numbers = range(seated, min(players, seated + 8))
            self.golfers += [Golfer(self.clubs[n % len(self.clubs)].member(f"Player {n}"), n) for n in numbers]
            await asyncio.gather(*map(warm_up, self.golfers[seated:]))
        if rest:
            await self.rest()

    async def evening(self, players, seconds, *, together=False):
        """Each player presses every two seconds, all at once if `together`. Returns the times and the outcomes."""
        times, outcomes, start, rng = [], Counter(), time.monotonic(), Random(players)

        async def play(golfer, first):
            for turn in range(int(seconds / PACE)):
                await asyncio.sleep(start + first + turn * PACE - time.monotonic())
                try:
                    async with asyncio.timeout(4):
                        pending = await golfer.step()
                except TimeoutError:
                    outcomes["unanswered"] += 1
                    continue
                times.append(pending.seconds * 1000)
                outcomes["played" if len(pending.answer.result().buttons) > 1 else "refused"] += 1

        gc.disable()  # the stand-in's own pauses are not the bot's
        await asyncio.gather(
            *(play(golfer, 0 if together else rng.uniform(0, PACE)) for golfer in self.golfers[:players])
        )
        gc.enable()
        return times, outcomes


@asynccontextmanager
async def rigged(players=PLAYERS, **settings):
    """A bot whose reserve is full once that many players are seated."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        await prepare(url, [discord.server().club_id for _ in range(20)], stocked=True, extra=players)
        async with BotProcess(discord, url, cwd=folder, GOLF_RATE_LIMIT="0", **settings) as bot:
            await asyncio.sleep(2.5)  # discord.py waits for more servers before it is ready
            yield Rig(discord, bot)
        for problem, count in Counter(discord.violations).items():
            report("stand-in", f"{count} times: {problem}")


def rgb_save_cpu(png):
    board = Image.open(BytesIO(png)).convert("RGB")
    start = time.process_time()
    board.save(BytesIO(), "PNG")
    return (time.process_time() - start) * 1000


async def press():
    async with rigged() as rig:
        await rig.seat(PLAYERS)
        before, calls, presses, saves = rig.cpu(), rig.discord.calls.total(), 0, []
        for _ in range(5):  # in turns, so that both figures meet the same machine
            presses += len((await rig.evening(PLAYERS, 6))[0])
            saves += [rgb_save_cpu(golfer.board.file) for golfer in rig.golfers[::5]]
        own, workers = ((now - then) / presses for now, then in zip(rig.cpu(), before, strict=True))
        report("Pillow's default RGB save", f"{fmean(saves):.1f} ms")
        for name, cpu in (("CPU for a press, the bot's process", own), ("  with its workers", own + workers)):
            report(name, f"{cpu:.2f} ms, 1/{fmean(saves) / cpu:.1f} of that")
        each = (rig.discord.calls.total() - calls) / presses
        report("HTTP calls for a press", f"{each:.3f}", "1", each == 1)


async def lag_buckets(port):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/metrics") as response:
        found = re.findall(r'golf_loop_lag_seconds_bucket{le="(.+)"} (.+)', await response.text())
    return {float(bound) * 1000: float(count) for bound, count in found}


async def review_holes(member, reviews, animations, **options):
    """Play, review and watch, over and over."""
    golfer = Golfer(member, 0, "golf hole", **options)
    while True:
        await golfer.step()
        if "Review" in golfer.board.labels:
            start = time.perf_counter()
            shown = await member.press(golfer.board, "Review")
            reviews.append((time.perf_counter() - start) * 1000)
            while "Step through" not in (shown := member.discord.latest(shown)).labels:
                await asyncio.sleep(0.02)
            shown = await member.press(shown, "Step through")
            start = time.perf_counter()
            await member.press(shown, "GIF")
            animations.append((time.perf_counter() - start) * 1000)
        await asyncio.sleep(0.01)


async def load():
    port = free_port()
    async with rigged(GOLF_HTTP_PORT=str(port)) as rig:
        await rig.seat(PLAYERS, warm=20)
        rig.discord.line.distant = True
        before = await lag_buckets(port)
        times, outcomes = await rig.evening(PLAYERS, 40)
        met = percentile(times, 99) < 100 and set(outcomes) == {"played"}
        report(f"{PLAYERS} players", f"{spread(times)}; {dict(outcomes)}", "p99 100 ms", met)
        ticks = {bound: count - before[bound] for bound, count in (await lag_buckets(port)).items()}
        lag = min(bound for bound, count in ticks.items() if count == max(ticks.values()))
        report("longest event-loop stall", f"under {lag + 10:.0f} ms", "50 ms", lag + 10 <= 50)

        reviews, animations, starts = [], [], []
        reviewing = asyncio.create_task(review_holes(rig.clubs[0].member("Reviewer"), reviews, animations))
        times, _ = await rig.evening(PLAYERS, 40)
        reviewing.cancel()
        report("  beside nonstop reviews and GIFs", spread(times), "p99 100 ms", percentile(times, 99) < 100)
        report(f"a review's first answer ({len(reviews)}), under load", spread(reviews), "300 ms", max(reviews) <= 300)
        report("a GIF of a line, under load", spread(animations))

        crowd = asyncio.create_task(rig.evening(PLAYERS, 30))
        for n in range(200):
            starts.append((await Golfer(rig.clubs[0].member("New"), n, rules="classic").step()).seconds * 1000)
            await asyncio.sleep(0.13)
        await crowd
        report("starting a Classic course, under load", spread(starts), "p99 250 ms", percentile(starts, 99) < 250)


async def coached():
    """What the coach's work costs 50 players, and the most memory that it takes."""
    async with rigged(50) as rig:
        await rig.seat(50, warm=12)
        report("50 players", spread((await rig.evening(50, 20))[0]))
        reviewer = rig.clubs[0].member("Reviewer")
        reviewing = asyncio.create_task(review_holes(reviewer, reviews := [], [], deal="gentle", rules="easy"))
        evening, most = asyncio.create_task(rig.evening(50, 50)), 0
        while not evening.done():
            most = max(most, await asyncio.to_thread(rig.megabytes))
            await asyncio.sleep(0.25)
        reviewing.cancel()
        times = evening.result()[0]
        report(f"  beside {len(reviews)} reviews, nonstop", spread(times), "p99 100 ms", percentile(times, 99) < 100)
        report("  most memory, with the workers", f"{most:.0f} MB", "300 MB", most <= 300)


async def capacity():
    """The most players whose p99 is under 250 ms, and then whether play recovers from a flood of 2,000."""
    async with rigged(OVERLOAD) as rig:
        for players in range(PLAYERS, OVERLOAD, 50):
            rig.discord.line.distant = False
            await rig.seat(players, warm=8, rest=False)
            rig.discord.line.distant = True
            times, outcomes = await rig.evening(players, 12)
            report(f"{players} players", f"{spread(times)}; {dict(outcomes)}")
            if percentile(times, 99) > 250 or len(outcomes) > 1:
                break
        rig.discord.line.distant = False
        await rig.seat(OVERLOAD, rest=False)
        rig.discord.line.distant = True
        times, outcomes = await rig.evening(OVERLOAD, 16)
        report(f"{OVERLOAD:,} players", f"{spread(times)}; {dict(outcomes)}")
        times, outcomes = await rig.evening(PLAYERS, 6)
        report(f"{PLAYERS} players straight after", f"{spread(times)}; {dict(outcomes)}")


async def memory():
    async with rigged() as rig:
        await rig.seat(16)
        with suppress(asyncio.CancelledError):
            animations = []
            reviewing = asyncio.create_task(review_holes(rig.clubs[0].member("Reviewer"), [], animations))
            while len(animations) < 3:
                await asyncio.sleep(0.1)
            reviewing.cancel()
            await reviewing

        async def play(golfer):
            for _ in range(625):
                await golfer.step()

        for presses in range(10_000, 60_000, 10_000):
            await asyncio.gather(*map(play, rig.golfers))
            total = rig.megabytes()
            figure = f"{rig.process.memory_info().rss / 1e6:.1f} MB resident; {total:.1f} MB with its workers"
            report(f"after {presses:,} presses", figure, "300 MB", total <= 300)


async def servers():
    """What discord.py's cache holds for a middling server: 40 channels, 25 roles and 30 emoji."""
    async with rigged() as rig:
        await rig.seat(8)
        before, count = rig.process.memory_info().rss, 2000
        for _ in range(count):
            venue = rig.discord.server()
            guild = payloads.guild(venue)
            guild["channels"] = [payloads.text_channel(payloads.snowflake(), venue.guild_id) for _ in range(40)]
            guild["roles"] += [{**guild["roles"][0], "id": str(payloads.snowflake())} for _ in range(24)]
            guild["emojis"] = [{"id": str(payloads.snowflake()), "name": "emoji"} for _ in range(30)]
            await rig.discord.gateway.dispatch(venue.guild_id, "GUILD_CREATE", guild)
            await rig.golfers[0].member.slash("golf help")
        report("memory for each server", f"{(rig.process.memory_info().rss - before) / count / 1000:.0f} KB")
