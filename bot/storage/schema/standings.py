"""Tables of what members have achieved: bests, streaks, matches, seasons and honours."""

from sqlalchemy import BigInteger, Column, Date, Double, Index, Integer, Table, Text

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.storage.schema.columns import child_of, enum_type, erasable_member, flag, metadata

bests = Table(
    "bests",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("rules", enum_type(Rules), primary_key=True),
    Column("length", Integer, primary_key=True),
    child_of("member_id", "members", primary_key=True),
    Column("net", Integer, nullable=False),
    Column("grade", enum_type(Grade)),  # NULL for a course of mixed grades
    Column("round_id", BigInteger),  # NULL in a row from format 0001, until it is next recounted
)

# Days that break no streak: the bot missed much of them, or a manager said so.
excused_days = Table(
    "excused_days",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("day", Date, primary_key=True),
    flag("by_outage"),  # false for every day that was excused before format 0003
)

# Missed days that a member made up by playing their holes. Each breaks no streak of theirs.
kept_days = Table(
    "kept_days",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    child_of("member_id", "members", primary_key=True),
    Column("day", Date, primary_key=True),
    Index("ix_kept_days_member_id", "member_id"),
)

# The week's matches. A match between two members has a row for each of them.
matches = Table(
    "matches",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("week", Date, primary_key=True),  # its Monday
    child_of("member_id", "members", primary_key=True),
    erasable_member("opponent_id"),
    Column("level", Integer),  # the computer's, if it is the opponent
    Column("first_day", Date, nullable=False),
    Column("lead", Integer),  # days won less days lost, once the week is over; it can be recounted from the rounds
    Index("ix_matches_member_id", "member_id", "club_id", "week"),
)

# Closed seasons: months whose last daily has closed.
seasons = Table(
    "seasons",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("month", Date, primary_key=True),  # its first day
    Column("announced_at", Double),
)

# The members who share first place in a season. They can always be recounted from the rounds.
champions = Table(
    "champions",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("month", Date, primary_key=True),
    child_of("member_id", "members", primary_key=True),
    Column("points", Integer, nullable=False),
    Index("ix_champions_member_id", "member_id"),
)

# The champion's roles that the bot has given and has not yet taken back.
role_holders = Table(
    "role_holders",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
)

honours = Table(
    "honours",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    child_of("member_id", "members", primary_key=True),
    Column("honour", Text, primary_key=True),
    child_of("round_id", "rounds", nullable=True),
    Column("number", Integer),
    Column("earned_at", Double, nullable=False),
    flag("told"),
    Index("ix_honours_member_id", "member_id"),
    Index("ix_honours_round_id", "round_id"),
)
