"""The tables as they are today, in a module for each subject. Import them from this package.

Any change to a table needs a migration; a test compares the two. Times are Unix seconds. Discord ids are 64-bit
integers.
"""

from bot.storage.schema.clubs import alerts, club_members, clubs, exclusions, news, post_counts, schedules
from bot.storage.schema.coaching import analyses, analysis_bodies, drills
from bot.storage.schema.columns import columns_of, metadata
from bot.storage.schema.contests import contest_deals, contests, pauses, spent_attempts
from bot.storage.schema.jobs import announcements, jobs, live_cards
from bot.storage.schema.members import members, reminders
from bot.storage.schema.play import holes, reserve, rounds, shared_boards, turns, voids
from bot.storage.schema.standings import (
    bests,
    champions,
    excused_days,
    honours,
    kept_days,
    matches,
    role_holders,
    seasons,
)
from bot.storage.schema.tour import tour_matches
from bot.storage.schema.tournaments import entrants, fixtures, rulings, slots, stages, tournaments
from bot.storage.schema.uptime import heartbeats, logins, outages

__all__ = [
    "alerts",
    "analyses",
    "analysis_bodies",
    "announcements",
    "bests",
    "champions",
    "club_members",
    "clubs",
    "columns_of",
    "contest_deals",
    "contests",
    "drills",
    "entrants",
    "exclusions",
    "excused_days",
    "fixtures",
    "heartbeats",
    "holes",
    "honours",
    "jobs",
    "kept_days",
    "live_cards",
    "logins",
    "matches",
    "members",
    "metadata",
    "news",
    "outages",
    "pauses",
    "post_counts",
    "reminders",
    "reserve",
    "role_holders",
    "rounds",
    "rulings",
    "schedules",
    "seasons",
    "shared_boards",
    "slots",
    "spent_attempts",
    "stages",
    "tour_matches",
    "tournaments",
    "turns",
    "voids",
]
