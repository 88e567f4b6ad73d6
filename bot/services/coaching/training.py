"""Training: a member's own mistakes, and then fresh positions. Nothing here changes a score or a table."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.coach.analysis import Mistake
from bot.coach.drills import fresh, is_clear
from bot.coach.sight import Sight, best_move, loss
from bot.engine.deal import Deal
from bot.engine.moves import DRAW
from bot.engine.position import Position
from bot.engine.runs import run_from
from bot.model.coaching import AS_GOOD, Puzzle
from bot.model.members import Player, Preferences
from bot.model.refusals import NotOnOffer
from bot.model.refusals.training import DrillGone, NotTheirDrill
from bot.model.rounds import COURSE
from bot.model.training import Drill, HolePosition, PastPlay, Question
from bot.services.coaching.analysing import analyse
from bot.services.context import Context
from bot.services.play import results
from bot.storage import drills, members, rounds
from bot.storage.database import Connection
from bot.storage.drills import Outcome, Studied

BACK_AFTER = 5
"""How many other positions are asked before a missed mistake comes back."""
_TALLIED = 10


class DrillView(NamedTuple):
    drill: Drill
    lately: list[bool]
    """Whether each of the member's last few answers was right."""
    preferences: Preferences


class _PastMistake(NamedTuple):
    hole: Studied
    mistake: Mistake
    position: Position


async def serve(ctx: Context, player: Player, after_id: int = 0) -> DrillView:
    """One of the member's own mistakes, or else a fresh position. Either can wait seconds for the coach's worker.

    `after_id` is the drill on whose page they pressed, if any.
    """
    async with ctx.write(player.club_id) as tx:
        if (last := await drills.get(tx.conn, after_id)) and last.member_id != player.id:
            raise NotTheirDrill
        await members.enrol(tx.conn, player)
    async with ctx.one_at_a_time("training", player.id):
        await _finish_practice(ctx, player)
        return await _drill_view(ctx, await _own_mistake(ctx, player) or await _fresh_position(ctx, player))


async def answer(ctx: Context, player: Player, drill_id: int, move: str | None) -> DrillView:
    """Record the member's answer, unless they have given one. None asks to be told, which counts as a miss."""
    drill = await _own(ctx, player, drill_id)
    values = drill.question.puzzle.values
    if move is not None and move not in values:
        raise NotOnOffer
    async with ctx.db.write_one() as conn:
        await drills.settle(conn, drill_id, move or "", move is not None and loss(values, move) < AS_GOOD)
    return await _drill_view(ctx, await _own(ctx, player, drill_id))


async def exported(conn: Connection, member_id: int) -> list[dict[str, object]]:
    """A member's drills, for their export. Field names never change, and no position's best move is given away."""
    return [_fields(drill) for drill in await drills.of_member(conn, member_id)]


def _fields(drill: Drill) -> dict[str, object]:
    puzzle, past = drill.question.puzzle, drill.question.past
    return {
        "served_at": drill.served_at,
        "round_id": past.spot.round_id if past else None,
        "hole": past.spot.number if past else None,
        "ply": past.spot.ply if past else None,
        "rules": puzzle.board.rules,
        "columns": [" ".join(card.code for card in column) for column in puzzle.board.columns],
        "waste": puzzle.board.waste.code,
        "answer": drill.answer,
        "solved": drill.solved,
    }


async def _own(ctx: Context, player: Player, drill_id: int) -> Drill:
    async with ctx.db.read() as conn:
        drill = await drills.get(conn, drill_id)
    if drill is None:
        raise DrillGone
    if drill.member_id != player.id:
        raise NotTheirDrill
    return drill


async def _drill_view(ctx: Context, drill: Drill) -> DrillView:
    async with ctx.db.read() as conn:
        solved = [each.solved for each in await drills.outcomes(conn, drill.member_id) if each.solved is not None]
        return DrillView(drill, solved[-_TALLIED:], await members.preferences(conn, drill.member_id))


async def _finish_practice(ctx: Context, player: Player) -> None:
    """Make final the practice that a member has played to its end, as `Finish` would, so that the coach may see it."""
    async with ctx.db.read() as conn:
        unfinished = await rounds.of_member(conn, player.id, player.club_id, unfinished=True, limit=COURSE)
    for round_ in unfinished:
        if round_.ended_at and not round_.ranked:
            async with results.writing(ctx, round_) as tx:
                if (latest := await rounds.get(tx.conn, round_.id)) and latest.ended_at and not latest.final:
                    await results.finalise(tx, round_.id)


