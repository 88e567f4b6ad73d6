"""Sends a reply to an interaction, coping with a dropped connection, a slow line and servers that take no uploads."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

import aiohttp
import discord
from cachetools import TTLCache

from bot.discord_ui.transport import bans, layout
from bot.discord_ui.transport.duplicates import ALREADY_ANSWERED
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Form, Picture, Pings, Place, Reply, Screen, notice
from bot.discord_ui.transport.text import small
from bot.discord_ui.transport.uplink import Uplink
from bot.locales import _, reading
from bot.model.errors import StorageError

log = logging.getLogger(__name__)

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
SEND_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)
_UNKNOWN_MESSAGE, UPLOADS_RESTRICTED = 10008, 400001
REJECTED = (400, 403, 413)
"""The HTTP statuses with which Discord turns a message away for its text or its files."""
REPLY_TIMEOUT_SECONDS = 4.0
"""How long a first reply may take. By then Discord has it or will not accept it, so the upload is abandoned."""
_LARGE_UPLOAD_BYTES = 100_000
"""An upload above this size may miss Discord's deadline, so the interaction is acknowledged first."""
_NO_UPLOADS_SECONDS = 600.0
"""How long a club gets no files after Discord has refused one. Each refusal counts towards a ban of this address."""


class LayoutError(Exception):
    """A bug kept a reply from being drawn or laid out, so nothing was sent."""


class _Target(NamedTuple):
    """Which of an interaction's messages is written. The default is its first reply."""

    new_follow_up: bool = False
    follow_up_to_edit: int | None = None


class _Sent(NamedTuple):
    message_id: int | None
    private: bool


def apology(sentence: str) -> Screen:
    return notice(sentence + " " + _("Your game is saved. Try again in a moment, or use `/golf resume`."))


def kept_private(screen: Screen) -> str:
    """The sentence that explains why a screen that was meant to be public is private."""
    return screen.if_kept_private or _("This server keeps this app's replies private, so only you can see this.")


def made_private(screen: Screen, reason: str) -> Screen:
    """A screen that was meant to be public, for the member alone and with the reason. Report it lost first."""
    return replace(screen, parts=[*screen.parts, f"⚠️ {reason}"], place=Place.PRIVATE, pings=Pings(), on_lost=None)


async def send_text(interaction: discord.Interaction, text: str) -> None:
    """Answer with one private sentence. Autocomplete cannot show a sentence, so it gets an empty list of choices."""
    async with asyncio.timeout(REPLY_TIMEOUT_SECONDS):
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await interaction.response.send_message(text, ephemeral=True)


async def report_lost(reply: Reply) -> None:
    """Call a screen's `on_lost`, because it will never be shown."""
    if isinstance(reply, Screen) and reply.on_lost:
        await _run_callback(reply.on_lost())


