"""The health check, which asks the database a question of its own."""

import aiohttp

from bot import monitor
from tests.postgres import free_port


async def test_a_working_database_is_reported_healthy(world):
    port = free_port()
    async with (
        monitor.serving("127.0.0.1", port, world.ctx.db, lambda: True, world.app.metrics),
        aiohttp.ClientSession() as session,
    ):
        response = await session.get(f"http://127.0.0.1:{port}/health")
        assert await response.json() == {"healthy": True, "gateway": True, "database": True}
