"""The evidence in one hole, and in a row of them."""

from math import log
from random import Random

import pytest

from bot.coach.foresight import FLAG_THRESHOLD, ORDINARY, evidence, flagged_run, long_shots
from bot.coach.lines import judge
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.rules import Rules

pytestmark = pytest.mark.usefixtures("real_coach")

NARROW = (
    "5C 3S QS 9C 8S 9D 6C 7D 4D AC JH 2S 8D TC 3D TD 8H 8C QD JC QH KC 3H 4C 5H AS QC 9S TH 4H 6H TS 3C 4S 5D "
    "7H KH 2C 2D 9H 2H 5S AD 7C KD JS 6D 7S AH 6S KS JD"
)
FORESEEN = "1dd2d365552d6634654d6ddd41322d5d1d77731d42734dd17"
"""The solver's line on that deal, whose score neither the casual player nor the par player reaches."""


def played(actions):
    return Hole.from_log(Deal.from_code(NARROW), Rules.STANDARD, actions)


def weighed(actions):
    hole = played(actions)
    return evidence(hole, judge(hole))


def test_the_solvers_line_is_evidence_but_one_hole_is_never_enough():
    found = weighed(FORESEEN)
    assert found.came_off == found.long_shots >= 3
    assert log(20) < found.foresight < FLAG_THRESHOLD / 3


def test_a_best_score_with_no_long_shot_is_no_evidence():
    hole = played(FORESEEN)
    analysis = judge(hole)
    agreeing = [{**values, move: min(values.values())} for values, move in zip(analysis.values, FORESEEN, strict=False)]
    assert evidence(hole, analysis._replace(values=agreeing)) == (0, 0, 0.0)


def test_a_hole_left_unfinished_counts_for_the_player():
    found = weighed(FORESEEN[:-1])
    assert found.came_off and found.foresight == ORDINARY


def test_a_long_shot_that_costs_strokes_did_not_come_off():
    before, passing_a_card = (weighed(FORESEEN.removesuffix("4dd17") + end) for end in ("", "d"))
    assert passing_a_card == (before.long_shots + 1, before.came_off, ORDINARY)


@pytest.mark.parametrize("help_", ["h", "du"])
def test_a_helped_move_is_no_long_shot_and_its_penalty_weakens_the_rest(help_):
    alone = weighed(FORESEEN)
    first, second, *_ = long_shots(judge(played(FORESEEN)))
    once = weighed(FORESEEN[:first] + help_ + FORESEEN[first:])
    assert once.long_shots < alone.long_shots and 0 < once.foresight < alone.foresight - 1
    twice = weighed(FORESEEN[:first] + help_ + FORESEEN[first:second] + help_ + FORESEEN[second:])
    assert twice.foresight == ORDINARY


def test_the_stretch_is_the_strongest_of_all_if_any_is_enough():
    rng, found = Random(1), 0
    for _ in range(300):
        holes = [rng.choice((ORDINARY, rng.uniform(0, 4))) for _ in range(rng.randint(1, 28))]
        most = max(sum(holes[start:end]) for end in range(len(holes) + 1) for start in range(end))
        stretch = flagged_run(holes)
        assert sum(holes[stretch]) == pytest.approx(most) if most >= FLAG_THRESHOLD else stretch is None
        found += stretch is not None
    assert 0 < found < 300
