"""The tables as they are today. Any change here needs a migration; a test compares the two.

Times are Unix seconds. Discord ids are 64-bit integers.
"""

from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, ForeignKey, Index, Integer, Table, Text

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.clubs import PostFailure
from bot.model.coaching import Whose
from bot.model.contests import State
from bot.model.jobs import JobKind
from bot.model.reminders import Status
from bot.model.rounds import Kind
from bot.model.tournaments import Deed, Exit, Format, Phase

metadata = sa.MetaData()
_HOUSEKEEPING = {"records": False}
"""Marks a table whose rows alone do not make a database one that has data."""
_SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def _word(enum: type[StrEnum]) -> sa.Enum:
    return sa.Enum(enum, native_enum=False, length=16, values_callable=lambda members: [m.value for m in members])


def _child_of(name: str, parent: str, *, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    key = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, BigInteger, key, primary_key=primary_key, nullable=nullable)


def _forgettable(name: str) -> Column[int]:
    """A member, in a row that outlives their erasing."""
    return Column(name, BigInteger, ForeignKey("members.id", ondelete="SET NULL"), index=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=sa.false())


def _count(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default="0")


def _grade(default: Grade = Grade.WINNABLE) -> Column[str]:
    return Column("grade", _word(Grade), nullable=False, server_default=default.value)


def _language() -> Column[str]:
    return Column("language", Text, nullable=False, server_default="")


def _deal() -> list[Column[Any]]:
    return [
        Column("number", Integer, primary_key=True),
        Column("cards", Text, nullable=False),
        Column("par", Integer, nullable=False),
        Column("best", Integer, nullable=False),
        _grade(),
    ]


members = Table(
    "members",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("rules", _word(Rules), nullable=False, server_default="standard"),
    _flag("four_colour"),
    _flag("high_contrast"),
    _flag("text_only"),
    _flag("draw_until_fit"),
    _grade(Grade.GENTLE),
    *map(_flag, ("plain_board", "hide_runs", "show_stock")),
    _language(),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _flag("installed"),
    Column("removed_at", Double),
    Column("channel_id", BigInteger),
    Column("post_tried_at", Double),
    Column("post_failure", _word(PostFailure)),
    Column("post_error_code", Integer),
    _flag("post_failure_told"),
    Column("post_minute", Integer, nullable=False, server_default="30"),
    Column("posted_day", Date),
    Column("first_day", Date),
    Column("role_id", BigInteger),
    Column("champion_role_id", BigInteger),
    Column("champion_role_failure", Text),
    *map(_flag, ("golf_channel_only", "post_offered")),
    _language(),
)

# A club's daily settings, from the day they take effect.
schedules = Table(
    "schedules",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("first_day", Date, primary_key=True),
    Column("starts_at", Double, nullable=False),
    Column("zone", Text, nullable=False),
    Column("fixed_grade", _word(Grade)),
    Column("rules", _word(Rules), nullable=False),
)

# Beside the name stand tallies for the leaderboards, which can always be worked out again from the rounds.
club_members = Table(
    "club_members",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    _child_of("member_id", "members", primary_key=True),
    Column("name", Text, nullable=False),
    *map(_count, ("points", "dailies", "streak", "best_streak", "covers", "races", "wins")),
    Column("last_day", Date),
    Column("gap_day", Date),
    *map(_count, ("streak_if_kept", "covers_if_kept")),
    _flag("auto_share"),
    Column("handicap", Double),
    _count("coached"),  # the version of the coach that has been through their recent dailies
    Index("ix_club_members_member_id", "member_id"),
)

bests = Table(
    "bests",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("rules", _word(Rules), primary_key=True),
    Column("length", Integer, primary_key=True),
    _child_of("member_id", "members", primary_key=True),
    Column("net", Integer, nullable=False),
    Column("grade", _word(Grade)),  # none for a course of mixed grades
    Column("round_id", BigInteger),  # none until it is next counted, if it comes from format 0001
)

exclusions = Table(
    "exclusions",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
)

# How many public replies a member has had in a club since their count last began.
post_counts = Table(
    "post_counts",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True, index=True),
    Column("since", Double, nullable=False),
    _count("posts"),
)

# Days that break no streak: the bot missed much of them, or a manager said so.
excused_days = Table(
    "excused_days", metadata, _child_of("club_id", "clubs", primary_key=True), Column("day", Date, primary_key=True)
)

# Missed days that a member made up by playing their holes. Each breaks no streak of theirs.
kept_days = Table(
    "kept_days",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    _child_of("member_id", "members", primary_key=True),
    Column("day", Date, primary_key=True),
    Index("ix_kept_days_member_id", "member_id"),
)

