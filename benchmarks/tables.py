"""Leaderboards and stats on a million holes. The rows are synthetic: only their number and shape matter here."""

import gc
import time
from datetime import date, timedelta
from itertools import count
from random import Random
from statistics import median

from benchmarks.measure import report, scratch_database
from bot.discord_ui.features.standings.views import VIEWS
from bot.engine.rules import Rules
from bot.model.standings import daily_points
from bot.services.standings import recounts
from bot.storage import bests, schema, tallies
from tests.deals import LADDER
from tests.standin import StandIn
from tests.world import World

HOLES, MEMBERS, DAYS, OTHER_CLUBS = 1_000_000, 1000, 365, 500
TODAY = date(2026, 5, 31)
"""A Sunday and the 31st, when the week's and the month's tables are at their fullest."""


class Filler:
    def __init__(self, conn, now):
        self.conn, self.now, self.rng, self.ids, self.holes = conn, now, Random(5), count(1), 0
        self.rows = {table: [] for table in schema.metadata.sorted_tables}

    async def flush(self):
        for table, rows in self.rows.items():
            if rows:
                await self.conn.execute(table.insert(), rows)
                rows.clear()

    def club(self, club_id, member_ids):
        self.rows[schema.members] += [{"id": member} for member in member_ids]
        self.rows[schema.club_members] += [
            {"club_id": club_id, "member_id": m, "name": f"Member {m}", "handicap": m % 61 / 10} for m in member_ids
        ]

    def contest(self, club_id, day):
        times = dict.fromkeys(("opened_at", "entry_until", "closes_at"), self.now)
        row = {"id": next(self.ids), "club_id": club_id, "kind": "daily" if day else "race", "day": day, **times}
        self.rows[schema.contests].append({**row, "rules": "standard", "length": 1, "state": "closed"})
        return row

    def round(self, club_id, member_id, length=1, contest=None, place=None):
        round_id, scores = next(self.ids), [self.rng.randint(-5, 14) for _ in range(length)]
        day = contest and contest["day"]
        self.rows[schema.rounds].append(
            {"id": round_id, "club_id": club_id, "member_id": member_id, "contest_id": contest and contest["id"]}
            | {"kind": contest["kind"] if contest else "practice", "rules": self.rng.choice(list(Rules)), "day": day}
            | {"length": length, "hole": length, "final": True, "started_at": self.now, "ended_at": self.now}
            | {"par": 4 * length, "score": sum(scores), "net": sum(scores), "place": place, "won": place and place == 1}
            | {"points": day and daily_points(4, scores[0])}
        )
        fixed = {"round_id": round_id, "cards": LADDER, "par": 4, "best": -5, "log": "1d2d3" * 9, "final": True}
        when = {"played_at": self.now + round_id / 1e7, "ended_at": self.now}
        self.rows[schema.holes] += [
            {**fixed, **when, "number": n, "score": s, "run": 7} for n, s in enumerate(scores, 1)
        ]
        self.holes += length


async def fill(world, members):
    """A year in which the large club's members play nine dailies in ten, with races and practice, among other clubs."""
    club_id = world.club.club_id
    async with world.ctx.db.write() as conn:
        filler, rng = Filler(conn, world.clock()), Random(6)
        filler.club(club_id, members)
        for other in range(1, OTHER_CLUBS + 1):
            filler.rows[schema.clubs].append({"id": other})
            filler.club(other, range(other * 10**4, other * 10**4 + 20))
        for ago in reversed(range(DAYS)):
            daily = filler.contest(club_id, TODAY - timedelta(ago))
            for member in (member for member in members if rng.random() < 0.9):
                filler.round(club_id, member, contest=daily)
            for race in (filler.contest(club_id, None) for _ in range(10)):
                for place, member in enumerate(rng.sample(members, 10), 1):
                    filler.round(club_id, member, contest=race, place=place)
            for member in rng.sample(members, 150):
                filler.round(club_id, member, rng.choice((1, 9)))
            while filler.holes < HOLES * (DAYS - ago) / DAYS:
                other = rng.randint(1, OTHER_CLUBS)
                filler.round(other, other * 10**4 + rng.randrange(20), 9)
            await filler.flush()
        for member in members:
            await bests.recount(conn, club_id, member)
            await recounts.recount_dailies(conn, club_id, member)
        await tallies.recount_races(conn, club_id, members)
        if not world.ctx.db.path:
            await conn.exec_driver_sql("ANALYZE")  # as autovacuum would have by now
    return filler.holes


async def run():
    async with scratch_database() as (_, url), StandIn() as discord:
        world = World(discord, url)
        world.clock.set(f"{TODAY} 12:00Z")
        await world.start()
        members = list(range(10**17, 10**17 + MEMBERS))
        report("holes stored", f"{await fill(world, members):,}")
        await world.restart()
        if path := world.ctx.db.path:
            report("database file", f"{path.stat().st_size / 1e6:.0f} MB")
        gc.freeze()  # as the bot does at start-up
        asked = {f"leaderboard {view}": ("golf leaderboard", {"view": view}) for view in VIEWS} | {
            "stats": ("golf stats", {})
        }
        for name, (command, options) in asked.items():
            times = []
            for member_id in members[::47]:
                start = time.perf_counter()
                shown = await world.club.member(f"Member {member_id}", user_id=member_id).slash(command, **options)
                times.append((time.perf_counter() - start) * 1000)
                assert "Member" in shown.text + shown.alt, shown.text
            del times[0]  # the first compiles the SQL
            report(name, f"median {median(times):.1f} ms, max {max(times):.1f}", "50 ms", max(times) <= 50)
        await world.stop()
