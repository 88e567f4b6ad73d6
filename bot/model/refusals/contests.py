"""Refusals in entering any contest, in reading dates and durations, and in watching a member's round."""

from datetime import date

from bot.model.refusals import Refusal
from bot.model.rounds import Kind


class ContestOver(Refusal):
    kind: Kind


class AttemptSpent(Refusal):
    """The member has used their one attempt, and then erased their data."""

    kind: Kind


class Excluded(Refusal):
    """A manager has excluded the member from the club's tables."""


EntryRefusal = ContestOver | AttemptSpent | Excluded


class UnreadableDate(Refusal):
    example: date


class AmbiguousDate(Refusal):
    first: date
    second: date


class DayNotCome(Refusal):
    today: date


class NeverDealt(Refusal):
    day: date


class DayStillOpen(Refusal):
    closes_at: float


class DidNotPlay(Refusal):
    day: date


class TableHasNoDate(Refusal): ...


DailyRefusal = DidNotPlay | TableHasNoDate | UnreadableDate | AmbiguousDate | DayNotCome | NeverDealt | DayStillOpen


class BadDuration(Refusal): ...


class NothingToWatch(Refusal):
    """The member has no such round in a contest of this club."""


class NotClosedYet(Refusal):
    closes_at: float


class BeforeWatching(Refusal):
    """The round was begun before the privacy policy let managers watch rounds."""


WatchingRefusal = NothingToWatch | NotClosedYet | BeforeWatching
