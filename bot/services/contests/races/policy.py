"""How a race is ranked, and when it closes."""

from collections.abc import Sequence

from bot.model.contests import Contest
from bot.model.policies import Policy
from bot.model.rounds import Round

IDLE_SECONDS = 5 * 60
"""A racer counts as done after this many seconds at the end of their last hole, though they could still undo."""
LAST_CALL_SECONDS, SHORTEST_LAST_CALL_SECONDS = 10 * 60, 3 * 60


class RacePolicy(Policy):
    awards_places = True
    closes_early = True
    pauses = True

    def order(self, entry: Round) -> tuple[float, ...]:
        return entry.result, entry.seconds

    def closing_time(self, contest: Contest, entries: Sequence[Round]) -> float:
        """A race closes early once all its racers are done, if it is a full duel or its last call has run a while."""
        done_at = max((self._done_at(contest, entry) for entry in entries), default=contest.opened_at)
        if contest.duel and (len(entries) == 2 or self.deserted(contest, entries)):
            return min(contest.closes_at, done_at)
        return min(contest.closes_at, max(done_at, self.open_to_all_until(contest)))

    @staticmethod
    def open_to_all_until(contest: Contest) -> float:
        """Until when someone who has not teed off can count on doing so. A duel waits for both duellists."""
        if contest.last_call_at is None or contest.duel:
            return contest.closes_at
        return min(contest.closes_at, max(contest.last_call_at, contest.resumed_at) + SHORTEST_LAST_CALL_SECONDS)

    @staticmethod
    def deserted(contest: Contest, entries: Sequence[Round]) -> bool:
        """Whether a duellist erased their data without teeing off, so that the other has nobody to wait for."""
        gone = [contest.host_id, contest.opponent_id].count(None)
        return contest.duel and gone > sum(entry.member_id is None for entry in entries)

    def _done_at(self, contest: Contest, entry: Round) -> float:
        if entry.final:
            return contest.opened_at
        if entry.ended_at is None:
            return contest.closes_at
        return max(entry.ended_at, contest.resumed_at) + IDLE_SECONDS
