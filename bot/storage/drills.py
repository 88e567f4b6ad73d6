"""Queries of drills (the positions that training shows a member), and of the holes that supply their mistakes."""

import json
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.coach import VERSION
from bot.coach.analysis import Analysis
from bot.coach.sight import Sight, best_move
from bot.engine.cards import BY_CODE
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.engine.rules import Rules
from bot.model.coaching import Puzzle, Subject, Whose
from bot.model.contests import State
from bot.model.rounds import Kind
from bot.model.training import Drill, HolePosition, PastPlay, Question
from bot.model.views import Board
from bot.storage.analyses import OF_ANALYSIS, read, recent_holes
from bot.storage.database import Connection
from bot.storage.handicaps import OWN_ANALYSIS
from bot.storage.schema import analyses, analysis_bodies, contests, drills, holes, members, rounds

KEPT = 20
"""How many of a member's latest drills are kept. The last drill on each mistake in their recent holes is kept too."""


class Studied(NamedTuple):
    """One of a member's holes, with the coach's analysis of it."""

    round_id: int
    number: int
    kind: Kind
    day: date | None
    played_at: float
    rules: Rules
    cards: str
    analysis: Analysis


class Outcome(NamedTuple):
    """Where a drill came from and whether it was solved, without its position."""

    id: int
    spot: HolePosition | None
    solved: bool | None


async def studied(conn: Connection, member_id: int) -> list[Studied]:
    """Return a member's recent holes that this version of the coach has analysed, latest first.

    Holes of open contests are left out.
    """
    recent = recent_holes(member_id)
    about = rounds.c.kind, rounds.c.day, holes.c.played_at, rounds.c.rules, holes.c.cards, analysis_bodies.c.body
    query = (
        sa.select(recent.c.round_id, recent.c.number, *about)
        .select_from(holes.join(analyses).join(rounds).outerjoin(contests))
        .join(analysis_bodies, OF_ANALYSIS)
        .join(recent, (recent.c.round_id == holes.c.round_id) & (recent.c.number == holes.c.number))
        .where(analyses.c.whose == Whose.OWN, analyses.c.version == VERSION)
        .where(contests.c.state.is_distinct_from(State.OPEN))
        .order_by(recent.c.round_id.desc(), recent.c.number.desc())
    )
    return [Studied(*row)._replace(analysis=read(row.body)) for row in await conn.execute(query)]


async def unstudied(conn: Connection, member_id: int, latest: int) -> list[Subject]:
    """Return those of a member's `latest` final holes that `studied` would have if they were analysed, latest first."""
    analysed = sa.exists().where(OWN_ANALYSIS, analyses.c.number == holes.c.number, analyses.c.version == VERSION)
    query = (
        sa.select(holes.c.round_id, holes.c.number, analysed)
        .select_from(holes.join(rounds).outerjoin(contests))
        .where(rounds.c.member_id == member_id, holes.c.final, holes.c.log != "")
        .where(contests.c.state.is_distinct_from(State.OPEN))
        .order_by(holes.c.round_id.desc(), holes.c.number.desc())
    )
    return [Subject(round_id, number) for round_id, number, done in await conn.execute(query.limit(latest)) if not done]


async def outcomes(conn: Connection, member_id: int) -> list[Outcome]:
    """Return the outcomes of a member's drills, oldest first."""
    query = sa.select(drills.c.id, drills.c.round_id, drills.c.number, drills.c.ply, drills.c.solved)
    found = await conn.execute(query.where(drills.c.member_id == member_id).order_by(drills.c.id))
    return [Outcome(drill_id, HolePosition(*spot) if spot[0] else None, solved) for drill_id, *spot, solved in found]


async def get(conn: Connection, drill_id: int) -> Drill | None:
    row = (await conn.execute(drills.select().where(drills.c.id == drill_id))).first()
    return _drill(row) if row else None


async def unanswered(conn: Connection, member_id: int, *, fresh: bool) -> Drill | None:
    """Return the fresh position that a member has yet to answer or, without `fresh`, the one from their own play."""
    query = drills.select().where(drills.c.member_id == member_id, drills.c.answer.is_(None))
    query = query.where(drills.c.round_id.is_(None) if fresh else drills.c.round_id.is_not(None))
    row = (await conn.execute(query.order_by(drills.c.id).limit(1))).first()
    return _drill(row) if row else None


