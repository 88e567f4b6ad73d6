"""Who is never recorded, and when a server that removed the bot is forgotten."""

import pytest

from bot.model.clubs import KEPT_DAYS
from bot.services import guild_membership
from tests.world import DAY


@pytest.fixture
async def removed(world):
    await world.ann.slash("golf hole")
    await guild_membership.note_removed(world.ctx, world.club.club_id)


async def test_looking_around_records_nobody(world):
    for name in ("help", "leaderboard", "stats"):
        await world.ann.slash(f"golf {name}")
    await world.settle()
    assert await world.sql("SELECT * FROM members") == []


async def test_a_server_that_added_the_bot_back_during_downtime_is_kept(world, removed):
    world.app.job_runner.go_offline()
    await world.tick((KEPT_DAYS + 1) * DAY)
    await world.restart()
    await world.tick()
    assert await world.sql("SELECT count(*) FROM rounds") == [(1,)]


async def test_play_after_the_removal_only_puts_the_forgetting_off(world, removed):
    world.clock.advance(10 * DAY)
    await world.ann.slash("golf hole")
    for days, left in ((KEPT_DAYS - 1, 2), (1, 0)):
        await world.ticks(days * DAY)
        assert await world.sql("SELECT count(*) FROM rounds") == [(left,)]