# A daily, a race, or a stage of a tournament.
contests = Table(
    "contests",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _child_of("club_id", "clubs"),
    Column("kind", _word(Kind), nullable=False),
    Column("rules", _word(Rules), nullable=False),
    Column("length", Integer, nullable=False),
    Column("state", _word(State), nullable=False, server_default="open"),
    Column("opened_at", Double, nullable=False),
    Column("entry_until", Double, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("day", Date),
    Column("host_id", BigInteger),
    Column("opponent_id", BigInteger),
    _flag("duel"),
    Column("rematch_id", BigInteger),
    Column("resumed_at", Double, nullable=False, server_default="0"),
    _grade(),
    Column("challenged_at", Double),
    Column("announced_at", Double),
    Column("closer_id", BigInteger, index=True),
    _flag("by_manager"),
    _flag("handicapped"),
    Index("ix_contests_day", "club_id", "day", unique=True),
    Index("ix_contests_state", "state", "kind"),
    Index("ix_contests_host_id", "host_id"),
    Index("ix_contests_opponent_id", "opponent_id"),
    sqlite_autoincrement=True,
)

contest_deals = Table("contest_deals", metadata, _child_of("contest_id", "contests", primary_key=True), *_deal())

# The outages by which a contest was extended.
pauses = Table(
    "pauses",
    metadata,
    _child_of("contest_id", "contests", primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double, nullable=False),
)

# All that an open contest remembers of a member who erased their data. It goes when the contest closes.
spent_attempts = Table(
    "spent_attempts",
    metadata,
    _child_of("contest_id", "contests", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _child_of("club_id", "clubs"),
    _child_of("member_id", "members", nullable=True),
    _child_of("contest_id", "contests", nullable=True),
    Column("kind", _word(Kind), nullable=False),
    Column("rules", _word(Rules), nullable=False),
    Column("length", Integer, nullable=False),
    Column("hole", Integer, nullable=False, server_default="1"),
    *map(_flag, ("public", "replay", "final", "called", "void", "given_up")),
    _grade(),
    Column("source_id", BigInteger, index=True),
    Column("start_key", Text),
    Column("day", Date),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("posted_at", Double),
    *map(_count, ("par", "score", "penalties")),
    Column("net", Integer),
    Column("points", Integer),
    Column("streak", Integer),  # what a daily that was played to the end brought its member's streak to
    Column("place", Integer),
    Column("won", Boolean),
    Column("paused", Double, nullable=False, server_default="0"),
    Column("handicap", Double, nullable=False, server_default="0"),  # taken off each hole, and fixed at entry
    _flag("unwatchable"),  # begun under a privacy policy that did not let managers watch it
    Index("ix_rounds_attempt", "contest_id", "member_id", unique=True),
    Index("ix_rounds_member", "member_id", "club_id"),
    Index("ix_rounds_dailies", "member_id", "club_id", "kind", "day", "points", "ended_at"),
    Index("ix_rounds_points", "club_id", "day", "member_id", "points"),
    sqlite_autoincrement=True,
)

holes = Table(
    "holes",
    metadata,
    _child_of("round_id", "rounds", primary_key=True),
    *_deal(),
    Column("log", Text, nullable=False, server_default=""),
    Column("score", Integer, nullable=False),
    *map(_count, ("penalties", "run")),
    Column("played_at", Double, nullable=False),
    Column("ended_at", Double),
    _flag("final"),
)


def _of_hole() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["round_id", "number"], ["holes.round_id", "holes.number"], ondelete="CASCADE")


# The coach's values along a line on a final hole's deal.
analyses = Table(
    "analyses",
    metadata,
    Column("round_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("whose", _word(Whose), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("lost", Double, nullable=False),
    *map(_count, ("long_shots", "came_off")),
    Column("foresight", Double, nullable=False, server_default="0"),
    Column("body", Text, nullable=False),
    _of_hole(),
)

# The positions that training has put to a member. One from their own past names its hole and ply.
drills = Table(
    "drills",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _child_of("member_id", "members"),
    Column("round_id", BigInteger),
    Column("number", Integer),
    Column("ply", Integer),
    Column("body", Text, nullable=False),
    Column("served_at", Double, nullable=False),
    Column("answer", Text),
    Column("solved", Boolean),
    _of_hole(),
    Index("ix_drills_member_id", "member_id"),
    Index("ix_drills_hole", "round_id", "number"),
    sqlite_autoincrement=True,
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
    _of_hole(),
)

# A month whose last day has closed.
seasons = Table(
    "seasons",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("month", Date, primary_key=True),  # its first day
    Column("announced_at", Double),
)

# Those who share first place in a season. They can always be worked out again from the rounds.
champions = Table(
    "champions",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("month", Date, primary_key=True),
    _child_of("member_id", "members", primary_key=True),
    Column("points", Integer, nullable=False),
    Index("ix_champions_member_id", "member_id"),
)

# The roles that the bot has given, until it has taken them back.
role_holders = Table(
    "role_holders",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
)

honours = Table(
    "honours",
    metadata,
    _child_of("club_id", "clubs", primary_key=True),
    _child_of("member_id", "members", primary_key=True),
    Column("honour", Text, primary_key=True),
    _child_of("round_id", "rounds", nullable=True),
    Column("number", Integer),
    Column("earned_at", Double, nullable=False),
    _flag("told"),
    Index("ix_honours_member_id", "member_id"),
    Index("ix_honours_round_id", "round_id"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _child_of("club_id", "clubs"),
    _forgettable("host_id"),
    Column("channel_id", BigInteger),
    Column("name", Text),
    Column("format", _word(Format), nullable=False),
    Column("length", Integer, nullable=False),
    Column("stages", Integer),
    Column("rules", _word(Rules), nullable=False),
    _grade(),
    _flag("handicapped"),
    *(Column(name, Double, nullable=False) for name in ("seconds", "opened_at", "starts_at")),
    Column("phase", _word(Phase), nullable=False, server_default="sign-up"),
    Column("ended_at", Double),
    Column("announced_at", Double),
    Index("ix_tournaments_club_id", "club_id"),
    sqlite_autoincrement=True,
)

entrants = Table(
    "entrants",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _child_of("tournament_id", "tournaments"),
    _forgettable("member_id"),
    Column("seed", Integer),
    Column("exit", _word(Exit)),
    Column("left_in", Integer),
    _flag("champion"),  # it can always be worked out again from the rounds
    Index("ix_entrants_entry", "tournament_id", "member_id", unique=True),
    sqlite_autoincrement=True,
)

# What players know as a tournament's rounds. `size` is the positions in it, filled or not.
stages = Table(
    "stages",
    metadata,
    _child_of("contest_id", "contests", primary_key=True),
    _child_of("tournament_id", "tournaments"),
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
    _child_of("entrant_id", "entrants"),
    _child_of("round_id", "rounds", nullable=True),
    Index("ix_slots_entrant_id", "entrant_id"),
    Index("ix_slots_round_id", "round_id"),
)

# What a tournament's host or a manager did to it.
rulings = Table(
    "rulings",
    metadata,
    _child_of("tournament_id", "tournaments", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("deed", _word(Deed), nullable=False),
    _forgettable("member_id"),
    Column("subject", BigInteger),
)

reminders = Table(
    "reminders",
    metadata,
    _child_of("member_id", "members", primary_key=True),
    _child_of("club_id", "clubs"),
    Column("channel_id", BigInteger, nullable=False),
    _flag("in_server"),
    Column("locale", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("hour", Integer, nullable=False),
    Column("status", _word(Status), nullable=False),
    Column("ticket", BigInteger),
    Column("dm_channel_id", BigInteger),
    *(Column(name, Double, nullable=False) for name in ("on_since", "tested_at", "reminded_at", "quiet_until")),
    _flag("sending"),
    _count("ignored"),
    Index("ix_reminders_ticket", "ticket", unique=True),
    Index("ix_reminders_club_id", "club_id"),
)

# All timed work, and all that the bot sends by itself.
jobs = Table(
    "jobs",
    metadata,
    Column("kind", _word(JobKind), primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    _child_of("club_id", "clubs", nullable=True),
    Column("due_at", Double, nullable=False, index=True),
    _count("revision"),
    Column("leased_until", Double, nullable=False, server_default="0"),
    Column("begun_at", Double),
    Index("ix_jobs_club_id", "club_id"),
    info=_HOUSEKEEPING,
)

# The public messages that jobs of the same kind and subject keep up to date.
live_cards = Table(
    "live_cards",
    metadata,
    Column("kind", _word(JobKind), primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    _child_of("club_id", "clubs"),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
    Column("edited_at", Double, nullable=False),
)

# When each shard was last known to be reachable.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("total", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
    info=_HOUSEKEEPING,
)

# The last few days' outages, under the first shard of the process that had them.
outages = Table(
    "outages",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double, nullable=False),
    info=_HOUSEKEEPING,
)

# Recent gateway logins, so that a crash loop knows of the ones before it.
logins = Table(
    "logins",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("at", Double, primary_key=True),
    info=_HOUSEKEEPING,
)

# Deals that nobody has seen. Taking one deletes it.
reserve = Table(
    "reserve",
    metadata,
    Column("ticket", BigInteger, primary_key=True, autoincrement=False),  # random, so its order says nothing of a deal
    Column("rules", _word(Rules), nullable=False),
    Column("grade", _word(Grade), nullable=False),
    Column("cards", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Index("ix_reserve_shelf", "rules", "grade"),
    info=_HOUSEKEEPING,
)


def columns_of(table: Table, fields: tuple[str, ...]) -> list[Column[Any]]:
    """The columns that fill a record with these fields."""
    return [table.c[name] for name in fields]
