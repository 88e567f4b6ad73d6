"""The positions that training asks a member about."""

from datetime import date
from typing import NamedTuple

from bot.model.coaching import Puzzle
from bot.model.rounds import Kind


class HolePosition(NamedTuple):
    """A point in a hole: the position after `ply` moves."""

    round_id: int
    number: int
    ply: int


class PastPlay(NamedTuple):
    """Where a position came up in the member's own play."""

    spot: HolePosition
    kind: Kind
    day: date | None
    """The day, if the round was a daily."""
    played_at: float
    move: str
    again: bool = False
    """Training has asked about this position before, and the member got it wrong."""


class Question(NamedTuple):
    puzzle: Puzzle
    runs: dict[str, str]
    """For each legal move, the run that it leads to before the next draw. The run of a draw is empty.

    A question from a past mistake leaves out any run that could have gone on.
    """
    past: PastPlay | None
    """Where the position came up in the member's own play, or None for a fresh position."""


class Drill(NamedTuple):
    id: int
    member_id: int
    question: Question
    served_at: float
    answer: str | None
    """The member's move, or empty if they asked to be told. None until they answer."""
    solved: bool | None
