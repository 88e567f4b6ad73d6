"""A round: one player's holes."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypedDict

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.origins import PastDaily, RetryOf, origin_of

COURSE = 9


def common_grade(grades: Iterable[Grade]) -> Grade | None:
    """The grade that all of these share, or None if they differ."""
    distinct = set(grades)
    return distinct.pop() if len(distinct) == 1 else None


class Kind(StrEnum):
    """The stored name of each kind of round. A kind registers a `Policy` and a `KindScreens` under its name."""

    PRACTICE = "practice"
    DAILY = "daily"
    RACE = "race"
    TOGETHER = "together"
    TOUR = "tour"
    TOURNAMENT = "tournament"


class Round(NamedTuple):
    id: int
    club_id: int
    member_id: int | None
    """The player. None on a shared board, and on a contest's result whose member has erased their data."""
    contest_id: int | None
    kind: Kind
    rules: Rules
    length: int
    hole: int
    """The number of the last hole reached."""
    grade: Grade
    """The grade that was asked for. Each hole records the grade that it really has."""
    public: bool
    replay: bool
    """The player chose the deal or had met it before, so the round sets no record."""
    final: bool
    called: bool
    """The player pressed an old `Call it` button, gave up or erased their data. Only the export reads this."""
    void: bool
    source_id: int | None
    """The posted round whose deals this one tries."""
    day: date | None
    started_at: float
    ended_at: float | None
    """When the last hole came to its end. Undo clears it."""
    posted_at: float | None
    par: int
    """Par, score and penalties are summed over the holes that count."""
    score: int
    penalties: int
    net: int | None
    """Score plus penalties, or None while the round as a whole has no result."""
    points: int | None
    place: int | None
    won: bool | None
    """Whether the round won its contest. It is set with `place` when a contest that awards places closes."""
    paused: float
    """The seconds of outage that are left out of the round's time."""
    given_up: bool
    start_key: str | None
    handicap: float
    """The strokes that come off each hole, fixed at entry. They affect only the round's place in its contest."""

    @property
    def origin(self) -> RetryOf | PastDaily | None:
        return origin_of(self.start_key)

    @property
    def shared(self) -> bool:
        """Whether the round belongs to no member, so that anyone in its club may play it."""
        return self.member_id is None and self.contest_id is None

    @property
    def erased(self) -> bool:
        return self.member_id is None and not self.shared

    @property
    def ranked(self) -> bool:
        """Whether the round is played for net. Only practice is played for score."""
        return self.kind is not Kind.PRACTICE

    @property
    def total(self) -> int:
        """The figure that the round leads with: net if it is ranked, and otherwise the score."""
        return self.score + self.penalties if self.ranked else self.score

    def after_handicap(self, holes: int) -> float:
        """The net after that many finished holes, less their handicap.

        It is summed in tenths, so that equal figures tie.
        """
        return (10 * (self.score + self.penalties) - round(10 * self.handicap) * holes) / 10

    @property
    def result(self) -> float:
        """What a finished round is ranked by: its net, less any handicap."""
        return self.after_handicap(self.length)

    @property
    def seconds(self) -> float:
        """The time from tee-off to the end of the last hole, to the tenth of a second that tables show."""
        return max(0.0, round((self.ended_at or self.started_at) - self.started_at - self.paused, 1))


class NewRound(NamedTuple):
    club_id: int
    member_id: int | None
    kind: Kind
    rules: Rules
    length: int
    grade: Grade
    contest_id: int | None = None
    day: date | None = None
    public: bool = False
    replay: bool = False
    source_id: int | None = None
    start_key: str | None = None
    """Identifies the button that started the round, so that a double tap starts only one."""
    handicap: float = 0.0


class RoundChanges(TypedDict, total=False):
    hole: int
    final: bool
    called: bool
    void: bool
    ended_at: float | None
    posted_at: float | None
    par: int
    score: int
    penalties: int
    net: int | None
    points: int | None
    place: int | None
    won: bool | None
    paused: float
    given_up: bool
