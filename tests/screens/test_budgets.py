"""Every screen of the tours keeps to its budget of words and buttons."""

import pytest

from tests.screens import budgets
from tests.screens.tour import AREAS, take
from tests.standin.messages import Shown


@pytest.mark.parametrize("database_url", ["sqlite+aiosqlite:///golf.db"])
@pytest.mark.parametrize("area", AREAS)
async def test_each_screen_keeps_to_its_budget(world, area):
    visits = await take(world, area)
    assert visits
    over = [visit for visit in visits if not visit.within_budget]
    assert not [(v.title, v.words, len(v.shown.buttons), v.budget, v.shown.text) for v in over]


def test_words_are_counted_as_a_reader_meets_them():
    text = {"type": 10, "content": "## ⛳ Daily · 2 Mar\n-# **Ann** leads. Closes <t:7200:R>."}
    assert budgets.words(Shown(1, 1, 0, "", [text], {}), now=0) == 9
