"""The `export` command, which writes a club's results or a member's data, of any size."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import mkstemp

from bot import app, config
from bot.config import SetupError
from bot.console.data import LOCK_TIMEOUT_SECONDS, check_new_file, require_file, run_command
from bot.model.dates import read_period
from bot.model.refusals.clubs import UnreadablePeriod
from bot.model.refusals.contests import AmbiguousDate
from bot.services.clubs.export import club_csv
from bot.services.members.export import member_json
from bot.services.wiring import wired
from bot.storage import clubs, migrate, personal, preflight
from bot.storage.database import Database

_LISTED = 10


async def _requested_export(db: Database, args: Namespace) -> AsyncIterator[bytes]:
    """Return the export that the arguments ask for, as a stream of bytes. Raises `SetupError`."""
    async with db.read() as conn:
        if await migrate.format_of(conn) != migrate.formats()[0]:
            raise SetupError(f"The database at {db} is empty or in an older format; start the bot once, then export.")
        await preflight.check_tables(conn)
        if args.member is not None:
            if not await personal.is_known(conn, args.member):
                raise SetupError(f"No member has the id {args.member}; in Discord, use Copy User ID.")
            return member_json(db, wired(), args.member)
        club_ids = await personal.clubs_with_rounds(conn)
    if not club_ids:
        raise SetupError(f"Nobody has played in the database at {db}, so there is nothing to export.")
    club_id = club_ids[0] if args.club is None and len(club_ids) == 1 else args.club
    if club_id not in club_ids:
        largest = ", ".join(map(str, club_ids[:_LISTED]))
        raise SetupError(f"Give --club the id of a server or chat that has played. Those with most rounds: {largest}.")
    async with db.read() as conn:
        today = await clubs.today(conn, club_id, time.time())
    try:
        return club_csv(db, club_id, read_period(args.period or "", today))
    except (UnreadablePeriod, AmbiguousDate):
        raise SetupError("--period must be a year, a month or a day: 2026, 2026-05 or 2026-05-31.") from None


async def _write(parts: AsyncIterator[bytes], file: Path) -> None:
    """Write a file that only its owner can read. It has a temporary name until it is whole."""
    handle, name = mkstemp(dir=file.parent, prefix=f".{file.name}-")
    partial = Path(name)
    try:
        with os.fdopen(handle, "wb") as opened:
            async for part in parts:
                opened.write(part)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def export(args: Namespace) -> int:
    db, file = app.database(config.load().database_url, timeout_seconds=LOCK_TIMEOUT_SECONDS), args.file
    require_file(db)
    if args.member is not None and args.period:
        raise SetupError("A member's data is always whole; leave out --period.")
    if str(file) != "-":
        check_new_file(db, file, args.force)

    async def job() -> None:
        parts = await _requested_export(db, args)
        if str(file) == "-":
            async for part in parts:
                sys.stdout.buffer.write(part)
            return
        await _write(parts, file)
        print(f"Exported {file.stat().st_size:,} bytes to {file}.")

    return run_command(job(), f"Nothing was exported to {file}", db)
