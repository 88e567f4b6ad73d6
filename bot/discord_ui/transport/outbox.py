"""What the bot sends by itself, outside any interaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

import aiohttp
import discord

from bot.discord_ui.transport import layout
from bot.discord_ui.transport.delivery import REJECTED
from bot.discord_ui.transport.screen import GOLD, Screen
from bot.model.announcements import PostFailure, Undelivered
from bot.model.seasons import RoleFailure

log = logging.getLogger(__name__)

REQUEST_TIMEOUT_SECONDS = 15.0
"""The time allowed for one call, with its retries and rate limits. It is shorter than a job's lease."""
_INVALID_BODY = 50035


class SentMessage(NamedTuple):
    id: int
    attachments: str
    """The names of the message's files, between spaces. A picture's name is a hash of its bytes."""


class Outbox:
    """The calls to Discord that answer no interaction. Each raises `Undelivered` if it fails."""

    def __init__(self, client: discord.Client, *, insist_on_pictures: bool = False) -> None:
        self._client, self._insists = client, insist_on_pictures

    async def open_dm(self, member_id: int) -> int:
        """Open a DM and return its channel's id. The caller should store it, since Discord limits how fast DMs open.

        Opening succeeds even if the member refuses DMs. Only a post shows that.
        """
        async with _delivering(f"member {member_id}"):
            return (await self._client.create_dm(discord.Object(member_id))).id

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> SentMessage:
        """Post a message. For a few minutes, Discord answers a second post with the same nonce with the first."""
        channel, pings = self._client.get_partial_messageable(channel_id), layout.allowed_mentions(screen)

        def send(built: layout.Message) -> Awaitable[discord.Message]:
            return channel.send(view=built.view, files=built.files, nonce=nonce, allowed_mentions=pings)

        async with _delivering(f"channel {channel_id}"):
            return await self._upload(screen, send)

    async def edit(self, channel_id: int, message_id: int, screen: Screen, attached: str = "") -> SentMessage:
        """Edit a message. `attached` names the files that it holds, which are kept if the screen shows the same."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        edit = partial(message.edit, allowed_mentions=discord.AllowedMentions.none())
        async with _delivering(f"channel {channel_id}"):
            if attached and _names(same := layout.message(screen, self._client)) == attached:
                try:
                    return SentMessage((await edit(view=same.view)).id, attached)
                except discord.HTTPException as error:
                    if error.code != _INVALID_BODY:  # Discord answers so if the message no longer has those files
                        raise
            return await self._upload(screen, lambda built: edit(view=built.view, attachments=built.files))

    def role_failures(self, club_id: int, role_id: int) -> list[RoleFailure]:
        """The reasons that the bot cannot give a role, judged from the gateway's cache without a call to Discord."""
        if (guild := self._client.get_guild(club_id)) is None:
            return [RoleFailure.BOT_ABSENT]
        if guild.unavailable:
            return [RoleFailure.UNREACHABLE]
        if (role := guild.get_role(role_id)) is None:
            return [RoleFailure.DELETED]
        found = {
            RoleFailure.EVERYONE: role.is_default(),
            RoleFailure.MANAGED: role.managed or bool(role.tags and role.tags.is_guild_connection()),
            RoleFailure.HAS_PERMISSIONS: role.permissions.value != 0,
            RoleFailure.HAS_OVERWRITES: any(not channel.overwrites_for(role).is_empty() for channel in guild.channels),
            RoleFailure.NO_PERMISSION: not guild.me.guild_permissions.manage_roles,
            RoleFailure.TOO_HIGH: role >= guild.me.top_role,
        }
        return [failure for failure, holds in found.items() if holds]

    def can_ping(self, channel_id: int, club_id: int, role_id: int) -> bool:
        """Whether a post there can ping a role, judged from the gateway's cache, as a failed ping gives no error."""
        if (guild := self._client.get_guild(club_id)) is None or (role := guild.get_role(role_id)) is None:
            return False
        channel = guild.get_channel_or_thread(channel_id)
        return (
            role.mentionable
            or (channel.permissions_for(guild.me) if channel else guild.me.guild_permissions).mention_everyone
        )

    def hides_channels(self, club_id: int) -> bool:
        """Whether a server has a channel that the bot cannot view. Discord hides such a channel's overwrites."""
        guild = self._client.get_guild(club_id)
        return guild is not None and not all(each.permissions_for(guild.me).view_channel for each in guild.channels)

    async def create_role(self, club_id: int, name: str) -> int:
        """Create a role with no permissions. It waits a little for the gateway's cache to have the role."""
        guild = self._client.get_guild(club_id)
        if guild is None or not guild.me.guild_permissions.manage_roles:
            raise Undelivered(PostFailure.FORBIDDEN)
        async with _delivering(f"server {club_id}"):
            role = await guild.create_role(name=name, permissions=discord.Permissions.none(), colour=GOLD)
        if guild.get_role(role.id) is None:
            with suppress(TimeoutError):
                await self._client.wait_for(
                    "guild_role_create", check=lambda created: created.id == role.id, timeout=REQUEST_TIMEOUT_SECONDS
                )
        return role.id

    async def has_role(self, club_id: int, member_id: int, role_id: int) -> bool:
        async with _delivering(f"server {club_id}"):
            return str(role_id) in (await self._client.http.get_member(club_id, member_id))["roles"]

    async def set_role(self, club_id: int, member_id: int, role_id: int, *, held: bool) -> None:
        change = self._client.http.add_role if held else self._client.http.remove_role
        async with _delivering(f"server {club_id}"):
            await change(club_id, member_id, role_id)

    async def _upload(
        self, screen: Screen, send: Callable[[layout.Message], Awaitable[discord.Message]]
    ) -> SentMessage:
        """Send a screen with its pictures. If Discord refuses the upload, send the screen without them."""
        built = layout.message(screen, self._client)
        try:
            return SentMessage((await send(built)).id, _names(built))
        except discord.HTTPException as error:
            if self._insists or not built.files or error.status not in REJECTED:
                raise
        return SentMessage((await send(layout.message(screen, self._client, uploads=False))).id, "")


def _names(built: layout.Message) -> str:
    return " ".join(file.filename for file in built.files)


@asynccontextmanager
async def _delivering(to: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(REQUEST_TIMEOUT_SECONDS):
            yield
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("Could not send to %s: %r", to, error)
        raise _undelivered(error) from error


def _undelivered(error: Exception) -> Undelivered:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Undelivered(PostFailure.UNREACHABLE)
    by_status = {404: PostFailure.DELETED, 403: PostFailure.FORBIDDEN}
    return Undelivered(by_status.get(error.status, PostFailure.REFUSED), error.code)
