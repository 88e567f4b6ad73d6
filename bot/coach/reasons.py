"""Why one move is better than another, as a fact that anyone can check on the table.

Each fact compares two runs from one position, each followed by a draw. A run may be empty. A card's *takers* are the
cards that it can be played onto. A fact about one rank or one column is given only if the table as a whole agrees with
it, since some such detail favours almost any move.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from bot.coach.sight import Sight
from bot.engine.cards import ACE, KING
from bot.engine.moves import COLUMN_MOVES, DRAW

_RANKS = range(ACE, KING + 1)
_TALL = 4


@dataclass(frozen=True, slots=True)
class Clears:
    """The better run takes all the `cards` that are left, and the played one does not."""

    cards: int


@dataclass(frozen=True, slots=True)
class Strands:
    """The played run leaves `cards` of a rank in the columns, and fewer cards that could take one."""

    rank: int
    cards: int
    takers: tuple[tuple[int, int], ...]
    """Each rank that takes `rank`, with how many of those the columns and the stock still hold."""
    avoided: bool
    """True if the better run leaves enough takers, and False if it only falls short by less."""


@dataclass(frozen=True, slots=True)
class Blocks:
    """The played run leaves a card whose remaining takers all lie under it. The better run avoids that."""

    rank: int
    column: int
    """The card's column, numbered from 1."""
    takers: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class NoneToSpare:
    """The played run leaves `cards` of a rank with just as many takers. The better run leaves some to spare."""

    rank: int
    cards: int
    takers: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Longer:
    """The better run has `better` cards. No run that starts with the played move has more than `played`."""

    better: int
    played: int


@dataclass(frozen=True, slots=True)
class MoreFit:
    """How many of the stock's cards would take an exposed card, after each run."""

    better: int
    played: int
    stock: int


@dataclass(frozen=True, slots=True)
class SetsUp:
    """The longest run that drawing `rank` would start, after each run."""

    rank: int
    better: int
    played: int


@dataclass(frozen=True, slots=True)
class Digs:
    """The better run digs into a tall column that the played one leaves, and spares one that the played one empties."""

    tall: int
    height: int
    emptied: int


Reason = Clears | Strands | Blocks | NoneToSpare | Longer | MoreFit | SetsUp | Digs


def reason(sight: Sight, played: str, better: str) -> Reason | None:
    """Return the strongest fact in favour of `better`, or None. Both are legal runs, and "" means drawing at once."""
    worse, best = sight.after(played), sight.after(better)
    if played[:1] == better[:1] or not any(worse.columns):
        return None
    if not any(best.columns):
        return Clears(len(better)) if _reach(sight, played) < len(better) else None
    longer = _longer(sight, played, better)
    if not sight.stock:
        return longer
    return (
        _strands(worse, best)
        or _blocks(worse, best)
        or (longer if longer and longer.better > longer.played + 1 else None)
        or _more_fit(worse, best)
        or _sets_up(worse, best)
        or _none_to_spare(worse, best)
        or _digs(sight, worse, best)
        or longer
    )


def _left(sight: Sight) -> int:
    return sum(map(len, sight.columns))


def _longest(sight: Sight) -> int:
    """Return the length of the longest run. The search is breadth first, so runs that meet again are followed once."""
    length, reached = 0, {sight}
    while reached := {each.after(move) for each in reached for move in each.moves.rstrip(DRAW)}:
        length += 1
    return length


def _reach(sight: Sight, run: str) -> int:
    """Return the length of the longest run with the same first move. Stopping short of it is a separate mistake."""
    return 1 + _longest(sight.after(run[0])) if run else 0


def _longer(sight: Sight, played: str, better: str) -> Longer | None:
    reach = _reach(sight, played)
    return Longer(len(better), reach) if len(better) > reach else None


def _cards(sight: Sight, rank: int) -> int:
    return sum(column.count(rank) for column in sight.columns)


def _takers(sight: Sight, rank: int) -> tuple[tuple[int, int], ...]:
    """Return each rank that takes `rank`, with its count in the columns and the stock, but not the waste."""
    to_come = Counter(chain(sight.stock, *sight.columns))
    return tuple((taker, to_come[taker]) for taker in _RANKS if rank in sight.rules.takes(taker))


