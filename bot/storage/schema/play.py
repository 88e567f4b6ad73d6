"""Tables of play: rounds, their holes, and the deals kept ready for them."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Double, ForeignKey, Index, Integer, Table, Text

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.rounds import Kind
from bot.storage.schema.columns import (
    HOUSEKEEPING,
    SERIAL,
    child_of,
    child_of_hole,
    counter,
    deal_columns,
    enum_type,
    erasable_member,
    flag,
    grade_column,
    metadata,
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", SERIAL, primary_key=True),
    child_of("club_id", "clubs"),
    child_of("member_id", "members", nullable=True),
    child_of("contest_id", "contests", nullable=True),
    Column("kind", enum_type(Kind), nullable=False),
    Column("rules", enum_type(Rules), nullable=False),
    Column("length", Integer, nullable=False),
    Column("hole", Integer, nullable=False, server_default="1"),
    *map(flag, ("public", "replay", "final", "called", "void", "given_up")),
    grade_column(),
    Column("source_id", BigInteger, index=True),
    Column("start_key", Text),
    Column("day", Date),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("posted_at", Double),
    *map(counter, ("par", "score", "penalties")),
    Column("net", Integer),
    Column("points", Integer),
    Column("streak", Integer),  # for a daily that was played to the end, the member's streak after it
    Column("place", Integer),
    Column("won", Boolean),
    Column("paused", Double, nullable=False, server_default="0"),
    Column("handicap", Double, nullable=False, server_default="0"),  # taken off each hole, and fixed at entry
    flag("unwatchable"),  # begun under a privacy policy that did not let managers watch it
    Index("ix_rounds_attempt", "contest_id", "member_id", unique=True),
    Index("ix_rounds_member", "member_id", "club_id"),
    Index("ix_rounds_dailies", "member_id", "club_id", "kind", "day", "points", "ended_at"),
    Index("ix_rounds_points", "club_id", "day", "member_id", "points"),
    sqlite_autoincrement=True,
)

holes = Table(
    "holes",
    metadata,
    child_of("round_id", "rounds", primary_key=True),
    *deal_columns(),
    Column("log", Text, nullable=False, server_default=""),
    Column("score", Integer, nullable=False),
    *map(counter, ("penalties", "run")),
    Column("played_at", Double, nullable=False),
    Column("ended_at", Double),
    flag("final"),
    # A hole with a rival has the computer's line. That stands in if `rival_id` names no round that may be shown.
    Column("rival_id", BigInteger),
    Column("computer_line", Text),
)

# Who made each press on a shared board, by the length of the hole's log before it.
turns = Table(
    "turns",
    metadata,
    Column("round_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("log_length", Integer, primary_key=True),
    Column("member_id", BigInteger, ForeignKey("members.id", ondelete="SET NULL"), index=True),
    Column("at", Double, nullable=False),
    child_of_hole(),
)

# The latest message of each shared board, which is the only one that takes presses.
shared_boards = Table(
    "shared_boards",
    metadata,
    child_of("round_id", "rounds", primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
)

# The manager who last voided a contest's round, even if it has since been restored.
# A void from before format 0003 has no row.
voids = Table("voids", metadata, child_of("round_id", "rounds", primary_key=True), erasable_member("member_id"))

# Deals that are kept ready, and that nobody has seen. Taking one deletes it.
reserve = Table(
    "reserve",
    metadata,
    Column("ticket", BigInteger, primary_key=True, autoincrement=False),  # random, so its order says nothing of a deal
    Column("rules", enum_type(Rules), nullable=False),
    Column("grade", enum_type(Grade), nullable=False),
    Column("cards", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    flag("starter"),  # a gentle deal that is kept for beginners
    Index("ix_reserve_shelf", "rules", "grade"),
    info=HOUSEKEEPING,
)
