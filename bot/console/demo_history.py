"""What the demo's simulated members have played before the visitor arrives."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from bot.model.durations import SHORTEST
from bot.model.members import Player
from bot.model.tournaments import Terms
from bot.services import job_runner, simulation
from bot.services.contests.daily import attempts
from bot.services.contests.tour import touring
from bot.services.contests.tournaments import announcing, entering, hosting, viewing
from bot.services.context import Context

_DAYS = 12
_MEMBERS_ON_TOUR = 3
_CUP_BEGAN_SECONDS_AGO = 1800


async def play(ctx: Context, members: Sequence[Player], channel_id: int, rng: Random) -> None:
    """Play an earlier season, the last days, a knockout and the tour. The last member only tees off today."""
    *regulars, straggler = members
    today = datetime.fromtimestamp(ctx.clock(), UTC)
    last_season = today - timedelta(days=today.day + _DAYS + 1)
    await simulation.simulate_days(replace(ctx, clock=last_season.timestamp), regulars, 1, rng)
    await simulation.simulate_days(ctx, regulars, _DAYS, rng, true_today=True)
    await attempts.begin(ctx, straggler)
    if not await viewing.listed(ctx, straggler.club_id, 0, 1):
        await _play_a_knockout(ctx, regulars, channel_id, rng)
        for matches, member in enumerate(regulars[:_MEMBERS_ON_TOUR], 1):
            await _play_the_tour(ctx, member, matches, rng)


async def _play_the_tour(ctx: Context, member: Player, matches: int, rng: Random) -> None:
    for _ in range(matches):
        game = await touring.play_next(ctx, member)
        while not game.round.final:
            game = await simulation.play_hole(ctx, member, game, rng)


async def _play_a_knockout(ctx: Context, members: Sequence[Player], channel_id: int, rng: Random) -> None:
    """Play a knockout that ended so recently that the bot still posts its champion."""
    past, club_id = simulation.SimulatedClock(ctx.clock() - _CUP_BEGAN_SECONDS_AGO), members[0].club_id
    then = replace(ctx, clock=past)
    cup = (await hosting.host(then, members[0], Terms("Clubhouse Cup"), channel_id, past.now + SHORTEST)).tournament
    for member in members:
        await entering.join(then, member, cup.id)
    past.now += SHORTEST
    await job_runner.run_urgent_jobs(then, club_id)
    while (bracket := await announcing.open_stage(then, club_id, cup.id, by_press=True)) and bracket.open_stage:
        awaited = {seat.entrant.member_id for seat in bracket.awaited(bracket.open_stage)}
        for member in (member for member in members if member.id in awaited):
            game = await entering.tee_off(then, member, cup.id)
            past.now += rng.uniform(60, 120)
            await simulation.play_hole(then, member, game, rng)
