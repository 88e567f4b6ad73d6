from typing import ClassVar

from bot.discord_ui.transport.actions import Action
from bot.model.views import Revision


class OnBoard(Action):
    """A press that names one revision of a round. On any other revision it changes nothing."""

    runs_urgent_jobs: ClassVar[bool] = False
    starts_play: ClassVar[bool] = True
    round_id: int
    hole: int
    log_length: int

    @property
    def revision(self) -> Revision:
        return Revision(self.round_id, self.hole, self.log_length)


class Move(OnBoard, tag="move"):
    action: str


class Run(OnBoard, tag="run"):
    move: str
    """The first move of the run."""


class Advance(OnBoard, tag="next"):
    has_follow_ups: ClassVar[bool] = True


class AskToRewind(OnBoard, tag="rewind-ask"): ...


class Rewind(OnBoard, tag="rewind"): ...


class OpenForm(OnBoard, tag="type"): ...


class Typed(OnBoard, tag="typed"):
    from_form: ClassVar[bool] = True


class Open(Action, tag="open"):
    round_id: int
    post: bool = False
    """Whether to give a public round a new board in the channel."""


class Refresh(Action, tag="board"):
    runs_urgent_jobs: ClassVar[bool] = False
    round_id: int


class Post(Action, tag="post"):
    round_id: int
