"""Keeps the bot connected to Discord's gateway, without using up the logins that Discord allows in a day."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.config import Settings, SetupError
from bot.discord_ui.transport import bans, network, registration
from bot.discord_ui.transport.client import GolfClient, hide_voice_warnings, install_links
from bot.discord_ui.transport.delivery import NETWORK_ERRORS
from bot.discord_ui.transport.responder import Responder
from bot.services.context import Context
from bot.services.job_runner import JobRunner
from bot.services.logins import LoginGuard

log = logging.getLogger(__name__)

_TOKEN_REJECTED = (
    "Discord rejected DISCORD_TOKEN; reset it on the Bot page of the developer portal and set the new one."
)
_COMMANDS_GO_ELSEWHERE = "Discord sends this app's commands elsewhere; clear Interactions Endpoint URL in the portal."
_FATAL_CLOSE_CODES = {
    4004: _TOKEN_REJECTED,
    4010: "Discord refused these shards; check GOLF_SHARD_COUNT and GOLF_SHARD_IDS.",
    4011: "Discord needs more shards for this bot; raise GOLF_SHARD_COUNT, or unset it.",
}
_TRANSIENT_ERRORS = (discord.DiscordException, *NETWORK_ERRORS)
_TRIAL_TIMEOUT_SECONDS = 10.0
_SPARE_LOGINS = 10
_MAX_PAUSE_SECONDS = 300.0
_MAX_IDLE_SOCKET_SECONDS = 20.0
"""If a login must wait for longer than this, the socket is closed and opened again after the wait."""
_MAX_DROPS_PER_MINUTE = 20
"""A shard that drops this often is reconnected after a pause. discord.py by itself reconnects at once."""


def _use_api_url(settings: Settings) -> None:
    if settings.api_url:
        Route.BASE = settings.api_url


@asynccontextmanager
async def _on_trial(settings: Settings) -> AsyncIterator[discord.Client]:
    """Yield a client that is logged in to the API, but not to the gateway. Any failure is raised as `SetupError`."""
    _use_api_url(settings)
    hide_voice_warnings()
    async with discord.Client(intents=discord.Intents.none(), **network.through(settings.proxy)) as client:
        try:
            async with asyncio.timeout(_TRIAL_TIMEOUT_SECONDS):
                await client.login(settings.require_token())
                yield client
        except discord.LoginFailure:
            raise SetupError(_TOKEN_REJECTED) from None
        except _TRANSIENT_ERRORS as error:
            raise SetupError(await _explain(error, settings)) from None


async def check_token(settings: Settings) -> str:
    """Return the bot's name and any problem with its commands, without a gateway login. Raises `SetupError`."""
    async with _on_trial(settings) as client:
        if _has_endpoint(client):
            raise SetupError(_COMMANDS_GO_ELSEWHERE)
        notes = [str(client.user)]
        if not registration.slash_ids(await registration.registered(client)):
            notes.append("It has no commands yet: the bot registers them when it starts, and logs any refusal")
        if not registration.takes_user_installs(client):
            notes.append(f"{registration.TICK_USER_INSTALL}, or it works in servers only")
        return ". ".join(notes)


async def check_gateway(settings: Settings) -> None:
    """Open a connection to the gateway and close it, which spends none of the day's logins. Raises `SetupError`."""
    async with _on_trial(settings) as client:
        _, url, _ = await client.http.get_bot_gateway()
        socket = await client.http.ws_connect(settings.gateway_url or url)
        await socket.close()


def _has_endpoint(client: discord.Client) -> bool:
    return bool(client.application and client.application.interactions_endpoint_url)


async def _explain(error: Exception, settings: Settings) -> str:
    """Say what one of `_TRANSIENT_ERRORS` means, and what the host can do."""
    if isinstance(error, NETWORK_ERRORS):
        return network.explain(error, settings.proxy)
    if not isinstance(error, discord.HTTPException):
        return f"There is no connection to Discord ({error})."
    if isinstance(error.response, aiohttp.ClientResponse) and await bans.is_ban(error.response):
        return bans.explain(bans.retry_after(error.response.headers))
    return f"Discord answered {error.status} (code {error.code}); try again soon, or check GOLF_DISCORD_API_URL."


