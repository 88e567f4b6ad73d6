"""Tables of clubs: their settings, their rolls of members, and what their managers decided."""

from sqlalchemy import BigInteger, Column, Date, Double, Index, Integer, Table, Text

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.alerts import AlertKind
from bot.model.announcements import PostFailure
from bot.model.news import NewsKind
from bot.storage.schema.columns import child_of, counter, enum_type, flag, language_column, metadata

clubs = Table(
    "clubs",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    flag("installed"),
    Column("removed_at", Double),
    Column("channel_id", BigInteger),
    Column("post_tried_at", Double),
    Column("post_failure", enum_type(PostFailure)),
    Column("post_error_code", Integer),
    flag("post_failure_told"),  # unused since format 0003
    Column("post_minute", Integer, nullable=False, server_default="30"),
    Column("posted_day", Date),
    Column("first_day", Date),
    Column("role_id", BigInteger),
    Column("champion_role_id", BigInteger),
    Column("champion_role_failure", Text),
    *map(flag, ("golf_channel_only", "post_offered", "no_matches")),
    language_column(),
    Column("paired_week", Date),
    Column("manager_role_id", BigInteger),
    flag("post_paused"),
)

# A club's daily settings, from the day they take effect.
schedules = Table(
    "schedules",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("first_day", Date, primary_key=True),
    Column("starts_at", Double, nullable=False),
    Column("zone", Text, nullable=False),
    Column("fixed_grade", enum_type(Grade)),
    Column("rules", enum_type(Rules), nullable=False),
)

# A member's names in a club, and their tallies for its leaderboards, which can always be recounted from the rounds.
club_members = Table(
    "club_members",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    child_of("member_id", "members", primary_key=True),
    Column("name", Text, nullable=False),
    Column("username", Text, nullable=False, server_default=""),  # for pictures, whose font may lack the name's letters
    *map(counter, ("points", "dailies", "streak", "best_streak", "covers", "races", "wins")),
    Column("last_day", Date),
    Column("gap_day", Date),
    *map(counter, ("streak_if_kept", "covers_if_kept")),
    flag("auto_share"),
    Column("handicap", Double),
    counter("coached"),  # the version of the coach that has analysed their recent dailies
    Index("ix_club_members_member_id", "member_id"),
)

# The failures of what the bot does by itself in a club. A row is deleted when its failure ends.
alerts = Table(
    "alerts",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("kind", enum_type(AlertKind), primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("error_code", Integer),
    flag("told"),
)

# The news on the cards of the last few days. Only today's is shown, and the rest tells who has been named lately.
news = Table(
    "news",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("day", Date, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", enum_type(NewsKind), nullable=False),
    child_of("member_id", "members"),
    child_of("other_id", "members", nullable=True),
    counter("figure"),
    Index("ix_news_member_id", "member_id"),
    Index("ix_news_other_id", "other_id"),
)

exclusions = Table(
    "exclusions",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
)

# How many public replies a member has had in a club since their count last began.
post_counts = Table(
    "post_counts",
    metadata,
    child_of("club_id", "clubs", primary_key=True),
    Column("member_id", BigInteger, primary_key=True, index=True),
    Column("since", Double, nullable=False),
    counter("posts"),
)
