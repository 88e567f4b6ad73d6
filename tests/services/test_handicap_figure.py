"""The arithmetic of a handicap."""

from random import Random

import pytest

from bot.discord_ui.shared.handicap import in_stats
from bot.model.handicaps import Trend, handicap_of, progress_of


@pytest.mark.parametrize(
    ("dailies", "best"), [(5, 2), (6, 2), (7, 3), (9, 4), (11, 4), (12, 5), (15, 6), (18, 7), (19, 8), (20, 8)]
)
def test_it_averages_the_best_two_fifths(dailies, best):
    costs = [float(cost) for cost in range(dailies)]
    Random(dailies).shuffle(costs)
    assert handicap_of(costs) == (best - 1) / 2


def test_there_is_none_before_five_and_none_above_six():
    assert [handicap_of([1.26] * count) for count in (0, 4, 5)] == [None, None, 1.3]
    assert handicap_of([9.0] * 20) == 6


def test_only_the_last_twenty_count_and_twelve_thrown_holes_do_not_raise_it():
    assert handicap_of([2.0] * 20 + [0.0] * 8) == 2
    assert handicap_of([30.0] * 12 + [2.0] * 20) == 2
    assert handicap_of([30.0] * 13 + [2.0] * 20) == 5.5


def test_the_trend_looks_back_five_dailies_or_to_the_first_handicap():
    assert progress_of([3.0] * 5, 0).trend is None
    assert progress_of([1.0] * 2 + [3.0] * 5, 0) == (1.7, 7, 0, Trend(2, 3.0))
    assert progress_of([4.0] * 20 + [0.0] * 4 + [4.0], 1) == (4.0, 20, 1, Trend(5, 2.0))


def test_a_rise_is_told_as_one():
    assert "Handicap **2.0** · up from 1.0 in 2 dailies" in in_stats(progress_of([4.0] * 5 + [1.0] * 2, 0))
