"""Wording and sending what a service's `Announcer` has decided to post."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from bot.discord_ui.transport.live_cards import LiveCard, digest
from bot.discord_ui.transport.outbox import Outbox, SentMessage
from bot.discord_ui.transport.screen import Screen
from bot.model.announcements import CardMessage, PostFailure, Undelivered
from bot.model.jobs import Job, Topic
from bot.services import live_cards
from bot.services.announcements import Announcer, Outgoing
from bot.services.context import Context

T = TypeVar("T")
Decide = Callable[[Context, Topic, Announcer[T]], Awaitable[float | None]]
"""A service's function that decides what a topic's job posts, and where. It returns when the job is next due."""


@dataclass(frozen=True)
class AnnouncementJob(Generic[T]):
    """One kind of announcement, as `Feature.add_announcement` registers it."""

    decide: Decide[T]
    screen: Callable[[T], Screen]

    async def run(self, cards: Mapping[str, LiveCard[Any]], outbox: Outbox, ctx: Context, job: Job) -> float | None:
        """Post the topic's message or, once that has become the same topic's live card, edit it."""
        if job.topic.kind in cards and (message := await live_cards.find_in_order(ctx, job.topic)):
            return await cards[job.topic.kind].edit_message(outbox, ctx, job.topic, message)
        return await self.decide(ctx, job.topic, Announcer(ctx, job.topic, partial(self._send, cards, outbox, ctx)))

    async def _send(self, cards: Mapping[str, LiveCard[Any]], outbox: Outbox, ctx: Context, post: Outgoing[T]) -> None:
        screen, topic = self.screen(post.view), post.live_card
        if post.may_repeat:
            screen = replace(screen, pings=screen.pings._replace(role_ids=()))
        existing = await live_cards.find(ctx, topic) if topic else None
        sent = await _reuse(outbox, existing, screen) if existing and existing.channel_id == post.channel_id else None
        sent = sent or await outbox.post(post.channel_id, screen, post.nonce)
        if topic:
            # What a resent message shows is unknown, so the live card's job edits it.
            shown, attachments = ("", "") if post.resent else (digest(screen), sent.attachments)
            message = CardMessage(post.channel_id, sent.id, shown, ctx.clock(), attachments)
            await cards[topic.kind].adopt(outbox, ctx, topic, post.view, message)
        elif post.resent:
            with suppress(Undelivered):  # the post has arrived, whatever becomes of this edit
                await outbox.edit(post.channel_id, sent.id, screen)


async def _reuse(outbox: Outbox, card: CardMessage, screen: Screen) -> SentMessage | None:
    """Edit the live card that a channel already has, in place of posting a second. None if it has been deleted."""
    try:
        return await outbox.edit(card.channel_id, card.message_id, screen, card.attachments)
    except Undelivered as error:
        if error.failure is not PostFailure.DELETED:
            raise
        return None
