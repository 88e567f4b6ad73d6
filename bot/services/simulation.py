"""Simulated members, who really play their rounds through the use cases. The demo's history comes from here."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.engine.casual import CasualPlayer
from bot.engine.grades import Grade
from bot.engine.par import par_line
from bot.engine.rules import DEFAULT_RULES
from bot.engine.solver import solve
from bot.model.members import Player
from bot.model.rounds import COURSE
from bot.model.views import Play
from bot.services import job_runner, practice
from bot.services.contests.daily import attempts
from bot.services.contests.races import hosting, racing
from bot.services.contests.races.race import Terms
from bot.services.context import Context
from bot.services.matches import weeks
from bot.services.play import moves, stored
from bot.storage import clubs, contests

_DAY = 24 * 3600


class SimulatedClock:
    def __init__(self, now: float = 0.0) -> None:
        self.now = now

    def __call__(self) -> float:
        return self.now


async def play_hole(ctx: Context, player: Player, game: Play, rng: Random) -> Play:
    """Play a hole as the casual player would, or as the par player, who sometimes ends on the best line."""
    position = (await stored.load(ctx, player, game.round.id)).hole.position
    line, form = par_line(position, rng), rng.random()
    if form < 0.5:
        _score, line = CasualPlayer(position.deal.columns, position.rules).play_out(position, position.deal.stock, rng)
    elif form < 0.7:
        start = line[: len(line) // 3]
        line = start + solve(position.after(start)).line
    game = (await moves.type_moves(ctx, player, game.revision, ",".join(line))).play
    return await moves.advance(ctx, player, game.revision)


async def _play_round(ctx: Context, past: SimulatedClock, player: Player, game: Play, rng: Random) -> None:
    while not game.round.final:
        past.now += rng.uniform(60, 200)
        game = await play_hole(ctx, player, game, rng)


async def simulate_days(
    ctx: Context, players: Sequence[Player], day_count: int, rng: Random, *, true_today: bool = False
) -> None:
    """Play the club's dailies of the last days and today, with a few races and courses between them.

    A day that already has a daily is left alone. With `true_today`, today's daily waits for a deal of its own grade.
    """
    now, past, club_id = ctx.clock(), SimulatedClock(), players[0].club_id
    then = replace(ctx, clock=past)
    for ago in range(day_count, -1, -1):
        past.now = now - ago * _DAY - 3600
        await job_runner.run_urgent_jobs(then, club_id)
        await weeks.bring_up_to_date(then, club_id)
        async with ctx.db.read() as conn:
            day = await clubs.today(conn, club_id, past.now)
            if await contests.daily(conn, club_id, day.date):
                continue
        if true_today and not ago:
            await ctx.reserve.wait_for_deal(day.rules, day.grade)
        keenness = {player: 1 - 0.1 * at for at, player in enumerate(players)}
        for player in (player for player in players if rng.random() < keenness[player]):
            await _play_round(then, past, player, await attempts.begin(then, player), rng)
        if ago % 4 == 1:
            racers = rng.sample(players, 3)
            race = await hosting.host(then, racers[0], Terms(3, DEFAULT_RULES, 3 * 3600, None))
            for racer in racers:
                await _play_round(then, past, racer, await racing.tee_off(then, racer, race.contest.id), rng)
        if ago % 4 == 2:
            player = rng.choice(players)
            # Gentle deals are the slowest to find, so they are left for the real player.
            course = await practice.start(then, player, f"day {ago}", COURSE, grade=Grade.FAIR)
            await _play_round(then, past, player, course, rng)
    await job_runner.run_urgent_jobs(ctx, club_id)
