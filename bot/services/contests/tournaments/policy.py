"""How one stage of a tournament is ranked."""

from bot.model.policies import Policy
from bot.model.rounds import Round


class TournamentPolicy(Policy):
    """One stage. Its tournament closes it early, since only that knows who is still to come."""

    awards_places = True
    pauses = True
    long_outage = 0  # a stage may be shorter than the outage that a race sits out

    def order(self, entry: Round) -> tuple[float, ...]:
        return entry.result, entry.seconds
