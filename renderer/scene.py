"""What there is to draw."""

from dataclasses import dataclass
from typing import NamedTuple

WIDTH, HEIGHT = 840, 660
"""Every picture has this size, so that a message never jumps while the next one loads."""

STOCK = 7
"""A mark's place: columns are 0 to 6."""

Face = tuple[int, int]
"""A card: rank 1 to 13, and suit 0 to 3 (spades, hearts, diamonds, clubs)."""


class Look(NamedTuple):
    four_colour: bool = False
    high_contrast: bool = False


class Mark(NamedTuple):
    """A labelled pointer at a column's exposed card or at the stock."""

    place: int
    label: str
    good: bool = True


@dataclass(frozen=True, slots=True)
class BoardScene:
    columns: tuple[tuple[Face, ...], ...]
    waste: Face
    stock: int
    caption: tuple[str, str]
    """A small line and a large one, beside the waste."""
    passed: tuple[Face, ...] = ()
    """Cards drawn just before the waste card."""
    playable: tuple[int, ...] = ()
    must_draw: bool = False
    marks: tuple[Mark, ...] = ()
    over: bool = False
    ribbon: str = ""


class ScoreColumn(NamedTuple):
    heading: str
    par: int | None = None
    score: int | None = None
    penalties: int | None = None


@dataclass(frozen=True, slots=True)
class ScorecardScene:
    title: str
    subtitle: str
    holes: tuple[ScoreColumn, ...]
    total: ScoreColumn
    ranked: bool
    """Lead with net rather than the score."""
    verdict: str


@dataclass(frozen=True, slots=True)
class FormScene:
    """Recent holes, oldest first: strokes against par, and whether the hole was cleared."""

    title: str
    results: tuple[tuple[int, bool], ...]
