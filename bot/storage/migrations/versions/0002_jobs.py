"""A queue of jobs takes over the timers, a post's failure becomes a code, outages are recorded, deals are graded."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_KEPT_SECONDS = 90 * 24 * 3600
_FAILURES = {
    "the channel was deleted": "deleted",
    "the bot lacks permission": "forbidden",
    "Discord refused it": "refused",
    "Discord could not be reached": "unreachable",
    "the bot stopped while posting": "interrupted",
}


def upgrade() -> None:
    _create_tables()
    _move_timers()
    _code_post_failures()
    _drop_what_moved()
    _record_outages()
    _let_days_be_kept()
    _grade_deals()
    _let_the_channel_see_the_day()
    _keep_a_reserve()
    _remind_members()
    _count_posts()
    _let_races_speak()
    _keep_older_rounds_from_managers()
    _bring_in_the_coach()
    _share_a_board()
    _end_seasons()
    _hold_tournaments()
    _end_a_hole_quickly()
    _choose_languages()


def _create_tables() -> None:
    op.create_table(
        "jobs",
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("subject_id", sa.BigInteger(), primary_key=True),
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE")),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("revision", sa.Integer(), server_default="0", nullable=False),
        sa.Column("leased_until", sa.Double(), server_default="0", nullable=False),
        sa.Column("begun_at", sa.Double()),
    )
    op.create_index("ix_jobs_due_at", "jobs", ["due_at"])
    op.create_index("ix_jobs_club_id", "jobs", ["club_id"])
    op.create_table(
        "live_cards",
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("subject_id", sa.BigInteger(), primary_key=True),
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("edited_at", sa.Double(), nullable=False),
    )


def _move_timers() -> None:
    add_jobs = "INSERT INTO jobs (kind, subject_id, club_id, due_at)"
    # A duel may close early. Its job is due at once, and works out the true time for itself.
    op.execute(
        f"{add_jobs} SELECT 'close-contest', id, club_id, CASE WHEN duel THEN opened_at ELSE closes_at END "
        "FROM contests WHERE state = 'open'"
    )
    op.execute(
        f"{add_jobs} SELECT 'race-card', id, club_id, card_free_at "
        "FROM contests WHERE card_message_id IS NOT NULL AND card_version < version"
    )
    op.execute(
        f"{add_jobs} SELECT 'purge-club', id, id, removed_at + {_KEPT_SECONDS} FROM clubs WHERE removed_at IS NOT NULL"
    )
    op.execute(
        "INSERT INTO jobs (kind, subject_id, club_id, due_at, begun_at) "
        "SELECT 'daily-post', id, id, recap_due_at, recap_claimed_at FROM clubs WHERE recap_due_at IS NOT NULL"
    )
    op.execute(
        "INSERT INTO live_cards SELECT 'race-card', id, club_id, card_channel_id, card_message_id, '', 0 "
        "FROM contests WHERE card_message_id IS NOT NULL AND card_channel_id IS NOT NULL"
    )


def _code_post_failures() -> None:
    op.execute("ALTER TABLE clubs RENAME COLUMN recap_tried_at TO post_tried_at")
    op.add_column("clubs", sa.Column("post_failure", sa.String(16)))
    op.add_column("clubs", sa.Column("post_error_code", sa.Integer()))
    op.add_column("clubs", sa.Column("post_failure_told", sa.Boolean(), server_default=sa.false(), nullable=False))
    conn = op.get_bind()
    update = sa.text("UPDATE clubs SET post_failure = :failure, post_error_code = :code WHERE recap_error = :sentence")
    for sentence in conn.scalars(sa.text("SELECT DISTINCT recap_error FROM clubs WHERE recap_error IS NOT NULL")).all():
        failure = next((code for start, code in _FAILURES.items() if sentence.startswith(start)), "refused")
        number = re.search(r"\(error (\d+)\)", sentence)
        conn.execute(update, {"failure": failure, "code": int(number[1]) if number else None, "sentence": sentence})


def _drop_what_moved() -> None:
    for index in ("clubs_recap_due_at", "clubs_removed_at", "contests_closing", "contests_open_races"):
        op.drop_index(f"ix_{index}")
    op.drop_index("ix_contests_card_behind")
    op.create_index("ix_contests_state", "contests", ["state", "kind"])
    for column in ("recap_due_at", "recap_claimed_at", "recap_error"):
        op.drop_column("clubs", column)
    for column in ("version", "card_version", "card_channel_id", "card_message_id", "card_free_at"):
        op.drop_column("contests", column)


def _record_outages() -> None:
    op.create_table(
        "heartbeats",
        sa.Column("shard", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("shard", sa.Integer(), primary_key=True),
        sa.Column("began_at", sa.Double(), primary_key=True),
        sa.Column("ended_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "pauses",
        sa.Column("contest_id", sa.BigInteger(), sa.ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("began_at", sa.Double(), primary_key=True),
        sa.Column("ended_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "excused_days",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date(), primary_key=True),
    )
    op.add_column("contests", sa.Column("resumed_at", sa.Double(), server_default="0", nullable=False))
    op.add_column("rounds", sa.Column("paused", sa.Double(), server_default="0", nullable=False))


def _let_the_channel_see_the_day() -> None:
    op.add_column("clubs", sa.Column("post_minute", sa.Integer(), server_default="30", nullable=False))
    op.add_column("clubs", sa.Column("posted_day", sa.Date()))
    op.add_column("clubs", sa.Column("first_day", sa.Date()))
    op.add_column("clubs", sa.Column("role_id", sa.BigInteger()))
    for table, flag in (("clubs", "golf_channel_only"), ("clubs", "post_offered"), ("club_members", "auto_share")):
        op.add_column(table, sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("rounds", sa.Column("streak", sa.Integer()))
    # The job works out its own time. A channel that has had no post today gets its card.
    op.execute("UPDATE jobs SET due_at = 0 WHERE kind = 'daily-post'")
    # These channels need no introduction.
    op.execute(
        "UPDATE clubs SET posted_day = '1970-01-01', first_day = '1970-01-01', post_offered = TRUE "
        "WHERE channel_id IS NOT NULL"
    )


def _let_days_be_kept() -> None:
    op.create_table(
        "kept_days",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date(), primary_key=True),
    )
    op.create_index("ix_kept_days_member_id", "kept_days", ["member_id"])
    op.add_column("club_members", sa.Column("gap_day", sa.Date()))
    for name in ("streak_if_kept", "covers_if_kept"):
        op.add_column("club_members", sa.Column(name, sa.Integer(), server_default="0", nullable=False))


def _grade_deals() -> None:
    for table in ("contests", "contest_deals", "rounds", "holes"):
        op.add_column(table, sa.Column("grade", sa.String(16), server_default="winnable", nullable=False))
    op.execute("UPDATE rounds SET grade = 'random' WHERE NOT winnable")
    op.execute(
        "UPDATE holes SET grade = 'random' WHERE best > 0 OR round_id IN (SELECT id FROM rounds WHERE NOT winnable)"
    )
    op.drop_column("rounds", "winnable")
    op.add_column("bests", sa.Column("grade", sa.String(16)))
    op.execute(
        "UPDATE bests SET grade = coalesce((SELECT rounds.grade FROM rounds JOIN holes ON round_id = rounds.id "
        "WHERE rounds.member_id = bests.member_id AND rounds.club_id = bests.club_id AND rounds.rules = bests.rules "
        "AND NOT replay AND NOT void AND CASE WHEN bests.length = 1 "
        "THEN holes.ended_at IS NOT NULL AND holes.score + holes.penalties = bests.net "
        "ELSE rounds.length = bests.length AND rounds.net = bests.net END ORDER BY rounds.id LIMIT 1), 'winnable')"
    )
    op.add_column("schedules", sa.Column("fixed_grade", sa.String(16)))
    op.add_column("members", sa.Column("grade", sa.String(16), server_default="gentle", nullable=False))
    for table, flag in (
        ("members", "plain_board"),
        ("members", "hide_runs"),
        ("members", "show_stock"),
        ("rounds", "given_up"),
    ):
        op.add_column(table, sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))


def _keep_a_reserve() -> None:
    op.create_table(
        "reserve",
        sa.Column("ticket", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("rules", sa.String(16), nullable=False),
        sa.Column("grade", sa.String(16), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
    )
    op.create_index("ix_reserve_shelf", "reserve", ["rules", "grade"])


def _remind_members() -> None:
    op.create_table(
        "reminders",
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("in_server", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("locale", sa.Text(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("ticket", sa.BigInteger()),
        sa.Column("dm_channel_id", sa.BigInteger()),
        sa.Column("on_since", sa.Double(), nullable=False),
        sa.Column("tested_at", sa.Double(), nullable=False),
        sa.Column("reminded_at", sa.Double(), nullable=False),
        sa.Column("quiet_until", sa.Double(), nullable=False),
        sa.Column("sending", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("ignored", sa.Integer(), server_default="0", nullable=False),
    )
    op.create_index("ix_reminders_ticket", "reminders", ["ticket"], unique=True)
    op.create_index("ix_reminders_club_id", "reminders", ["club_id"])


def _count_posts() -> None:
    op.create_table(
        "post_counts",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), primary_key=True),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("posts", sa.Integer(), server_default="0", nullable=False),
    )
    op.create_index("ix_post_counts_member_id", "post_counts", ["member_id"])


def _let_races_speak() -> None:
    op.add_column("contests", sa.Column("challenged_at", sa.Double()))
    op.add_column("contests", sa.Column("announced_at", sa.Double()))
    op.add_column("contests", sa.Column("closer_id", sa.BigInteger()))
    op.add_column("contests", sa.Column("by_manager", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index("ix_contests_closer_id", "contests", ["closer_id"])
    # Old news: reposting one of these duels pings nobody, and voiding one of these results announces nothing.
    op.execute("UPDATE contests SET challenged_at = opened_at WHERE duel")
    op.execute("UPDATE contests SET announced_at = closes_at WHERE kind = 'race' AND state <> 'open'")


def _keep_older_rounds_from_managers() -> None:
    op.add_column("rounds", sa.Column("unwatchable", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute("UPDATE rounds SET unwatchable = TRUE")


def _of_hole() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["round_id", "number"], ["holes.round_id", "holes.number"], ondelete="CASCADE")


def _key_to(name: str, parent: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), sa.ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=True)


def _bring_in_the_coach() -> None:
    op.create_table(
        "analyses",
        sa.Column("round_id", sa.BigInteger(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("whose", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Double(), nullable=False),
        sa.Column("long_shots", sa.Integer(), server_default="0", nullable=False),
        sa.Column("came_off", sa.Integer(), server_default="0", nullable=False),
        sa.Column("foresight", sa.Double(), server_default="0", nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        _of_hole(),
    )
    op.create_table(
        "drills",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), nullable=False),
        sa.Column("round_id", sa.BigInteger()),
        sa.Column("number", sa.Integer()),
        sa.Column("ply", sa.Integer()),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("served_at", sa.Double(), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("solved", sa.Boolean()),
        _of_hole(),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_drills_member_id", "drills", ["member_id"])
    op.create_index("ix_drills_hole", "drills", ["round_id", "number"])
    op.add_column("club_members", sa.Column("handicap", sa.Double()))
    op.add_column("club_members", sa.Column("coached", sa.Integer(), server_default="0", nullable=False))
    op.add_column("contests", sa.Column("handicapped", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("rounds", sa.Column("handicap", sa.Double(), server_default="0", nullable=False))
    op.execute("INSERT INTO jobs (kind, subject_id, club_id, due_at) SELECT 'past-analysis', id, id, 0 FROM clubs")


def _share_a_board() -> None:
    op.create_table(
        "turns",
        sa.Column("round_id", sa.BigInteger(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("log_length", sa.Integer(), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="SET NULL")),
        sa.Column("at", sa.Double(), nullable=False),
        _of_hole(),
    )
    op.create_index("ix_turns_member_id", "turns", ["member_id"])


def _end_seasons() -> None:
    op.add_column("clubs", sa.Column("champion_role_id", sa.BigInteger()))
    op.add_column("clubs", sa.Column("champion_role_failure", sa.Text()))
    op.create_table(
        "seasons",
        _key_to("club_id", "clubs"),
        sa.Column("month", sa.Date(), primary_key=True),
        sa.Column("announced_at", sa.Double()),
    )
    op.create_table(
        "champions",
        _key_to("club_id", "clubs"),
        sa.Column("month", sa.Date(), primary_key=True),
        _key_to("member_id", "members"),
        sa.Column("points", sa.Integer(), nullable=False),
    )
    op.create_table(
        "role_holders",
        _key_to("club_id", "clubs"),
        sa.Column("member_id", sa.BigInteger(), primary_key=True),
        sa.Column("role_id", sa.BigInteger(), primary_key=True),
    )
    op.create_table(
        "honours",
        _key_to("club_id", "clubs"),
        _key_to("member_id", "members"),
        sa.Column("honour", sa.Text(), primary_key=True),
        sa.Column("round_id", sa.BigInteger(), sa.ForeignKey("rounds.id", ondelete="CASCADE")),
        sa.Column("number", sa.Integer()),
        sa.Column("earned_at", sa.Double(), nullable=False),
        sa.Column("told", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.create_index("ix_champions_member_id", "champions", ["member_id"])
    op.create_index("ix_honours_member_id", "honours", ["member_id"])
    op.create_index("ix_honours_round_id", "honours", ["round_id"])
    # Each club's first run of this job crowns the champions of the months that are over.
    op.execute("INSERT INTO jobs (kind, subject_id, club_id, due_at) SELECT 'close-season', id, id, 0 FROM clubs")


def _hold_tournaments() -> None:
    def serial() -> sa.Column[int]:
        return sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True)

    def child(name: str, parent: str, *, nullable: bool = False) -> sa.Column[int]:
        return sa.Column(name, sa.BigInteger(), sa.ForeignKey(f"{parent}.id", ondelete="CASCADE"), nullable=nullable)

    def member(name: str) -> sa.Column[int]:
        return sa.Column(name, sa.BigInteger(), sa.ForeignKey("members.id", ondelete="SET NULL"))

    op.create_table(
        "tournaments",
        serial(),
        child("club_id", "clubs"),
        member("host_id"),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("name", sa.Text()),
        sa.Column("format", sa.String(16), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("stages", sa.Integer()),
        sa.Column("rules", sa.String(16), nullable=False),
        sa.Column("grade", sa.String(16), server_default="winnable", nullable=False),
        sa.Column("handicapped", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
        sa.Column("phase", sa.String(16), server_default="sign-up", nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.Column("announced_at", sa.Double()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entrants",
        serial(),
        child("tournament_id", "tournaments"),
        member("member_id"),
        sa.Column("seed", sa.Integer()),
        sa.Column("exit", sa.String(16)),
        sa.Column("left_in", sa.Integer()),
        sa.Column("champion", sa.Boolean(), server_default=sa.false(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "stages",
        _key_to("contest_id", "contests"),
        child("tournament_id", "tournaments"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
    )
    op.create_table(
        "slots",
        sa.Column(
            "contest_id", sa.BigInteger(), sa.ForeignKey("stages.contest_id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer(), primary_key=True),
        child("entrant_id", "entrants"),
        child("round_id", "rounds", nullable=True),
    )
    op.create_table(
        "rulings",
        _key_to("tournament_id", "tournaments"),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("deed", sa.String(16), nullable=False),
        member("member_id"),
        sa.Column("subject", sa.BigInteger()),
    )
    op.create_index("ix_tournaments_club_id", "tournaments", ["club_id"])
    op.create_index("ix_tournaments_host_id", "tournaments", ["host_id"])
    op.create_index("ix_entrants_entry", "entrants", ["tournament_id", "member_id"], unique=True)
    op.create_index("ix_entrants_member_id", "entrants", ["member_id"])
    op.create_index("ix_stages_number", "stages", ["tournament_id", "number"], unique=True)
    op.create_index("ix_slots_entrant_id", "slots", ["entrant_id"])
    op.create_index("ix_slots_round_id", "slots", ["round_id"])
    op.create_index("ix_rulings_member_id", "rulings", ["member_id"])


def _end_a_hole_quickly() -> None:
    op.add_column("bests", sa.Column("round_id", sa.BigInteger()))
    op.create_index("ix_rounds_dailies", "rounds", ["member_id", "club_id", "kind", "day", "points", "ended_at"])


def _choose_languages() -> None:
    for table in ("members", "clubs"):
        op.add_column(table, sa.Column("language", sa.Text(), server_default="", nullable=False))
