"""Staying connected to Discord, without ever spending the day's logins."""

import asyncio
import logging
import time
from collections import deque
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.config import Settings, SetupError
from bot.discord_ui.transport import bans, registration
from bot.discord_ui.transport.client import GolfClient, install_links
from bot.discord_ui.transport.responder import Responder
from bot.services.context import Context
from bot.services.job_runner import JobRunner
from bot.services.logins import LoginGuard

log = logging.getLogger(__name__)

REJECTED = "Discord rejected DISCORD_TOKEN; reset it on the Bot page of the developer portal and set the new one."
_HOPELESS = {
    4004: REJECTED,
    4010: "Discord refused these shards; check GOLF_SHARD_COUNT and GOLF_SHARD_IDS.",
    4011: "Discord needs more shards for this bot; raise GOLF_SHARD_COUNT, or unset it.",
}
_PASSING = (discord.DiscordException, aiohttp.ClientError, OSError)
_SPARE_LOGINS = 10
_LONGEST_PAUSE = 300.0
_LONGEST_SILENCE = 20.0
"""A wait before a login that is any longer than this is not spent on an open socket."""
_MOST_DROPS = 20
"""Of one shard in a minute. discord.py itself reconnects with no pause."""


def aim(settings: Settings) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url


async def check_token(settings: Settings) -> str:
    """The bot's name, and what is amiss with its commands. Raises `SetupError`. It spends no gateway login."""
    aim(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            async with asyncio.timeout(10):
                await client.login(settings.require_token())
                commands = await registration.registered(client)
        except discord.LoginFailure:
            raise SetupError(REJECTED) from None
        except discord.HTTPException as error:
            raise SetupError(await _explain(error)) from None
        except _PASSING:
            raise SetupError("Discord did not answer; check this machine's network and GOLF_DISCORD_API_URL.") from None
        if client.application and client.application.interactions_endpoint_url:
            raise SetupError(
                "Discord sends this app's commands elsewhere; clear Interactions Endpoint URL in the portal."
            )
        notes = [str(client.user)]
        if not registration.slash_ids(commands):
            notes.append("It has no commands yet: the bot registers them when it starts, and logs any refusal")
        if not registration.takes_user_installs(client):
            notes.append(f"{registration.TICK_USER_INSTALL}, or it works in servers only")
        return ". ".join(notes)


async def _explain(error: discord.HTTPException) -> str:
    if isinstance(error.response, aiohttp.ClientResponse) and await bans.is_ban(error.response):
        return bans.explain(bans.retry_after(error.response.headers))
    return f"Discord answered {error.status} (code {error.code}); try again soon, or check GOLF_DISCORD_API_URL."


class _PacedClient(GolfClient):
    """Asks the guard before each login, and gives up the connection where it would otherwise spin."""

    def __init__(self, guard: LoginGuard, *args: Any) -> None:
        super().__init__(*args)
        self.guard = guard
        self.give_up = asyncio.Event()
        self.up: set[int] = set()
        self._drops: dict[int, deque[float]] = {}

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        wait = await self.guard.wait_for(shard_id or 0)
        if wait > _LONGEST_SILENCE:
            self.give_up.set()
        await asyncio.sleep(max(wait, 0 if initial else 5))  # Discord takes one login every five seconds
        await self.guard.record(shard_id or 0)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.up.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.up.add(shard_id)
        await super().on_shard_resumed(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        await super().on_shard_disconnect(shard_id)
        self.up.discard(shard_id)
        drops = self._drops.setdefault(shard_id, deque(maxlen=_MOST_DROPS))
        drops.append(time.monotonic())
        if len(drops) == _MOST_DROPS and drops[-1] - drops[0] < 60:
            self.give_up.set()


class Gateway:
    """Makes a new client whenever discord.py's own reconnecting has run out."""

    def __init__(self, ctx: Context, settings: Settings, responder: Responder, job_runner: JobRunner) -> None:
        self._ctx, self._settings, self._responder = ctx, settings, responder
        self._guard, self._job_runner = LoginGuard(ctx), job_runner
        self.client: _PacedClient | None = None
        """Set while it is logged in."""

    @property
    def connected(self) -> bool:
        client = self.client
        return client is not None and len(client.up) == len(client.shard_ids or range(client.shard_count or 1))

    async def run(self) -> None:
        """Until cancelled. Raises `SetupError` for what only the host can mend."""
        aim(self._settings)
        pause, ban = 1.0, self._responder.admission.ban
        while True:
            started = time.monotonic()
            try:
                await self._session()
                cause = "it keeps dropping"
            except discord.LoginFailure:
                raise SetupError(REJECTED) from None
            except _PASSING as error:
                if isinstance(error, discord.ConnectionClosed) and error.code in _HOPELESS:
                    raise SetupError(_HOPELESS[error.code]) from None
                cause = str(error) or type(error).__name__
            except SetupError:
                raise
            except Exception as error:
                log.exception("The connection to Discord failed unexpectedly")
                cause = type(error).__name__
            pause = 1.0 if time.monotonic() - started > _LONGEST_PAUSE else min(_LONGEST_PAUSE, pause * 2)
            cause = bans.BANNED if ban.seconds_left else cause
            log.warning("No connection to Discord (%s); trying again in %.0f s", cause, max(pause, ban.seconds_left))
            await asyncio.sleep(pause)
            await ban.wait_until_over()

    async def _session(self) -> None:
        settings = self._settings
        shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        parts = self._ctx, self._responder, self._job_runner
        async with _PacedClient(self._guard, *parts, settings.shard_count, shard_ids) as client:
            await client.login(settings.require_token())
            for_server, for_user = install_links(client.application_id or 0)
            log.info("Logged in as %s. Invite it to a server: %s", client.user, for_server)
            log.info("Or add it to your own account, to play in any chat: %s", for_user)
            log.info("In a server, /golf-admin check tests pictures, cards and reminders in a minute.")
            advised, url, allowance = await client.http.get_bot_gateway()
            DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.gateway_url or url)
            client.shard_count = settings.shard_count or advised
            shards = shard_ids or range(client.shard_count)
            wait = max([await self._guard.wait_for(shard) for shard in shards])
            if allowance["remaining"] < len(shards) + _SPARE_LOGINS:
                wait = max(wait, allowance["reset_after"] / 1000)
            if wait:
                log.warning("Waiting %.0f s before connecting, to stay inside Discord's daily login allowance", wait)
                await asyncio.sleep(wait)

            self.client = client
            tasks = [asyncio.create_task(client.connect()), asyncio.create_task(client.give_up.wait())]
            tasks.append(asyncio.create_task(self._responder.admission.ban.long_ban.wait()))
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                self.client = None
                for task in tasks:
                    task.cancel()
                await asyncio.gather(self._responder.drain(), self._job_runner.stop(within=3))
