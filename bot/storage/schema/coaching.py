"""Tables of the coach's analyses and of training."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from bot.model.coaching import Whose
from bot.storage.schema.columns import SERIAL, child_of, child_of_hole, counter, enum_type, metadata


def _line_key() -> list[Column[Any]]:
    return [
        Column("round_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("whose", enum_type(Whose), primary_key=True),
    ]


# The totals of the coach's analysis of one line of play on a final hole's deal.
analyses = Table(
    "analyses",
    metadata,
    *_line_key(),
    Column("version", Integer, nullable=False),
    Column("lost", Double, nullable=False),
    *map(counter, ("long_shots", "came_off")),
    Column("foresight", Double, nullable=False, server_default="0"),
    child_of_hole(),
    sqlite_with_rowid=False,
)

# The values of every move of an analysis, as compressed JSON. Old rows are deleted, and worked out again on demand.
analysis_bodies = Table(
    "analysis_bodies",
    metadata,
    *_line_key(),
    Column("body", LargeBinary, nullable=False),
    Column("stored_at", Double, nullable=False),
    child_of_hole(),
)

# The positions that training has shown a member. One taken from their own play names its hole and ply.
drills = Table(
    "drills",
    metadata,
    Column("id", SERIAL, primary_key=True),
    child_of("member_id", "members"),
    Column("round_id", BigInteger),
    Column("number", Integer),
    Column("ply", Integer),
    Column("body", Text, nullable=False),
    Column("served_at", Double, nullable=False),
    Column("answer", Text),
    Column("solved", Boolean),
    child_of_hole(),
    Index("ix_drills_member_id", "member_id"),
    Index("ix_drills_hole", "round_id", "number"),
    sqlite_autoincrement=True,
)
