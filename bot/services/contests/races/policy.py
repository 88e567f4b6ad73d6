"""How a race is ranked, and when it closes."""

from collections.abc import Sequence

from bot.model.contests import Contest
from bot.model.policies import Policy
from bot.model.rounds import Round


class RacePolicy(Policy):
    awards_places = True
    closes_early = True
    pauses = True
    IDLE_SECONDS = 5 * 60
    """A duellist counts as done after this many seconds at the end of their last hole, though they could still undo."""

    def order(self, entry: Round) -> tuple[float, ...]:
        return entry.result, entry.seconds

    def closing_time(self, contest: Contest, entries: Sequence[Round]) -> float:
        """A duel closes when both are done, and a race when two or more entrants have all called it."""
        if len(entries) < 2 and not self.deserted(contest, entries):
            return contest.closes_at
        done_at = max((self._done_at(contest, entry) for entry in entries), default=contest.opened_at)
        return min(contest.closes_at, done_at)

    @staticmethod
    def deserted(contest: Contest, entries: Sequence[Round]) -> bool:
        """Whether a duellist erased their data without teeing off, so that the other has nobody to wait for."""
        gone = [contest.host_id, contest.opponent_id].count(None)
        return contest.duel and gone > sum(entry.member_id is None for entry in entries)

    def _done_at(self, contest: Contest, entry: Round) -> float:
        if entry.called or (contest.duel and entry.final):
            return contest.opened_at
        if contest.duel and entry.ended_at is not None:
            return max(entry.ended_at, contest.resumed_at) + self.IDLE_SECONDS
        return contest.closes_at
