"""What features tell each other. An event is handled inside the transaction that publishes it."""

from dataclasses import dataclass
from datetime import date

from bot.model.contests import Contest
from bot.model.rounds import Round
from bot.model.uptime import Outage, Shards


@dataclass(frozen=True)
class RoundSettled:
    """A hole ended or was reopened, or the round moved on, became final or was voided. Its figures are up to date."""

    round: Round
    before: Round

    @property
    def changed_result(self) -> bool:
        """Whether the round's end, net, points or voiding changed. Pressing Finish changes none of them."""
        was, now = ((r.ended_at, r.net, r.points, r.void) for r in (self.before, self.round))
        return was != now


@dataclass(frozen=True)
class HoleAnalysed:
    """The coach has stored its verdict on the line that a round's player took."""

    round: Round
    number: int


@dataclass(frozen=True)
class ContestChanged:
    """Something that a contest's table shows may have changed: its entries, results or state."""

    contest: Contest


@dataclass(frozen=True)
class ContestClosed:
    """A contest has closed, or a void has changed its table since. A cancelled contest publishes no such event."""

    contest: Contest
    corrected: bool = False
    """The contest closed earlier, and one of its results has since been voided or restored."""


@dataclass(frozen=True)
class TablesChanged:
    """A member was excluded, brought back or erased, or the club's excused days, language or matches changed."""

    club_id: int


@dataclass(frozen=True)
class ZoneChosen:
    """A manager has chosen the club's time zone."""

    club_id: int
    zone: str


@dataclass(frozen=True)
class ExcuseChanged:
    """A manager has excused a day, or taken its excuse back."""

    club_id: int
    day: date


@dataclass(frozen=True)
class MatchSettled:
    """The result of one of a member's weekly matches was stored or cleared."""

    club_id: int
    member_id: int


@dataclass(frozen=True)
class StreakRecounted:
    """A past day began or ceased to break a member's streak, so the streaks stored on their later dailies changed."""

    club_id: int
    member_id: int


@dataclass(frozen=True)
class ErasingMember:
    """A member is about to be erased. Their rows still name them."""

    member_id: int


@dataclass(frozen=True)
class OutageEnded:
    """The bot can be reached again. Nothing has been played or closed on these shards since the outage began."""

    outage: Outage
    recent: list[Outage]
    """This outage, and the others of the last few days."""
    shards: Shards


Event = (
    RoundSettled
    | HoleAnalysed
    | ContestChanged
    | ContestClosed
    | TablesChanged
    | ZoneChosen
    | ExcuseChanged
    | MatchSettled
    | StreakRecounted
    | ErasingMember
    | OutageEnded
)
