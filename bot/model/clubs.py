"""A club: a server, a DM or a group DM."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.model.announcements import PostFailure
from bot.model.calendar import GRACE

EARLIEST_POST = GRACE // 60
"""The earliest time for the daily post, in minutes after midnight. Yesterday's daily has then just closed."""
QUIET_DAYS = 14
"""The daily post pauses after this many days with no play."""
KEPT_DAYS = 90
"""A server's data is kept for this many days after the bot has left it and play there has stopped."""


class Permission(StrEnum):
    """The permissions that the bot needs to post by itself, under discord.py's names."""

    VIEW = "view_channel"
    SEND = "send_messages"
    SEND_IN_THREADS = "send_messages_in_threads"
    ATTACH = "attach_files"


class Club(NamedTuple):
    id: int
    removed_at: float | None = None
    channel_id: int | None = None
    """The channel of the daily post, or None if the post is off."""
    post_tried_at: float | None = None
    post_failure: PostFailure | None = None
    post_error_code: int | None = None
    """Discord's error code for `post_failure`, if it gave one."""
    post_minute: int = EARLIEST_POST
    """The time of the daily post, in minutes after the club's midnight."""
    posted_day: date | None = None
    """The last day whose post was sent or given up. None from when a channel is saved until its first card goes out."""
    first_day: date | None = None
    """The day of this channel's first post, which explains the game."""
    role_id: int | None = None
    """The role that the daily post pings."""
    golf_channel_only: bool = False
    """Public boards, shares and race cards are kept to the daily post's channel."""
    post_offered: bool = False
    """A manager has been offered the daily post, or has set it up."""
    champion_role_id: int | None = None
    champion_role_failure: str | None = None
    """The `RoleFailure` that stopped the last hand-over of the champion's role, if one did."""
    language: str = ""
    """The tag of the language of the club's public messages. Empty for English."""
    no_matches: bool = False
    paired_week: date | None = None
    """The Monday of the last week for which members were paired."""
    manager_role_id: int | None = None
    """The role whose holders are managers, beside those with Manage Server."""
    post_paused: bool = False
    """The daily post waits until someone plays a daily, or a manager saves its channel."""

    @property
    def gets_cards(self) -> bool:
        return self.channel_id is not None and self.removed_at is None and self.post_failure is None


class ClubChanges(TypedDict, total=False):
    channel_id: int | None
    post_tried_at: float | None
    post_failure: PostFailure | None
    post_error_code: int | None
    post_minute: int
    posted_day: date | None
    first_day: date | None
    role_id: int | None
    golf_channel_only: bool
    post_offered: bool
    champion_role_id: int | None
    champion_role_failure: str | None
    language: str
    no_matches: bool
    paired_week: date
    manager_role_id: int | None
    post_paused: bool
