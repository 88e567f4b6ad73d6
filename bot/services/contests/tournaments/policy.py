"""How one stage of a tournament is ranked."""

from bot.model.policies import Policy
from bot.model.rounds import Round


class TournamentPolicy(Policy):
    """The policy of one stage. The tournament closes a stage early, since only it knows who is still to play."""

    awards_places = True
    pauses = True
    long_outage = 0  # any outage pauses it, since a stage may be only five minutes long

    def order(self, entry: Round) -> tuple[float, ...]:
        return entry.result, entry.seconds
