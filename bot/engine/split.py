"""Finding the choice that made most difference among the players of one deal."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from bot.engine.hole import Hole
from bot.engine.position import Position


class Side(NamedTuple):
    """The players who chose one move in a position."""

    move: str
    players: int
    score: float
    """The mean of their final scores."""


class Split(NamedTuple):
    """A position in which players chose differently, with the two moves that were chosen most."""

    position: Position
    number: int
    """The move's number in the line, counted from 1."""
    better: Side
    worse: Side

    @property
    def weight(self) -> float:
        """The gap between the sides' mean scores, weighted so that it counts for more when both sides are large."""
        few, many = sorted((self.better.players, self.worse.players))
        return (self.worse.score - self.better.score) * few * many / (few + many)


def find_split(holes: Iterable[Hole]) -> Split | None:
    """Return the split with the greatest weight among these holes, or None if no choice made a difference.

    A tie goes to the latest move, because lines that part and meet again did not differ until they parted for good.
    """
    scores: defaultdict[Position, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    numbers: dict[Position, int] = {}
    for hole in holes:
        for number, (position, move) in enumerate(zip(hole.trail, hole.line, strict=False), 1):
            scores[position][move].append(hole.position.score)
            numbers[position] = number
    splits = []
    for position, by_move in scores.items():
        if len(by_move) > 1:
            sides = [Side(move, len(scored), fmean(scored)) for move, scored in by_move.items()]
            most_taken = sorted(sides, key=lambda side: (-side.players, side.score, side.move))[:2]
            splits.append(Split(position, numbers[position], *sorted(most_taken, key=lambda side: side.score)))
    return max(
        (split for split in splits if split.weight), key=lambda split: (split.weight, split.number), default=None
    )


def find_parting(one: Hole, other: Hole) -> tuple[int, str] | None:
    """Return where two lines on a deal last differed in the same position, or None if they never did.

    That is the number of moves that `one` had made before it, and the move that `other` chose.
    """
    theirs = dict(zip(other.trail, other.line, strict=False))
    choices = enumerate(zip(one.trail, one.line, strict=False))
    partings = [(ply, theirs[position]) for ply, (position, move) in choices if theirs.get(position, move) != move]
    return partings[-1] if partings else None
