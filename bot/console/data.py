"""The `backup`, `restore` and `copy-database` commands."""

import asyncio
import sys
import time
from argparse import Namespace
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from bot import app, config, startup
from bot.config import SetupError
from bot.model.errors import StorageError
from bot.storage import backups, preflight, transfer
from bot.storage.database import Database

LOCK_TIMEOUT_SECONDS = 30.0


def run_command(job: Coroutine[Any, Any, None], failure: str, *databases: Database) -> int:
    """Run a command's job and close its databases. A storage or file error becomes a `SetupError` led by `failure`."""

    async def guarded() -> None:
        try:
            await job
        except BrokenPipeError:
            raise
        except (StorageError, OSError) as error:
            raise SetupError(f"{failure}: {'; '.join(filter(None, preflight.diagnosis(error)))}.") from None
        finally:
            for db in databases:
                await db.close()

    asyncio.run(guarded())
    return 0


def require_file(db: Database) -> None:
    with startup.database_faults(db):
        preflight.check_not_a_folder(db)
    if db.path and not db.path.is_file():
        raise SetupError(f"There is no database at {db}; check the path, and run this from the bot's folder.")


def _is_database_file(db: Database, file: Path) -> bool:
    return db.path is not None and str(file.resolve()) in (
        f"{db.path.resolve()}{end}" for end in ("", "-wal", "-shm", ".lock")
    )


def check_new_file(db: Database, file: Path, force: bool) -> None:
    """Raise `SetupError` unless `file` may be written: not a folder or the database, and new unless `force`."""
    if file.is_dir() or _is_database_file(db, file):
        raise SetupError(f"{file} is {'a folder' if file.is_dir() else 'the database itself'}; name a new file.")
    if file.exists() and not force:
        raise SetupError(f"{file} already exists; name a new file, or add --force to replace it.")


def backup(args: Namespace) -> int:
    db, file = app.database(config.load().database_url, timeout_seconds=LOCK_TIMEOUT_SECONDS), args.file
    require_file(db)
    check_new_file(db, file, args.force)

    async def job() -> None:
        await backups.back_up(db, file)
        print(f"Backed up {db} to {file} ({file.stat().st_size:,} bytes), and checked the copy.")

    return run_command(job(), f"No backup of {db} was written to {file}", db)


def _confirm(db: Database) -> None:
    try:
        answer = input(f"Replace the database at {db}? The present one will be kept. [y/N] ")
    except EOFError:
        answer = ""
        print()
    if answer.strip().lower() not in ("y", "yes"):
        raise SetupError("Nothing was restored; answer y, or add --yes, to replace the database.")


def restore(args: Namespace) -> int:
    settings, file = config.load(), args.file
    db = app.database(settings.database_url, timeout_seconds=LOCK_TIMEOUT_SECONDS)
    if not file.is_file():
        raise SetupError(f"There is no file at {file}; name a backup.")
    if _is_database_file(db, file):
        raise SetupError(f"{file} is the database itself; name a backup.")

    async def job() -> None:
        await asyncio.to_thread(backups.check, file)
        async with backups.bot_stopped(db), backups.staged(file, db.path and db.path.resolve().parent) as copy:
            if await backups.occupied(db) and not args.yes:
                _confirm(db)
            kept = await backups.restore(db, copy, app.backup_folder(settings, db), time.time())
        print(f"Restored {file} to {db}." + (f" The database it replaced is kept as {kept}." if kept else ""))

    return run_command(job(), f"{file} was not restored, and nothing changed", db)


def copy_database(args: Namespace) -> int:
    source = app.database(args.source, "SOURCE", timeout_seconds=LOCK_TIMEOUT_SECONDS)
    target = app.database(args.destination, "TARGET", timeout_seconds=LOCK_TIMEOUT_SECONDS)
    require_file(source)
    shown_at = 0.0

    def progress(table: str, done: int, total: int) -> None:
        nonlocal shown_at
        if done == total or time.monotonic() > shown_at + 1:
            shown_at = time.monotonic()
            print(f"{table}: {done:,} of {total:,} rows", flush=True)

    async def job() -> None:
        async with backups.bot_stopped(target):
            rows = await transfer.copy(source, target, progress)
        print(f"Copied {rows:,} rows to {target}, and verified them. Point GOLF_DATABASE_URL at it.")
        try:
            async with backups.bot_stopped(source):
                pass
        except StorageError:
            print("A bot may be running on the source. What it stores from now on is not in the copy.", file=sys.stderr)

    return run_command(job(), "Nothing was copied", source, target)