async def _own_mistake(ctx: Context, player: Player) -> Drill | None:
    """A drill on one of the member's mistakes. The coach analyses their latest holes until it finds one."""
    async with ctx.db.read() as conn:
        if waiting := await drills.unanswered(conn, player.id, fresh=False):
            return waiting
        unstudied = await drills.unstudied(conn, player.id, COURSE)
    while (question := await _next_mistake(ctx, player.id)) is None and unstudied:
        await analyse(ctx, unstudied.pop(0))
    return await _store(ctx, player, question) if question else None


async def _next_mistake(ctx: Context, member_id: int) -> Question | None:
    async with ctx.db.read() as conn:
        holes, history = await drills.studied(conn, member_id), await drills.outcomes(conn, member_id)
        latest = await drills.get(conn, history[-1].id) if history else None
    just_repeated = bool(latest and latest.question.past and latest.question.past.again)
    return _from_their_play(holes, history, just_repeated=just_repeated)


async def _fresh_position(ctx: Context, player: Player) -> Drill:
    async with ctx.db.read() as conn:
        if waiting := await drills.unanswered(conn, player.id, fresh=True):
            return waiting
        rules = (await members.preferences(conn, player.id)).rules
    position, values, runs = await ctx.workers.coach.run(fresh, rules)
    return await _store(ctx, player, Question(Puzzle.of(position, values, runs[best_move(values)]), runs, None))


async def _store(ctx: Context, player: Player, question: Question) -> Drill:
    """Store a question as a drill, unless another process has just stored one."""
    async with ctx.write(player.club_id) as tx:
        waiting = await drills.unanswered(tx.conn, player.id, fresh=question.past is None)
        drill = waiting or await drills.add(tx.conn, player.id, question, tx.now)
    if drill is None:
        raise DrillGone
    return drill


def _from_their_play(holes: list[Studied], history: list[Outcome], *, just_repeated: bool) -> Question | None:
    """Choose a past mistake to ask about. Missed ones alternate with new ones, so that neither crowds out the other."""
    by_spot = {
        HolePosition(each.hole.round_id, each.hole.number, each.mistake.ply): each for each in _past_mistakes(holes)
    }
    # A retry or a replay can repeat a mistake, which is still one question.
    sights = {spot: Sight.of(mistake.position) for spot, mistake in by_spot.items()}
    last = {sights[each.spot]: each for each in history if each.spot in sights}
    unasked = next((spot for spot, sight in sights.items() if sight not in last), None)
    missed = (each.spot for each in history[:-BACK_AFTER] if not each.solved and each in last.values())
    due = next(missed, None)
    spot = (unasked or due) if just_repeated else (due or unasked)
    return _question(spot, by_spot[spot], again=spot == due) if spot else None


def _past_mistakes(holes: list[Studied]) -> Iterator[_PastMistake]:
    """The mistakes where one move was clearly best: the latest hole first, and within it the worst first."""
    for hole in holes:
        opening, analysis = Position.opening(Deal.from_code(hole.cards), hole.rules), hole.analysis
        for mistake in analysis.mistakes:
            if is_clear(analysis.values[mistake.ply]):
                yield _PastMistake(hole, mistake, opening.after(analysis.line[: mistake.ply]))


def _question(spot: HolePosition, made: _PastMistake, *, again: bool) -> Question:
    hole, mistake, position = made
    values, move = hole.analysis.values[spot.ply], hole.analysis.line[spot.ply]
    runs = {first: "" if first == DRAW else run_from(position, first).moves for first in values}
    # Leave out any run that stops at a choice, since it could go on in several ways.
    runs = {first: run for first, run in runs.items() if not (run and position.after(run).playable)}
    runs[best_move(values)] = mistake.better
    if hole.analysis.cut_short(mistake):
        runs.pop(move, None)
    else:
        runs[move] = mistake.played
    past = PastPlay(spot, hole.kind, hole.day, hole.played_at, move, again)
    return Question(Puzzle.of(position, values, mistake.better), runs, past)
