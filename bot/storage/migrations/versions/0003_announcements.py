"""Adds posts' states, alerts, voids, usernames, rivals, matches, the tour, club nights and new club settings.

It also moves each analysis's body to a table of its own, compressed.
"""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_SENT = """
    SELECT kind, subject_id, club_id, '' AS edition FROM live_cards WHERE kind = 'season-post'
    UNION ALL
    SELECT 'tournament-round', s.tournament_id, c.club_id, CAST(c.id AS TEXT)
    FROM stages s JOIN contests c ON c.id = s.contest_id WHERE c.state = 'open' AND c.announced_at IS NOT NULL
"""
"""The posts that went out and whose jobs can still run."""

_INTERRUPTED = """
    SELECT kind, subject_id, club_id, '' AS edition FROM jobs j
    WHERE leased_until > 0 AND (
        (kind IN ('season-post', 'race-notice') AND begun_at IS NOT NULL)
        OR (kind = 'race-result' AND (SELECT announced_at FROM contests WHERE id = j.subject_id) IS NOT NULL)
        OR (kind = 'tournament-end' AND (SELECT announced_at FROM tournaments WHERE id = j.subject_id) IS NOT NULL)
    )
    UNION ALL
    SELECT j.kind, j.subject_id, j.club_id, CAST(max(c.day) AS TEXT) || ' ' || CAST(k.channel_id AS TEXT)
    FROM jobs j JOIN clubs k ON k.id = j.club_id JOIN contests c ON c.club_id = k.id AND c.day IS NOT NULL
    WHERE j.kind = 'daily-post' AND j.begun_at IS NOT NULL AND k.channel_id IS NOT NULL
    GROUP BY j.kind, j.subject_id, j.club_id, k.channel_id
"""
"""The posts that were on their way when the bot stopped. Their nonces are lost, so a resend could repeat one."""


_ALERTS = """
    SELECT id, 'post', channel_id, post_failure, post_error_code, post_failure_told FROM clubs
    WHERE channel_id IS NOT NULL AND post_failure IN ('deleted', 'forbidden', 'refused')
    UNION ALL
    SELECT id, 'role', id, champion_role_failure, NULL, false FROM clubs WHERE champion_role_failure <> 'unreachable'
"""
"""The failures that had not ended when the bot stopped."""

_ROLE_JOBS = """
    SELECT 'champion-role', id, id, 0 FROM clubs WHERE champion_role_id IS NOT NULL AND champion_role_failure IS NULL
"""
"""The hourly job that looks after a champion's role. Format 0002 deleted that job once a hand-over had worked."""

_NEXT_BODIES = """
    SELECT a.round_id, a.number, a.whose, a.body, h.played_at AS stored_at
    FROM analyses a JOIN holes h ON h.round_id = a.round_id AND h.number = a.number
    WHERE (a.round_id, a.number, a.whose) > (:round_id, :number, :whose) ORDER BY 1, 2, 3 LIMIT 1000
"""


