from typing import ClassVar

from bot.discord_ui.features.play.actions import OnBoard
from bot.discord_ui.transport.actions import Action
from bot.engine.grades import Grade
from bot.engine.rules import Rules


class Menu(Action, tag="menu"):
    round_id: int = 0
    """The round that was left, which `Continue` goes back to."""


class More(Action, tag="more"):
    runs_urgent_jobs: ClassVar[bool] = False


class Terms(Action, tag="terms"):
    """Open the page that sets the rules and grade of new rounds."""

    runs_urgent_jobs: ClassVar[bool] = False


class SwitchRules(Action, tag="rules"):
    rules: Rules
    round_id: int = 0
    """Nothing reads this field. It stays because buttons that were already sent carry it."""


class SwitchGrade(Action, tag="grade"):
    grade: Grade


class AskToGiveUp(Action, tag="quit-ask"):
    round_id: int


class GiveUp(OnBoard, tag="quit"): ...


class Resume(Action, tag="resume"):
    page: int = 0


class Scorecard(Action, tag="card"):
    back: int = 0


class Help(Action, tag="help"):
    runs_urgent_jobs: ClassVar[bool] = False


class Settings(Action, tag="settings"):
    runs_urgent_jobs: ClassVar[bool] = False
    name: str = ""
    on: bool = False


class SwitchLanguage(Action, tag="language"):
    runs_urgent_jobs: ClassVar[bool] = False
    language: str = ""
    """The language's tag. It is empty to follow the language of the member's Discord."""
