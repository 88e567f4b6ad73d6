"""How hard a deal is for a player who cannot see the stock."""

from enum import StrEnum
from typing import NamedTuple


class Grade(StrEnum):
    GENTLE = "gentle"
    FAIR = "fair"
    TOUGH = "tough"
    WINNABLE = "winnable"
    """A deal with no measured difficulty that can be cleared, though perhaps only with the stock known."""
    RANDOM = "random"
    """A plain shuffle, which may be impossible to clear."""


GRADED = (Grade.GENTLE, Grade.FAIR, Grade.TOUGH)


class GradedDeal(NamedTuple):
    cards: str
    """The deal, as a `Deal.code`."""
    par: int
    best: int
    grade: Grade
