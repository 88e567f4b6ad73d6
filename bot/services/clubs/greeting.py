"""Posting the one greeting that a server gets when it adds the bot. `guild_membership` queues it."""

from bot.model.jobs import Topic
from bot.services.announcements import Announcer
from bot.services.context import Context
from bot.storage import clubs


async def post(ctx: Context, about: Topic, announcer: Announcer[None]) -> float | None:
    """Greet the channel that is the topic's subject, unless the server has removed the bot again."""
    async with ctx.db.read() as conn:
        if not await clubs.is_installed(conn, about.club_id or 0):
            return None
    return announcer.retry_at(await announcer.post(about.subject_id, None, optional=True))
