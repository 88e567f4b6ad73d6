"""The computer's lines, and what is counted from a line alone."""

from random import Random
from statistics import fmean

import pytest

from bot.engine.computer import Level, computer_line, level_near
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.pace import cards_left_at, final_line, score_of
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.split import find_parting
from tests.deals import LADDER

DEALS = [Deal.shuffled(Random(seed)) for seed in range(60)]


@pytest.mark.parametrize("level", Level)
def test_the_computer_plays_to_the_end_and_never_by_a_card_that_it_has_not_drawn(level):
    for seed, deal in enumerate(DEALS):
        rules, seen, cards = list(Rules)[seed % 3], seed % 15, deal.code.split()
        other = Deal.from_code(" ".join(cards[: 36 + seen] + Random(seed).sample(cards[36 + seen :], 16 - seen)))
        line, other_line = (computer_line(each, rules, level) for each in (deal, other))
        assert line.split("d")[: seen + 1] == other_line.split("d")[: seen + 1]
        end = Position.opening(deal, rules).after(line)
        assert end.over and end.score == score_of(line)


def test_each_level_is_stronger_than_the_last_and_the_nearest_is_chosen():
    means = [fmean(score_of(computer_line(deal, Rules.STANDARD, level)) for deal in DEALS) for level in Level]
    assert means == sorted(set(means), reverse=True)
    assert [level_near(over_par) for over_par in (9, 4, 2, -3)] == list(Level)


def test_a_log_alone_gives_the_cards_left_at_each_draw():
    for seed, deal in enumerate(DEALS[:20]):
        rng, hole = Random(seed), Hole.from_log(deal, Rules.EASY)
        while not hole.position.over:
            hole = hole.apply(rng.choice(hole.position.moves * 4 + "h" + "u" * hole.can_undo))
        assert final_line(hole.log) == hole.line
        for drawn in range(17):
            turned = next((position for position in hole.trail if position.drawn == drawn), hole.position)
            assert cards_left_at(hole.line, drawn) == turned.cards_left


def test_lines_part_at_their_last_different_choice():
    def hole(log):
        return Hole.from_log(Deal.from_code(LADDER), Rules.STANDARD, log)

    assert find_parting(hole("1111"), hole("11d")) == (2, "d")
    assert find_parting(hole("111"), hole("1du1h11")) is None
