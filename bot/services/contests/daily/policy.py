"""How the daily is scored."""

from bot.model.policies import Policy
from bot.model.standings import daily_points


class DailyPolicy(Policy):
    counts_unfinished = True
    coached = True
    postable = True
    independent = True

    def points(self, par: int, net: int) -> int:
        return daily_points(par, net)
