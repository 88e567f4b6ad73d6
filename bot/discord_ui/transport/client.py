"""The Discord client, which registers the commands and passes each event to the code that handles it."""

import logging
from collections.abc import Awaitable
from functools import partial
from typing import Any, NoReturn

import discord
from discord import app_commands

from bot.config import Proxy
from bot.discord_ui.transport import layout, network, slash
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.registration import Registration
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.responder import Responder
from bot.discord_ui.transport.routing import Sender
from bot.discord_ui.transport.screen import Screen, notice
from bot.discord_ui.transport.unreadable import GuardedCommandTree, UnreadableEvents
from bot.locales import _, reading
from bot.model.errors import StorageError
from bot.model.jobs import Job
from bot.model.refusals import NotOnOffer
from bot.services import guild_membership, languages
from bot.services.context import Context
from bot.services.job_runner import JobRunner

log = logging.getLogger(__name__)

POSTING = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True)
"""The permissions that the bot needs for what it posts by itself. A reply to an interaction needs none."""
_COMMANDS = (discord.InteractionType.application_command, discord.InteractionType.autocomplete)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def install_links(application_id: int) -> tuple[str, str]:
    """The link that adds the bot to a server, and the link that adds it to a user's account."""
    base = f"https://discord.com/oauth2/authorize?client_id={application_id}"
    return (
        f"{base}&scope=bot+applications.commands&permissions={POSTING.value}&integration_type=0",
        f"{base}&scope=applications.commands&integration_type=1",
    )


def hide_voice_warnings() -> None:
    """Keep discord.py from warning that its voice libraries are missing. The bot uses no voice."""
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in record.getMessage()


async def _outdated(_request: Request) -> NoReturn:
    raise NotOnOffer


async def _misunderstood(_request: Request) -> Screen:
    return notice(_("I did not understand that command. Restart Discord to refresh its list, then try again."))


class GolfClient(discord.AutoShardedClient):
    def __init__(
        self,
        ctx: Context,
        responder: Responder,
        job_runner: JobRunner,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        proxy: Proxy | None = None,
    ) -> None:
        hide_voice_warnings()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            shard_count=shard_count,
            http_trace=responder.admission.trace,
            **network.through(proxy),
        )
        self.shard_ids = shard_ids
        self.ctx, self.responder, self._job_runner = ctx, responder, job_runner
        self._ready_shards: set[int] = set()
        self._unreadable = UnreadableEvents(self, responder.metrics)
        self.tree = GuardedCommandTree(self, responder.admits, self._unreadable)
        for group in slash.groups(responder.router):
            self.tree.add_command(group)
        for menu in responder.router.context_menus:
            self.tree.add_command(menu)
        self.tree.error(self._on_command_error)
        self._registration = Registration(self.tree)

    @property
    def command_ids(self) -> dict[str, int]:
        """The ids of the commands by top-level name, such as `golf`. A name is missing until Discord gives its id."""
        return self._registration.ids

    async def close(self) -> None:
        self._registration.stop()
        await self._job_runner.stop(within=3)
        await super().close()

    async def setup_hook(self) -> None:
        """Register the commands. Of several processes, only the one with shard 0 does."""
        await self._registration.start(write=self.shard_ids is None or 0 in self.shard_ids)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if event_method == "on_interaction":
            self._unreadable.skip_interaction(args[0])
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a press, a pick or a submitted form. The command tree routes commands and autocomplete."""
        if interaction.type in _COMMANDS:
            return
        if interaction.type not in _PRESSES:
            raise ValueError(f"unknown type of interaction: {interaction.type}")
        if not await self.responder.admits(interaction):
            return
        action = self.responder.router.decode(layout.action_id(interaction.data))
        from_form = interaction.type is discord.InteractionType.modal_submit
        if action is None or from_form != action.from_form:
            await self.responder.answer(interaction, _outdated)
        else:
            await self.responder.perform(interaction, action)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        if self.is_closed():
            return  # the command outlasted the connection, and can no longer be answered
        ours = isinstance(error, app_commands.CommandInvokeError)
        log.log(
            logging.ERROR if ours else logging.WARNING, "Command failed: %s", error, exc_info=error if ours else None
        )
        if interaction.response.is_done():
            return
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            try:
                await self.responder.answer(interaction, _misunderstood)
            except Exception:  # the interaction does not even say who is asking
                self._unreadable.skip_interaction(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Record that a server has added the bot. The servers that it finds when it connects raise no such event."""
        await _record_membership(guild_membership.note_added(self.ctx, guild.id, _channel_to_greet(guild)))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Record that a server has removed the bot. A server that is only unavailable raises a different event."""
        await _record_membership(guild_membership.note_removed(self.ctx, guild.id))

    async def on_shard_ready(self, shard_id: int) -> None:
        guild_ids = {guild.id for guild in self.guilds if guild.shard_id == shard_id}
        await _record_membership(guild_membership.reconcile(self.ctx, shard_id, self.shard_count or 1, guild_ids))
        await self._note_ready(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._note_ready(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._ready_shards.discard(shard_id)
        self._job_runner.go_offline()

    async def _note_ready(self, shard_id: int) -> None:
        self._ready_shards.add(shard_id)
        if self._ready_shards.issuperset(self.shard_ids or range(self.shard_count or 1)):
            senders = self.responder.router.senders
            self._job_runner.go_online(
                {kind: partial(_in_clubs_language, send, Outbox(self)) for kind, send in senders.items()}
            )


def _channel_to_greet(guild: discord.Guild) -> int | None:
    """A server's system channel, if it has one and the bot may post there."""
    if (channel := guild.system_channel) is None:
        return None
    allowed = channel.permissions_for(guild.me)
    return channel.id if allowed.view_channel and allowed.send_messages else None


async def _in_clubs_language(send: Sender, outbox: Outbox, ctx: Context, job: Job) -> float | None:
    async with ctx.in_job_order(job.topic):
        language = await languages.of_club(ctx, job.topic.club_id or 0)
    with reading(language):
        return await send(outbox, ctx, job)


async def _record_membership(change: Awaitable[None]) -> None:
    try:
        await change
    except StorageError as error:
        log.warning("Could not record which servers have the bot, and will catch up at the next login: %s", error)