class ReplySender:
    """Lays a reply out at each attempt to send it, so that it suits the state of the line at that moment."""

    def __init__(
        self, uplink: Uplink, timer: Callable[[], float], with_menu_button: Callable[[Screen], Screen]
    ) -> None:
        self._uplink, self._with_menu_button = uplink, with_menu_button
        self._clubs_without_uploads: TTLCache[int, bool] = TTLCache(math.inf, _NO_UPLOADS_SECONDS, timer)
        self._large_uploads: dict[int, asyncio.Timeout] = {}
        """The large uploads under way, by the id of the message that each will replace."""

    async def deliver(
        self, request: Request, reply: Reply, *, follow_up: bool = False, optional: bool = False
    ) -> int | None:
        """Send a reply and call its `on_shown` or `on_lost`. Returns the message's id, where that is known.

        If Discord rejects a public reply, as a server's word filter can, the member gets it in private. If it rejects
        a private one, they get an apology. If they get nothing, this raises `LayoutError` or one of `SEND_ERRORS`.
        Nothing is sent in place of an `optional` reply that is rejected, so the interaction is then still unanswered.
        """
        interaction, target = request.interaction, _Target(new_follow_up=follow_up)
        try:
            sent = await self._send_with_retries(request, reply, target)
        except SEND_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == ALREADY_ANSWERED:
                return None
            await report_lost(reply)
            if not isinstance(error, discord.HTTPException) or error.status not in REJECTED:
                raise
            if optional:
                return None
            if isinstance(reply, Screen) and _is_public(request, reply):
                log.warning("Discord rejected the public reply to interaction %s: %s", interaction.id, error)
                why = _("Only you can see this: Discord would not show it here. A word filter may object to a name.")
                return await self.deliver(request, made_private(reply, why), follow_up=follow_up)
            log.error("Discord rejected the reply to interaction %s: %s", interaction.id, error)
            await self._send(request, apology(_("Discord would not show that screen.")), target)
            return None
        if isinstance(reply, Form):
            return None
        if reply.place is Place.PUBLIC and sent.private:
            await interaction.followup.send(kept_private(reply), ephemeral=True)
        elif reply.on_shown and sent.message_id and not sent.private:
            await _run_callback(reply.on_shown(sent.message_id))
        return sent.message_id

    async def replace(self, request: Request, reply: Reply, *, follow_up_id: int | None) -> None:
        """Edit an interaction's first reply, or one of its follow-ups. If the edit fails, send a new follow-up."""
        try:
            await self._send(request, reply, _Target(follow_up_to_edit=follow_up_id))
        except SEND_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_MESSAGE:
                await report_lost(reply)  # the member has dismissed the message
            else:
                await self.deliver(request, reply, follow_up=True)

    def cancel_upload(self, message_id: int) -> None:
        """Abandon any large upload that would replace this message, because the message has been pressed again."""
        if upload := self._large_uploads.pop(message_id, None):
            upload.reschedule(0)

    async def _send_with_retries(self, request: Request, reply: Reply, target: _Target) -> _Sent:
        """Send again after a passing fault, and again without files if the server takes no uploads."""
        try:
            try:
                return await self._send(request, reply, target)
            except SEND_ERRORS as error:
                if (pause := _pause_before_resending(reply, target, error)) is None:
                    raise
                await asyncio.sleep(pause)
                return await self._send(request, reply, target)
        except discord.HTTPException as error:
            if error.code != UPLOADS_RESTRICTED:
                raise
        log.info("Uploads are restricted in club %s, so it gets boards with no picture", request.player.club_id)
        self._clubs_without_uploads[request.player.club_id] = True
        return await self._send(request, reply, target)

    async def _send(self, request: Request, reply: Reply, target: _Target) -> _Sent:
        response = request.interaction.response
        if isinstance(reply, Form):
            async with asyncio.timeout(REPLY_TIMEOUT_SECONDS):
                await response.send_modal(layout.modal(reply))
            return _Sent(None, private=True)
        message = self._lay_out(request, reply)
        if message.upload_bytes > _LARGE_UPLOAD_BYTES:
            sent = await self._send_large(request, reply, message, target)
        else:
            with self._uplink.sending(message.upload_bytes):
                async with asyncio.timeout(None if response.is_done() else REPLY_TIMEOUT_SECONDS):
                    sent = await _call_discord(request, reply, message, target)
        for file in message.files:
            file.fp.close()  # a reference cycle in the request would keep its bytes until the next garbage collection
        return sent

    def _lay_out(self, request: Request, screen: Screen) -> layout.Message:
        uploads = request.player.club_id not in self._clubs_without_uploads
        try:
            screen = self._with_menu_button(screen)
            if uploads and _has_optional_picture(screen) and not self._uplink.allows_picture(request.player.id):
                screen = _in_plain_look(screen)
            return layout.message(screen, request.interaction.client, uploads=uploads)
        except Exception as error:
            raise LayoutError from error

    async def _send_large(self, request: Request, screen: Screen, message: layout.Message, target: _Target) -> _Sent:
        """Acknowledge the interaction and then upload, unless `cancel_upload` is called first."""
        response, pressed, replaced_id = request.interaction.response, request.interaction.message, None
        if not response.is_done():
            # A slow upload gets a message of its own, or it could replace a screen that the member has moved on to.
            in_place = _replaces_pressed_message(request, screen) and not self._uplink.congested
            await response.defer(ephemeral=screen.place is not Place.PUBLIC, thinking=not in_place)
            replaced_id = pressed.id if pressed and in_place else None
        upload = asyncio.timeout(None)
        try:
            async with upload:
                if replaced_id:
                    self._large_uploads[replaced_id] = upload
                return await self._upload_alone(request, screen, message, target)
        except TimeoutError:
            if not upload.expired():
                raise
            return _Sent(None, private=True)
        finally:
            if replaced_id and self._large_uploads.get(replaced_id) is upload:
                del self._large_uploads[replaced_id]

    async def _upload_alone(self, request: Request, screen: Screen, message: layout.Message, target: _Target) -> _Sent:
        async with self._uplink.large_upload_lock:
            try:
                return await _call_discord(request, screen, message, target)
            except discord.HTTPException as error:
                if error.status != 400 or error.code == UPLOADS_RESTRICTED or target.new_follow_up:
                    raise
                # Discord has been reported to refuse an edit that uploads a picture after a deferral.
                return await _call_discord(request, screen, self._lay_out(request, screen), _Target(new_follow_up=True))


