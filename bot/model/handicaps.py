"""Handicaps: the strokes that a member loses to poor moves on a good day. docs/reference.md explains the figures."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.coaching import RECENT_DAILIES

FEWEST_DAILIES, BEST_DAILIES = 5, 8
HIGHEST = 6
TREND_DAILIES = 5
"""The trend compares the handicap with what it was this many dailies ago."""


class Trend(NamedTuple):
    dailies_ago: int
    was: float


class Progress(NamedTuple):
    """A member's handicap, or how near they are to having one."""

    handicap: float | None
    dailies: int
    """How many analysed dailies the handicap is taken from."""
    waiting: int
    """How many recent finished dailies the coach has yet to analyse."""
    trend: Trend | None


def counted(dailies: int) -> int:
    """How many of a member's recent dailies are averaged. A short record uses the same share as a full one."""
    return round(dailies * BEST_DAILIES / RECENT_DAILIES)


def handicap_of(costs: Sequence[float]) -> float | None:
    """A handicap to a tenth, or None with too few dailies.

    `costs` is each one's strokes lost plus penalties, newest first.
    """
    recent = costs[:RECENT_DAILIES]
    if len(recent) < FEWEST_DAILIES:
        return None
    best = sorted(recent)[: counted(len(recent))]
    return min(float(HIGHEST), round(sum(best) / len(best), 1))


def progress_of(costs: Sequence[float], waiting: int) -> Progress:
    ago = min(TREND_DAILIES, len(costs) - FEWEST_DAILIES)
    was = handicap_of(costs[ago:]) if ago > 0 else None
    trend = None if was is None else Trend(ago, was)
    return Progress(handicap_of(costs), min(len(costs), RECENT_DAILIES), waiting, trend)
