from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Begin(Action, tag="check"):
    runs_urgent_jobs: ClassVar[bool] = False


class Replace(Action, tag="check-picture"):
    runs_urgent_jobs: ClassVar[bool] = False


class CheckTheRest(Action, tag="check-rest"):
    runs_urgent_jobs: ClassVar[bool] = False
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    replaced: bool
    """Whether the manager saw the picture change."""
