"""The query behind the picture of a contest's field."""

from collections.abc import Iterable

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.schema import holes, rounds


async def cards_left(conn: Connection, round_ids: Iterable[int]) -> dict[int, float]:
    """Map each round to the cards left in its columns, as the mean of the holes that it has reached.

    The round of an erased member has no holes, and is left out.
    """
    left = sa.func.avg(sa.case((holes.c.score > 0, holes.c.score), else_=0))
    query = sa.select(rounds.c.id, left).join(holes).where(rounds.c.id.in_(round_ids), holes.c.number <= rounds.c.hole)
    return {round_id: float(mean) for round_id, mean in await conn.execute(query.group_by(rounds.c.id))}
