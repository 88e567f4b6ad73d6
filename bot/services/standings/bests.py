"""Personal bests, which go by score and follow a member everywhere."""

from bot.model.members import Player
from bot.model.rounds import COURSE
from bot.model.standings import Bests, PersonalBest
from bot.model.views import Play
from bot.services.context import Context
from bot.storage import bests


async def of_member(ctx: Context, player: Player) -> Bests:
    async with ctx.db.read() as conn:
        return await bests.scores(conn, player.id, player.club_id, anywhere=True)


async def set_by(ctx: Context, play: Play) -> list[PersonalBest]:
    """The personal bests that a hole set when it ended, and still holds. A best for the course comes first."""
    round_ = play.round
    if round_.replay or round_.void or round_.member_id is None or not play.board.over:
        return []
    scores = {COURSE: round_.score} if round_.length == COURSE and round_.net is not None else {}
    scores[1] = play.hole.score
    held = []
    async with ctx.db.read() as conn:
        for length, score in scores.items():
            if await bests.is_outdone(conn, round_, play.hole.number, length, score):
                continue
            before = await bests.best_before(conn, round_, play.hole.number, length)
            # A first result counts as a best only if it is a clear, or a course in par or better.
            if before is not None or score <= (round_.par if length == COURSE else 0):
                held.append(PersonalBest(length, before))
    return held
