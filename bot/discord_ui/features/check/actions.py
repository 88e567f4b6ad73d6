from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Begin(Action, tag="check"):
    runs_urgent_jobs: ClassVar[bool] = False


class Replace(Action, tag="check-picture"):
    runs_urgent_jobs: ClassVar[bool] = False


class TryCard(Action, tag="check-rest"):
    runs_urgent_jobs: ClassVar[bool] = False
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    replaced: bool
    """Whether the manager saw the private picture change."""


class ReplaceOnCard(Action, tag="check-card"):
    runs_urgent_jobs: ClassVar[bool] = False


class Report(Action, tag="check-report"):
    """An answer to the last question, which is asked only if Discord took the test card and its edits."""

    runs_urgent_jobs: ClassVar[bool] = False
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    replaced: bool
    card_replaced: bool
    """Whether the manager saw the test card's picture change."""
    channel: str
    minute: int
    """The minute in which the card was tried, as `handlers._minute` counts it."""
