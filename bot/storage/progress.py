"""The queries behind a tournament's round while it is on: how far each player has got, and where one stands."""

from collections.abc import Collection
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from bot.model.tournaments import Format, Progress, Standing
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import entrants, holes, rounds, slots, stages, tournaments


def _standing(round_id: int) -> sa.Select[*tuple[Any, ...]]:
    other = entrants.alias()
    tied = sa.exists().where(
        other.c.tournament_id == entrants.c.tournament_id,
        other.c.place == entrants.c.place,
        other.c.id != entrants.c.id,
    )
    terms = stages.c.number, tournaments.c.stages, tournaments.c.handicapped
    return (
        sa.select(*terms, entrants.c.total, entrants.c.place, tied)
        .select_from(slots.join(stages).join(tournaments).join(entrants, entrants.c.id == slots.c.entrant_id))
        .where(slots.c.round_id == round_id, tournaments.c.format == Format.STROKE)
    )


_STANDING = Prepared(_standing)


async def standing_of(conn: Connection, round_id: int) -> Standing | None:
    """Return where the player of a round stands in stroke play. None in a knockout."""
    row = await _STANDING.first(conn, round_id)
    return Standing(*row) if row else None


async def of_rounds(conn: Connection, round_ids: Collection[int]) -> dict[int, Progress]:
    """Map each round to its progress. The round of an erased member has no holes, and is left out."""
    query = sa.select(
        holes.c.round_id, holes.c.log, holes.c.score, holes.c.penalties, holes.c.played_at, holes.c.ended_at
    )
    query = query.join(rounds).where(rounds.c.id.in_(round_ids), holes.c.number <= rounds.c.hole)
    found = await conn.execute(query.order_by(holes.c.round_id, holes.c.number))
    return {round_id: _progress(list(reached)) for round_id, reached in groupby(found, lambda hole: hole.round_id)}


def _progress(reached: list[Any]) -> Progress:
    return Progress(
        holes_ended=sum(hole.ended_at is not None for hole in reached),
        cards_left=max(0, reached[-1].score),
        net=sum(hole.score + hole.penalties for hole in reached if hole.log),
        played_at=max(hole.played_at for hole in reached),
    )
