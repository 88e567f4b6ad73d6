from typing import ClassVar

from bot.discord_ui.transport.actions import Action, new_key

CHOSEN = "chosen"
"""The value of `deal` that stands for the grade that the member chose last."""


class Start(Action, tag="start"):
    length: int
    key: str
    rules: str = ""
    """The name of the rules. It is empty for the rules that the member chose last."""
    winnable: bool = True
    public: bool = False
    deal: str = ""
    """A grade, or `CHOSEN`. Buttons from before there were grades have none, and go by `winnable`."""

    @classmethod
    def new(cls, length: int, *, rules: str = "", deal: str = CHOSEN, public: bool = False) -> "Start":
        return cls(length, new_key(), rules, public=public, deal=deal)


class TryDeal(Action, tag="try"):
    starts_play: ClassVar[bool] = True
    round_id: int


class Compare(Action, tag="compare"):
    round_id: int
