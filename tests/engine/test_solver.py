"""The solver, and what is built on it: hints, deals, par and review."""

from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.engine.advice import Advice, advise, best_move
from bot.engine.deal import Deal
from bot.engine.dealer import fresh_deal
from bot.engine.hole import Hole
from bot.engine.notation import parse_board
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.engine.review import blind_scores, judge, turning_points
from bot.engine.rules import Rules
from bot.engine.solver import solve
from tests.deals import LADDER, NO_CLEAR, built
from tests.engine.test_rules import deals
from tests.shared import shared


@st.composite
def small_positions(draw):
    deal, drawn = draw(deals), draw(st.integers(9, 16))
    heights = tuple(draw(st.lists(st.integers(0, 3), min_size=7, max_size=7)))
    return Position(deal, draw(st.sampled_from(Rules)), heights, deal.stock[drawn - 1], drawn)


@cache
def brute_force(position):
    return min((brute_force(position.play(move)) for move in position.moves), default=position.score)


def check_known_best_scores(path, rules):
    heading, *rows = (line.split("\t") for line in path.read_text().splitlines())
    assert len(rows) >= 20
    for row in rows:
        deal = parse_board((path.parent / row[0]).read_text()) if heading[0] == "file" else Deal.from_code(row[0])
        score, line = solve(Position.opening(deal, rules))
        assert score == int(row[heading.index(rules)])
        assert Position.opening(deal, rules).after(line).over


@pytest.mark.parametrize("rules", Rules)
def test_it_matches_a_sample_of_known_best_scores(rules):
    """Two separately written exact solvers agree on these answers."""
    check_known_best_scores(Path(__file__).with_name("best-scores.tsv"), rules)


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("table", ["best-scores.tsv", "pysol/best-scores.tsv"])
@pytest.mark.slow
def test_it_matches_every_known_best_score(table, rules):
    check_known_best_scores(shared(f"deals/{table}"), rules)


@given(small_positions())
def test_it_agrees_with_brute_force(position):
    score, line = solve(position)
    assert score == brute_force(position)
    assert position.after(line).over


@given(small_positions())
def test_a_hint_keeps_the_best_score_and_prefers_a_card(position):
    assume(not position.over)
    best = [move for move in position.moves if brute_force(position.play(move)) == brute_force(position)]
    move, _ = best_move(position)
    assert move in best and (move != "d" or best == ["d"])


def test_a_free_hint_says_nothing_about_a_hopeless_hole_and_a_paid_one_does():
    hole = Hole.from_log(Deal.from_code(NO_CLEAR), Rules.CLASSIC)
    assert advise(hole, tell_doom=True) == Advice("d")
    assert advise(hole.apply("ddd"), tell_doom=True)[1:] == (True, 0)
    assert not advise(hole.apply("ddd"), tell_doom=False).doomed


def test_a_rewind_goes_to_the_last_position_that_could_be_cleared():
    rng, rewinds = Random(3), 0
    for _ in range(8):
        hole = Hole.from_log(Deal.from_code(fresh_deal(Rules.STANDARD, True, rng).cards), Rules.STANDARD, "d" * 10)
        if steps := advise(hole, tell_doom=True).rewind:
            rewinds += 1
            assert solve(hole.trail[-1 - steps]).winnable and not solve(hole.trail[-steps]).winnable
    assert rewinds > 3


@pytest.mark.slow
def test_mean_par_on_winnable_classic_deals_is_near_tradition():
    rng = Random(1)
    dealt = [fresh_deal(Rules.CLASSIC, True, rng) for _ in range(120)]
    assert all(deal.best <= min(0, deal.par) for deal in dealt)
    assert 4 <= fmean(deal.par for deal in dealt) <= 6


@given(deals, st.sampled_from(Rules))
def test_the_par_player_does_not_look_at_the_stock(deal, rules):
    other = Deal(deal.columns, deal.waste, deal.stock[:8] + deal.stock[:7:-1])
    first, second = (par_line(Position.opening(d, rules), Random(0)).split("d")[:9] for d in (deal, other))
    assert first == second


@pytest.mark.parametrize("seed", range(3))
def test_turning_points_are_the_moves_that_lowered_the_best_score(seed):
    hole = Hole.from_log(Deal.shuffled(Random(seed)), Rules.STANDARD, "ddd")
    hole = hole.apply(par_line(hole.position, Random(seed)))
    best = [solve(position).score for position in hole.trail]
    expected = [(ply, best[ply], best[ply + 1]) for ply in range(len(hole.line)) if best[ply] != best[ply + 1]]
    assert expected and turning_points(hole) == expected


def test_drawing_past_a_sure_clear_is_a_mistake():
    verdict = judge(Position.opening(Deal.from_code(LADDER), Rules.STANDARD), "d")
    assert verdict.mistake and verdict.better == "1"


def test_a_coin_toss_lost_to_the_stock_is_bad_luck():
    """A 6 and an 8 lie on a 7. Whichever is left needs a neighbour, and one 5 and one 9 are still to come."""
    deal = built(["6S QS QH QD QC", "8S JS JH JD JC"], "7S", "2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C AS 7H 5S 9S")
    deal = Deal(tuple(column[::-1] for column in deal.columns), deal.waste, deal.stock)
    position = Position(deal, Rules.STANDARD, (1, 1, 0, 0, 0, 0, 0), deal.stock[13], 14)
    assert solve(position.play("2")).score < solve(position.play("1")).score
    assert judge(position, "1")[:2] == ("2", False)


def test_blind_playouts_ignore_the_true_order_of_the_stock():
    deal = Deal.from_code(LADDER)
    reordered = Deal(deal.columns, deal.waste, deal.stock[::-1])
    first, second = (blind_scores(Position.opening(d, Rules.CLASSIC), "1d") for d in (deal, reordered))
    assert first == second and len(set(first["d"])) > 1
