"""The news on a day's card: something that one or two members did."""

from enum import StrEnum
from typing import NamedTuple


class NewsKind(StrEnum):
    """The values are stored and exported."""

    FIRST_CLEAR = "first-clear"
    BEST_DAILY = "best-daily"
    MONTH_LEAD = "month-lead"
    WON_DAY = "won-day"
    STREAK = "streak"
    CLEARED = "cleared"
    LONG_RUN = "long-run"
    COMEBACK = "comeback"
    TO_SUNDAY = "to-sunday"
    WON_MATCH = "won-match"
    TIED_MATCH = "tied-match"


RESULTS = (NewsKind.WON_MATCH, NewsKind.TIED_MATCH)


class Item(NamedTuple):
    kind: NewsKind
    member_id: int
    other_id: int | None = None
    figure: int = 0
    """The days of a streak, the cards of a run, or how far down the member was."""

    @property
    def named(self) -> list[int]:
        return [self.member_id] if self.other_id is None else [self.member_id, self.other_id]
