"""What a player may see of a round. Nothing here holds an undrawn card, or the best score of a hole in play."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from bot.engine.advice import Advice
from bot.engine.cards import Card
from bot.engine.grades import Grade
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.runs import Run
from bot.model.members import Person, Preferences
from bot.model.rounds import Round


class Board(NamedTuple):
    """A position, without the stock's cards."""

    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    """The cards of each column, the most buried first."""
    waste: Card
    stock_left: int
    playable: tuple[int, ...]
    """The columns, counted from 0, whose exposed card fits."""
    moves: str
    score: int

    @classmethod
    def of(cls, position: Position) -> Self:
        visible = position.rules, position.columns, position.waste, position.stock_left
        return cls(*visible, tuple(position.playable), position.moves, position.score)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def cleared(self) -> bool:
        return not any(self.columns)

    @property
    def over(self) -> bool:
        return not self.moves

    @property
    def takes(self) -> tuple[int, ...]:
        """The ranks that fit on the waste card."""
        return self.rules.takes(self.waste.rank)

    def exposed(self, column: int) -> Card | None:
        return self.columns[column][-1] if self.columns[column] else None


class HoleFigures(NamedTuple):
    number: int
    par: int
    score: int
    penalties: int
    counts: bool
    """The hole has a result: it was played to its end, or its contest closed and counted it as it stood."""
    best: int | None
    """The best possible score. None until the hole is final."""
    grade: Grade

    @property
    def net(self) -> int:
        return self.score + self.penalties

    @property
    def final(self) -> bool:
        return self.best is not None


class Revision(NamedTuple):
    """Identifies one state of a round. The hole's number and the length of its log only grow, so none comes twice."""

    round_id: int
    hole: int
    log_length: int


class Hint(NamedTuple):
    advice: Advice
    rewind_cost: int


class Rival(NamedTuple):
    """Another player of this deal, only as far as the stock card that the member has reached."""

    person: Person | None
    """None for the computer."""
    cards_left: int | None
    """None while the computer is still working its line out."""
    margin: float | None
    """By how much the member beat them over the whole round. None until the round is final with a result."""


@dataclass(frozen=True, slots=True)
class Play:
    """A round at its current hole."""

    round: Round
    hole: HoleFigures
    revision: Revision
    board: Board
    passed: tuple[Card, ...]
    """The cards drawn in a row just before the waste card."""
    just_drew: bool
    last_run: tuple[Card, ...]
    """The cards of the latest run, if nothing but draws has followed it."""
    runs: tuple[int, ...]
    offers: tuple[Run, ...]
    stock_ranks: tuple[int, ...]
    """The ranks in the stock, sorted. Which cards the stock holds is no secret; only their order is."""
    can_undo: bool
    undo_cost: int
    hint_cost: int
    hint: Hint | None
    """The hint, if that was the last thing asked for."""
    preferences: Preferences
    closes_at: float | None
    learning: bool
    """The player has yet to play a round to its end. It is false on a shared board."""
    rival: Rival | None


class Scorecard(NamedTuple):
    round: Round
    day: date
    holes: list[HoleFigures]
    """The holes that the player has reached. A later hole's par stays hidden until then."""
    preferences: Preferences
    runs: tuple[int, ...]
    """The lengths of the runs on the last hole reached, longest first. The order of play would tell when to draw."""
    cards_left: int
    excluded: bool
    """The round's member is excluded from the tables of the club where it was played."""


class Line(NamedTuple):
    """The moves that stand on a final hole, and the boards along them."""

    moves: str
    boards: tuple[Board, ...]
    """The board before each move, and the one after the last."""
