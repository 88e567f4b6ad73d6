"""The records of what the bot posts by itself, and of the messages that it keeps up to date."""

from enum import StrEnum
from typing import NamedTuple

NONCE_SECONDS = 150.0
"""How long a resend is sure to be safe. Discord drops a second message with the same nonce for "a few minutes"."""


class PostFailure(StrEnum):
    """Why a message that the bot sends by itself did not go out."""

    DELETED = "deleted"
    FORBIDDEN = "forbidden"
    REFUSED = "refused"
    UNREACHABLE = "unreachable"
    """Discord did not answer, or answered with a fault of its own. The message may have arrived all the same."""
    INTERRUPTED = "interrupted"
    """The bot stopped while sending, and came back too late to resend without risking a second copy."""


CHANNEL_FAILURES = (PostFailure.DELETED, PostFailure.FORBIDDEN, PostFailure.REFUSED)
"""The failures that another channel, or mended permissions, would put right."""


class Undelivered(Exception):
    """A call to Discord failed. `code` is Discord's own error code, if it gave one."""

    def __init__(self, failure: PostFailure, code: int | None = None) -> None:
        super().__init__(failure, code)
        self.failure, self.code = failure, code

    @property
    def lasting(self) -> bool:
        """Whether the same call would fail in the same way if it were made again."""
        return self.failure is not PostFailure.UNREACHABLE


class PostState(StrEnum):
    PENDING = "pending"
    """The post has not been tried."""
    UNCONFIRMED = "unconfirmed"
    """The post was sent, and Discord has not said that it has it."""
    SENT = "sent"
    FAILED = "failed"
    """The post has been given up."""


class Announcement(NamedTuple):
    """How far the bot has got with a topic's latest post."""

    edition: str
    """Tells apart the posts of a topic that has several, such as each day's card. Empty where there is only one."""
    state: PostState = PostState.PENDING
    nonce: str = ""
    """Goes with every try, so that Discord can drop a repeat."""
    first_tried_at: float = 0
    failure: PostFailure | None = None
    """Why the last try failed."""
    error_code: int | None = None

    @property
    def settled(self) -> bool:
        return self.state in (PostState.SENT, PostState.FAILED)


class CardMessage(NamedTuple):
    """The public message that is a topic's live card."""

    channel_id: int
    message_id: int
    digest: str
    """A hash of what the message shows. Empty while that is unknown, as after an edit that failed."""
    edited_at: float
    attachments: str = ""
    """The names of the files that the message is known to hold, between spaces."""
