"""Pacing gateway logins."""

from bot.model.errors import StorageError
from bot.services.logins import LoginGuard, wait_needed
from bot.storage import logins
from tests.world import MINUTE


async def test_logins_are_paced_while_the_database_is_down(world, monkeypatch):
    async def down(*_):
        raise StorageError("the database is down")

    for query in ("since", "record"):
        monkeypatch.setattr(logins, query, down)
    guard = LoginGuard(world.ctx)
    for _ in range(6):
        world.clock.advance(1)
        assert await guard.seconds_to_wait(0) == 0
        await guard.record(0)
    assert await guard.seconds_to_wait(0) > 0 and await guard.seconds_to_wait(1) == 0


async def test_a_restart_does_not_forget_recent_logins(world):
    for _ in range(6):
        world.clock.advance(1)
        await LoginGuard(world.ctx).record(0)
    after_restart = LoginGuard(world.ctx)
    assert await after_restart.seconds_to_wait(0) > 0 and await after_restart.seconds_to_wait(1) == 0


def test_no_wait_is_longer_than_ten_minutes():
    assert wait_needed(range(100), 99) == 10 * MINUTE
