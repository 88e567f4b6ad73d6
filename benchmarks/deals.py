"""Finding graded deals, what the grades mean in play, and the reserve under a rush."""

import asyncio
import gc
import time
from collections import Counter
from random import Random
from statistics import fmean

import sqlalchemy as sa

from benchmarks.measure import percentile, prepare, report, scratch_database, spread
from benchmarks.wire import PLAYERS, Rig
from bot import app
from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.grades import GRADED, Grade
from bot.engine.grading import graded_deal, search
from bot.engine.par import ParPlayer
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.starters import search_starter
from bot.services import reserve
from tests.process import BotProcess
from tests.standin import StandIn

DEALS, FRESH_PLAYOUTS, CLUBS = 30, 200, 1000


def cpu_timed(job, *arguments):
    """Its result, and milliseconds of CPU."""
    start = time.process_time()
    return job(*arguments), (time.process_time() - start) * 1000


def played_afresh(kind, deals, rules, rng):
    scores = []
    for deal in deals:
        player, opening = kind(deal.columns, rules), Position.opening(deal, rules)
        scores += [player.play_out(opening, deal.stock, rng)[0] for _ in range(FRESH_PLAYOUTS)]
    return f"{fmean(score <= 0 for score in scores):.0%} (mean {fmean(scores):.1f})"


async def grades():
    rng = Random(7)
    gc.freeze()  # a worker has none of this process's imports to collect
    for rules in Rules:
        for grade in (*GRADED, Grade.WINNABLE):
            dealt, times = zip(*(cpu_timed(graded_deal, rules, grade, rng) for _ in range(DEALS)), strict=True)
            deals = [Deal.from_code(deal.cards) for deal in dealt]
            casual, par = (played_afresh(kind, deals, rules, rng) for kind in (CasualPlayer, ParPlayer))
            report(f"{grade} {rules}", f"{fmean(times):.0f} ms of CPU; casual clears {casual}, par {par}")
        slices = [cpu_timed(search, rules, GRADED, reserve.SHUFFLES_PER_SEARCH, rng)[1] for _ in range(100)]
        report("  a slice of restocking, CPU", spread(slices))
    await starters()


async def starters():
    """How often a player of any card that fits clears a starter deal, on playouts that the search did not use."""
    rng = Random(7)
    for rules in reserve.STARTERS:
        found = [cpu_timed(search_starter, rules, 10**6, rng) for _ in range(DEALS)]
        gentle = [graded_deal(rules, Grade.GENTLE, rng) for _ in range(DEALS)]
        rates = [beginners_clear_rate(deal, rules, rng) for deal, _ms in found]
        figures = f"{fmean(ms for _deal, ms in found):.0f} ms of CPU; a beginner clears {fmean(rates):.0%}"
        report(f"starter {rules}", f"{figures}, and the hardest {min(rates):.0%}", "60%", fmean(rates) >= 0.6)
        report("  any gentle deal", f"{fmean(beginners_clear_rate(deal, rules, rng) for deal in gentle):.0%}")


def beginners_clear_rate(graded, rules, rng, playouts=2000):
    deal = Deal.from_code(graded.cards)
    beginner, opening = CasualPlayer(deal.columns, rules, care=0), Position.opening(deal, rules)
    return fmean(beginner.play_out(opening, deal.stock, rng)[0] <= 0 for _ in range(playouts))


async def dailies_dealt(url):
    db = app.database(url)
    async with db.read() as conn:
        query = "SELECT contests.grade, contest_deals.grade FROM contests JOIN contest_deals ON contest_id = id"
        found = Counter(f"{dealt} for {asked}" for asked, dealt in await conn.execute(sa.text(query)))
    await db.close()
    return dict(found.most_common())


async def ask_for_hints(member, times):
    """Four a second, each in a new position where a card fits, since no other reaches a worker."""
    board = None
    while True:
        if board is None or "Review" in board.labels or "Finish" in board.labels:
            board = await member.slash("golf hole", deal="random")
        enabled = [button["label"] for button in board.buttons if not button["disabled"]]
        if "Hint +1" in enabled:
            start = time.perf_counter()
            board = await member.press(board, "Hint +1")
            times.append((time.perf_counter() - start) * 1000)
            await asyncio.sleep(0.25)
        draw = next((label for label in enabled if label.startswith("Draw")), None)
        board = await member.press(board, draw) if draw else None


