"""The simulated members behind the demo's history."""

from random import Random

from bot.model.members import Player
from bot.services.simulation import simulate_days


async def test_a_history_has_dailies_and_a_race_and_is_lived_only_once(world):
    players = [Player(member.id, world.club.club_id, member.name) for member in (world.ann, world.bob, world.cy)]
    for seed in range(2):
        await simulate_days(world.ctx, players, 1, Random(seed))
        assert await world.sql("SELECT kind FROM contests ORDER BY id") == [("daily",), ("race",), ("daily",)]
