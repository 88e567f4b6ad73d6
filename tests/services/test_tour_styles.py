"""Each opponent plays as its line on the map says, and knows nothing of the stock's order."""

from random import Random

import pytest

from bot.coach.lines import Study
from bot.engine.cards import ACE, KING
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.tour import Animal
from bot.services.contests.tour.styles import line_of

DEALS = [(Deal.shuffled(Random(seed)), [*Rules][seed % 3]) for seed in range(18)]
pytestmark = pytest.mark.usefixtures("quick_coach")


def choices(animal):
    """Each position in which a card fitted, with the column that the opponent played, or None if it drew."""
    for deal, rules in DEALS:
        hole = Hole.from_log(deal, rules, line_of(animal, deal.code, rules))
        assert hole.position.over
        yield from (
            (at, None if m == "d" else int(m) - 1) for at, m in zip(hole.trail, hole.line, strict=False) if at.playable
        )


def turns(animal):
    """The position at each waste card, and the one in which the opponent's run on it stopped."""
    for deal, rules in DEALS:
        position = Position.opening(deal, rules)
        for number, run in enumerate(line_of(animal, deal.code, rules).split("d")):
            start = position.play("d") if number else position
            yield start, (position := start.after(run))


def stops(position):
    return [position, *(stop for move in position.moves.strip("d") for stop in stops(position.play(move)))]


@pytest.mark.parametrize("animal", Animal)
def test_a_line_does_not_change_with_the_cards_that_are_still_undrawn(animal):
    for seed, (deal, rules) in enumerate(DEALS[:9]):
        cards, drawn = deal.code.split(), seed + 2
        reshuffled = " ".join(cards[: 36 + drawn] + Random(seed).sample(cards[36 + drawn :], 16 - drawn))
        line, again, other = (line_of(animal, code, rules) for code in (deal.code, deal.code, reshuffled))
        assert line == again and line.split("d")[: drawn + 1] == other.split("d")[: drawn + 1]


def test_the_rabbit_often_misses_a_card():
    played = [column for _position, column in choices(Animal.RABBIT)]
    assert 0.07 < played.count(None) / len(played) < 0.2


def test_the_mole_plays_from_a_shortest_column():
    for position, column in choices(Animal.MOLE):
        assert position.heights[column] == min(position.heights[at] for at in position.playable)


def test_the_duck_plays_the_leftmost_card():
    assert all(column == position.playable[0] for position, column in choices(Animal.DUCK))


def test_the_hedgehog_plays_a_king_or_an_ace_whenever_one_fits():
    for position, column in choices(Animal.HEDGEHOG):
        ends = [at for at in position.playable if position.exposed(at).rank in (ACE, KING)]
        assert column in (ends or position.playable)


def test_the_frog_plays_a_card_that_another_can_follow():
    for position, column in choices(Animal.FROG):
        followed = [at for at in position.playable if position.play(str(at + 1)).playable]
        assert column in (followed or position.playable)


def test_the_fox_plays_a_longest_run():
    for start, end in turns(Animal.FOX):
        assert end.cards_left == min(stop.cards_left for stop in stops(start))


def test_the_squirrel_plays_the_longest_run_that_leaves_the_columns_most_even():
    def cost(position):
        return position.cards_left, sum(height**2 for height in position.heights)

    for start, end in turns(Animal.SQUIRREL):
        assert cost(end) == min(map(cost, stops(start)))


@pytest.mark.slow
def test_the_heron_plays_long_runs_early_and_later_often_stops_one_short(real_coach):
    played = [*turns(Animal.HERON)]
    for start, end in (turn for turn in played if turn[0].stock_left > 10):
        assert end.cards_left == min(stop.cards_left for stop in stops(start))
    assert sum(bool(end.playable) for _start, end in played) > len(DEALS) / 3


@pytest.mark.slow
def test_the_owl_plays_the_coachs_line(real_coach):
    deal, rules = DEALS[1]
    assert line_of(Animal.OWL, deal.code, rules) == Study(Position.opening(deal, rules)).own_line()
