"""Tables of members: their preferences and reminders."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.reminders import Status
from bot.storage.schema.columns import child_of, counter, enum_type, flag, grade_column, language_column, metadata

members = Table(
    "members",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("rules", enum_type(Rules), nullable=False, server_default="standard"),
    flag("four_colour"),
    flag("high_contrast"),
    flag("text_only"),
    flag("draw_until_fit"),
    grade_column(Grade.GENTLE),
    *map(flag, ("plain_board", "hide_runs", "show_stock")),
    language_column(),
    *map(flag, ("type_moves", "grade_chosen", "taught", "hide_rival", "no_matches")),
)

reminders = Table(
    "reminders",
    metadata,
    child_of("member_id", "members", primary_key=True),
    child_of("club_id", "clubs"),
    Column("channel_id", BigInteger, nullable=False),
    flag("in_server"),
    Column("locale", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("hour", Integer, nullable=False),
    Column("status", enum_type(Status), nullable=False),
    Column("ticket", BigInteger),
    Column("dm_channel_id", BigInteger),
    *(Column(name, Double, nullable=False) for name in ("on_since", "tested_at", "reminded_at", "quiet_until")),
    flag("sending"),  # unused since format 0003
    counter("ignored"),
    Index("ix_reminders_ticket", "ticket", unique=True),
    Index("ix_reminders_club_id", "club_id"),
)
