"""A member's rounds, past and unfinished, and their scorecards."""

from collections.abc import Sequence
from datetime import date

from bot.model.calendar import Schedule, day_at
from bot.model.members import Player
from bot.model.rounds import Round
from bot.model.views import Play, Scorecard
from bot.services.context import Context
from bot.services.play.stored import figures, load, without_hint
from bot.storage import clubs, rounds

_AWAY_SECONDS = 7 * 24 * 3600


async def latest(ctx: Context, player: Player, offset: int, limit: int, *, unfinished: bool = False) -> list[Round]:
    """A page of the rounds that the member can open in this club, the most recently played first."""
    async with ctx.db.read() as conn:
        return await rounds.of_member(
            conn, player.id, player.club_id, unfinished=unfinished, offset=offset, limit=limit
        )


async def is_new(ctx: Context, player: Player) -> bool:
    """Whether the member has no round anywhere."""
    async with ctx.db.read() as conn:
        return not await rounds.has_any(conn, player.id)


async def is_learning(ctx: Context, player: Player) -> bool:
    """Whether the member has yet to play a round to its end."""
    async with ctx.db.read() as conn:
        return not await rounds.has_played_one_out(conn, player.id)


async def has_been_away(ctx: Context, player: Player) -> bool:
    """Whether the member has played before, and not in the last week."""
    async with ctx.db.read() as conn:
        last = await rounds.last_played_by(conn, player.id)
    return last is not None and ctx.clock() - last > _AWAY_SECONDS


async def view_without_hint(ctx: Context, player: Player, round_id: int) -> Play:
    """A round as it stands, without its hint, which would have to be computed. Lists use this."""
    return without_hint(await load(ctx, player, round_id))


async def leave(ctx: Context, player: Player, round_id: int) -> None:
    """Note that the member has just left this round, so that the menu's Continue goes back to it."""
    async with ctx.db.write_one() as conn:
        await rounds.touch(conn, round_id, player.id, ctx.clock())


async def scorecard(ctx: Context, player: Player, round_id: int) -> Scorecard:
    stored = await load(ctx, player, round_id)
    async with ctx.db.read() as conn:
        reached = (await rounds.holes_of(conn, round_id))[: stored.round.hole]
        day = day_of(stored.round, await clubs.schedules_of(conn, stored.round.club_id))
        excluded = player.id in await clubs.excluded(conn, stored.round.club_id)
    holes, runs = [figures(stored.round, record) for record in reached], tuple(sorted(stored.hole.runs, reverse=True))
    return Scorecard(stored.round, day, holes, stored.preferences, runs, stored.hole.position.cards_left, excluded)


def day_of(round_: Round, schedules: Sequence[Schedule]) -> date:
    """The day on which a round was played, in its club's calendar."""
    return round_.day or day_at(schedules, round_.started_at).date
