"""Honours: feats that a member earns once in each club."""

from enum import StrEnum
from typing import NamedTuple

LONG_RUN, LONGEST_RUN = 12, 20
ALBATROSS = 3
"""The strokes under par that earn the honour."""
STREAK = 7


class Honour(StrEnum):
    """The honours, in the order of the trophy cabinet. Their values are stored and exported."""

    FIRST_CLEAR = "first-clear"
    RUN_OF_TWELVE = "run-of-twelve"
    ALBATROSS = "albatross"
    WEEK_STREAK = "week-streak"
    RACE_WIN = "race-win"
    COURSE_UNDER_PAR = "course-under-par"
    TOUGH_CLEAR = "tough-clear"
    RUN_OF_TWENTY = "run-of-twenty"
    BEST_POSSIBLE = "best-possible"
    NO_STROKE_LOST = "no-stroke-lost"
    MATCH_WIN = "match-win"
    TEN_MATCH_WINS = "ten-match-wins"
    FIFTY_DAILIES = "fifty-dailies"
    MANY_DAILIES = "250-dailies"


MATCHES_WON = {Honour.MATCH_WIN: 1, Honour.TEN_MATCH_WINS: 10}
DAILIES_FINISHED = {Honour.FIFTY_DAILIES: 50, Honour.MANY_DAILIES: 250}
"""These honours and those of `MATCHES_WON` are earned by a count, and not by one hole."""


class Earned(NamedTuple):
    honour: Honour
    round_id: int
    number: int
    """The number of the hole that earned it."""
    earned_at: float
