"""The rules by which a kind of round is ranked and closed."""

from collections.abc import Iterable, Sequence

from bot.model.contests import Contest
from bot.model.ranking import Placed, rank
from bot.model.rounds import Round
from bot.model.uptime import LONG_OUTAGE_SECONDS


class Policy:
    """The defaults. A kind's subclass overrides what differs, and its `wire` function registers an instance."""

    counts_unfinished = False
    """A hole that is still in play when its round becomes final counts as it stands."""
    awards_places = False
    """Places and wins are stored when a contest closes.

    So that others keep their places, an erased member's result then stays, without their name.
    """
    closes_early = False
    """`closing_time` is asked again whenever an entry changes, and can bring a contest's close forward."""
    pauses = False
    """An outage extends an open contest, and is left out of its rounds' times."""
    long_outage: float = LONG_OUTAGE_SECONDS
    """The seconds that an outage must last before it pauses a contest."""
    coached = False
    """The coach analyses a round's first hole without being asked."""
    postable = False
    """A player can post their own result to the channel."""
    independent = False
    """One member's result decides nothing for another, so their transactions may overlap."""

    def order(self, entry: Round) -> tuple[float, ...]:
        """The sort key of a finished round. The lowest wins, and equal keys share a place."""
        return (entry.result,)

    def points(self, par: int, net: int) -> int | None:
        """The leaderboard points that a result earns, or None if this kind earns none."""
        return None

    def closing_time(self, contest: Contest, entries: Sequence[Round]) -> float:
        """When the contest closes if nobody does anything more. A time that has passed means at once."""
        return contest.closes_at

    def finishers(self, entries: Iterable[Round]) -> list[Placed[Round]]:
        """The table of the rounds that have a result which is not void."""
        return rank((entry for entry in entries if entry.net is not None and not entry.void), self.order)