def upgrade() -> None:
    _announcements()
    _alerts()
    _rivals()
    _tour()
    _last_calls()
    _shared_boards()
    _open_entry()
    _fixtures()
    op.add_column("clubs", sa.Column("manager_role_id", sa.BigInteger()))
    op.add_column("clubs", sa.Column("post_paused", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("excused_days", sa.Column("by_outage", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("club_members", sa.Column("username", sa.Text(), server_default="", nullable=False))
    for table, flags in (("members", ("type_moves", "grade_chosen", "taught")), ("reserve", ("starter",))):
        for flag in flags:
            op.add_column(table, sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("tournaments", sa.Column("held_at", sa.Double()))
    op.create_table(
        "voids",
        sa.Column("round_id", sa.BigInteger(), sa.ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="SET NULL"), index=True),
    )
    # Format 0002 began the coach's line of a retry at the deal. The coach works it out again when it is next asked for.
    retries = "SELECT id FROM rounds WHERE start_key LIKE 'retry %'"
    op.execute(f"DELETE FROM analyses WHERE whose = 'coach' AND round_id IN ({retries})")
    op.execute(f"INSERT INTO jobs (kind, subject_id, club_id, due_at) {_ROLE_JOBS} ON CONFLICT DO NOTHING")
    _analysis_bodies()


def _analysis_bodies() -> None:
    bodies = op.create_table(
        "analysis_bodies",
        sa.Column("round_id", sa.BigInteger(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("whose", sa.String(16), primary_key=True),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("stored_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["round_id", "number"], ["holes.round_id", "holes.number"], ondelete="CASCADE"),
    )
    conn, last = op.get_bind(), {"round_id": 0, "number": 0, "whose": ""}
    while rows := [row._asdict() for row in conn.execute(sa.text(_NEXT_BODIES), last)]:
        conn.execute(bodies.insert(), [row | {"body": zlib.compress(row["body"].encode())} for row in rows])
        last = rows[-1]
    with op.batch_alter_table("analyses", table_kwargs={"sqlite_with_rowid": False}) as analyses:
        analyses.drop_column("body")


def _announcements() -> None:
    op.create_table(
        "announcements",
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("subject_id", sa.BigInteger(), primary_key=True),
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("first_tried_at", sa.Double(), nullable=False),
        sa.Column("failure", sa.String(16)),
        sa.Column("error_code", sa.Integer()),
    )
    op.create_index("ix_announcements_club_id", "announcements", ["club_id"])
    for posts, state, failure in ((_SENT, "'sent'", "NULL"), (_INTERRUPTED, "'failed'", "'interrupted'")):
        op.execute(
            "INSERT INTO announcements (kind, subject_id, club_id, edition, state, nonce, first_tried_at, failure) "
            f"SELECT kind, subject_id, club_id, edition, {state}, '', 0, {failure} FROM ({posts}) AS posts "
            "WHERE true ON CONFLICT DO NOTHING"
        )
    op.add_column("live_cards", sa.Column("attachments", sa.Text(), server_default="", nullable=False))
    op.create_index("ix_live_cards_channel_id", "live_cards", ["channel_id", "edited_at"])
    op.create_index("ix_live_cards_message_id", "live_cards", ["message_id"])


def _alerts() -> None:
    op.create_table(
        "alerts",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("subject_id", sa.BigInteger(), primary_key=True),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("error_code", sa.Integer()),
        sa.Column("told", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.execute(f"INSERT INTO alerts (club_id, kind, subject_id, cause, error_code, told) {_ALERTS}")


def _rivals() -> None:
    op.add_column("holes", sa.Column("rival_id", sa.BigInteger()))
    op.add_column("holes", sa.Column("computer_line", sa.Text()))
    for table, flag in (("members", "hide_rival"), ("members", "no_matches"), ("clubs", "no_matches")):
        op.add_column(table, sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("clubs", sa.Column("paired_week", sa.Date()))
    op.create_table(
        "matches",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("week", sa.Date(), primary_key=True),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("opponent_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="SET NULL"), index=True),
        sa.Column("level", sa.Integer()),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("lead", sa.Integer()),
    )
    op.create_index("ix_matches_member_id", "matches", ["member_id", "club_id", "week"])
    op.create_table(
        "news",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column(
            "member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("other_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), index=True),
        sa.Column("figure", sa.Integer(), server_default="0", nullable=False),
    )
    with_dailies = "SELECT DISTINCT 'matches', club_id, club_id, 0 FROM contests WHERE day IS NOT NULL"
    op.execute(f"INSERT INTO jobs (kind, subject_id, club_id, due_at) {with_dailies}")


def _tour() -> None:
    op.create_table(
        "tour_matches",
        sa.Column("round_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("member_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="CASCADE"), nullable=False),
        sa.Column("rules", sa.String(16), nullable=False),
        sa.Column("opponent", sa.Integer(), nullable=False),
        sa.Column("stars", sa.Integer()),
    )
    op.create_index("ix_tour_matches_member_id", "tour_matches", ["member_id", "rules", "opponent", "stars"])


def _last_calls() -> None:
    op.add_column("contests", sa.Column("last_call_at", sa.Double()))
    # A manager's notice of three minutes becomes a last call that closes the race at the same moment.
    op.execute("UPDATE contests SET last_call_at = closes_at - 180 WHERE state = 'open' AND by_manager")


def _shared_boards() -> None:
    op.create_table(
        "shared_boards",
        sa.Column("round_id", sa.BigInteger(), sa.ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
    )


def _open_entry() -> None:
    op.add_column("tournaments", sa.Column("open_entry", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("entrants", sa.Column("total", sa.Double()))
    op.add_column("entrants", sa.Column("place", sa.Integer()))


def _fixtures() -> None:
    op.add_column("tournaments", sa.Column("weekly", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "fixtures",
        sa.Column("club_id", sa.BigInteger(), sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("host_id", sa.BigInteger(), sa.ForeignKey("members.id", ondelete="SET NULL"), index=True),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("name", sa.Text()),
        sa.Column("format", sa.String(16), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("stages", sa.Integer()),
        sa.Column("rules", sa.String(16), nullable=False),
        sa.Column("grade", sa.String(16), server_default="winnable", nullable=False),
        sa.Column("handicapped", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.Column("minute", sa.Integer(), nullable=False),
        sa.Column("night", sa.Date(), nullable=False),
        sa.Column("last_night", sa.Date()),
        sa.Column("empty_nights", sa.Integer(), server_default="0", nullable=False),
    )
