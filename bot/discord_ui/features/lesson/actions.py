from enum import StrEnum
from typing import ClassVar

from bot.discord_ui.transport.actions import Action, new_key


class Then(StrEnum):
    """What the member is dealt after the lesson."""

    DAILY = "daily"
    HOLE = "hole"
    COURSE = "course"


class InLesson(Action):
    then: Then
    key: str
    """The key of the practice round that follows, so that a double tap starts only one."""


class Lesson(InLesson, tag="lesson"):
    runs_urgent_jobs: ClassVar[bool] = False
    step: int = 0

    @classmethod
    def new(cls) -> "Lesson":
        return cls(Then.HOLE, new_key())


class LeaveLesson(InLesson, tag="lesson-end"): ...
