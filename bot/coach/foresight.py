"""The fair-play check, which asks whether a player's poor-looking moves turn out right too often.

Each hole gives odds that are at most 1 on average for a player who cannot see the stock. Its *foresight* is the
logarithm of those odds. Odds multiply from hole to hole, so by Ville's inequality a stretch that begins with any given
hole reaches `FLAG_THRESHOLD` once in a million at most. docs/methods.md has the method and its limits.
"""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import NamedTuple

from bot.coach.analysis import Analysis
from bot.engine.casual import CasualPlayer
from bot.engine.hole import Hole
from bot.engine.moves import DRAW
from bot.engine.par import ParPlayer
from bot.engine.position import Position
from bot.engine.solver import solve

LONG_SHOT = 0.25
"""The least loss, in strokes, of a long shot: a move that looks poor. The coach's own errors are smaller."""
FLAG_THRESHOLD = log(1_000_000)
NEAR_BEST = 1
"""A hole whose net is further than this above the best possible score counts in the player's favour."""
ORDINARY = log(0.1)
"""The foresight of a hole that is not near the best possible score. No hole has less."""

# These are set so that the odds of every honest player in benchmarks/foresight.py average under 1.
# Evidence is stored with each analysis, so a change here needs a new `VERSION` of the coach.
_ODDS_PER_STROKE = 9
_ODDS_ON_ANY_DEAL = 2
_PASSING_A_CARD = 3
_SHORT_OF_BEST = 1 / 4
_PLAYOUTS = 100


class Evidence(NamedTuple):
    """What one hole says about whether its player knew the order of the stock."""

    long_shots: int = 0
    came_off: int = 0
    """How many of the long shots were, with the stock known, as good as any move."""
    foresight: float = 0.0
    """The logarithm of the hole's odds."""

    @property
    def paid_off(self) -> bool:
        """Whether a long shot came off and the hole ended near the best possible score."""
        return self.came_off > 0 and self.foresight > ORDINARY


def long_shots(analysis: Analysis) -> list[int]:
    """Return the plies of the judged moves that lost at least `LONG_SHOT`."""
    return [ply for ply in range(len(analysis.line)) if analysis.judged(ply) and analysis.loss_at(ply) >= LONG_SHOT]


def evidence(hole: Hole, analysis: Analysis) -> Evidence:
    shots, trail = long_shots(analysis), hole.trail
    best = solve(trail[0]).score
    flawless = hole.position.score == best
    came_off = [ply for ply in shots if flawless or solve(trail[ply + 1]).score == solve(trail[ply]).score]
    # Use the net, because a hint or an undo makes the moves before it look wiser than they were.
    net = hole.position.score + hole.penalties
    short = net - best
    if short > NEAR_BEST or not hole.position.over:
        return Evidence(len(shots), len(came_off), ORDINARY)
    if not came_off:
        return Evidence(len(shots), 0, ORDINARY if short else 0.0)
    # An honest player gets this far by playing well with a small slip, or by taking what fits on an easy deal.
    # The odds are those against the likelier of the two.
    against_a_slip = _ODDS_PER_STROKE * sum(map(analysis.loss_at, came_off))
    against_an_easy_deal = _ODDS_ON_ANY_DEAL / sqrt(_matched(trail[0], net) + 1 / _PLAYOUTS)
    if any(analysis.line[ply] == DRAW for ply in came_off):
        against_an_easy_deal *= _PASSING_A_CARD
    odds = min(against_a_slip, against_an_easy_deal) * _SHORT_OF_BEST**short
    return Evidence(len(shots), len(came_off), log(odds))


def _matched(opening: Position, net: int) -> float:
    """Return the share of playouts that score `net` or better on this deal, for the better of the two simulated
    players.
    """
    deal, rng = opening.deal, Random(0)
    players = CasualPlayer(deal.columns, opening.rules), ParPlayer(deal.columns, opening.rules)
    as_good = (sum(p.play_out(opening, deal.stock, rng)[0] <= net for _ in range(_PLAYOUTS)) for p in players)
    return max(as_good) / _PLAYOUTS


def flagged_run(foresights: Sequence[float]) -> slice | None:
    """Return the run of consecutive holes with the most foresight in all, or None if that is under `FLAG_THRESHOLD`."""
    found, most, start, total = None, FLAG_THRESHOLD, 0, 0.0
    for at, foresight in enumerate(foresights):
        if total <= 0:
            start, total = at, 0.0
        total += foresight
        if total >= most:
            found, most = slice(start, at + 1), total
    return found
