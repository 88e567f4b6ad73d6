"""The coach against exact values, and what it costs."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.measure import report
from bot.coach.sight import Sight
from bot.coach.values import Coach
from bot.engine.deal import Deal
from bot.engine.grades import Grade
from bot.engine.grading import graded_deal
from bot.engine.notation import format_board
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.engine.rules import Rules
from tests.coach import known
from tests.shared import SHARED

GENTLE_DEALS = 5
ALONE = """
from bot.cli import main
main(["analyse", "--json", "--rules", "easy", "--line", "d" * 16, "-"])
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
"""Drawing at every turn keeps the tableau whole, and so the tables at their largest."""


def report_cpu(name, seconds):
    figure = f"mean {fmean(seconds):.2f} s, max {max(seconds):.2f}"
    report(name, figure, "mean at most 1.6 s", fmean(seconds) <= 1.6)


def accuracy():
    path = SHARED / "deals" / "blind-values.jsonl"
    holes, seconds = [], []
    for row in known.rows_in(path if path.exists() else known.COPIED):
        start = time.process_time()
        holes.append(known.judge(row))
        seconds.append(time.process_time() - start)
    report("holes with known values", len(holes))
    named = known.called_mistakes(holes, lambda loss: loss >= 0.75)
    report("moves that lose 0.75, called mistakes", f"{sum(named)} of {len(named)}", "95%", fmean(named) >= 0.95)
    blamed = known.called_mistakes(holes, lambda loss: loss < 0.1)
    report("moves that lose under 0.1, likewise", f"{sum(blamed)} of {len(blamed)}", "none", not any(blamed))
    own = fmean(map(known.own_loss, holes))
    report("true loss of its own choices", f"{own:.3f} a hole", "at most 0.15, goal 0.05", own <= 0.15)
    error = fmean(map(known.error_of_total, holes))
    report("error of a hole's total loss", f"{error:.3f}", "at most 0.5", error <= 0.5)
    late = max(known.late_errors(holes))
    report("error with 8 or fewer in the stock", f"at most {late / 1000:.3f}", "only rounding", late <= 1)
    promised = [min(hole[0].found.values()) - min(hole[0].exact.values()) for hole in holes]
    report("error of the value at the deal", f"mean {fmean(promised):+.2f}, size {fmean(map(abs, promised)):.2f}")
    report_cpu("CPU for a hole", seconds)


def seconds_for(position, line):
    coach, start = Coach(), time.process_time()
    for move in line:
        coach.values(Sight.of(position))
        position = position.play(move)
    return time.process_time() - start


def peak_megabytes(deal):
    command = [sys.executable, "-c", ALONE]
    done = subprocess.run(
        command, input=format_board(deal), text=True, capture_output=True, check=True, cwd=Path(__file__).parents[1]
    )
    return int(done.stdout.split()[-1]) / 1024


async def run():
    accuracy()
    rng = Random(1)
    gentle = {
        rules: [Deal.from_code(graded_deal(rules, Grade.GENTLE, rng).cards) for _ in range(GENTLE_DEALS)]
        for rules in Rules
    }
    for rules, deals in gentle.items():
        openings = [Position.opening(deal, rules) for deal in deals]
        report_cpu(f"  gentle {rules}", [seconds_for(opening, par_line(opening, rng)) for opening in openings])
    peak = max(map(peak_megabytes, gentle[Rules.EASY]))
    report("peak memory of a process, gentle easy", f"{peak:.0f} MB", "under 95 MB", peak < 95)
