"""Tables of timed work, and of the messages that it keeps up to date."""

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text

from bot.model.jobs import JobKind
from bot.storage.schema.columns import HOUSEKEEPING, child_of, counter, enum_type, metadata

# All timed work, and all that the bot sends by itself.
jobs = Table(
    "jobs",
    metadata,
    Column("kind", enum_type(JobKind), primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    child_of("club_id", "clubs", nullable=True),
    Column("due_at", Double, nullable=False, index=True),
    counter("revision"),
    Column("leased_until", Double, nullable=False, server_default="0"),
    Column("begun_at", Double),
    Index("ix_jobs_club_id", "club_id"),
    info=HOUSEKEEPING,
)

# The public messages that jobs of the same kind and subject keep up to date.
live_cards = Table(
    "live_cards",
    metadata,
    Column("kind", enum_type(JobKind), primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    child_of("club_id", "clubs"),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
    Column("edited_at", Double, nullable=False),
)
