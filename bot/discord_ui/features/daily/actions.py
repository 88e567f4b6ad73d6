from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Daily(Action, tag="daily"):
    has_follow_ups: ClassVar[bool] = True


class Practise(Action, tag="daily-of"):
    day: str


class ReviewDay(Action, tag="daily-review"):
    day: str


class AutoShare(Action, tag="auto-share"):
    round_id: int
    on: bool


class OnCard(Action):
    daily_id: int


class PlayFromCard(OnCard, tag="card-play"):
    starts_play: ClassVar[bool] = True
    has_follow_ups: ClassVar[bool] = True


class TableFromCard(OnCard, tag="card-table"):
    yesterday: bool = False


class ReviewFromCard(OnCard, tag="card-review"):
    """Review the daily of the day before the card's day."""


class StoryFromCard(OnCard, tag="card-story"):
    yesterday: bool
    """The story is of the day before the card's day."""


class CatchUp(Action, tag="catch-up"):
    day: str
    """The card's day, such as 2026-03-02, so that an old button never starts another day's hole."""
