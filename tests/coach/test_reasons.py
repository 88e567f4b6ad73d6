"""Every reason is checked again here with the engine, which shares no code with it."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from bot.coach.reasons import Blocks, Clears, Digs, Longer, MoreFit, NoneToSpare, Reason, SetsUp, Strands, reason
from bot.coach.sight import Sight
from bot.discord_ui.shared.coach_reasons import worded
from bot.engine.cards import DECK, Card
from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve
from tests.deals import LADDER
from tests.sizes import sample_size


def ranks(text):
    return tuple("A23456789TJQK".index(rank) + 1 for rank in text)


def sight(columns, waste, stock, rules=Rules.STANDARD):
    table = [ranks(column) for column in columns.split()]
    return Sight(rules, (*table, *[()] * (7 - len(table))), *ranks(waste), tuple(sorted(ranks(stock))))


@pytest.mark.parametrize(
    ("seen", "played", "better", "said"),
    [
        (sight("5 67", "6", "9"), "1", "221", "The better move leads straight to a cleared board."),
        (
            sight("456 J8", "7", "3579T"),
            "2",
            "111",
            "The better move starts a run of 3 cards. The other move plays only 1 card.",
        ),
        (
            sight("Q K3 K3", "J", "Q24"),
            "1",
            "",
            "The other way leaves 2 Kings in the columns, with only 1 Queen to come. The better move avoids that.",
        ),
        (
            sight("Q K3 K3", "J", "24"),
            "1",
            "",
            "The other way leaves 2 Kings in the columns, with no Queen to come. The better move strands fewer.",
        ),
        (
            sight("6 73", "5", "24"),
            "1",
            "",
            "The other way leaves 1 Seven in the columns, with no 6 or 8 to come. The better move avoids that.",
        ),
        (
            sight("Q QK3", "J", "24J"),
            "1",
            "",
            "The other way strands the King in column 2, since every Queen that is left lies under it. "
            "The better move avoids that.",
        ),
        (
            sight("T7 AA", "6", "22289JJ"),
            "",
            "1",
            "The better move leads to a board where 6 stock cards of 7 would start a run. "
            "The other way, only 4 cards would.",
        ),
    ],
)
def test_a_reason_in_words(seen, played, better, said):
    assert worded(reason(seen, played, better)) == said


def test_what_can_take_a_card_follows_the_rules():
    def found(columns, waste, stock, rules):
        return reason(sight(columns, waste, stock, rules), "1", "")

    assert found("Q K3", "J", "A2", Rules.STANDARD) == Strands(13, 1, ((12, 0),), avoided=True)
    assert not isinstance(found("Q K3", "J", "A2", Rules.EASY), Strands)
    assert found("J Q3", "T", "K2", Rules.CLASSIC) == Strands(12, 1, ((11, 0),), avoided=True)
    assert not isinstance(found("J Q3", "T", "K2", Rules.STANDARD), Strands)


def test_a_move_is_not_blamed_for_a_run_that_was_stopped_short():
    assert reason(sight("K345 K87", "6", ""), "1", "22") is None


def test_equal_moves_have_no_reason():
    assert reason(sight("95 95", "6", "488T"), "1", "2") is None


def runs(position):
    yield ""
    for move in position.moves.rstrip("d"):
        yield from (move + rest for rest in runs(position.play(move)))


def undrawn(position):
    return position.deal.stock[position.drawn :]


def longest_on(position, card):
    return max(map(len, runs(position._replace(waste=card))))


def census(position, rank):
    """The cards of a rank in the columns, and those anywhere that it could be played on."""
    table = [card.rank for column in position.columns for card in column]
    others = table + [card.rank for card in undrawn(position)]
    return table.count(rank), Counter(other for other in others if rank in position.rules.takes(other))


def short(position, rank):
    cards, takers = census(position, rank)
    return cards - takers.total()


def blocked(position, rank, column):
    """The cards of a rank in a column that have all their takers under them."""
    cards, takers = position.columns[column - 1], census(position, rank)[1]
    under = [Counter(card.rank for card in cards[:at]) for at, card in enumerate(cards) if card.rank == rank]
    return sum(takers <= each for each in under)


def left_after_the_next_run(position):
    return sum(position.cards_left - longest_on(position, card) for card in undrawn(position))


def check(found, position, played, better):
    worse, best = position.after(played), position.after(better)
    match found:
        case Clears():
            assert best.cleared and not worse.cleared
        case Strands(rank, cards, takers, avoided):
            assert (cards, +Counter(dict(takers))) == census(worse, rank)
            assert short(worse, rank) > max(0, short(best, rank)) and avoided == (short(best, rank) <= 0)
            in_all = [sum(max(0, short(end, each)) for each in range(1, 14)) for end in (worse, best)]
            assert in_all[0] > in_all[1]
            if worse.stock_left <= 4:
                assert solve(worse.play("d")).score >= in_all[0]
        case Blocks(rank, column, takers):
            assert +Counter(dict(takers)) == census(worse, rank)[1] != Counter()
            assert blocked(worse, rank, column) > blocked(best, rank, column)
        case NoneToSpare(rank, cards, takers):
            assert cards and (cards, +Counter(dict(takers))) == census(worse, rank)
            assert short(worse, rank) == 0 > short(best, rank)
        case Longer():
            most = max(len(run) for run in runs(position) if run[:1] == played[:1])
            assert len(better) == found.better > found.played == most
        case MoreFit():
            fits = [sum(bool(end._replace(waste=card).playable) for card in undrawn(end)) for end in (best, worse)]
            assert [found.better, found.played] == fits and fits[0] > fits[1] and found.stock == position.stock_left
            assert left_after_the_next_run(best) < left_after_the_next_run(worse)
        case SetsUp(rank):
            card = Card(rank, DECK[0].suit)
            assert rank in [each.rank for each in undrawn(position)]
            assert longest_on(best, card) == found.better > found.played == longest_on(worse, card)
            assert left_after_the_next_run(best) < left_after_the_next_run(worse)
        case Digs(tall, height, emptied):
            assert str(tall) in better and str(tall) not in played and position.heights[tall - 1] == height >= 4
            assert worse.heights[emptied - 1] == 0 < best.heights[emptied - 1] and len(better) >= len(played)
            assert worse.heights.count(0) > best.heights.count(0)


def choices(rng, position):
    """At each choice of a careless hole, two runs that start differently and that a player could stop at."""
    while not position.over:
        whole = [run for run in runs(position) if position.stock_left or position.after(run).over]
        one, other = rng.choice(whole), rng.choice(whole)
        if one[:1] != other[:1]:
            yield position, one, other
        position = position.play(rng.choice(position.moves.rstrip("d") or "d"))


def test_every_reason_is_true_and_none_is_given_for_both_sides():
    rng, seen = Random(1), Counter()
    starts = [Position.opening(Deal.shuffled(rng), rng.choice(list(Rules))) for _ in range(sample_size(40, 3000))]
    nearly_clear = Position.opening(Deal.from_code(LADDER), Rules.STANDARD).after("111112222233333444445555566666")
    for start in (*starts, *[nearly_clear] * 5):
        for position, one, other in choices(rng, start):
            found, reverse = reason(Sight.of(position), one, other), reason(Sight.of(position), other, one)
            check(found, position, one, other)
            check(reverse, position, other, one)
            assert found is None or type(found) is not type(reverse)
            for each in filter(None, (found, reverse)):
                assert worded(each).count(".") in (1, 2) and "{" not in worded(each)
                seen[type(each)] += 1
    assert set(seen) == set(get_args(Reason))
