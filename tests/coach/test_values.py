import subprocess
import sys
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from bot.coach import exact, playouts, values
from bot.coach.sight import Sight, best_move
from bot.coach.values import Coach
from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import Rules
from tests.coach import known
from tests.deals import LADDER
from tests.shared import shared
from tests.sizes import LONG, sample_size


def small_sight(rng, rules, cards, stock):
    """Its ranks lie close together, around the King and the Ace, so that runs are long and often clear."""
    deck = [1, 2, 3, 4, 10, 11, 12, 13] * 4
    rng.shuffle(deck)
    columns = [[] for _ in range(7)]
    for _ in range(cards):
        rng.choice([column for column in columns if len(column) < 5]).append(deck.pop())
    return Sight(rules, tuple(map(tuple, columns)), deck.pop(), tuple(sorted(deck[:stock])))


def brute_force(sight):
    """Straight from the rules, in fractions."""

    @cache
    def options(columns, waste, stock):
        found = {}
        for at, column in enumerate(columns):
            if column and column[-1] in sight.rules.takes(waste):
                found[str(at + 1)] = value((*columns[:at], column[:-1], *columns[at + 1 :]), column[-1], stock)
        if stock and any(columns):
            outcomes = [value(columns, card, stock[:at] + stock[at + 1 :]) for at, card in enumerate(stock)]
            found["d"] = Fraction(sum(outcomes), len(stock))
        return found

    def value(columns, waste, stock):
        return min(options(columns, waste, stock).values(), default=sum(map(len, columns)) or -len(stock))

    return {move: float(found) for move, found in options(sight.columns, sight.waste, sight.stock).items()}


def wander(rng, sight, draws):
    """Positions of a careless line, and those beside it."""
    for _ in range(draws):
        while cards := sight.moves.rstrip("d"):
            yield sight
            yield from (sight.after(card) for card in cards)
            sight = sight.after(rng.choice(cards))
        stock = list(sight.stock)
        waste = stock.pop(rng.randrange(len(stock)))
        sight = sight._replace(waste=waste, stock=tuple(stock))


@pytest.mark.parametrize("rules", Rules)
def test_a_small_stock_is_valued_as_by_brute_force(rules):
    rng = Random(1)
    for stock in list(range(9)) * sample_size(1, 30):
        sight = small_sight(rng, rules, rng.randint(1, 12 - stock), stock)
        found = Coach().values(sight)
        assert found == pytest.approx(brute_force(sight), abs=0.00051)
        assert "".join(found) == sight.moves


def test_a_larger_stock_is_exact_if_that_is_cheap_and_close_if_not(monkeypatch):
    sight = Sight(Rules.STANDARD, ((5, 6), (9,), (), (), (), (), ()), 7, (2, 2, 2, 2, 4, 7, 8, 10, 12, 12, 12, 12))
    truth = brute_force(sight)
    assert Coach().values(sight) == pytest.approx(truth, abs=0.00051)
    monkeypatch.setattr(exact, "_AFFORDABLE", 0)
    assert Coach().values(sight) == pytest.approx(truth, abs=0.5)


def test_known_holes_meet_the_targets():
    rows = known.rows_in(shared("deals/blind-values.jsonl") if LONG else known.COPIED)
    holes = [known.judge(row, from_stock=sample_size(13, 16)) for row in rows]
    assert fmean(known.called_mistakes(holes, lambda loss: loss >= 0.75)) >= 0.95
    assert not any(known.called_mistakes(holes, lambda loss: loss < 0.1))
    assert fmean(map(known.own_loss, holes)) <= 0.15
    assert fmean(map(known.error_of_total, holes)) <= 0.5
    assert max(known.late_errors(holes)) <= 1


