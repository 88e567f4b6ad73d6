"""Tables of timed work, and of the messages that it posts and keeps up to date."""

from typing import Any

from sqlalchemy import BigInteger, Column, Double, Index, Integer, String, Table, Text

from bot.model.announcements import PostFailure, PostState
from bot.model.jobs import MAX_KIND_LENGTH
from bot.storage.schema.columns import HOUSEKEEPING, child_of, counter, enum_type, metadata


def _topic_key() -> list[Column[Any]]:
    return [
        Column("kind", String(MAX_KIND_LENGTH), primary_key=True),
        Column("subject_id", BigInteger, primary_key=True),
    ]


# All timed work, and all that the bot sends by itself.
jobs = Table(
    "jobs",
    metadata,
    *_topic_key(),
    child_of("club_id", "clubs", nullable=True),
    Column("due_at", Double, nullable=False, index=True),
    counter("revision"),
    Column("leased_until", Double, nullable=False, server_default="0"),
    Column("begun_at", Double),  # unused since format 0003
    Index("ix_jobs_club_id", "club_id"),
    info=HOUSEKEEPING,
)

# The latest post that each topic's job has tried to send. A post with no row here is pending.
announcements = Table(
    "announcements",
    metadata,
    *_topic_key(),
    child_of("club_id", "clubs"),
    Column("edition", Text, nullable=False),
    Column("state", enum_type(PostState), nullable=False),
    Column("nonce", Text, nullable=False),
    Column("first_tried_at", Double, nullable=False),
    Column("failure", enum_type(PostFailure)),
    Column("error_code", Integer),
    Index("ix_announcements_club_id", "club_id"),
)

# The public message that each topic's job keeps up to date.
live_cards = Table(
    "live_cards",
    metadata,
    *_topic_key(),
    child_of("club_id", "clubs"),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
    Column("edited_at", Double, nullable=False),
    Column("attachments", Text, nullable=False, server_default=""),
    Index("ix_live_cards_channel_id", "channel_id", "edited_at"),
    Index("ix_live_cards_message_id", "message_id"),
)
