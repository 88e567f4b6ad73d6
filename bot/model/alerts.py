"""Alerts: failures of what the bot does by itself in a club, which the next manager is told of once."""

from enum import StrEnum
from typing import NamedTuple


class AlertKind(StrEnum):
    POST = "post"
    """Discord refused a post. The subject is the channel, and the cause a `PostFailure`."""
    ROLE = "role"
    """The champion's role could not be handed over. The subject is the club, and the cause a `RoleFailure`."""


class Alert(NamedTuple):
    kind: AlertKind
    subject_id: int
    cause: str
    error_code: int | None = None
