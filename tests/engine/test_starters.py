"""Starter deals."""

from random import Random

from bot.engine.deal import Deal
from bot.engine.grades import Grade
from bot.engine.grading import grade_of, graded_deal
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.starters import is_starter, search_starter


def beginner_clears(deal, rules, rng):
    position = Position.opening(deal, rules)
    while not position.over:
        position = position.play(rng.choice(position.moves.replace("d", "") or "d"))
    return position.cleared


def test_a_player_of_any_card_that_fits_usually_clears_a_starter_deal():
    rng = Random(3)
    found = search_starter(Rules.EASY, 10_000, rng)
    deal = Deal.from_code(found.cards)
    assert found.grade is grade_of(deal, Rules.EASY) is Grade.GENTLE and found.best <= 0
    assert sum(beginner_clears(deal, Rules.EASY, rng) for _ in range(300)) >= 180


def test_most_gentle_deals_are_not_starters_and_a_search_gives_up():
    deals = [Deal.from_code(graded_deal(Rules.EASY, Grade.GENTLE, Random(seed)).cards) for seed in range(5)]
    assert sum(is_starter(deal, Rules.EASY) for deal in deals) <= 1
    assert search_starter(Rules.CLASSIC, 5, Random(1)) is None
