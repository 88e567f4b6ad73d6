"""Tables of tournaments."""

from typing import Any

from sqlalchemy import BigInteger, Column, Date, Double, ForeignKey, Index, Integer, Table, Text

from bot.engine.rules import Rules
from bot.model.fixtures import FixtureState
from bot.model.tournaments import Exit, Format, Phase, RulingKind
from bot.storage.schema.columns import (
    SERIAL,
    child_of,
    counter,
    enum_type,
    erasable_member,
    flag,
    grade_column,
    metadata,
)


def _terms() -> list[Column[Any]]:
    """The columns that a fixture passes on to each of its tournaments."""
    return [
        erasable_member("host_id"),
        Column("channel_id", BigInteger),
        Column("name", Text),
        Column("format", enum_type(Format), nullable=False),
        Column("length", Integer, nullable=False),
        Column("stages", Integer),
        Column("rules", enum_type(Rules), nullable=False),
        grade_column(),
        flag("handicapped"),
        Column("seconds", Double, nullable=False),
    ]


tournaments = Table(
    "tournaments",
    metadata,
    Column("id", SERIAL, primary_key=True),
    child_of("club_id", "clubs"),
    *_terms(),
    *(Column(name, Double, nullable=False) for name in ("opened_at", "starts_at")),
    Column("phase", enum_type(Phase), nullable=False, server_default="sign-up"),
    Column("ended_at", Double),
    Column("held_at", Double),
    flag("open_entry"),
    flag("weekly"),
    Column("announced_at", Double),  # unused since format 0003
    Index("ix_tournaments_club_id", "club_id"),
    sqlite_autoincrement=True,
)

# A club's weekly tournament.
fixtures = Table(
    "fixtures",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    *_terms(),
    Column("state", enum_type(FixtureState), nullable=False),
    Column("zone", Text, nullable=False),
    Column("minute", Integer, nullable=False),
    Column("night", Date, nullable=False),
    Column("last_night", Date),
    counter("empty_nights"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("id", SERIAL, primary_key=True),
    child_of("tournament_id", "tournaments"),
    erasable_member("member_id"),
    Column("seed", Integer),
    Column("exit", enum_type(Exit)),
    Column("left_in", Integer),
    # These three can always be recounted from the rounds.
    flag("champion"),
    Column("total", Double),
    Column("place", Integer),
    Index("ix_entrants_entry", "tournament_id", "member_id", unique=True),
    sqlite_autoincrement=True,
)

# The stages of a tournament, which players know as its rounds. `size` counts a stage's positions, filled or not.
stages = Table(
    "stages",
    metadata,
    child_of("contest_id", "contests", primary_key=True),
    child_of("tournament_id", "tournaments"),
    Column("number", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Index("ix_stages_number", "tournament_id", "number", unique=True),
)

# Who is in a stage. In a knockout, positions 0 and 1 meet, then 2 and 3.
slots = Table(
    "slots",
    metadata,
    Column("contest_id", BigInteger, ForeignKey("stages.contest_id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    child_of("entrant_id", "entrants"),
    child_of("round_id", "rounds", nullable=True),
    Index("ix_slots_entrant_id", "entrant_id"),
    Index("ix_slots_round_id", "round_id"),
)

# What a tournament's host or a manager did to it.
rulings = Table(
    "rulings",
    metadata,
    child_of("tournament_id", "tournaments", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("deed", enum_type(RulingKind), nullable=False),
    erasable_member("member_id"),
    Column("subject", BigInteger),
)
