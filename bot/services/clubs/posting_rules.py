"""Where in a club a member may post, and how often."""

from collections.abc import Collection
from typing import NamedTuple

from bot.model.announcements import PostFailure
from bot.model.members import Player
from bot.services.context import Context
from bot.storage import clubs, post_counts
from bot.storage.database import Connection
from bot.storage.post_counts import PostCount

MOST_POSTS, PERIOD = 20, 10 * 60
"""A member may post this many times in this many seconds in a club.

A period starts at the first post after the last.
"""


class WrongChannel(NamedTuple):
    golf_channel_id: int


class TooManyPosts(NamedTuple):
    until: float


Obstacle = WrongChannel | TooManyPosts


async def obstacle(ctx: Context, player: Player, channel_ids: Collection[int]) -> Obstacle | None:
    """What would keep a post private now, if anything. `channel_ids` is its channel and, in a thread, the parent."""
    async with ctx.db.read() as conn:
        return await _obstacle(conn, await _count(conn, player, ctx.clock()), channel_ids)


async def admit(ctx: Context, player: Player, channel_ids: Collection[int]) -> Obstacle | None:
    """Count a post that is about to be made, unless something keeps it private."""
    async with ctx.write(player.club_id, member_id=player.id) as tx:
        count = await _count(tx.conn, player, tx.now)
        found = await _obstacle(tx.conn, count, channel_ids)
        if found is None:
            await post_counts.put(tx.conn, count._replace(posts=count.posts + 1))
        return found


async def _count(conn: Connection, player: Player, now: float) -> PostCount:
    count = await post_counts.get(conn, player.club_id, player.id)
    return count if count and now < count.since + PERIOD else PostCount(player.club_id, player.id, now, 0)


async def _obstacle(conn: Connection, count: PostCount, channel_ids: Collection[int]) -> Obstacle | None:
    club = await clubs.get(conn, count.club_id)
    kept_to_one = club.golf_channel_only and club.post_failure is not PostFailure.DELETED
    if kept_to_one and club.channel_id and club.channel_id not in channel_ids:
        return WrongChannel(club.channel_id)
    return TooManyPosts(count.since + PERIOD) if count.posts >= MOST_POSTS else None
