from enum import StrEnum
from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Privacy(Action, tag="privacy"):
    runs_urgent_jobs: ClassVar[bool] = False


class Page(StrEnum):
    STORED = "stored"
    SEEN = "seen"
    STAYS = "stays"


class Details(Action, tag="privacy-page"):
    runs_urgent_jobs: ClassVar[bool] = False
    page: Page


class Download(Action, tag="download"):
    slow: ClassVar[bool] = True


class AskToErase(Action, tag="erase-ask"): ...


class Erase(Action, tag="erase"):
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    member: str
    """The id of the member who was asked to confirm."""
    generation: int = 0
    """The generation of their data that they were asked about. Buttons from before this field have 0."""
