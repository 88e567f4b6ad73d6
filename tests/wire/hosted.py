"""A world's bot behind its real `Gateway`, in this process, for tests of logging in and staying connected."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot import app
from bot.config import Settings
from bot.discord_ui.transport.gateway import Gateway
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.standin import TOKEN
from tests.world import SeededReserve, threads


def aimed(discord, **settings):
    return replace(Settings(token=TOKEN, api_url=discord.api_url, rate_limit=0, backup_keep=0), **settings)


async def eventually(condition):
    async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
        while not condition():
            await asyncio.sleep(0.005)


@asynccontextmanager
async def hosted(discord, database_url, **settings):
    """Gives the `Gateway`, which is running but may not have connected."""
    settings = aimed(discord, database_url=database_url, **settings)
    async with app.opened(settings, threads(), reserve=SeededReserve()) as bot:
        gateway = Gateway(bot.ctx, settings, bot.responder, bot.job_runner)
        running = asyncio.create_task(gateway.run())
        try:
            yield gateway
        finally:
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
