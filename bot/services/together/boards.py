"""Starting a shared board, and knowing which message is its latest. Its moves are those of any round."""

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.rounds import Kind, NewRound
from bot.model.together import BoardMessage
from bot.model.views import Play
from bot.services.context import Context
from bot.services.play import history, moves
from bot.services.practice import LENGTHS
from bot.storage import clubs, members, rounds, turns

_REMEMBERED_FOR = 24 * 3600


async def start(
    ctx: Context, player: Player, key: str, length: int, rules: Rules | None, grade: Grade
) -> tuple[Play, bool]:
    """Start a shared board. Returns it, and whether this call started it.

    `key` identifies the button, so that all who press it get the same board while it is in play.
    """
    if length not in LENGTHS:
        raise NotOnOffer
    async with ctx.db.read() as conn:
        rules = rules or (await members.preferences(conn, player.id)).rules
    new = NewRound(player.club_id, None, Kind.TOGETHER, rules, length, grade, public=True, start_key=key)
    deal = await ctx.reserve.take(rules, grade)
    async with ctx.write(player.club_id) as tx:
        await clubs.ensure(tx.conn, player.club_id)
        existing = await rounds.started_with(tx.conn, new, None)
        round_id = existing or await rounds.create(tx.conn, new, [deal], tx.now)
    return await moves.view(ctx, player, round_id), not existing


async def in_play(ctx: Context, player: Player) -> Play | None:
    """The club's shared board, if one is unfinished and was played in the last day."""
    async with ctx.db.read() as conn:
        round_id = await turns.in_play(conn, player.club_id, ctx.clock() - _REMEMBERED_FOR)
    return await history.view_without_hint(ctx, player, round_id) if round_id else None


async def latest_message(ctx: Context, round_id: int) -> BoardMessage | None:
    """The latest message of a shared board. None for any other round."""
    async with ctx.db.read() as conn:
        return await turns.message_of(conn, round_id)


async def note_posted(ctx: Context, club_id: int, round_id: int, posted: BoardMessage) -> list[BoardMessage]:
    """Record a new message of a shared board. Returns it and the one that was the latest until now, oldest first."""
    async with ctx.write(club_id) as tx:
        before = await turns.message_of(tx.conn, round_id)
        both = sorted(filter(None, (before, posted)), key=lambda message: message.message_id)
        await turns.put_message(tx.conn, round_id, both[-1])
    return both
