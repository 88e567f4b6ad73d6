"""The simulated members behind the demo's history."""

from random import Random

import pytest

from bot.console import demo_history
from bot.model.members import Player
from bot.services.simulation import simulate_days


async def test_a_history_has_dailies_and_a_race_and_is_lived_only_once(world):
    players = [Player(member.id, world.club.club_id, member.name) for member in (world.ann, world.bob, world.cy)]
    for seed in range(2):
        await simulate_days(world.ctx, players, 1, Random(seed))
        assert await world.sql("SELECT kind FROM contests ORDER BY id") == [("daily",), ("race",), ("daily",)]


@pytest.mark.slow
async def test_the_demos_club_has_a_champion_and_a_member_on_the_course(world, monkeypatch):
    monkeypatch.setattr(demo_history, "_DAYS", 1)
    monkeypatch.setattr(world.reserve, "wait_for_deal", lambda *_: world.reserve.restock(), raising=False)
    members = world.ann, world.bob, world.boss, world.cy
    players = [Player(member.id, world.club.club_id, member.name) for member in members]
    for seed in range(2):
        await demo_history.play(world.ctx, players, world.club.channel_id, Random(seed))
    await world.ticks(1)
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.ticks(5)
    result, *_, card = world.discord.posts(world.club)
    assert "is the champion" in result.text and "Cy · on the course" in card.alt
    assert await world.sql("SELECT count(*) FROM tournaments") == [(1,)]
    assert "Boss" in (await world.cy.pick(await world.cy.slash("golf leaderboard"), "Tour stars")).alt
