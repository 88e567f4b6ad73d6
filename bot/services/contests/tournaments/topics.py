"""The kinds of a tournament's jobs."""

from bot.model.jobs import Topic
from bot.model.tournaments import Tournament

NEXT_STEP = "tournament-clock"
"""Starts a tournament, closes a stage early, or calls the tournament off."""
DRAFT = "tournament-draft"
"""Deletes a draft whose start was never chosen."""
FIXTURE = "fixture"
"""Opens a club's next night. Its subject is the club."""
INVITATION = "tournament-open"
"""Posts the card of a night that its fixture opened."""
CARD = "tournament-card"
STAGE = "tournament-round"
"""Opens the next stage and pings its players."""
RESULT = "tournament-end"
"""Posts the result, or that there is none. The post is then a live card, so that a void or an erasure corrects it."""


def of(kind: str, tournament: Tournament) -> Topic:
    return Topic(kind, tournament.id, tournament.club_id)
