"""How the daily differs from practice."""

from bot.model.policies import Policy


class DailyPolicy(Policy):
    counts_unfinished = True
    keeps_streak = True
    coached = True
    sets_handicap = True

    def points(self, par: int, net: int) -> int:
        return max(1, 10 + par - net)
