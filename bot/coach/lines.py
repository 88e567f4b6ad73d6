"""Analysing a line of play. This module knows the deal, and shows the coach only what a player would see."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from bot.coach.analysis import MISTAKE, Analysis
from bot.coach.sight import Sight, Values, best_move, loss
from bot.engine.hole import Hole
from bot.engine.moves import DRAW, HINT, UNDO
from bot.engine.position import Position
from bot.engine.solver import solve

if TYPE_CHECKING:
    from bot.coach.values import Coach


class Study:
    """Analyses lines on one deal. It reuses the values of positions that `earlier` analyses of that deal hold."""

    def __init__(self, opening: Position, earlier: Iterable[Analysis] = ()) -> None:
        self._opening = opening
        self._values: dict[Sight, Values] = {}
        self._runs: dict[Sight, str] = {}
        for analysis in earlier:
            sights = [Sight.of(position) for position in Hole((opening,)).apply(analysis.line).trail]
            self._values.update(zip(sights, analysis.values, strict=True))
            self._runs.update({sights[ply]: run for ply, run in analysis.runs.items()})

    @cached_property
    def _coach(self) -> "Coach":
        from bot.coach.values import Coach  # so that only the coach's worker process imports NumPy

        return Coach()

    def values(self, sight: Sight) -> Values:
        if sight not in self._values:
            self._values[sight] = self._coach.values(sight)
        return self._values[sight]

    def run(self, sight: Sight) -> str:
        """Return the moves that the coach would play before its next draw."""
        if sight in self._runs:
            return self._runs[sight]
        if sight.moves in ("", DRAW) or (move := best_move(self.values(sight))) == DRAW:
            return ""
        return move + self.run(sight.after(move))

    def analyse(self, line: str) -> Analysis:
        trail = Hole((self._opening,)).apply(line).trail
        values, runs = [], {}
        for ply, sight in enumerate(map(Sight.of, trail)):
            values.append(self.values(sight))
            if ply < len(line) and loss(values[ply], line[ply]) >= MISTAKE:
                runs[ply] = self.run(sight)
        return Analysis(line, values, trail[-1].score, runs)

    def own_line(self, line: str = "") -> str:
        """Return `line`, followed by the moves that the coach would play from there to the end of the hole."""
        position = self._opening.after(line)
        while not position.over:
            line += best_move(self.values(Sight.of(position)))
            position = position.play(line[-1])
        return line


def judge(hole: Hole, handed: int = 0, earlier: Iterable[Analysis] = ()) -> Analysis:
    """Analyse a player's hole, whose first `handed` moves were not their own."""
    began, helped = _own_moves(hole, handed)
    return Study(hole.trail[0], earlier).analyse(hole.line)._replace(began=began, helped=helped)


def coachs_line(hole: Hole, handed: int = 0, earlier: Iterable[Analysis] = ()) -> Analysis:
    """Analyse the coach's play of a hole, from the position in which its player's own moves begin."""
    study, (began, _helped) = Study(hole.trail[0], earlier), _own_moves(hole, handed)
    return study.analyse(study.own_line(hole.line[:began]))._replace(began=began)


def best_line(opening: Position, earlier: Iterable[Analysis] = ()) -> Analysis:
    """Analyse the line that the solver plays with the stock known."""
    return Study(opening, earlier).analyse(solve(opening).line)


def _own_moves(hole: Hole, handed: int) -> tuple[int, tuple[int, ...]]:
    """Return the ply at which the player's own moves begin, and the plies at which they had help.

    Undo can move that beginning back before `handed`. Help is a hint, or a stock card seen and then turned back.
    """
    line: list[str] = []
    peeked: list[bool] = []
    began, seen = handed, 0
    for action in hole.log.replace(HINT, ""):
        if action == UNDO:
            del line[-1], peeked[-1]
            began = min(began, len(line))
        else:
            peeked.append(line.count(DRAW) < seen)
            line.append(action)
            seen = max(seen, line.count(DRAW))
    choices = (ply for ply in range(began, len(line)) if len(hole.trail[ply].moves) > 1)
    return began, tuple(ply for ply in choices if peeked[ply] or hole.trail[ply] in hole.hinted)
