"""How a match stands, and storing its stars once it is decided."""

from bot.engine.deal import STOCK
from bot.engine.moves import DRAW
from bot.engine.pace import final_line, score_of
from bot.model.holes import HoleRecord
from bot.model.rounds import Round
from bot.model.tour import HOLES, MatchHole, TourMatch
from bot.services.context import Context
from bot.storage import rivals, rounds, tour
from bot.storage.database import Connection


async def holes_with_lines(conn: Connection, round_id: int) -> list[tuple[HoleRecord, str]]:
    """Each hole that a round has reached, with the opponent's line, which is empty until it is worked out."""
    holes, chosen = await rounds.holes_of(conn, round_id), await rivals.chosen_for(conn, round_id)
    return [(hole, line or "") for hole, (_rival_id, line) in zip(holes, chosen, strict=False)]


async def _match(conn: Connection, round_: Round) -> TourMatch:
    """Score the holes that are over. One that can still be undone counts only if its whole stock was drawn.

    Otherwise the opponent's score could tell the member something of the undrawn cards.
    """
    finished = [
        MatchHole(hole.score + hole.penalties, score_of(line) if line else None)
        for hole, line in await holes_with_lines(conn, round_.id)
        if hole.ended_at is not None and (hole.final or final_line(hole.log).count(DRAW) == STOCK)
    ]
    return TourMatch(round_, (*finished, *[MatchHole(None, None)] * (HOLES - len(finished))))


async def view(ctx: Context, round_: Round) -> TourMatch:
    async with ctx.db.read() as conn:
        return await _match(conn, round_)


async def store_if_decided(conn: Connection, round_: Round) -> None:
    if round_.final and (match := await _match(conn, round_)).decided:
        await tour.set_stars(conn, round_.id, sum(match.stars))
