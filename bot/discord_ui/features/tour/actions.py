from typing import ClassVar

from bot.discord_ui.transport.actions import Action
from bot.engine.rules import Rules


class Tour(Action, tag="tour"):
    rules: str = ""
    """The name of a rule set. It is empty for the one that the member last toured under."""
    opponent: int = 0
    """The opponent to show. It is 0 for the next."""


class TeeOff(Action, tag="tour-tee"):
    starts_play: ClassVar[bool] = True
    rules: Rules
    opponent: int


class PlayNext(Action, tag="tour-next"):
    """Start the next match of whoever presses, for a button on a public message."""

    starts_play: ClassVar[bool] = True


class ShowGain(Action, tag="tour-gain"):
    round_id: int
