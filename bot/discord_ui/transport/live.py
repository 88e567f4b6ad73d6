"""Keeping a live card's message the same as its screen."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Picture, Place, Screen
from bot.locales import catalogue
from bot.model.clubs import PostFailure, Undelivered
from bot.model.jobs import Topic
from bot.services import live_cards
from bot.services.context import Context
from bot.services.live_cards import EDIT_GAP


def digest(screen: Screen) -> str:
    parts = [part.words if isinstance(part, Picture) else part for part in screen.parts]
    return sha256(repr((parts, screen.accent)).encode()).hexdigest()[:32]


async def adopt(request: Request, topic: Topic, shown: Screen, retired: Screen, message_id: int) -> None:
    """Make this message the live card. The one before it is left showing `retired`."""
    channel_id = request.interaction.channel_id or 0
    if before := await live_cards.adopt(request.ctx, topic, channel_id, message_id, digest(shown)):
        with suppress(Undelivered):
            await Outbox(request.interaction.client).edit(before.channel_id, before.message_id, retired)


async def refresh(
    outbox: Outbox, ctx: Context, topic: Topic, build: Callable[[], Awaitable[Screen]], *, persist: bool = False
) -> float | None:
    """The job that edits a live card, if it is behind. With `persist`, one out of reach is not given up."""
    live_card = await live_cards.find(ctx, topic)
    if live_card is None:
        return None
    if ctx.clock() < live_card.edited_at + EDIT_GAP:
        return live_card.edited_at + EDIT_GAP
    screen = await build()
    if digest(screen) == live_card.digest:
        return None
    try:
        await outbox.edit(live_card.channel_id, live_card.message_id, screen)
    except Undelivered as undelivered:
        if not undelivered.lasting:
            return ctx.clock() + 2 * EDIT_GAP
        if not persist or undelivered.failure is PostFailure.DELETED:
            await live_cards.forget(ctx, topic, live_card)
    else:
        await live_cards.note_edit(ctx, topic, live_card, digest(screen))
    return None


async def is_kept_up(request: Request, topic: Topic) -> bool:
    """Whether the message that was pressed is the live card, and the bot can still edit it."""
    live_card, pressed = await live_cards.find(request.ctx, topic), request.interaction.message
    return bool(live_card and pressed and live_card.message_id == pressed.id and request.can_edit_here)


def reply(request: Request, topic: Topic, build: Callable[..., Screen], place: Place) -> Screen:
    """A live card as a reply. Where the bot can edit it, that message becomes the one that it keeps up to date.

    Not so in a DM that follows its one reader's language, which a job would not know.
    """
    with request.for_the_club():
        by_refresh, shown = build(edited=False), build(edited=True)
    if not request.can_edit_here or shown.language is not catalogue(request.languages.club):
        return replace(by_refresh, place=place)
    return replace(shown, place=place, on_shown=partial(adopt, request, topic, shown, by_refresh))
