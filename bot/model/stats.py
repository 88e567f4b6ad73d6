"""One member's record."""

from typing import NamedTuple

from bot.model.handicaps import Progress
from bot.model.matches import Record
from bot.model.members import Person
from bot.model.standings import Bests, Points, Wins
from bot.model.streaks import Streak


class HoleStats(NamedTuple):
    played: int
    cleared: int
    over_par: int
    """The total of strokes against par, by score in practice and by net in ranked play."""
    penalties: int
    longest_run: int
    in_play: int
    abandoned: int
    replayed: int


class RecentHole(NamedTuple):
    over_par: int
    score: int


class Rivalry(NamedTuple):
    name: str
    dailies: Record
    matches: Record
    races: Record


class Stats(NamedTuple):
    person: Person
    points: Points
    wins: Wins
    streak: Streak
    holes: HoleStats
    bests: Bests
    recent: list[RecentHole]
    """The latest holes, oldest first."""
    rivals: list[Rivalry]
    """The member's records against others: against the asker first, and then against those met most often."""
    handicap: Progress
    at_risk_elsewhere: bool = False
    """Whether a streak in another club needs a missed day made up. Only a record of play everywhere tells this."""
