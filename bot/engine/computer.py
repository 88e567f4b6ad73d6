"""The computer as an opponent: the quick players in order of strength. None of them sees the stock's order."""

from enum import IntEnum
from random import Random

from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.engine.rules import Rules


class Level(IntEnum):
    """The values are stored."""

    CARELESS = 1
    BEGINNER = 2
    CASUAL = 3
    PAR = 4


OVER_PAR = {Level.CARELESS: 6.4, Level.BEGINNER: 3.9, Level.CASUAL: 2.2, Level.PAR: 0.0}
"""Each level's mean strokes over par on a week of dailies. `make bench PARTS=computer` measures them."""

_CARE_AND_OVERLOOKS = {Level.CARELESS: (0, 0.06), Level.BEGINNER: (0, 0), Level.CASUAL: (0.5, 0)}


def level_near(over_par: float) -> Level:
    """Return the level that is nearest to a player who averages this many strokes over par."""
    return min(Level, key=lambda level: abs(OVER_PAR[level] - over_par))


def computer_line(deal: Deal, rules: Rules, level: Level) -> str:
    """Return the computer's moves on a deal. Its choices are seeded by the columns, so it always plays a deal alike."""
    opening = Position.opening(deal, rules)
    rng = Random(" ".join(card.code for column in deal.columns for card in column))
    if level is Level.PAR:
        return par_line(opening, rng)
    return CasualPlayer(deal.columns, rules, *_CARE_AND_OVERLOOKS[level]).play_out(opening, deal.stock, rng)[1]
