"""The data for the pages of a review.

While the hole's contest is open, none of it reveals a move that was not played.
"""

from typing import NamedTuple

from bot.coach.analysis import MISTAKE, ScoreBreakdown
from bot.coach.sight import Values
from bot.engine.position import Position
from bot.model.coaching import Puzzle, Subject
from bot.model.holes import HoleRecord
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.views import Board
from bot.services.coaching.reviews import ChosenLine, FinalHole, analysis_of, find_line, replayed_hole
from bot.services.context import Context
from bot.storage import analyses


class Summary(NamedTuple):
    final: FinalHole
    breakdown: ScoreBreakdown
    began: int
    expected: list[float]
    """The expected score before each of the player's moves, and after the last."""
    mistakes: list[tuple[int, float]]
    """The ply and the strokes lost of each mistake, worst first."""
    helped: int
    """How many moves are not judged, since the player knew more than the coach."""
    lost_by_hole: dict[int, float]
    replayed: Subject | None


class MistakeView(NamedTuple):
    """One of the member's mistakes, with what its page shows."""

    final: FinalHole
    rank: int
    """The mistake's rank on its hole, from 0 for the worst."""
    out_of: int
    ply: int
    loss: float
    played: str
    """The run that the member played from that position."""
    cut_short: bool
    puzzle: Puzzle | None
    """The position as a question. None while the contest is open."""


class Step(NamedTuple):
    chosen: ChosenLine
    ply: int
    first: int
    last: int
    board: Board
    move: str
    """The move that was played next. Empty at the end of the line."""
    expected: float
    loss: float | None
    """The strokes that the move lost, or None if it was made with help and is not judged."""
    values: Values
    """The expected score after each legal move. Empty while the contest is open."""
    next_mistake: int | None


async def summary(ctx: Context, player: Player, round_id: int, number: int) -> Summary:
    (final, subject, _), _ = await find_line(ctx, player, round_id, number, round_id)
    analysis = await analysis_of(ctx, subject)
    async with ctx.db.read() as conn:
        lost = await analyses.lost_by(conn, round_id)
    return Summary(
        final=final,
        breakdown=analysis.breakdown,
        began=analysis.began,
        expected=[analysis.expected(ply) for ply in range(analysis.began, len(analysis.values))],
        mistakes=[(mistake.ply, mistake.loss) for mistake in analysis.mistakes],
        helped=len(analysis.helped),
        lost_by_hole=lost,
        replayed=await replayed_hole(ctx, final.round),
    )


async def mistake(ctx: Context, player: Player, round_id: int, number: int, rank: int) -> MistakeView | None:
    """The hole's mistake of this rank, or None if it has too few mistakes."""
    (final, subject, _), record = await find_line(ctx, player, round_id, number, round_id)
    analysis = await analysis_of(ctx, subject)
    if rank >= len(mistakes := analysis.mistakes):
        return None
    ply, loss, played, better = mistakes[rank]
    puzzle = Puzzle.of(_position(final, record, analysis.line[:ply]), analysis.values[ply], better)
    cut_short = analysis.cut_short(mistakes[rank])
    return MistakeView(
        final, rank, len(mistakes), ply, loss, played, cut_short, puzzle if final.held_until is None else None
    )


async def step(
    ctx: Context, player: Player, round_id: int, number: int, whose_id: int, ply: int, *, coach: bool
) -> Step:
    found, record = await find_line(ctx, player, round_id, number, whose_id, coach=coach)
    analysis = await analysis_of(ctx, found.subject)
    ply, last = max(ply, analysis.began), len(analysis.line)
    if ply > last:
        raise NotOnOffer
    position = _position(found.final, record, analysis.line[:ply])
    later = (at for at in range(ply + 1, last) if analysis.judged(at) and analysis.loss_at(at) >= MISTAKE)
    return Step(
        chosen=found,
        ply=ply,
        first=analysis.began,
        last=last,
        board=Board.of(position),
        move=analysis.line[ply : ply + 1],
        expected=analysis.expected(ply),
        loss=analysis.loss_at(ply) if analysis.judged(ply) else None,
        values=analysis.values[ply] if found.final.held_until is None else {},
        next_mistake=next(later, None),
    )


def _position(final: FinalHole, record: HoleRecord, line: str) -> Position:
    return record._replace(log=line).rebuilt(final.round.rules).position
