"""Reviewing a final hole, and deciding which lines on its deal a member may see."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.coach.analysis import Analysis
from bot.engine.hole import Hole
from bot.engine.solver import solve
from bot.engine.split import find_parting
from bot.model.coaching import Subject, Whose
from bot.model.holes import HoleRecord
from bot.model.members import Person, Player, Preferences
from bot.model.origins import PastDaily, RetryOf
from bot.model.refusals.play import HeldBack, HoleNotFinal, LineGone, NotAnalysed, NothingToRetry
from bot.model.rounds import Round
from bot.model.views import Board, HoleFigures, Line, Play
from bot.services import practice
from bot.services.context import Context
from bot.services.play.stored import figures, load
from bot.storage import analyses, clubs, contests, members, rivals, rounds

BEST_LINE = 0
"""Stands in for a round's id where the line is the solver's, and belongs to no round."""


class OtherPlayer(NamedTuple):
    round_id: int
    name: str
    net: int | None
    handicap: float


@dataclass(frozen=True)
class FinalHole:
    round: Round
    hole: HoleFigures
    line: Line
    preferences: Preferences
    reviewable: list[HoleFigures]
    others: list[OtherPlayer]
    """The others who played this deal in a contest that has closed, the winner first."""
    has_rival: bool
    """The board showed a rival, whose line may now be seen."""
    held_until: float | None
    """When the round's contest closes, while it is open.

    Until then, nothing that could help other entrants is shown.
    """


class ChosenLine(NamedTuple):
    """A line on the deal of a final hole: its player's, another player's, the coach's or the best possible."""

    final: FinalHole
    subject: Subject
    other: OtherPlayer | None


class Watched(NamedTuple):
    chosen: ChosenLine
    line: Line


class Parting(NamedTuple):
    """Where a member's line and their rival's parted for good."""

    final: FinalHole
    rival: Person | None
    """None for the computer."""
    their_score: int
    their_penalties: int
    ply: int | None = None
    """The number of the member's moves before it, or None if the two never chose differently."""
    their_move: str = ""


async def parting(ctx: Context, player: Player, round_id: int, number: int) -> Parting:
    final, record = await _final_hole(ctx, player, round_id, number)
    _check_released(final)
    async with ctx.db.read() as conn:
        rival = await rivals.of_hole(conn, round_id, record.number)
    if rival is None or not rival.line:
        raise LineGone
    own, theirs = (record._replace(log=line).rebuilt(final.round.rules) for line in (record.log, rival.line))
    return Parting(final, rival.person, theirs.position.score, rival.penalties, *find_parting(own, theirs) or ())


async def find_line(
    ctx: Context, player: Player, round_id: int, number: int, whose_id: int, *, coach: bool = False
) -> tuple[ChosenLine, HoleRecord]:
    """Find a line, and the hole that it was played on. This is the one check on who may see another's line."""
    final, record = await _final_hole(ctx, player, round_id, number)
    if whose_id == round_id and not coach:
        return ChosenLine(final, Subject(round_id, record.number), None), record
    _check_released(final)
    if coach or whose_id == BEST_LINE:
        return ChosenLine(final, Subject(round_id, record.number, Whose.COACH if coach else Whose.BEST), None), record
    other = next((other for other in final.others if other.round_id == whose_id), None)
    async with ctx.db.read() as conn:
        theirs = await rounds.holes_of(conn, whose_id) if other else []
    if not theirs:
        raise LineGone
    return ChosenLine(final, Subject(whose_id, record.number), other), theirs[record.number - 1]


async def analysis_of(ctx: Context, subject: Subject) -> Analysis:
    async with ctx.db.read() as conn:
        if found := await analyses.get(conn, subject):
            return found
    raise NotAnalysed(subject)