def _pause_before_resending(reply: Reply, target: _Target, error: Exception) -> float | None:
    """The seconds to wait before sending a reply again after this error, or None if it must not be sent again."""
    if isinstance(error, discord.HTTPException):
        # discord.py waits for a rate limit by itself only if the response has a `Via` header.
        pause = bans.retry_after(error.response.headers)
        return pause if error.status == 429 and pause < REPLY_TIMEOUT_SECONDS else None
    if isinstance(error, TimeoutError):
        return None
    # The cause is usually an idle connection that had closed, but the reply may have arrived. Discord refuses a repeat
    # of a first reply, but it would post a follow-up twice.
    public_follow_up = target.new_follow_up and isinstance(reply, Screen) and reply.place is Place.PUBLIC
    return None if public_follow_up and not isinstance(error, aiohttp.ClientConnectorError) else 0


def _is_public(request: Request, screen: Screen) -> bool:
    return screen.place is Place.PUBLIC or (screen.place is Place.HERE and request.on_public_message)


def _has_optional_picture(screen: Screen) -> bool:
    """Whether a screen has a picture that a busy line may leave out. Public posts and animations keep theirs."""
    if screen.place is Place.PUBLIC or screen.preferences.plain_board or screen.preferences.text_only:
        return False
    return any(isinstance(part, Picture) and part.extension == "png" for part in screen.parts)


def _in_plain_look(screen: Screen) -> Screen:
    with reading(screen.language):
        why = small(_("The bot's connection is busy, so pictures are off for a moment."))
    return replace(screen, parts=[*screen.parts, why], preferences=screen.preferences._replace(plain_board=True))


def _replaces_pressed_message(request: Request, screen: Screen) -> bool:
    here = screen.place is Place.HERE or (screen.place is Place.AUTO and not request.on_public_message)
    return here and request.interaction.message is not None


async def _run_callback(callback: Awaitable[None]) -> None:
    try:
        await callback
    except StorageError as error:
        log.warning("Could not record whether a message was shown: %s", error)


async def _call_discord(request: Request, screen: Screen, message: layout.Message, target: _Target) -> _Sent:
    """Make the one HTTP call that writes the target message."""
    interaction, view, files = request.interaction, message.view, message.files
    private, pings = screen.place is not Place.PUBLIC, layout.allowed_mentions(screen)
    if target.follow_up_to_edit:
        await interaction.followup.edit_message(target.follow_up_to_edit, view=view, attachments=files)
        return _Sent(target.follow_up_to_edit, private=True)
    if target.new_follow_up:
        follow_up = await interaction.followup.send(
            view=view, files=files, ephemeral=private, allowed_mentions=pings, wait=True
        )
        return _Sent(follow_up.id, follow_up.flags.ephemeral)
    if interaction.response.is_done():
        await interaction.edit_original_response(view=view, attachments=files)
        return _Sent(None, private=True)
    if interaction.message and _replaces_pressed_message(request, screen):
        await interaction.response.edit_message(view=view, attachments=files)
        return _Sent(interaction.message.id, not request.on_public_message)
    sent = await interaction.response.send_message(view=view, files=files, ephemeral=private, allowed_mentions=pings)
    return _Sent(sent.message_id, sent.is_ephemeral())
