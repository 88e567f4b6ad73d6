"""How strong each level of the computer is, and how long its line takes."""

from random import Random
from statistics import fmean

from benchmarks.measure import report, timed
from bot.engine.computer import OVER_PAR, Level, computer_line
from bot.engine.deal import Deal
from bot.engine.grades import Grade
from bot.engine.grading import graded_deal
from bot.engine.pace import score_of
from bot.engine.rules import Rules

WEEK, WEEKS = 3 * [Grade.GENTLE] + 3 * [Grade.FAIR] + [Grade.TOUGH], 30


async def run():
    rng = Random(24)
    graded = [graded_deal(Rules.STANDARD, grade, rng) for grade in WEEK * WEEKS]
    deals = [(Deal.from_code(deal.cards), deal.par) for deal in graded]
    for level in Level:
        over = fmean(score_of(computer_line(deal, Rules.STANDARD, level)) - par for deal, par in deals)
        took = fmean(timed(computer_line, deal, Rules.STANDARD, level) for deal, _par in deals)
        figure = f"{over:.1f} over par; {took:.2f} ms a line"
        report(level.name.lower(), figure, f"within 0.5 of {OVER_PAR[level]}", abs(over - OVER_PAR[level]) <= 0.5)
