"""One player's hole: a deal and the log of what they did, from which all else follows."""

from dataclasses import dataclass
from typing import Self

from bot.engine.deal import Deal
from bot.engine.faults import Fault, illegal
from bot.engine.moves import HINT as HINT
from bot.engine.moves import UNDO as UNDO
from bot.engine.position import DRAW, Position
from bot.engine.rules import Rules

MAX_LOG = 1000
"""Undo is refused once the log has this many actions. Every press applies the whole log, so it needs a bound."""


@dataclass(frozen=True, slots=True)
class Hole:
    trail: tuple[Position, ...]
    """The positions along `line`, from the opening to the present one."""
    log: str = ""
    line: str = ""
    """The moves that stand: the log without its hints, its undos and the moves that they undid."""
    mulligans: frozenset[int] = frozenset()
    """The numbers, from 1, of the stock cards that undo has turned back. Each costs one penalty."""
    hinted: frozenset[Position] = frozenset()
    """The positions in which a hint was paid for. Each costs one penalty."""

    @classmethod
    def from_log(cls, deal: Deal, rules: Rules, log: str = "") -> "Hole":
        return cls((Position.opening(deal, rules),)).apply(log)

    replay = from_log
    """The name under which `from_log` was first released. Everywhere else, a replay is a round on a known deal."""

    def apply(self, actions: str) -> Self:
        """Return the hole after all of `actions`. Raises `IllegalMoveError`."""
        trail, line = list(self.trail), list(self.line)
        mulligans, hinted = self.mulligans, self.hinted
        for count, action in enumerate(actions, len(self.log)):
            position = trail[-1]
            if action == UNDO:
                if not line:
                    raise illegal(Fault.NOTHING_TO_UNDO)
                if count >= MAX_LOG:
                    raise illegal(Fault.LOG_FULL, limit=MAX_LOG)
                trail.pop()
                if line.pop() == DRAW:
                    mulligans |= {position.drawn}
            elif action == HINT:
                if position.over:
                    raise illegal(Fault.HOLE_OVER)
                if position.playable:
                    hinted |= {position}
            else:
                trail.append(position.play(action))
                line.append(action)
        return type(self)(tuple(trail), self.log + actions, "".join(line), mulligans, hinted)

    @property
    def position(self) -> Position:
        return self.trail[-1]

    @property
    def penalties(self) -> int:
        return len(self.mulligans) + len(self.hinted)

    @property
    def can_undo(self) -> bool:
        return bool(self.line) and len(self.log) < MAX_LOG

    def undo_cost(self, steps: int = 1) -> int:
        """Return the penalty strokes that undoing `steps` moves would add."""
        earlier = self.trail[max(0, len(self.line) - steps)]
        return len(set(range(earlier.drawn + 1, self.position.drawn + 1)) - self.mulligans)

    @property
    def hint_cost(self) -> int:
        return int(bool(self.position.playable) and not (self.hinted and self.position in self.hinted))

    @property
    def runs(self) -> list[int]:
        """The length of each run of column cards between draws, in the order played."""
        return [len(run) for run in self.line.split(DRAW) if run]

    @property
    def stock_seen(self) -> int:
        """How many stock cards the player has ever turned up."""
        return max((self.position.drawn, *self.mulligans))