def test_the_order_of_the_stock_changes_nothing():
    row = known.rows_in(known.COPIED)[1]
    third_draw = [at for at, move in enumerate(row["line"]) if move == "d"][2]
    position = Position.opening(Deal.from_code(row["deal"]), Rules(row["rules"])).after(row["line"][: third_draw + 1])
    cards = row["deal"].split()
    reshuffled = position._replace(deal=Deal.from_code(" ".join(cards[:39] + Random(1).sample(cards[39:], 13))))
    assert reshuffled.deal != position.deal
    assert Coach().values(Sight.of(reshuffled)) == Coach().values(Sight.of(position)) != {}


@pytest.mark.parametrize("rules", Rules)
def test_what_was_asked_before_changes_nothing(rules, monkeypatch):
    rng, asked = Random(3), 0
    for _ in range(sample_size(1, 20)):
        sights = list(dict.fromkeys(wander(rng, small_sight(rng, rules, 10, 13), draws=2)))
        in_order, jumbled = Coach(), Coach()
        answers = {sight: in_order.values(sight) for sight in sights}
        asked += len(answers)
        with monkeypatch.context() as patch:  # nor does the way in which work is shared and batched
            patch.setattr(values, "_AHEAD", 0)
            patch.setattr(playouts, "_BATCH", 3)
            patch.setattr(exact, "_BYTES", 20_000)
            assert {sight: jumbled.values(sight) for sight in sights[::-1]} == answers
    assert asked > 5


@pytest.mark.parametrize("rules", Rules)
def test_an_exact_turn_answers_later_turns_without_being_solved_again(rules, monkeypatch):
    rng, coach = Random(5), Coach()
    first = small_sight(rng, rules, 9, 5)
    coach.values(first)
    monkeypatch.delattr(exact, "solve")
    later = [sight for sight in wander(rng, first, draws=5) if sight.stock != first.stock]
    assert later
    for sight in later:
        assert coach.values(sight) == pytest.approx(brute_force(sight), abs=0.00051)


def test_a_run_that_makes_a_position_small_enough_to_solve_gets_exact_values(monkeypatch):
    sight = Sight(Rules.STANDARD, ((9, 5, 6), (9,), (), (), (), (), ()), 7, (2, 2, 2, 4, 8, 10, 12, 12, 12))
    monkeypatch.setattr(exact, "_AFFORDABLE", 800)
    coach, after = Coach(), sight.after("1")
    assert coach.values(sight) != pytest.approx(brute_force(sight), abs=0.00051)
    assert coach.values(after) == pytest.approx(brute_force(after), abs=0.00051)


def test_a_position_is_not_mistaken_for_one_like_it():
    sight = Sight(Rules.STANDARD, ((1, 13), (12,), (5, 6), (), (), (), ()), 7, (2, 4, 12))
    coach = Coach()
    for other in (
        sight,
        sight._replace(rules=Rules.EASY),
        sight._replace(waste=11),
        sight._replace(stock=(2, 4, 11)),
        sight._replace(columns=((11, 13), *sight.columns[1:])),
    ):
        assert coach.values(other) == pytest.approx(brute_force(other), abs=0.00051)


def test_a_card_is_worth_the_position_that_it_leads_to():
    rng, coach = Random(4), Coach()
    sights = wander(rng, small_sight(rng, Rules.EASY, 14, 14), draws=2)
    pairs = [
        (coach.values(sight)[card], coach.values(sight.after(card))) for sight in sights for card in sight.moves[:-1]
    ]
    assert len(pairs) > 10
    assert all(value == min(after.values()) for value, after in pairs if after)


def test_a_clear_with_a_large_stock_is_valued_exactly():
    position = Position.opening(Deal.from_code(LADDER), Rules.STANDARD).after("1111122222333334444455555")
    found = Coach().values(Sight.of(position))
    assert (best_move(found), found["6"]) == ("6", -16)
    assert Coach().values(Sight.of(position.after("6666677777"))) == {}


def test_zero_has_no_sign():
    assert str(Coach().values(Sight(Rules.STANDARD, ((5,), *[()] * 6), 9, (6,)))) == "{'d': 0.0}"


def test_only_the_values_need_numpy():
    check = "import sys, bot.cli, bot.coach.sight, bot.coach.analysis; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2]).returncode == 0