async def open_daily(venue, at):
    await asyncio.sleep(at - time.monotonic())
    member = venue.member("Early")
    pending = await member.send(2, member.command("golf daily", {}))
    return bool((await pending.answer).buttons), pending.seconds * 1000


async def rush():
    for stocked in (False, True):
        async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
            venues, rng = [discord.server() for _ in range(CLUBS)], Random(9)
            if stocked:
                await prepare(url, [venue.club_id for venue in venues], stocked)
            async with BotProcess(discord, url, cwd=folder, GOLF_RATE_LIMIT="0") as bot:
                rig, hints, quiet = Rig(discord, bot), [], []
                hinter = venues[0].member("Hinted")
                await hinter.slash("golf help")
                if stocked:
                    await rig.rest()
                    hint_scene = asyncio.create_task(ask_for_hints(hinter, quiet))
                    await asyncio.sleep(10)
                    hint_scene.cancel()
                    report("hints, with nothing else going on", spread(quiet))
                before, start = rig.cpu(), time.monotonic()
                hint_scene = asyncio.create_task(ask_for_hints(hinter, hints))
                gc.disable()  # the stand-in's own pauses are not the bot's
                opened = await asyncio.gather(*(open_daily(venue, start + rng.uniform(0, 60)) for venue in venues))
                boards, waits = zip(*opened, strict=True)
                gc.enable()
                assert not hint_scene.done(), hint_scene.exception()
                hint_scene.cancel()
                name = f"{CLUBS:,} dailies, {'stocked' if stocked else 'new'} database"
                met = all(boards) and percentile(waits, 99) < 250
                report(name, f"{spread(waits)}; {boards.count(False)} refused", "p99 250 ms", met)
                report("  dealt", await dailies_dealt(url))
                report(f"  hints meanwhile ({len(hints)})", spread(hints))
                own, workers = ((now - then) / 1000 for now, then in zip(rig.cpu(), before, strict=True))
                report("  CPU", f"{own:.1f} s in the bot, {workers:.1f} s in its workers")
                sizes = [process.memory_full_info() for process in rig.family()]
                total = sum(getattr(info, "pss", info.rss) for info in sizes) / 1e6
                report("  memory with the workers", f"{total:.0f} MB", "300 MB", total <= 300)


async def restock():
    """Presses while the reserve is far short for 1,000 clubs, in turns with the slow worker free and paused."""
    async with scratch_database() as (folder, url), StandIn(keep=False) as discord:
        await prepare(url, [discord.server().club_id for _ in range(CLUBS)], stocked=False)
        async with BotProcess(discord, url, cwd=folder, GOLF_RATE_LIMIT="0") as bot:
            rig, times = Rig(discord, bot), {"free": [], "paused": []}
            members = [rig.clubs[n % 20].member(f"Player {n}") for n in range(PLAYERS)]
            boards = [await member.slash("golf hole") for member in members]
            await asyncio.sleep(20)  # for the spare deals, which are kept up however busy the bot is
            slow = max(rig.process.children(), key=lambda child: child.cpu_times().user)

            async def draw(n, at):
                await asyncio.sleep(at - time.monotonic())
                button = boards[n].button("Draw")
                pending = await members[n].send(3, {"component_type": 2, "custom_id": button["custom_id"]}, boards[n])
                if (answer := await pending.answer).buttons:  # a refusal leaves the board as it was
                    boards[n] = answer
                return pending.seconds * 1000

            before = rig.cpu()[1]
            gc.disable()
            try:
                for turn in range(14):
                    state, start, rng = list(times)[turn % 2], time.monotonic(), Random(turn // 2)
                    slow.suspend() if state == "paused" else slow.resume()
                    times[state] += await asyncio.gather(*(draw(n, start + rng.uniform(0, 2)) for n in range(PLAYERS)))
            finally:
                slow.resume()
                gc.enable()
            report("the workers' CPU meanwhile", f"{(rig.cpu()[1] - before) / 1000:.1f} s")
            for state, taken in times.items():
                report(
                    f"100 presses a second, worker {state}", f"median {percentile(taken, 50):.1f} ms, {spread(taken)}"
                )