def _spare(sight: Sight) -> dict[int, int]:
    """Map each rank to its takers minus its cards in the columns. Each taker can take one card at most."""
    return {rank: sum(count for _, count in _takers(sight, rank)) - _cards(sight, rank) for rank in _RANKS}


def _shortfall(spare: dict[int, int]) -> int:
    return sum(max(0, -count) for count in spare.values())


def _strands(worse: Sight, best: Sight) -> Strands | None:
    spare, kept = _spare(worse), _spare(best)
    if _shortfall(spare) <= _shortfall(kept):
        return None
    rank = max(_RANKS, key=lambda rank: min(0, kept[rank]) - min(0, spare[rank]))
    return Strands(rank, _cards(worse, rank), _takers(worse, rank), avoided=kept[rank] >= 0)


def _stuck(sight: Sight) -> set[tuple[int, int]]:
    """Return the column and depth of each card that has no taker but those under it."""
    takers = {rank: dict(_takers(sight, rank)) for rank in _RANKS}
    return {
        (at, depth)
        for at, column in enumerate(sight.columns)
        for depth, rank in enumerate(column)
        if all(column[:depth].count(taker) == count for taker, count in takers[rank].items())
    }


def _blocks(worse: Sight, best: Sight) -> Blocks | None:
    stuck, anyway = _stuck(worse), _stuck(best)
    if not stuck > anyway or _shortfall(_spare(worse)) < _shortfall(_spare(best)):
        return None
    at, depth = max(stuck - anyway, key=lambda place: place[::-1])
    rank = worse.columns[at][depth]
    takers = _takers(worse, rank)
    return Blocks(rank, at + 1, takers) if any(count for _, count in takers) else None


def _none_to_spare(worse: Sight, best: Sight) -> NoneToSpare | None:
    spare, kept = _spare(worse), _spare(best)
    tighter = any(kept[rank] <= 0 and _cards(best, rank) and kept[rank] < spare[rank] for rank in _RANKS)
    if tighter or _stuck(best) - _stuck(worse):
        return None
    tight = (rank for rank in _RANKS if spare[rank] == 0 < kept[rank] and _cards(worse, rank))
    return next((NoneToSpare(rank, _cards(worse, rank), _takers(worse, rank)) for rank in tight), None)


def _next_runs(sight: Sight) -> list[int]:
    """Return, for each card of the stock, the length of the longest run that drawing it would start."""
    longest = {rank: _longest(sight._replace(waste=rank)) for rank in set(sight.stock)}
    return [longest[rank] for rank in sight.stock]


def _more_fit(worse: Sight, best: Sight) -> MoreFit | None:
    played, better = (sum(map(bool, _next_runs(end))) for end in (worse, best))
    stock = len(best.stock)
    telling = better - played >= max(1, stock / 5)
    return MoreFit(better, played, stock) if telling and _gains(worse, best) else None


def _gains(worse: Sight, best: Sight) -> list[int]:
    """Return how many cards ahead the better run would be after each possible draw, or [] if not ahead on average."""
    lead = _left(worse) - _left(best)
    gains = [lead + better - played for played, better in zip(_next_runs(worse), _next_runs(best), strict=True)]
    return gains if sum(gains) > 0 else []


def _sets_up(worse: Sight, best: Sight) -> SetsUp | None:
    if not (gains := _gains(worse, best)):
        return None
    gain, _copies, rank = max(
        (gain, best.stock.count(rank), rank) for gain, rank in zip(gains, best.stock, strict=True)
    )
    played, better = (_longest(end._replace(waste=rank)) for end in (worse, best))
    return SetsUp(rank, better, played) if min(gain, better - played) >= 2 else None


def _digs(sight: Sight, worse: Sight, best: Sight) -> Digs | None:
    before, played, better = ([len(column) for column in each.columns] for each in (sight, worse, best))
    places = range(len(COLUMN_MOVES))
    tall = [at for at in places if better[at] < played[at] == before[at] >= _TALL]
    emptied = [at for at in places if played[at] == 0 < better[at] and before[at] < _TALL - 1]
    if not (tall and emptied) or sum(better) > sum(played) or better.count(0) >= played.count(0):
        return None
    tallest = max(tall, key=before.__getitem__)
    return Digs(tallest + 1, before[tallest], emptied[0] + 1)
