"""The table of the tour."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table

from bot.engine.rules import Rules
from bot.storage.schema.columns import child_of, enum_type, metadata

# `round_id` is no foreign key, because a member keeps their stars when the club where they played is deleted.
tour_matches = Table(
    "tour_matches",
    metadata,
    Column("round_id", BigInteger, primary_key=True, autoincrement=False),
    child_of("member_id", "members"),
    Column("rules", enum_type(Rules), nullable=False),
    Column("opponent", Integer, nullable=False),
    Column("stars", Integer),  # NULL until the match is decided, and 0 for a loss or a tie
    Index("ix_tour_matches_member_id", "member_id", "rules", "opponent", "stars"),
)
