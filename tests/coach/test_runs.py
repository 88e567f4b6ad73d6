from random import Random

import numpy as np
import pytest

from bot.coach.runs import Runs
from bot.coach.tableaux import RANKS, Tableaux
from bot.engine.rules import Rules
from tests.coach.test_values import small_sight


def every_stop(sight):
    return {sight}.union(*(every_stop(sight.after(card)) for card in sight.moves.rstrip("d")))


@pytest.mark.parametrize("rules", Rules)
def test_runs_find_the_stops_near_the_best_as_by_trying_every_run(rules):
    rng, margin = Random(1), 4
    root = small_sight(rng, rules, 12, 3)
    tableaux, sights = Tableaux(root), [root._replace(waste=rank) for rank in range(1, RANKS)]
    worth = np.array([rng.randint(-9, 9) for _ in range(tableaux.count)], np.int16)
    runs = Runs(tableaux, np.array([tableaux.code(sight) * RANKS + sight.waste for sight in sights]), worth.take)
    codes, firsts = runs.stops(np.arange(len(sights)), margin)
    assert len(codes) > len(sights)
    for at, sight in enumerate(sights):
        stops = sorted({(worth[code], code) for code in map(tableaux.code, every_stop(sight))})
        least = stops[0][0]
        assert runs.values[at] == least
        assert list(codes[firsts[at] : firsts[at + 1]]) == [code for value, code in stops if value <= least + margin]
