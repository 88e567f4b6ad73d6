"""Whom `/golf-admin unusual` finds. Careers are drawn from a pool of holes, since the coach is slow."""

import time
from collections import defaultdict
from datetime import timedelta
from math import exp
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks import golfers
from benchmarks.measure import report, scratch_database
from benchmarks.tables import TODAY, Filler
from bot.coach import VERSION, foresight
from bot.coach.lines import Study, judge
from bot.engine.deal import Deal
from bot.engine.grades import GRADED, Grade
from bot.engine.grading import graded_deal
from bot.engine.hole import Hole
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.standings import daily_points
from bot.services.clubs.fair_play import DAYS
from bot.storage import schema
from tests.standin import StandIn
from tests.world import World

RULES = [Rules.STANDARD, Rules.EASY, Rules.STANDARD, Rules.CLASSIC, Rules.STANDARD] * 3
"""A deal of each grade is played under each of these."""
CAREERS, YEAR, MEMBERS = 1000, 365, 10_000


class Sample(NamedTuple):
    grade: Grade
    weight: float
    """The share of a player's attempts at the deal that it stands for."""
    foresight: float


class _Table(Study):
    """One deal, on which every player shares the coach's work."""

    def __init__(self, rules, grade, rng):
        dealt = graded_deal(rules, grade, rng)
        self.grade, self.best, self.opening = grade, dealt.best, Position.opening(Deal.from_code(dealt.cards), rules)
        super().__init__(self.opening)

    def play(self, golfer, rng):
        return Hole((self.opening,)).apply(golfer(self.opening, self, rng))

    def evidence(self, hole):
        return foresight.evidence(hole, judge(hole, earlier=[self.analyse(hole.line)]))

    def samples(self, golfer, times, rng):
        """One for each net near the best. The other holes all have the same foresight, and need no coach."""
        by_net = defaultdict(list)
        for hole in (self.play(golfer, rng) for _ in range(times)):
            net = hole.position.score + hole.penalties
            by_net[net if hole.position.over and net <= self.best + foresight.NEAR_BEST else None].append(hole)
        for net, holes in by_net.items():
            found = foresight.ORDINARY if net is None else self.evidence(holes[0]).foresight
            yield Sample(self.grade, len(holes) / times, found)


def pool(rng):
    """Samples by player, and the evidence of one casual hole on each deal."""
    samples, casual = defaultdict(list), []
    for table in (_Table(rules, grade, rng) for rules in RULES for grade in GRADED):
        for name, (golfer, times) in (golfers.FOLLOWERS | golfers.HONEST).items():
            samples[name] += table.samples(golfer, times, rng)
        casual.append(table.evidence(table.play(golfers.casual, rng)))
    return samples, casual


def careers(samples, days, rng):
    _grades, weights, foresights = zip(*samples, strict=True)
    return (rng.choices(foresights, weights, k=days) for _ in range(CAREERS))


def day_found(career):
    return next((day for day in range(1, DAYS + 1) if foresight.flagged_run(career[:day])), float("inf"))


def report_follower(name, samples, rng, *, must_be_found=False):
    days = [day_found(career) for career in careers(samples, DAYS, rng)]
    in_ten, at_all = (fmean(day <= limit for day in days) for limit in (10, DAYS))
    figure = f"found in ten dailies {in_ten:.1%}, in {DAYS} {at_all:.1%}"
    figure += f"; median {median(days):.0f}" if at_all > 0.5 else ""
    report(name, figure, *(("95% in ten", in_ten >= 0.95) if must_be_found else ()))


def report_honest(name, samples, rng):
    """A stretch may be of any length here, so this flags no fewer than the bot would."""
    odds = fmean([exp(sample.foresight) for sample in samples], [sample.weight for sample in samples])
    flagged = sum(bool(foresight.flagged_run(career)) for career in careers(samples, YEAR, rng))
    figure = f"mean odds {odds:.2f}; {flagged} of {CAREERS:,} flagged in a year"
    report(name, figure, "under 1, none", odds < 1 and not flagged)


def report_all(samples, casual, rng):
    followed, half_followed = golfers.FOLLOWERS
    report_follower(followed, samples[followed], rng, must_be_found=True)
    for grade in GRADED:
        report_follower(f"  {grade} deals only", [one for one in samples[followed] if one.grade is grade], rng)
    report_follower("  on half of the days", samples[followed] + samples["the par player"], rng)
    report_follower(half_followed, samples[half_followed], rng)
    for name in golfers.HONEST:
        report_honest(name, samples[name], rng)
    shots, came_off = sum(hole.long_shots for hole in casual), sum(hole.came_off for hole in casual)
    report("the casual player's long shots", f"{came_off} of {shots} came off")


async def run():
    start = time.process_time()
    report_all(*pool(Random(11)), Random(12))
    report("deals", f"{len(RULES) * len(GRADED)}, in {time.process_time() - start:.0f} s of CPU")


async def _fill(world, rng):
    """Everyone plays every day. The rows are synthetic: a fifth end near the best, and one member in 1,000 always."""
    club_id, members = world.club.club_id, range(10**17, 10**17 + MEMBERS)
    async with world.ctx.db.write() as conn:
        filler = Filler(conn, world.clock())
        filler.club(club_id, members)
        for ago in range(DAYS, 0, -1):
            daily = filler.contest(club_id, TODAY - timedelta(ago))
            deal = {"contest_id": daily["id"], "number": 1, "cards": "", "par": 4, "best": -2}
            filler.rows[schema.contest_deals].append(deal)
            for member in members:
                filler.round(club_id, member, contest=daily)
                round_, follows = filler.rows[schema.rounds][-1], member % 1000 == 0
                near = follows or rng.random() < 0.2
                round_["points"] = daily_points(4, -2 if near else 4)
                found = 3 if follows else rng.uniform(-1, 2) if near else foresight.ORDINARY
                filler.rows[schema.analyses].append(
                    {"round_id": round_["id"], "number": 1, "whose": "own", "version": VERSION, "lost": 3}
                    | {"long_shots": 3, "came_off": 2, "foresight": found}
                )
            await filler.flush()
        if not world.ctx.db.path:
            await conn.exec_driver_sql("ANALYZE")  # as autovacuum would have by now


async def large_club():
    async with scratch_database() as (_, url), StandIn() as discord:
        world = World(discord, url)
        world.clock.set(f"{TODAY} 12:00Z")
        await world.start()
        await _fill(world, Random(12))
        for command in ("golf-admin status", "golf-admin unusual"):
            times = []
            for _ in range(5):
                start = time.process_time()
                shown = await world.boss.slash(command)
                times.append((time.process_time() - start) * 1000)
                assert "10 members" in shown.text or "Page 1 of 10" in shown.text, shown.text
            report(f"{command}, {MEMBERS:,} a day", f"median {median(times):.0f} ms of CPU, max {max(times):.0f}")
        await world.stop()
