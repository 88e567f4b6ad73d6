"""The daily backup of a SQLite database."""

import logging
from pathlib import Path

from bot.model.errors import StorageError
from bot.model.jobs import Job, JobKind, Topic
from bot.services.context import Context
from bot.storage import backups, jobs

log = logging.getLogger(__name__)

_LOOK_EVERY = 600.0
"""The seconds between checks for today's backup, so that one which failed or was deleted is soon made again."""


async def keep_making(ctx: Context, folder: Path, keep: int) -> None:
    async def back_up(ctx: Context, _job: Job) -> float:
        try:
            if made := await backups.back_up_daily(ctx.db, folder, keep, ctx.clock()):
                log.info("Backed the database up to %s", made)
        except (StorageError, OSError) as error:
            log.error(backups.explain(folder, error))
        return ctx.clock() + _LOOK_EVERY

    ctx.wiring.jobs[JobKind.BACKUP] = back_up
    async with ctx.db.write_one() as conn:
        await jobs.schedule(conn, Topic(JobKind.BACKUP, 0, None), 0)
