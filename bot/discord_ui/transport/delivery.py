"""Getting a reply to the member, through a dropped connection, a narrow line or a server that takes no uploads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import aiohttp
import discord

from bot.discord_ui.transport import layout
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Form, Picture, Place, Reply, Screen, notice
from bot.discord_ui.transport.text import small
from bot.discord_ui.transport.uplink import BULKY, Uplink
from bot.locales import _, reading
from bot.model.errors import StorageError
from bot.services.loop_load import Pace

log = logging.getLogger(__name__)

NETWORK = (aiohttp.ClientError, OSError)
_UNKNOWN_MESSAGE, _ALREADY_ANSWERED, UPLOADS_RESTRICTED = 10008, 40060, 400001
REPLY_TIMEOUT_SECONDS = 4.0
"""Seconds for a first reply to be acknowledged. By then Discord has it or will not take it, so the line is freed."""
_TRY_UPLOADS_AFTER = 600.0
"""Seconds. Each refused upload counts towards a ban of this address."""


class BuiltReply(NamedTuple):
    reply: Reply
    built: layout.Message | discord.ui.Modal
    follow_up: bool = False
    replaces: int | None = None
    """The id of a follow-up to edit."""


class Sent(NamedTuple):
    message_id: int | None
    private: bool


def apology(sentence: str) -> Screen:
    return notice(sentence + " " + _("Your game is saved. Try again in a moment, or use `/golf resume`."))


def kept_private(screen: Screen) -> str:
    return screen.if_kept_private or _("This server keeps this app's replies private, so only you can see this.")


class ReplySender:
    def __init__(self, clock: Callable[[], float], with_menu_button: Callable[[Screen], Screen]) -> None:
        self._clock, self._with_menu_button = clock, with_menu_button
        self._no_uploads_until: dict[int, float] = {}
        self.uplink, self._pace = Uplink(clock), Pace()
        self._replacing: dict[int, asyncio.Timeout] = {}
        """By the message that it will replace, each bulky upload that is under way."""

    def overtake(self, message_id: int) -> None:
        """That message has been pressed again, so an upload that would land on top of the answer is dropped."""
        if upload := self._replacing.pop(message_id, None):
            upload.reschedule(0)

    def build(self, request: Request, reply: Reply, *, follow_up: bool = False) -> BuiltReply:
        """Draw and lay out a reply. Its files can be sent only once."""
        if isinstance(reply, Form):
            return BuiltReply(reply, layout.modal(reply))
        uploads = self._clock() >= self._no_uploads_until.get(request.player.club_id, 0)
        screen = self._with_menu_button(reply)
        if uploads and self._goes_plain(request, reply):
            screen = _without_pictures(screen)
        built = layout.message(screen, request.interaction.client, uploads=uploads, hurried=self._pace.hurried)
        return BuiltReply(reply, built, follow_up)

    async def deliver(self, request: Request, outgoing: BuiltReply) -> int | None:
        """The message's id, where it is known. Raises `HTTPException` or one of `NETWORK` if the member got nothing."""
        interaction, screen = request.interaction, outgoing.reply
        try:
            sent = await self._send_somehow(request, outgoing)
        except (discord.HTTPException, *NETWORK) as error:
            if isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED:
                return None
            await lost(screen)
            if not isinstance(error, discord.HTTPException) or error.status not in (400, 403, 413):
                raise
            log.error("Discord rejected the reply to interaction %s: %s", interaction.id, error)
            sorry = apology(_("Discord would not show that screen."))
            await self._carry(request, self.build(request, sorry, follow_up=outgoing.follow_up))
            return None
        if isinstance(screen, Form):
            return None
        if screen.place is Place.PUBLIC and sent.private:
            await interaction.followup.send(kept_private(screen), ephemeral=True)
        elif screen.on_shown and sent.message_id and not sent.private:
            await _note(screen.on_shown(sent.message_id))
        return sent.message_id

    async def replace(self, request: Request, shown: BuiltReply, message_id: int, deferred_reply: BuiltReply) -> None:
        """Put a private message in the place of one that was delivered or, failing that, after it."""
        edit = deferred_reply._replace(replaces=message_id) if shown.follow_up else deferred_reply
        try:
            await self._carry(request, edit)
        except (discord.HTTPException, *NETWORK) as error:
            if isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_MESSAGE:
                await lost(deferred_reply.reply)  # they dismissed it
            else:
                await self.deliver(request, self.build(request, deferred_reply.reply, follow_up=True))

    async def _send_somehow(self, request: Request, outgoing: BuiltReply) -> Sent:
        again = partial(self.build, request, outgoing.reply, follow_up=outgoing.follow_up)
        try:
            try:
                return await self._carry(request, outgoing)
            except TimeoutError:
                raise
            except NETWORK as error:
                public = isinstance(outgoing.reply, Screen) and outgoing.reply.place is Place.PUBLIC
                if outgoing.follow_up and public and not isinstance(error, aiohttp.ClientConnectorError):
                    raise  # it may have arrived, and nothing would stop a second
                # Usually a kept-alive connection that had gone. If the reply did arrive, Discord refuses the second.
                return await self._carry(request, again())
        except discord.HTTPException as error:
            if error.code != UPLOADS_RESTRICTED:
                raise
        now = self._clock()
        self._no_uploads_until = {club_id: until for club_id, until in self._no_uploads_until.items() if until > now}
        self._no_uploads_until[request.player.club_id] = now + _TRY_UPLOADS_AFTER
        log.info("Uploads are restricted in club %s, so it gets boards with no picture", request.player.club_id)
        return await self._carry(request, again())

    async def _carry(self, request: Request, outgoing: BuiltReply) -> Sent:
        """Send it as the line allows."""
        screen, built = outgoing.reply, outgoing.built
        upload = 0 if isinstance(built, discord.ui.Modal) else built.upload
        if isinstance(screen, Screen) and upload > BULKY:
            return await self._carry_bulky(request, outgoing, screen)
        if upload and isinstance(screen, Screen) and self._goes_plain(request, screen):  # it has filled since
            plain = layout.message(_without_pictures(self._with_menu_button(screen)), request.interaction.client)
            outgoing, upload = outgoing._replace(built=plain), plain.upload
        with self.uplink.carrying(upload):
            async with asyncio.timeout(None if request.interaction.response.is_done() else REPLY_TIMEOUT_SECONDS):
                return await _send(request, outgoing)

    def _goes_plain(self, request: Request, screen: Screen) -> bool:
        """A new post stays in the channel, so it keeps its picture. An animation waits its turn instead."""
        pictured = any(isinstance(part, Picture) and part.extension == "png" for part in screen.parts)
        wanted = pictured and not (screen.preferences.plain_board or screen.preferences.text_only)
        return wanted and screen.place is not Place.PUBLIC and not self.uplink.has_room_for(request.player.id)

    async def _carry_bulky(self, request: Request, outgoing: BuiltReply, screen: Screen) -> Sent:
        response, pressed, over = request.interaction.response, request.interaction.message, None
        if not response.is_done():
            # After a long wait it would replace whatever the member had gone on to, so then it gets a new message.
            apart = self.uplink.congested or not _in_place(request, screen)
            await response.defer(ephemeral=screen.place is not Place.PUBLIC, thinking=apart)
            over = None if apart or pressed is None else pressed.id
        upload = asyncio.timeout(None)
        try:
            async with upload:
                if over:
                    self._replacing[over] = upload
                return await self._upload_alone(request, outgoing, screen)
        except TimeoutError:
            if not upload.expired():
                raise
            return Sent(None, private=True)
        finally:
            if over and self._replacing.get(over) is upload:
                del self._replacing[over]

    async def _upload_alone(self, request: Request, outgoing: BuiltReply, screen: Screen) -> Sent:
        async with self.uplink.one_bulky_upload:
            try:
                return await _send(request, outgoing)
            except discord.HTTPException as error:
                if error.status != 400 or error.code == UPLOADS_RESTRICTED or outgoing.follow_up:
                    raise
                # Discord has been reported to refuse an edit that brings a gallery's upload after a deferral.
                return await _send(request, self.build(request, screen, follow_up=True))


