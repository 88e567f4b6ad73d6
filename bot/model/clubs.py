"""A club: a server, a DM or a group DM."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.model.announcements import PostFailure
from bot.model.calendar import GRACE

EARLIEST_POST = GRACE // 60
"""Minutes after midnight: yesterday has just closed."""
KEPT_DAYS = 90
"""A server's data is kept this long after the bot has left it and play there has stopped."""


class Permission(StrEnum):
    """Those that the bot needs to post by itself, under discord.py's names."""

    VIEW = "view_channel"
    SEND = "send_messages"
    SEND_IN_THREADS = "send_messages_in_threads"
    ATTACH = "attach_files"


class Club(NamedTuple):
    id: int
    removed_at: float | None = None
    channel_id: int | None = None
    """Where the daily post goes."""
    post_tried_at: float | None = None
    post_failure: PostFailure | None = None
    post_error_code: int | None = None
    """Discord's own code for that failure, if it gave one."""
    post_failure_told: bool = False
    """A manager has heard of it."""
    post_minute: int = EARLIEST_POST
    """After the club's midnight."""
    posted_day: date | None = None
    """The last day whose post was sent or given up. None from a channel's saving until its card."""
    first_day: date | None = None
    """The day of this channel's first post, which explains the game."""
    role_id: int | None = None
    """Whom the daily post pings."""
    golf_channel_only: bool = False
    """Public boards, shares and race cards are kept to the daily post's channel."""
    post_offered: bool = False
    """A manager has been offered the daily post, or has set it up."""
    champion_role_id: int | None = None
    champion_role_failure: str | None = None
    """A `RoleFailure`, from the last hand-over."""
    language: str = ""
    """Of its public messages. Empty for English."""

    @property
    def gets_cards(self) -> bool:
        return self.channel_id is not None and self.removed_at is None and self.post_failure is None


class ClubChanges(TypedDict, total=False):
    channel_id: int | None
    post_tried_at: float | None
    post_failure: PostFailure | None
    post_error_code: int | None
    post_failure_told: bool
    post_minute: int
    posted_day: date | None
    first_day: date | None
    role_id: int | None
    golf_channel_only: bool
    post_offered: bool
    champion_role_id: int | None
    champion_role_failure: str | None
    language: str
