from collections import Counter
from random import Random

import pytest

from bot.coach import drills, exact
from bot.coach.drills import Lesson, fresh, is_clear, lesson_of
from bot.coach.sight import Sight, best_move
from bot.coach.values import Coach
from bot.engine.rules import Rules
from tests.sizes import LONG


@pytest.mark.parametrize(
    ("values", "clear"),
    [
        ({"1": 2.0, "d": 2.5}, True),
        ({"1": 2.0, "d": 2.499}, False),
        ({"1": 2.0, "2": 2.1, "d": 9.0}, False),
        ({"1": 4.0, "2": 3.0, "d": -1.0}, True),
        ({"d": 2.0}, False),
    ],
)
def test_a_best_move_is_clear_if_it_leads_the_second_by_half_a_stroke(values, clear):
    assert is_clear(values) == clear


@pytest.mark.parametrize(
    ("seed", "lesson"), [(5, Lesson.DRAW), (8, Lesson.WHICH_CARD), (2, Lesson.TAKE), (11, Lesson.SHORTER_RUN)]
)
def test_each_lesson_is_what_it_says(seed, lesson):
    position, values, runs = problem = fresh(Rules.STANDARD, Random(seed))
    best, second, *_ = sorted(values, key=values.get)
    assert lesson_of(problem) is lesson and values[second] - values[best] >= 0.5
    assert 0 < position.stock_left <= exact.ALWAYS and values == Coach().values(Sight.of(position))
    assert all((run or "d")[0] == move and position.after(run) for move, run in runs.items())
    assert {
        Lesson.DRAW: best == "d" and position.playable,
        Lesson.WHICH_CARD: best != "d" and len(position.playable) > 1,
        Lesson.TAKE: position.moves == best + "d" and values["d"] - values[best] < 1,
        Lesson.SHORTER_RUN: any(len(run) > len(runs[best]) > 0 for run in runs.values()),
    }[lesson]


def test_a_search_that_runs_long_settles_for_another_lesson(monkeypatch):
    monkeypatch.setattr(drills, "_DEALS", 0)
    assert lesson_of(fresh(Rules.STANDARD, Random(5))) not in (None, Lesson.DRAW)


@pytest.mark.skipif(not LONG, reason="a share needs a long sample")
@pytest.mark.parametrize("rules", Rules)
def test_no_habit_answers_most_fresh_positions(rules):
    rng, right = Random(1), Counter()
    for _ in range(count := 100):
        _position, values, runs = fresh(rules, rng)
        right.update(draw=best_move(values) == "d", longest=best_move(values) == max(runs, key=lambda m: len(runs[m])))
    assert all(0.1 < times / count < 0.6 for times in right.values()), right
