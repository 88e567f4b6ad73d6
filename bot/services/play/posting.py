"""Posting a result to the channel, and trying the deal of one that was posted."""

from typing import NamedTuple

from bot.model.members import Player
from bot.model.policies import policy_of
from bot.model.ranking import Placed, rank
from bot.model.refusals.play import DealWithdrawn, JustPosted, NotPostable
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.context import Context
from bot.services.play import moves, practice
from bot.storage import clubs, members, rounds

REPOST_AFTER = 30
"""Seconds. A double tap posts once."""


class FirstTry(NamedTuple):
    member_id: int | None
    name: str | None
    """None for a poster whom this club does not know."""
    net: int


async def postable(ctx: Context, player: Player, round_id: int) -> Play:
    mine = await moves.view(ctx, player, round_id)
    if not (mine.round.final and mine.round.net is not None and policy_of(mine.round.kind).postable):
        raise NotPostable
    return mine


async def note_post(ctx: Context, round_: Round) -> None:
    """A `postable` round is about to be shown in the channel."""
    async with ctx.write(round_.club_id, member_id=round_.member_id) as tx:
        latest = await rounds.get(tx.conn, round_.id)
        if latest and latest.posted_at is not None and tx.now < latest.posted_at + REPOST_AFTER:
            raise JustPosted
        await rounds.change(tx.conn, round_.id, posted_at=tx.now)


async def note_lost_post(ctx: Context, round_: Round) -> None:
    """It can be posted again at once. Its deal stays on offer, in case the post did arrive."""
    async with ctx.db.write_one() as conn:
        await rounds.change(conn, round_.id, posted_at=ctx.clock() - REPOST_AFTER)


async def posted(ctx: Context, round_id: int) -> Round:
    """A practice round that its owner posted. A ranked round's deals can never be reached this way."""
    async with ctx.db.read() as conn:
        source = await rounds.get(conn, round_id)
    if source is None or source.ranked or source.posted_at is None:
        raise DealWithdrawn
    return source


async def try_deal(ctx: Context, player: Player, round_id: int) -> Play:
    source = await posted(ctx, round_id)
    async with ctx.db.read() as conn:
        deals = [hole.deal for hole in await rounds.holes_of(conn, round_id)]
    root = source.source_id or source.id
    return await practice.start_replay(ctx, player, f"try {root}", deals, source.rules, source_id=root)


async def first_tries(ctx: Context, round_: Round, club_id: int) -> list[Placed[FirstTry]]:
    """Each member's first result in a club on this round's shared deal, by net."""
    async with ctx.db.read() as conn:
        tries = await rounds.first_tries(conn, round_.source_id or round_.id, club_id)
        names = await members.names(conn, club_id, [entry.member_id for entry in tries])
        excluded = await clubs.excluded(conn, club_id)
    found = (FirstTry(t.member_id, names.get(t.member_id), t.net or 0) for t in tries if t.member_id not in excluded)
    return rank(found, lambda first: (first.net,))
