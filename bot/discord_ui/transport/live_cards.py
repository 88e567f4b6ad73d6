"""Keeping a public message the same as its screen: by the bot's own edits where it can, and otherwise at a press."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Any, Generic, TypeVar

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Picture, Place, Screen
from bot.locales import catalogue
from bot.model.announcements import CardMessage, PostFailure, Undelivered
from bot.model.jobs import Job, Topic
from bot.services import live_cards
from bot.services.context import Context

T = TypeVar("T")


def digest(screen: Screen) -> str:
    parts = [part.words if isinstance(part, Picture) else part for part in screen.parts]
    return sha256(repr((parts, screen.accent)).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class LiveCard(Generic[T]):
    """One kind of live card. `Feature.add_live_cards` registers it, and `live_cards.mark_stale` has it edited."""

    kind: str
    """The kind of the job that edits it."""
    view: Callable[[Context, int, int], Awaitable[T]]
    """Reads what the card shows, given the ids of its club and its subject."""
    screen: Callable[[T], Screen]
    _: KW_ONLY
    not_edited: Callable[[T], Screen] | None = None
    """The screen for a copy that the bot does not edit, if that differs. It tells readers to press Refresh."""
    moved: Callable[[T, int], Screen] | None = None
    """The screen that is left behind when the card goes to the channel with this id."""
    subject_of: Callable[[Action], int | None] | None = None
    """The subject's id, given the action of one of the card's buttons. With it, any copy catches up at a press."""
    changes_at: Callable[[T, float], float | None] | None = None
    """When the card may next change with no event to tell of it, given the time now."""

    def reply(self, request: Request, subject_id: int, view: T, place: Place) -> Screen:
        """The card as a reply. Where the bot can edit the reply, that message becomes the one that it keeps up."""
        with request.for_the_club():
            screen = self.screen(view)
            # A DM with no language of its own follows its reader's, which a job does not know.
            if not request.can_edit_here or screen.language is not catalogue(request.languages.club):
                return replace(self._copy(view), place=place)
        topic = Topic(self.kind, subject_id, request.player.club_id)
        return replace(screen, place=place, on_shown=partial(self._adopt_reply, request, topic, view, digest(screen)))

    async def adopt(self, outbox: Outbox, ctx: Context, topic: Topic, view: T, message: CardMessage) -> None:
        """Make a message its topic's live card, and leave the one before saying that it no longer is."""
        if before := await live_cards.adopt(ctx, topic, message):
            moved = self.moved if before.channel_id != message.channel_id else None
            with suppress(Undelivered):
                left = moved(view, message.channel_id) if moved else self._copy(view)
                await outbox.edit(before.channel_id, before.message_id, left, before.attachments)

    async def edit(self, outbox: Outbox, ctx: Context, job: Job) -> float | None:
        """The job that edits a card which is behind, when its channel's turn allows."""
        message = await live_cards.find_in_order(ctx, job.topic)
        return await self.edit_message(outbox, ctx, job.topic, message) if message else None

    async def edit_message(self, outbox: Outbox, ctx: Context, topic: Topic, message: CardMessage) -> float | None:
        """Edit a topic's live card if it is its channel's turn, and return when its job is next due."""
        async with ctx.one_at_a_time("editing", message.channel_id):
            if later := await live_cards.postponed_until(ctx, message):
                return later
            view = await self.view(ctx, topic.club_id or 0, topic.subject_id)
            screen = self.screen(view)
            retry_at = None if digest(screen) == message.digest else await _edit(outbox, ctx, topic, message, screen)
        return retry_at or (self.changes_at(view, ctx.clock()) if self.changes_at else None)

    def _copy(self, view: T) -> Screen:
        return (self.not_edited or self.screen)(view)

    async def _adopt_reply(self, request: Request, topic: Topic, view: T, shown: str, message_id: int) -> None:
        message = CardMessage(request.interaction.channel_id or 0, message_id, shown, request.ctx.clock())
        with request.for_the_club():
            await self.adopt(Outbox(request.interaction.client), request.ctx, topic, view, message)

    async def after_press(self, request: Request, topic: Topic, *, other_is_live: bool) -> Screen:
        """What the pressed message should show. It becomes the live card, unless another message is."""
        view = await self.view(request.ctx, request.player.club_id, topic.subject_id)
        return self._copy(view) if other_is_live else self.reply(request, topic.subject_id, view, Place.HERE)


async def _edit(outbox: Outbox, ctx: Context, topic: Topic, message: CardMessage, screen: Screen) -> float | None:
    """Edit a card, and return when to try again if Discord could not be reached.

    A card that is out of the bot's reach stays the live one, and is tried again at its next change or press.
    """
    try:
        sent = await outbox.edit(message.channel_id, message.message_id, screen, message.attachments)
    except Undelivered as error:
        if error.failure is PostFailure.DELETED:
            await live_cards.forget(ctx, topic, message)
            return None
        await live_cards.note_edit(ctx, topic, message._replace(digest="", attachments=""))
        return None if error.lasting else ctx.clock() + 2 * live_cards.EDIT_GAP_SECONDS
    await live_cards.note_edit(ctx, topic, message._replace(digest=digest(screen), attachments=sent.attachments))
    return None


async def refresh_pressed(cards: Mapping[str, LiveCard[Any]], request: Request, action: Action) -> Screen | None:
    """What the public message that was pressed should now show, if it is a live card or a copy of one."""
    ctx, pressed = request.ctx, request.interaction.message
    if pressed and (live := await live_cards.of_message(ctx, pressed.id)):
        topic, shown = live
        if action.starts_play and shown and request.can_edit_here:
            return None  # a whole club presses Play at once, and the job is keeping this card up
        return await cards[topic.kind].after_press(request, topic, other_is_live=False)
    for card in cards.values():
        if card.subject_of and (subject_id := card.subject_of(action)):
            topic = Topic(card.kind, subject_id, request.player.club_id)
            return await card.after_press(request, topic, other_is_live=await live_cards.find(ctx, topic) is not None)
    return None