async def of_member(conn: Connection, member_id: int) -> list[Drill]:
    """Return a member's drills, oldest first."""
    query = drills.select().where(drills.c.member_id == member_id).order_by(drills.c.id)
    return [_drill(row) for row in await conn.execute(query)]


async def add(conn: Connection, member_id: int, question: Question, now: float) -> Drill | None:
    """Store a new drill and prune old ones. Return None if the member, or the drill's hole, has been deleted."""
    there, spot = sa.exists().where(members.c.id == member_id), {}
    if past := question.past:
        there = sa.exists().where(holes.c.round_id == past.spot.round_id, holes.c.number == past.spot.number)
        spot = past.spot._asdict()
    if not await conn.scalar(sa.select(there)):
        return None
    statement = drills.insert().values(member_id=member_id, body=_to_json(question), served_at=now, **spot)
    drill_id: int = await conn.scalar(statement.returning(drills.c.id))
    await _prune(conn, member_id)
    return Drill(drill_id, member_id, question, now, None, None)


async def _prune(conn: Connection, member_id: int) -> None:
    """Delete a member's drills, apart from those that `KEPT` describes."""
    kept = drills.alias()
    latest = sa.select(kept.c.id).where(kept.c.member_id == member_id).order_by(kept.c.id.desc()).limit(KEPT)
    in_recent_holes = sa.tuple_(kept.c.round_id, kept.c.number).in_(sa.select(recent_holes(member_id)))
    last_on_each_mistake = sa.select(sa.func.max(kept.c.id)).where(kept.c.member_id == member_id, in_recent_holes)
    spare = drills.c.id.not_in(latest), drills.c.id.not_in(last_on_each_mistake.group_by(*kept.c[HolePosition._fields]))
    await conn.execute(drills.delete().where(drills.c.member_id == member_id, *spare))


async def settle(conn: Connection, drill_id: int, answer: str, solved: bool) -> None:
    """Store the answer to a drill, unless it already has one."""
    which = drills.c.id == drill_id, drills.c.answer.is_(None)
    await conn.execute(drills.update().where(*which).values(answer=answer, solved=solved))


def _to_json(question: Question) -> str:
    """Serialise a question as JSON. It holds what the player can see, and not the order of the stock."""
    puzzle, past = question.puzzle, question.past
    body = {
        "rules": puzzle.board.rules,
        "columns": [" ".join(card.code for card in column) for column in puzzle.board.columns],
        "waste": puzzle.board.waste.code,
        "stock": puzzle.stock,
        "values": puzzle.values,
        "runs": question.runs,
        "past": past and {name: value for name, value in past._asdict().items() if name != "spot"},
    }
    return json.dumps(body, separators=(",", ":"), default=str)


def _drill(row: sa.Row[Any]) -> Drill:
    body, past = json.loads(row.body), None
    if then := body["past"]:
        day = date.fromisoformat(then["day"]) if then["day"] else None
        past = PastPlay(
            HolePosition(row.round_id, row.number, row.ply), **then | {"kind": Kind(then["kind"]), "day": day}
        )
    return Drill(
        row.id, row.member_id, Question(_puzzle(body), body["runs"], past), row.served_at, row.answer, row.solved
    )


def _puzzle(body: dict[str, Any]) -> Puzzle:
    rules, waste, values = Rules(body["rules"]), BY_CODE[body["waste"]], body["values"]
    columns = tuple(tuple(BY_CODE[code] for code in column.split()) for column in body["columns"])
    ranks = tuple(tuple(card.rank for card in column) for column in columns)
    sight = Sight(rules, ranks, waste.rank, tuple(body["stock"]))
    playable = tuple(map(COLUMN_MOVES.index, sight.moves.rstrip(DRAW)))
    board = Board(rules, columns, waste, len(sight.stock), playable, sight.moves, sum(map(len, columns)))
    return Puzzle(board, sight, values, body["runs"][best_move(values)])
