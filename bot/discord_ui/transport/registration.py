"""Registers the commands with Discord. Those that it already has go on working, so a failure never stops the bot.

This makes raw requests, because `CommandTree.sync` leaves out an application's Entry Point command, and Discord refuses
a list without it.
"""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.http import Route

from bot.discord_ui.transport.slash import Translator

log = logging.getLogger(__name__)

Command = dict[str, Any]
"""A command as JSON, in the form that Discord's API uses."""

FIRST_ATTEMPT_TIMEOUT_SECONDS = 10.0
"""How long connecting waits for the first attempt to register. After that, the attempt goes on in the background."""
FIRST_RETRY_SECONDS, _MAX_RETRY_SECONDS = 15.0, 900.0
TICK_USER_INSTALL = "Tick User Install on the developer portal's Installation page"
_SLASH, _ENTRY_POINT = 1, 4
_WRITABLE_FIELDS = (
    *("id", "type", "name", "name_localizations", "description", "description_localizations"),
    *("handler", "contexts", "integration_types", "nsfw"),
)
_SERVERS_ONLY = {"integration_types": [0], "contexts": [0]}


def _route(client: discord.Client, method: str) -> Route:
    return Route(method, "/applications/{application_id}/commands", application_id=client.application_id)


async def registered(client: discord.Client) -> list[Command]:
    commands: list[Command] = await client.http.request(_route(client, "GET"), params={"with_localizations": "true"})
    return commands


def slash_ids(commands: list[Command]) -> dict[str, int]:
    return {command["name"]: int(command["id"]) for command in commands if command.get("type", _SLASH) == _SLASH}


def _entry_points(commands: list[Command]) -> list[Command]:
    """The Entry Point command, if there is one, ready to be registered again. Switching Activities on creates it."""
    return [
        {key: command[key] for key in _WRITABLE_FIELDS if key in command}
        | {"default_member_permissions": (needs := command.get("default_member_permissions")) and int(needs)}
        for command in commands
        if command.get("type") == _ENTRY_POINT
    ]


class Registration:
    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree, self._client = tree, tree.client
        self.ids: dict[str, int] = {}
        self._tried = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self, *, write: bool) -> None:
        """Register the commands, retrying until it works. Without `write`, only look up those of another process."""
        self._task = asyncio.create_task(self._keep_trying(write))
        try:
            async with asyncio.timeout(FIRST_ATTEMPT_TIMEOUT_SECONDS):
                await self._tried.wait()
        except TimeoutError:
            log.warning("Discord is slow to take the commands; connecting meanwhile")

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_trying(self, write: bool) -> None:
        pause, task = FIRST_RETRY_SECONDS, "register" if write else "look up"
        while True:
            try:
                if await self._attempt(write):
                    return
                log.info("The process with shard 0 has not registered the commands; looking again in %.0f s", pause)
            except Exception as error:
                log.warning(
                    "Could not %s the commands (%s). Any that Discord already has still work; trying again in %.0f s",
                    task,
                    str(error) or type(error).__name__,
                    pause,
                    exc_info=not isinstance(error, (discord.HTTPException, aiohttp.ClientError, OSError)),
                )
            finally:
                self._tried.set()
            await asyncio.sleep(pause)
            pause = min(_MAX_RETRY_SECONDS, pause * 2)

    async def _attempt(self, write: bool) -> bool:
        """Try once, and return whether every slash command now has an id."""
        before = await registered(self._client)
        self.ids = slash_ids(before)
        if write:
            self.ids = slash_ids(await self._register(_entry_points(before)))
            log.info("Registered the commands")
        ours = self._tree.get_commands(type=discord.AppCommandType.chat_input)
        return all(command.name in self.ids for command in ours)

    async def _register(self, kept: list[Command]) -> list[Command]:
        """Register the bot's commands beside `kept`. If user installs are off, register them for servers only."""
        translator = Translator()
        ours = [await command.get_translated_payload(self._tree, translator) for command in self._tree.get_commands()]
        try:
            return await self._overwrite(ours + kept)
        except discord.HTTPException as error:
            if error.status != 400 or takes_user_installs(self._client):
                raise
            taken = await self._overwrite([command | _SERVERS_ONLY for command in ours] + kept)
            log.warning(
                "Discord refused the commands (%s). %s and restart; until then they work in servers only.",
                error,
                TICK_USER_INSTALL,
            )
            return taken

    async def _overwrite(self, commands: list[Command]) -> list[Command]:
        taken: list[Command] = await self._client.http.request(_route(self._client, "PUT"), json=commands)
        return taken


def takes_user_installs(client: discord.Client) -> bool:
    return client.application is not None and client.application.user_integration_config is not None
