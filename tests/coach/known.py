"""Holes whose exact values are known, and how far the coach is from them."""

import json
from pathlib import Path
from typing import NamedTuple

from bot.coach.analysis import MISTAKE
from bot.coach.exact import ALWAYS
from bot.coach.sight import Sight, best_move, loss
from bot.coach.values import Coach
from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import Rules

COPIED = Path(__file__).with_name("blind-values.jsonl")
"""A hole for each rule set, from the shared file of the same name."""


class Judged(NamedTuple):
    stock: int
    played: str
    exact: dict
    found: dict


def rows_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def judge(row, from_stock=16):
    coach, position = Coach(), Position.opening(Deal.from_code(row["deal"]), Rules(row["rules"]))
    hole = []
    for move, exact in zip(row["line"], row["values"], strict=True):
        if position.stock_left <= from_stock:
            hole.append(Judged(position.stock_left, move, exact, coach.values(Sight.of(position))))
        position = position.play(move)
    return hole


def called_mistakes(holes, truly):
    """For every legal move whose true loss passes that test, whether the coach calls it a mistake."""
    steps = (step for hole in holes for step in hole)
    return [loss(step.found, move) >= MISTAKE for step in steps for move in step.exact if truly(loss(step.exact, move))]


def own_loss(hole):
    return sum(loss(step.exact, best_move(step.found)) for step in hole)


def error_of_total(hole):
    return abs(sum(loss(step.found, step.played) - loss(step.exact, step.played) for step in hole))


def late_errors(holes):
    """In thousandths. A value that ends in a half can be rounded either way."""
    steps = (step for hole in holes for step in hole if step.stock <= ALWAYS)
    return [round(1000 * abs(step.found[move] - step.exact[move])) for step in steps for move in step.exact]
