"""The coach's values along one line, and the verdicts that follow from them. docs/methods.md explains the figures."""

from typing import NamedTuple

from bot.coach.sight import Values, best_move, loss
from bot.engine.moves import DRAW

MISTAKE = 0.5
"""The least loss, in strokes, that is called a mistake."""


class Mistake(NamedTuple):
    ply: int
    """How many moves of the line came before the mistake."""
    loss: float
    played: str
    """The moves that were played from there up to the next draw. It is empty if the player drew at once."""
    better: str
    """The moves that the coach would have played from there up to its next draw."""


class ScoreBreakdown(NamedTuple):
    """A score split into its causes. All are in tenths of a stroke, so that the first four add up to it as shown."""

    promised: int
    lost: int
    luck: int
    """What the order of the stock gave or took, together with the effect of the moves that are not judged."""
    unplayed: int
    score: int


class Analysis(NamedTuple):
    line: str
    values: list[Values]
    """The values in each position of the line, so one more than it has moves. The last is empty if the hole is over."""
    score: int
    """The hole's score at the end of the line."""
    runs: dict[int, str]
    """Maps the ply of each move that lost enough to be a mistake to the run that the coach would have played."""
    began: int = 0
    """The ply of the player's first own move. A retry starts with the earlier ones already played."""
    helped: tuple[int, ...] = ()
    """The plies at which the player knew more than the coach: after a hint, or with the next card seen."""

    def judged(self, ply: int) -> bool:
        """Return whether the move at this ply was the player's own, and made without help."""
        return self.began <= ply < len(self.line) and ply not in self.helped

    def loss_at(self, ply: int) -> float:
        return loss(self.values[ply], self.line[ply])

    def expected(self, ply: int) -> float:
        """Return the expected score under best play, after `ply` moves."""
        return self.values[ply][best_move(self.values[ply])] if self.values[ply] else self.score

    def cut_short(self, mistake: Mistake) -> bool:
        """Return whether the line stops within a mistake's run, so that nothing can be said of what the run left."""
        return mistake.ply + len(mistake.played) == len(self.line) and bool(self.values[-1])

    @property
    def lost(self) -> float:
        return round(sum(self.loss_at(ply) for ply in range(len(self.line)) if self.judged(ply)), 3)

    @property
    def mistakes(self) -> list[Mistake]:
        """The mistakes among the judged moves, worst first."""
        found = (
            Mistake(ply, self.loss_at(ply), self.line[ply:].partition(DRAW)[0], run)
            for ply, run in self.runs.items()
            if self.judged(ply)
        )
        return sorted(found, key=lambda mistake: (-mistake.loss, mistake.ply))

    @property
    def breakdown(self) -> ScoreBreakdown:
        promised, lost, score = round(10 * self.expected(self.began)), round(10 * self.lost), 10 * self.score
        unplayed = score - round(10 * self.expected(len(self.line)))
        return ScoreBreakdown(promised, lost, score - promised - lost - unplayed, unplayed, score)
