"""A deal's grade, and the search for deals that have one."""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random, SystemRandom

from bot.engine.casual import CasualPlayer
from bot.engine.deal import Deal
from bot.engine.dealer import fresh_deal
from bot.engine.grades import GRADED, Grade, GradedDeal
from bot.engine.par import par
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve

PLAYOUTS = 100
_LEAST_CLEARS = {Grade.GENTLE: 35, Grade.FAIR: 10, Grade.TOUGH: 1}
_CUTOFFS = {1: 9, 3: 4, 10: 0}
"""Maps a number of playouts to the score that the best of them must reach, or a search drops the shuffle."""


def _playouts(deal: Deal, rules: Rules) -> Iterator[tuple[int, str]]:
    player, opening, rng = CasualPlayer(deal.columns, rules), Position.opening(deal, rules), Random(0)
    return (player.play_out(opening, deal.stock, rng) for _ in range(PLAYOUTS))


def _grade_for(clears: int) -> Grade | None:
    return next((grade for grade, least in _LEAST_CLEARS.items() if clears >= least), None)


def grade_of(deal: Deal, rules: Rules) -> Grade | None:
    """Return a deal's grade, by how often the casual player clears it, or None if it never does.

    The same deal always gets the same grade.
    """
    return _grade_for(sum(score <= 0 for score, _line in _playouts(deal, rules)))


def blind_clear(deal: Deal, rules: Rules) -> str | None:
    """Return a line by which the casual player clears this deal, or None. Every deal with a grade has one."""
    return next((line for score, line in _playouts(deal, rules) if score <= 0), None)


def _grade_unless_cut(deal: Deal, rules: Rules) -> Grade | None:
    """Return what `grade_of` would, or None as soon as the deal misses one of the `_CUTOFFS`."""
    scores = []
    for score, _line in _playouts(deal, rules):
        scores.append(score)
        if len(scores) in _CUTOFFS and min(scores) > _CUTOFFS[len(scores)]:
            return None
    return _grade_for(sum(score <= 0 for score in scores))


def _attempts(rules: Rules, wanted: Collection[Grade], rng: Random) -> Iterator[GradedDeal | None]:
    """Shuffle for ever, and yield for each shuffle its deal if it has a wanted grade, or else None."""
    while True:
        deal = Deal.shuffled(rng)
        grade = _grade_unless_cut(deal, rules)
        if grade is None or grade not in wanted:
            yield None
            continue
        opening = Position.opening(deal, rules)
        assert opening.after(blind_clear(deal, rules) or "").cleared, "the rules agree with the casual player"
        yield GradedDeal(deal.code, par(deal, rules), solve(opening).score, grade)


def search(rules: Rules, wanted: Collection[Grade], shuffles: int, rng: Random | None = None) -> GradedDeal | None:
    """Try up to `shuffles` shuffles, and return the first with a `wanted` grade (from `GRADED`), or None."""
    return next(filter(None, islice(_attempts(rules, wanted, rng or SystemRandom()), shuffles)), None)


def graded_deal(rules: Rules, grade: Grade, rng: Random | None = None) -> GradedDeal:
    """Shuffle until a deal has this grade, and return it. `rng` defaults to the system's randomness."""
    if grade not in GRADED:
        return GradedDeal(*fresh_deal(rules, grade is Grade.WINNABLE, rng), grade)
    return next(filter(None, _attempts(rules, [grade], rng or SystemRandom())))
