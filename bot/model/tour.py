"""The tour: its opponents, a match against one, and the stars that a member has earned."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from bot.engine.rules import Rules
from bot.model.rounds import Round

HOLES = 3


class Animal(IntEnum):
    """The opponents, weakest first. The values are stored."""

    RABBIT = 1
    MOLE = 2
    DUCK = 3
    HEDGEHOG = 4
    FROG = 5
    FOX = 6
    SQUIRREL = 7
    HERON = 8
    OWL = 9

    @property
    def start_key(self) -> str:
        """The start key of a round against this opponent. A board reads the opponent from it, and needs no query."""
        return f"tour {self.value}"

    @classmethod
    def of(cls, round_: Round) -> "Animal":
        return cls(int((round_.start_key or "").removeprefix("tour ")))


class Stars(NamedTuple):
    won: bool = False
    unaided: bool = False
    every_hole: bool = False


class MatchHole(NamedTuple):
    own: int | None
    """The member's net, or None until the hole is over and the opponent's score may be shown."""
    theirs: int | None
    """The opponent's score, or None if `own` is, or while their line is being worked out."""

    @property
    def lead(self) -> int | None:
        return None if self.own is None or self.theirs is None else self.theirs - self.own


class TourMatch(NamedTuple):
    round: Round
    holes: tuple[MatchHole, ...]
    """One for each hole of the match, reached or not."""

    @property
    def animal(self) -> Animal:
        return Animal.of(self.round)

    @property
    def lead(self) -> int | None:
        """The member's lead over the holes that count so far, or None until the opponent has finished those."""
        leads = [hole.lead for hole in self.holes if hole.own is not None]
        return None if None in leads else sum(filter(None, leads))

    @property
    def decided(self) -> bool:
        return self.round.final and self.lead is not None

    @property
    def stars(self) -> Stars:
        if not self.decided or self.round.given_up or (self.lead or 0) <= 0:
            return Stars()
        return Stars(True, not self.round.penalties, all((hole.lead or 0) > 0 for hole in self.holes))


class Progress(NamedTuple):
    """A member's tour under one rule set."""

    rules: Rules
    stars: Mapping[Animal, int]
    """The stars of the member's best match against each opponent whom they have beaten."""
    undecided: Round | None
    """The match that the member is playing, or whose opponent has yet to finish."""

    @property
    def next(self) -> Animal | None:
        """The first opponent who is still to beat."""
        return next((animal for animal in Animal if animal not in self.stars), None)

    def is_open(self, animal: Animal) -> bool:
        return animal in self.stars or animal is self.next

    def opponent(self, asked: int = 0) -> Animal:
        """Whom the member plays now. An undecided match comes first, then the opponent `asked` for if they are open.

        Otherwise it is the next one to beat or, when all are beaten, the first who still has a star to give.
        """
        if self.undecided:
            return Animal.of(self.undecided)
        if wanted := next((animal for animal in Animal if animal == asked and self.is_open(animal)), self.next):
            return wanted
        return next((animal for animal in Animal if self.stars[animal] < len(Stars._fields)), max(Animal))
