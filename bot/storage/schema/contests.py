"""Tables that every kind of contest uses."""

from sqlalchemy import BigInteger, Column, Date, Double, Index, Integer, Table

from bot.engine.rules import Rules
from bot.model.contests import State
from bot.model.rounds import Kind
from bot.storage.schema.columns import SERIAL, child_of, deal_columns, enum_type, flag, grade_column, metadata

# A daily, a race, or a stage of a tournament.
contests = Table(
    "contests",
    metadata,
    Column("id", SERIAL, primary_key=True),
    child_of("club_id", "clubs"),
    Column("kind", enum_type(Kind), nullable=False),
    Column("rules", enum_type(Rules), nullable=False),
    Column("length", Integer, nullable=False),
    Column("state", enum_type(State), nullable=False, server_default="open"),
    Column("opened_at", Double, nullable=False),
    Column("entry_until", Double, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("day", Date),
    Column("host_id", BigInteger),
    Column("opponent_id", BigInteger),
    flag("duel"),
    Column("rematch_id", BigInteger),
    Column("resumed_at", Double, nullable=False, server_default="0"),
    grade_column(),
    Column("challenged_at", Double),
    Column("announced_at", Double),  # unused since format 0003
    Column("closer_id", BigInteger, index=True),
    flag("by_manager"),
    flag("handicapped"),
    Column("last_call_at", Double),
    Index("ix_contests_day", "club_id", "day", unique=True),
    Index("ix_contests_state", "state", "kind"),
    Index("ix_contests_host_id", "host_id"),
    Index("ix_contests_opponent_id", "opponent_id"),
    sqlite_autoincrement=True,
)

contest_deals = Table("contest_deals", metadata, child_of("contest_id", "contests", primary_key=True), *deal_columns())

# The outages by which a contest was extended.
pauses = Table(
    "pauses",
    metadata,
    child_of("contest_id", "contests", primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double, nullable=False),
)

# Members who entered an open contest and then erased their data, so that they cannot enter it again. The rows are
# deleted when the contest closes.
spent_attempts = Table(
    "spent_attempts",
    metadata,
    child_of("contest_id", "contests", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
)
