"""Recording which servers have the bot, greeting a new one, and deleting the data of one that removed it."""

from collections.abc import Collection

from bot.model.clubs import KEPT_DAYS
from bot.model.jobs import Job, JobKind, Topic
from bot.services import announcements
from bot.services.context import Context, Transaction, Wiring
from bot.storage import clubs, jobs

_KEPT = KEPT_DAYS * 24 * 3600


def wire(wiring: Wiring) -> None:
    # Only a connected bot knows whether it was added back to the server while it was down.
    wiring.online_jobs[JobKind.PURGE_CLUB] = _purge


async def note_added(ctx: Context, club_id: int, greet_in: int | None) -> None:
    """Record that the bot was added to a server, and greet it in that channel unless it had the bot already."""
    async with ctx.write(club_id) as tx:
        had_it = await clubs.is_installed(tx.conn, club_id)
        await _set_installed(tx, [club_id], True)
        if greet_in and not had_it:
            # The server may have had the bot, and a greeting, before.
            await announcements.queue_again(tx, Topic(JobKind.GREETING, greet_in, club_id))


async def note_removed(ctx: Context, club_id: int) -> None:
    async with ctx.write(club_id) as tx:
        await _set_installed(tx, [club_id], False)


async def reconcile(ctx: Context, shard: int, shard_count: int, present: Collection[int]) -> None:
    """Record the servers that added or removed the bot while a shard was away.

    `present` includes unavailable servers.
    """
    async with ctx.db.read() as conn:
        known = await clubs.guild_membership(conn, shard, shard_count)
    added = sorted(club_id for club_id in present if not known.get(club_id))
    removed = sorted(club_id for club_id, installed in known.items() if installed and club_id not in present)
    if added or removed:
        async with ctx.write() as tx:
            await _set_installed(tx, added, True)
            await _set_installed(tx, removed, False)


async def _set_installed(tx: Transaction, club_ids: Collection[int], installed: bool) -> None:
    await clubs.set_installed(tx.conn, club_ids, installed, tx.now)
    if not installed:
        for club_id in club_ids:
            await jobs.schedule(tx.conn, Topic(JobKind.PURGE_CLUB, club_id, club_id), tx.now + _KEPT)


async def _purge(ctx: Context, job: Job) -> float | None:
    club_id = job.topic.subject_id
    async with ctx.write(club_id) as tx:
        removed_at = (await clubs.get(tx.conn, club_id)).removed_at
        if removed_at is None:
            return None
        kept_until = max(removed_at, await clubs.last_played(tx.conn, club_id) or 0) + _KEPT
        if tx.now < kept_until:
            return kept_until
        if await jobs.others_running(tx.conn, job.topic, tx.now):
            return tx.now  # wait, since a running job's writes would bring the club back
        await clubs.delete(tx.conn, club_id)
    return None
