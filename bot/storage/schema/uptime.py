"""Tables that record when the bot was connected."""

from sqlalchemy import Column, Double, Integer, Table

from bot.storage.schema.columns import HOUSEKEEPING, metadata

# When each shard was last known to be reachable.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("total", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
    info=HOUSEKEEPING,
)

# The last few days' outages, under the first shard of the process that had them.
outages = Table(
    "outages",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double, nullable=False),
    info=HOUSEKEEPING,
)

# Recent gateway logins, so that a bot in a crash loop can count its earlier ones.
logins = Table(
    "logins",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("at", Double, primary_key=True),
    info=HOUSEKEEPING,
)
