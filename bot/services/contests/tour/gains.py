"""Finding where the opponent gained most in a match that is over."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.moves import DRAW
from bot.engine.pace import final_line, score_of
from bot.engine.rules import Rules
from bot.model.holes import HoleRecord
from bot.model.rounds import Kind, Round
from bot.model.views import Board
from bot.services.contests.tour.results import holes_with_lines
from bot.services.context import Context


class Gain(NamedTuple):
    """A waste card on which the opponent played more cards than the member."""

    hole: int
    board: Board
    """The opponent's board, before their run."""
    run: str
    own_cards: int

    @property
    def cards(self) -> int:
        return len(self.run) - self.own_cards


async def greatest(ctx: Context, round_: Round) -> Gain | None:
    """The opponent's greatest gain on the holes where they scored better.

    It is None until the round is final, since the opponent's board would tell of undrawn cards.
    """
    if round_.kind is not Kind.TOUR or not round_.final:
        return None
    async with ctx.db.read() as conn:
        holes = await holes_with_lines(conn, round_.id)
    outscored = [(hole, line) for hole, line in holes if line and hole.ended_at and score_of(line) < hole.score]
    gains = (gain for hole, line in outscored for gain in _gains(hole, line, round_.rules))
    return max(gains, key=lambda gain: gain.cards, default=None)


def _gains(hole: HoleRecord, line: str, rules: Rules) -> Iterator[Gain]:
    own_runs = final_line(hole.log).split(DRAW)
    trail, ply = hole._replace(log=line).rebuilt(rules).trail, 0
    for own, run in zip(own_runs, line.split(DRAW), strict=False):
        if len(run) > len(own):
            yield Gain(hole.number, Board.of(trail[ply]), run, len(own))
        ply += len(run) + 1
