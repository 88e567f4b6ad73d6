from typing import ClassVar

from bot.discord_ui.transport.actions import Action, new_key
from bot.model.views import Revision

CHOSEN = "chosen"
"""The member's last grade."""


class OnBoard(Action):
    """Names a revision of a round. On any other revision it changes nothing."""

    catches_up: ClassVar[bool] = False
    seeks_cards: ClassVar[bool] = True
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
    """Its first."""


class Advance(OnBoard, tag="next"):
    has_follow_ups: ClassVar[bool] = True


class Rewind(OnBoard, tag="rewind"): ...


class OpenForm(OnBoard, tag="type"): ...


class Typed(OnBoard, tag="typed"):
    from_form: ClassVar[bool] = True


class Start(Action, tag="start"):
    length: int
    key: str
    rules: str = ""
    """Empty for the member's last choice."""
    winnable: bool = True
    public: bool = False
    deal: str = ""
    """A grade, or `CHOSEN`. Buttons from before there were grades have none, and go by `winnable`."""

    @classmethod
    def new(cls, length: int, *, rules: str = "", deal: str = CHOSEN, public: bool = False) -> "Start":
        return cls(length, new_key(), rules, public=public, deal=deal)


class Open(Action, tag="open"):
    round_id: int
    post: bool = False
    """Give a public round a new board in the channel."""


class Refresh(Action, tag="board"):
    catches_up: ClassVar[bool] = False
    round_id: int


class Post(Action, tag="post"):
    round_id: int


class TryDeal(Action, tag="try"):
    seeks_cards: ClassVar[bool] = True
    round_id: int


class Compare(Action, tag="compare"):
    round_id: int
