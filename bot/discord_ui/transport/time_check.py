"""Asks Discord for the time."""

from email.utils import parsedate_to_datetime

import aiohttp
from discord.http import Route

from bot.config import Proxy
from bot.discord_ui.transport import network

REQUEST_TIMEOUT_SECONDS = 2.0
USER_AGENT = "DiscordBot (golf-solitaire, 1)"


async def discord_time(api_url: str | None, proxy: Proxy | None = None) -> float | None:
    """Discord's time, from the `Date` header of a request that needs no token. None if Discord does not answer."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=REQUEST_TIMEOUT_SECONDS)) as session,
            session.get(
                f"{api_url or Route.BASE}/gateway", headers={"User-Agent": USER_AGENT}, **network.through(proxy)
            ) as response,
        ):
            return parsedate_to_datetime(response.headers.get("Date", "")).timestamp() + 0.5  # Date is rounded down
    except (aiohttp.ClientError, OSError, ValueError):
        return None
