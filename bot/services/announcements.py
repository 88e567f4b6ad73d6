"""The one way in which the bot posts a message by itself: once, through failures and restarts.

A feature schedules a job. The job decides what is to be posted and where, and hands that to its `Announcer`.

| What happens to a try | The post is then |
| --- | --- |
| Discord confirms it. | Sent. |
| Discord refuses it, or the channel is gone. | Failed, with an alert, until a manager next picks a channel. |
| Discord gives no answer, or a fault of its own. | Unconfirmed, and resent with the same nonce for up to a day. |
| The bot stops during the first try. | Resent while the nonce is sure to prevent a repeat, and otherwise failed. |
"""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Generic, NamedTuple, TypeVar

from bot.model.alerts import Alert, AlertKind
from bot.model.announcements import NONCE_SECONDS, Announcement, PostFailure, PostState, Undelivered
from bot.model.jobs import Topic
from bot.services.context import Context, Transaction
from bot.storage import alerts, announcements, clubs, jobs

T = TypeVar("T")

RETRY_SECONDS = 30.0
NEWS_SECONDS = 24 * 3600.0
"""How long a post is worth sending: after its first try and, for a contest's result, after the contest ended."""


class Outgoing(NamedTuple, Generic[T]):
    """One try at a post, for the interface to word and send."""

    channel_id: int
    view: T
    nonce: str
    resent: bool
    """Discord may answer with the message of an earlier try, which shows what was true then."""
    may_repeat: bool
    """The nonce is too old to prevent a second copy, so this try pings no role."""
    live_card: Topic | None
    """The topic whose live card the message becomes."""


@dataclass(frozen=True)
class Announcer(Generic[T]):
    """Posts for one job. `T` is the data that the interface makes the message from."""

    ctx: Context
    topic: Topic
    send: Callable[[Outgoing[T]], Awaitable[None]]
    """Sends the message, or raises `Undelivered`."""

    async def post(
        self, channel_id: int, view: T, *, edition: str = "", live_card: Topic | None = None, optional: bool = False
    ) -> Announcement:
        """Make one try at a post unless it is already sent or given up, and return how it then stands.

        `edition` tells apart the posts of a topic that has several, such as each day's card. Managers hear nothing
        of the failure of an `optional` post, such as a DM.
        """
        post, now = await self.state_of(edition), self.ctx.clock()
        if post.settled:
            return post
        resent = post.state is PostState.UNCONFIRMED
        if not resent:
            post = await self._store(Announcement(edition, PostState.UNCONFIRMED, secrets.token_hex(8), now))
        elif now > post.first_tried_at + (NEWS_SECONDS if post.failure else NONCE_SECONDS):
            failure = post.failure or PostFailure.INTERRUPTED
            return await self._store(post._replace(state=PostState.FAILED, failure=failure))
        # Discord compares nonces across channels, and a post that has moved must not be taken for a repeat.
        nonce = sha256(f"{post.nonce} {channel_id}".encode()).hexdigest()[:24]
        may_repeat = now > post.first_tried_at + NONCE_SECONDS
        try:
            await self.send(Outgoing(channel_id, view, nonce, resent, may_repeat, live_card))
        except Undelivered as error:
            state = PostState.FAILED if error.lasting else PostState.UNCONFIRMED
            post = post._replace(state=state, failure=error.failure, error_code=error.code)
        else:
            post = post._replace(state=PostState.SENT, failure=None, error_code=None)
        await self._store(post)
        if post.settled and not optional:
            await self._alert(channel_id, post)
        return post

    async def state_of(self, edition: str) -> Announcement:
        async with self.ctx.db.read() as conn:
            return await announcements.get(conn, self.topic, edition)

    def retry_at(self, post: Announcement) -> float | None:
        """When the job should run again for this post, or None if the post is settled."""
        return None if post.settled else self.ctx.clock() + RETRY_SECONDS

    async def _store(self, post: Announcement) -> Announcement:
        async with self.ctx.db.write_one() as conn:
            await announcements.put(conn, self.topic, post)
        return post

    async def _alert(self, channel_id: int, post: Announcement) -> None:
        """Record or clear the alert that a channel refuses posts.

        A deleted channel gets an alert only if it is the club's channel for the daily post.
        """
        club_id = self.topic.club_id or 0
        async with self.ctx.db.write(club_id) as conn:
            if post.failure is None:
                await alerts.clear(conn, club_id, AlertKind.POST, channel_id)
            elif post.failure is not PostFailure.DELETED or (await clubs.get(conn, club_id)).channel_id == channel_id:
                await alerts.add(conn, club_id, Alert(AlertKind.POST, channel_id, post.failure, post.error_code))


async def queue(tx: Transaction, topic: Topic) -> None:
    """Have the job that posts about a topic run as soon as this transaction has committed."""
    await jobs.schedule(tx.conn, topic, tx.now)


async def note_sent_as_reply(tx: Transaction, topic: Topic, edition: str) -> None:
    """Record that the reply to a press carries this edition, so that the job does not post it too."""
    await announcements.put(tx.conn, topic, Announcement(edition, PostState.SENT, first_tried_at=tx.now))


async def queue_again(tx: Transaction, topic: Topic) -> None:
    """Make a topic's post pending again if it was sent or given up, and have its job run."""
    await announcements.forget_if_settled(tx.conn, topic)
    await queue(tx, topic)


async def retry_refused(tx: Transaction, club_id: int) -> None:
    """Give each of a club's refused posts another try. Its job decides whether it is still news, and where it goes."""
    for topic in await announcements.refused(tx.conn, club_id):
        await queue_again(tx, topic)