def _without_pictures(screen: Screen) -> Screen:
    with reading(screen.language):
        why = small(_("The bot's connection is busy, so pictures are off for a moment."))
    return replace(screen, parts=[*screen.parts, why], preferences=screen.preferences._replace(plain_board=True))


def _in_place(request: Request, screen: Screen) -> bool:
    here = screen.place is Place.HERE or (screen.place is Place.AUTO and not request.on_public_message)
    return here and request.interaction.message is not None


async def lost(reply: Reply) -> None:
    """Tell a screen that it will never be seen."""
    if isinstance(reply, Screen) and reply.on_lost:
        await _note(reply.on_lost())


async def _note(change: Awaitable[None]) -> None:
    try:
        await change
    except StorageError as error:
        log.warning("Could not note what became of a message: %s", error)


async def _send(request: Request, outgoing: BuiltReply) -> Sent:
    """One HTTP call."""
    interaction, (screen, built, follow_up, replaces) = request.interaction, outgoing
    if isinstance(built, discord.ui.Modal):
        await interaction.response.send_modal(built)
        return Sent(None, private=True)
    assert isinstance(screen, Screen)
    private, pings = screen.place is not Place.PUBLIC, layout.allowed_mentions(screen)
    if replaces:
        await interaction.followup.edit_message(replaces, view=built.view, attachments=built.files)
        return Sent(replaces, private=True)
    if follow_up:
        message = await interaction.followup.send(
            view=built.view, files=built.files, ephemeral=private, allowed_mentions=pings, wait=True
        )
        return Sent(message.id, message.flags.ephemeral)
    if interaction.response.is_done():
        await interaction.edit_original_response(view=built.view, attachments=built.files)
        return Sent(None, private=True)
    if _in_place(request, screen) and interaction.message:
        await interaction.response.edit_message(view=built.view, attachments=built.files)
        return Sent(interaction.message.id, not request.on_public_message)
    sent = await interaction.response.send_message(
        view=built.view, files=built.files, ephemeral=private, allowed_mentions=pings
    )
    return Sent(sent.message_id, sent.is_ephemeral())
