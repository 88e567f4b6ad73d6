"""What there is to draw."""

from dataclasses import dataclass, field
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


class BoardWords(NamedTuple):
    """The board's own labels. Like all text in a picture, one that is too wide for its place is squeezed into it."""

    stock: str = "STOCK"
    waste: str = "WASTE"
    draw: str = "DRAW"
    cleared: str = "CLEARED!"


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
    """Names a record, and brings a trophy with it."""
    words: BoardWords = field(default_factory=BoardWords)
    long_run: str = ""
    """Names a run that is worth a cheer."""


class ScoreColumn(NamedTuple):
    heading: str
    par: int | None = None
    score: int | None = None
    penalties: int | None = None


class ScorecardWords(NamedTuple):
    """The headings of a scorecard's rows."""

    hole: str = "Hole"
    par: str = "Par"
    score: str = "Score"
    penalties: str = "Penalties"
    penalties_short: str = "Pen."
    """For a card of several holes, whose headings are narrow."""
    net: str = "Net"


@dataclass(frozen=True, slots=True)
class ScorecardScene:
    title: str
    subtitle: str
    holes: tuple[ScoreColumn, ...]
    total: ScoreColumn
    ranked: bool
    """Lead with net rather than the score."""
    verdict: str
    words: ScorecardWords = field(default_factory=ScorecardWords)


@dataclass(frozen=True, slots=True)
class OneHoleScene:
    """The scorecard of a round of one hole."""

    title: str
    subtitle: str
    label: str
    """What the figure counts."""
    figure: str
    to_par: int | None
    """None if the figure is no result."""
    verdict: str
    standing: str
    outcome: str
    cleared: bool
    runs_label: str
    runs: tuple[int, ...]
    long_run: int
    """Runs of this length or more stand out."""
    footer: str


class FormWords(NamedTuple):
    """The labels and the key of the form chart."""

    subtitle: str = "Strokes against par · up is better"
    par: str = "Par"
    level: str = "E"
    """Stands for the figure of a hole that was played to par."""
    cleared: str = "cleared"
    newest: str = "newest on the right"


@dataclass(frozen=True, slots=True)
class FormScene:
    """Recent holes, oldest first: strokes against par, and whether the hole was cleared."""

    title: str
    results: tuple[tuple[int, bool], ...]
    words: FormWords = field(default_factory=FormWords)