class _RateLimitedClient(GolfClient):
    """A client that spaces out its logins, and sets `should_reconnect` when it needs a long pause."""

    def __init__(self, guard: LoginGuard, *args: Any) -> None:
        super().__init__(*args)
        self.guard = guard
        self.should_reconnect = asyncio.Event()
        self.connected_shards: set[int] = set()
        self._drops: dict[int, deque[float]] = {}

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        wait = await self.guard.seconds_to_wait(shard_id or 0)
        if wait > _MAX_IDLE_SOCKET_SECONDS:
            self.should_reconnect.set()
        await asyncio.sleep(max(wait, 0 if initial else 5))  # Discord takes one login every five seconds
        await self.guard.record(shard_id or 0)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.connected_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.connected_shards.add(shard_id)
        await super().on_shard_resumed(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        await super().on_shard_disconnect(shard_id)
        self.connected_shards.discard(shard_id)
        drops = self._drops.setdefault(shard_id, deque(maxlen=_MAX_DROPS_PER_MINUTE))
        drops.append(time.monotonic())
        if len(drops) == _MAX_DROPS_PER_MINUTE and drops[-1] - drops[0] < 60:
            self.should_reconnect.set()


class Gateway:
    """Runs a client, and makes a new one after a pause whenever discord.py cannot reconnect by itself."""

    def __init__(self, ctx: Context, settings: Settings, responder: Responder, job_runner: JobRunner) -> None:
        self._ctx, self._settings, self._responder = ctx, settings, responder
        self._guard, self._job_runner = LoginGuard(ctx), job_runner
        self.client: _RateLimitedClient | None = None
        """The current client, or None between sessions."""

    @property
    def connected(self) -> bool:
        client = self.client
        return client is not None and len(client.connected_shards) == len(
            client.shard_ids or range(client.shard_count or 1)
        )

    async def run(self) -> None:
        """Stay connected until cancelled. Raises `SetupError` for a fault that only the host can mend."""
        _use_api_url(self._settings)
        pause, ban = 1.0, self._responder.admission.ban
        while True:
            started = time.monotonic()
            try:
                with network.explaining_shard_errors(self._settings.proxy):
                    await self._session()
                cause = "The connection to Discord keeps dropping."
            except discord.LoginFailure:
                raise SetupError(_TOKEN_REJECTED) from None
            except _TRANSIENT_ERRORS as error:
                if isinstance(error, discord.ConnectionClosed) and error.code in _FATAL_CLOSE_CODES:
                    raise SetupError(_FATAL_CLOSE_CODES[error.code]) from None
                cause = await _explain(error, self._settings)
            except SetupError:
                raise
            except Exception as error:
                log.exception("The connection to Discord failed unexpectedly")
                cause = f"There is no connection to Discord ({type(error).__name__})."
            pause = 1.0 if time.monotonic() - started > _MAX_PAUSE_SECONDS else min(_MAX_PAUSE_SECONDS, pause * 2)
            cause = bans.DISCONNECTED if ban.seconds_left else cause
            log.warning("%s Trying again in %.0f s.", cause, max(pause, ban.seconds_left))
            await asyncio.sleep(pause)
            await ban.wait_until_over()

    async def _session(self) -> None:
        """Log in with a new client, and run it until it fails, keeps dropping or meets a long ban."""
        settings = self._settings
        shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        parts = self._ctx, self._responder, self._job_runner
        async with _RateLimitedClient(self._guard, *parts, settings.shard_count, shard_ids, settings.proxy) as client:
            await client.login(settings.require_token())
            for_server, for_user = install_links(client.application_id or 0)
            log.info("Logged in as %s. Invite it to a server: %s", client.user, for_server)
            log.info("Or add it to your own account, to play in any chat: %s", for_user)
            log.info("In a server, /golf-admin check tests pictures, cards and reminders in a minute.")
            if _has_endpoint(client):
                log.error(_COMMANDS_GO_ELSEWHERE)
            advised, url, allowance = await client.http.get_bot_gateway()
            DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.gateway_url or url)
            client.shard_count = settings.shard_count or advised
            shards = shard_ids or range(client.shard_count)
            wait = max([await self._guard.seconds_to_wait(shard) for shard in shards])
            if allowance["remaining"] < len(shards) + _SPARE_LOGINS:
                wait = max(wait, allowance["reset_after"] / 1000)
            if wait:
                log.warning("Waiting %.0f s before connecting, to stay inside Discord's daily login allowance", wait)
                await asyncio.sleep(wait)

            self.client = client
            tasks = [asyncio.create_task(client.connect()), asyncio.create_task(client.should_reconnect.wait())]
            tasks.append(asyncio.create_task(self._responder.admission.ban.long_ban.wait()))
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                self.client = None
                for task in tasks:
                    task.cancel()
                await self._job_runner.stop(within=3)
                # Until the shards disconnect, new interactions would keep the responder from draining.
                await asyncio.gather(*(shard.disconnect() for shard in client.shards.values()), self._responder.drain())
