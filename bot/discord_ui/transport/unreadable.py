"""Survives events that discord.py cannot parse.

Discord changes its events without notice, and discord.py closes the connection at any exception in a parser. It has no
public hook for that, nor for an exception in parsing a command's options, so this module uses two private parts.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import Interaction, InteractionResponseType, InteractionType, app_commands
from discord.http import Route

from bot.discord_ui.transport.delivery import SEND_ERRORS
from bot.locales import _, reading
from bot.metrics import Metrics

log = logging.getLogger(__name__)

Parser = Callable[[Any], None]


class UnreadableEvents:
    """Logs and skips each event that cannot be parsed, and apologises to the member if it was an interaction."""

    def __init__(self, client: discord.Client, metrics: Metrics) -> None:
        self._client, self._metrics = client, metrics
        self._apologies: set[asyncio.Task[None]] = set()
        parsers = client._connection.parsers
        for name in parsers.keys() - {"READY"}:  # a session cannot start without READY, so it is better made afresh
            parsers[name] = partial(self._parse, name, parsers[name])

    def skip_interaction(self, interaction: Interaction) -> None:
        """Call this while handling an exception that was raised by reading an interaction's data."""
        if self._client.is_closed():
            return  # the exception came from answering after the connection had closed
        _log_skipped("INTERACTION_CREATE")
        if not interaction.response.is_done():
            self._apologise(interaction.id, interaction.token, interaction.type.value, interaction.locale.value)

    def _parse(self, name: str, parse: Parser, event: Any) -> None:
        try:
            parse(event)
        except Exception:
            _log_skipped(name)
            with suppress(Exception):  # even these few fields may be unreadable
                if name == "INTERACTION_CREATE" and event["id"] and event["token"]:
                    self._apologise(event["id"], event["token"], event.get("type"), str(event.get("locale", "")))
                elif name == "GUILD_CREATE":
                    # The id is enough to record that the server has the bot, which keeps its club from being purged.
                    parse({key: event[key] for key in ("id", "unavailable") if key in event})

    def _apologise(self, interaction_id: int, token: str, kind: int | None, locale: str) -> None:
        """Answer with a raw request, since discord.py may have been unable to build an `Interaction`."""
        with reading(locale):
            text = _("I could not read that. Your game is saved. Try again, or use `/golf resume`.")
        private = discord.MessageFlags(ephemeral=True).value
        data = {"content": text, "flags": private, "allowed_mentions": {"parse": []}}
        reply = {"type": InteractionResponseType.channel_message.value, "data": data}
        if kind == InteractionType.autocomplete.value:
            reply = {"type": InteractionResponseType.autocomplete_result.value, "data": {"choices": []}}
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        task = asyncio.create_task(
            self._send(Route("POST", path, webhook_id=interaction_id, webhook_token=token), reply)
        )
        self._apologies.add(task)
        task.add_done_callback(self._apologies.discard)
        self._metrics.observe(
            next((known.name for known in InteractionType if known.value == kind), "unknown"), "error", 0
        )

    async def _send(self, route: Route, reply: object) -> None:
        with suppress(*SEND_ERRORS):
            await self._client.http.request(route, json=reply)


def _log_skipped(name: str) -> None:
    log.exception("Skipped an unreadable %s event from Discord; if this goes on, upgrade the bot", name)


class GuardedCommandTree(app_commands.CommandTree[Any]):
    """A command tree that runs only the commands that are admitted, and answers those whose options are unreadable."""

    def __init__(
        self, client: discord.Client, admits: Callable[[Interaction], Awaitable[bool]], unreadable: UnreadableEvents
    ) -> None:
        super().__init__(client)
        self._admits, self._unreadable = admits, unreadable

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await self._admits(interaction)

    async def _call(self, interaction: Interaction) -> None:
        try:
            await super()._call(interaction)
        except app_commands.AppCommandError:
            raise
        except Exception:
            self._unreadable.skip_interaction(interaction)
