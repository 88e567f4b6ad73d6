"""Scenes: the immutable descriptions, words included, from which pictures are drawn."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from renderer.people import Badge

WIDTH, HEIGHT = 840, 660
"""Every picture has this size, so that a message never jumps while the next one loads."""

STOCK = 7
"""The `Mark.place` of the stock. The columns' places are 0 to 6."""

PASSED_SHOWN = 3
"""How many of the cards that were drawn and passed a board shows."""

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


class Fairway(NamedTuple):
    """The player's ball and their rival's. The player's lies at the cards left in the board's columns."""

    own_label: str
    rival: "Badge"
    rival_left: int | None
    """None while it is not known. The rival's ball then lies on the tee."""

    @property
    def rival_figure(self) -> str:
        return "…" if self.rival_left is None else str(self.rival_left)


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
    """The text of the personal best's banner, or "" for none. A trophy is drawn with it where there is room."""
    words: BoardWords = field(default_factory=BoardWords)
    long_run: str = ""
    """The label of the comet that celebrates a long run, or "" for none."""
    fairway: Fairway | None = None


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
    """Used for `penalties` on a scorecard of several holes, whose headings are narrow."""
    net: str = "Net"


@dataclass(frozen=True, slots=True)
class ScorecardScene:
    title: str
    subtitle: str
    holes: tuple[ScoreColumn, ...]
    total: ScoreColumn
    ranked: bool
    """True to highlight the row of nets, and False the row of scores."""
    verdict: str
    words: ScorecardWords = field(default_factory=ScorecardWords)


@dataclass(frozen=True, slots=True)
class OneHoleScene:
    """The scorecard of a round of one hole."""

    title: str
    subtitle: str
    label: str
    """The label above `figure`, which says what it counts."""
    figure: str
    to_par: int | None
    """The strokes above par, negative if under, or None if the figure is not a result."""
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
    """The label of a hole that was played to par, in place of 0."""
    cleared: str = "cleared"
    newest: str = "newest on the right"


@dataclass(frozen=True, slots=True)
class FormScene:
    """Recent holes, oldest first: strokes against par, and whether the hole was cleared."""

    title: str
    results: tuple[tuple[int, bool], ...]
    words: FormWords = field(default_factory=FormWords)