async def retry(ctx: Context, player: Player, round_id: int, number: int, ply: int) -> Play:
    """Play on, as practice, from the position after `ply` moves."""
    final, record = await _final_hole(ctx, player, round_id, number)
    _check_released(final)
    if ply > len(final.line.moves) or final.line.boards[ply].over:
        raise NothingToRetry
    begun = record._replace(log=final.line.moves[:ply]).rebuilt(final.round.rules)
    key = RetryOf(round_id, record.number, ply).key
    return await practice.start_replay(ctx, player, key, [record.deal], final.round.rules, begun=begun)


async def watch(ctx: Context, player: Player, round_id: int, number: int, whose_id: int, *, coach: bool) -> Watched:
    found, record = await find_line(ctx, player, round_id, number, whose_id, coach=coach)
    opening, began = record._replace(log="").rebuilt(found.final.round.rules), 0
    match found.subject.whose:
        case Whose.OWN:
            moves = record.log
        case Whose.COACH:
            analysis = await analysis_of(ctx, found.subject)
            moves, began = analysis.line, analysis.began
        case Whose.BEST:
            moves = (await ctx.workers.quick.run(solve, opening.position)).line
    return Watched(found, line_of(opening.apply(moves), began))


async def replayed_hole(ctx: Context, round_: Round) -> Subject | None:
    """The member's own hole that a replay goes back over, if there is one."""
    async with ctx.db.read() as conn:
        match round_.origin:
            case RetryOf(round_id, number):
                first = await rounds.get(conn, round_id)
            case PastDaily(day):
                daily, number = await contests.daily(conn, round_.club_id, day), 1
                first = await rounds.attempt(conn, daily.id, round_.member_id or 0) if daily else None
            case None:
                return None
    return Subject(first.id, number) if first else None


def line_of(hole: Hole, first_ply: int = 0) -> Line:
    return Line(hole.line[first_ply:], tuple(map(Board.of, hole.trail[first_ply:])))


def _check_released(final: FinalHole) -> None:
    if final.held_until is not None:
        raise HeldBack(final.round.kind, final.held_until)


async def _final_hole(ctx: Context, player: Player, round_id: int, number: int) -> tuple[FinalHole, HoleRecord]:
    """One of the member's own final holes: the one with this number, or the first if `number` is 0."""
    mine = await load(ctx, player, round_id)
    async with ctx.db.read() as conn:
        finals = [hole for hole in await rounds.holes_of(conn, round_id) if hole.final]
        preferences = await members.preferences(conn, player.id)
        record = next((hole for hole in finals if number in (0, hole.number)), None)
        if record is None:
            raise HoleNotFinal
        shown = mine.closes_at is None and not preferences.hide_rival
        rival = await rivals.of_hole(conn, round_id, record.number) if shown else None
    final = FinalHole(
        round=mine.round,
        hole=figures(mine.round, record),
        line=line_of(record.rebuilt(mine.round.rules)),
        preferences=preferences,
        reviewable=[figures(mine.round, hole) for hole in finals],
        others=await _others(ctx, mine.round, record.number) if mine.closes_at is None else [],
        has_rival=bool(rival and rival.line),
        held_until=mine.closes_at,
    )
    return final, record


async def _others(ctx: Context, round_: Round, number: int) -> list[OtherPlayer]:
    if round_.contest_id is None:
        return []
    async with ctx.db.read() as conn:
        excluded = await clubs.excluded(conn, round_.club_id)
        entries = [
            e for e in await rounds.in_contest(conn, round_.contest_id) if not e.void and e.member_id not in excluded
        ]
        names = await members.names(conn, round_.club_id, [entry.member_id for entry in entries])
    finishers = [row.entry for row in ctx.wiring.policies[round_.kind].finishers(entries)]
    unplaced = [entry for entry in entries if entry.net is None]
    return [
        OtherPlayer(entry.id, names[entry.member_id], entry.net, entry.handicap)
        for entry in finishers + unplaced
        if entry.id != round_.id and entry.member_id in names and entry.hole >= number
    ]
