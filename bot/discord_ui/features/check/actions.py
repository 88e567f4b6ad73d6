from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Begin(Action, tag="check"):
    catches_up: ClassVar[bool] = False


class Replace(Action, tag="check-picture"):
    catches_up: ClassVar[bool] = False


class CheckTheRest(Action, tag="check-rest"):
    catches_up: ClassVar[bool] = False
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    replaced: bool
    """Whether the manager saw the picture change."""
