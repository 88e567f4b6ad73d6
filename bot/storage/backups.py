"""Backup files: making, checking, rotating and restoring them. A backup is always a SQLite database."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.model.errors import StorageError
from bot.storage import migrate, preflight, transfer
from bot.storage.database import Database, sqlite_url
from bot.storage.preflight import PARTIAL, CheckFailed

RUNNING = "golf-solitaire run"
"""The application name by which PostgreSQL knows a running bot's connections."""
_SIDECARS = ("-wal", "-shm", "-journal")


def stamp(now: float) -> str:
    """Format a time, in UTC, for use in a file's name."""
    return f"{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}"


def _open(path: Path) -> closing[sqlite3.Connection]:
    """Open an existing SQLite file. A missing one raises an error and is not created."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=30))


def check_integrity(path: Path) -> None:
    try:
        with _open(path) as file:
            findings = file.execute("PRAGMA integrity_check").fetchall()
            if findings != [("ok",)] or file.execute("PRAGMA foreign_key_check").fetchone():
                raise StorageError("it is damaged")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise StorageError(f"it is damaged or is not a database ({error})") from error


def check(path: Path) -> None:
    """Raise `StorageError` unless this is a sound database that this version can open."""
    check_integrity(path)
    with _open(path) as file:
        tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
        version = None
        if "alembic_version" in tables:
            version = file.execute("SELECT * FROM alembic_version").fetchone()
    if version:
        migrate.check_format(version[0])
    if not version or "rounds" not in tables or "holes" not in tables:
        raise StorageError("it is not a Golf Solitaire database")


def _snapshot(source: Path, target: Path) -> None:
    """Copy one moment of a SQLite database, which may be in use, to a new private file, and check the copy."""
    target.touch(0o600)  # a network share may refuse chmod, but it only ignores the mode of a new file
    try:
        with _open(source) as live, closing(sqlite3.connect(target)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'reserve'").fetchone():
                # The reserve's deals may have been played by the time that the copy is restored.
                copy.executescript("PRAGMA secure_delete=ON; DELETE FROM reserve")
    except sqlite3.Error as error:
        raise StorageError(f"it is damaged or cannot be copied ({error})") from error
    check(target)


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    db = Database(sqlite_url(path))
    try:
        yield db
    finally:
        await db.close()


def _put_in_place(finished: Path, target: Path) -> None:
    """Sync a finished file to the disk, and move it over `target` in one step."""
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(target)


async def back_up(db: Database, target: Path) -> None:
    """Write a consistent, checked copy of the database to `target`, which appears whole or not at all."""
    await asyncio.to_thread(preflight.check_room, target.parent)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=PARTIAL) as folder:
        source = db.path
        if source is None:
            source = Path(folder, "export.db")
            async with opened(source) as export:
                await transfer.copy(db, export)
        copy = Path(folder, "copy.db")
        await asyncio.to_thread(_snapshot, source, copy)
        await asyncio.to_thread(_put_in_place, copy, target)


def explain(folder: Path, error: Exception) -> str:
    """Say why a backup to this folder failed, and how to mend it."""
    fault, remedy = preflight.diagnosis(error, "check that folder's disk, or change GOLF_BACKUP_DIR")
    return f"A backup cannot be written to {folder} ({fault}); {remedy}."


def daily_backups(db_path: Path, folder: Path) -> list[Path]:
    """Return this database's daily backups in `folder`, oldest first."""
    ours = []
    for path in folder.glob("*-daily-????????.db"):
        database_name, _, _ = path.name.rpartition("-daily-")
        if database_name == db_path.stem:
            ours.append(path)
    return sorted(ours)


async def back_up_daily(db: Database, folder: Path, keep: int, now: float) -> Path | None:
    """Make today's backup and delete all but the latest `keep`. Return its path, or None if it already existed."""
    assert db.path is not None
    today = datetime.fromtimestamp(now, UTC)
    target = folder / f"{db.path.stem}-daily-{today:%Y%m%d}.db"
    if target.exists():
        return None
    for leftover in folder.glob(f"{PARTIAL}*"):  # from a process that was killed in mid-copy
        if leftover.stat().st_mtime < now - 3600:
            shutil.rmtree(leftover, ignore_errors=True)
    await back_up(db, target)
    for old in daily_backups(db.path, folder)[:-keep]:
        old.unlink(missing_ok=True)
    return target


def lock_path(db_path: Path) -> Path:
    return Path(f"{db_path.resolve()}.lock")


@contextmanager
def _lock_file(db_path: Path, *statements: str) -> Iterator[None]:
    """Hold the lock that these statements take on `<database>.lock`, which is itself a SQLite file.

    SQLite's locks are portable, and are released when their process dies.
    """
    with closing(sqlite3.connect(lock_path(db_path), timeout=0, isolation_level=None)) as lock_file:
        for statement in statements:
            lock_file.execute(statement).fetchall()
        yield


@contextmanager
def in_use(db: Database) -> Iterator[None]:
    """Mark a SQLite database as in use while the block runs. Every running bot does, so that a restore refuses."""
    if db.path is None:
        yield
        return
    preflight.check_machine(db)
    with ExitStack() as held:
        try:
            db.path.parent.mkdir(parents=True, exist_ok=True)
            # An open read is a shared lock: it lets other bots in, and keeps a restore out.
            held.enter_context(_lock_file(db.path, "BEGIN", "SELECT * FROM sqlite_master"))
        except sqlite3.Error as error:
            if "locked" in str(error):
                raise CheckFailed("a restore is under way", "start the bot when it has ended") from error
            raise CheckFailed(f"its lock file is unusable: {error}", f"delete {lock_path(db.path)}") from error
        yield


@asynccontextmanager
async def bot_stopped(db: Database) -> AsyncIterator[None]:
    """Raise `StorageError` if a bot is running on this database. On SQLite, none can start meanwhile."""
    running = StorageError("the bot is running on this database; stop it first")
    if db.path is None:
        async with db.read() as conn:
            bots = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = :n"
            if await conn.scalar(sa.text(bots), {"n": RUNNING}):
                raise running
        yield
        return
    preflight.check_not_a_folder(db)
    db.path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _lock_file(db.path, "BEGIN EXCLUSIVE"):
            yield
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise running from error
        raise StorageError(str(error)) from error


@asynccontextmanager
async def staged(backup: Path, folder: Path | None = None) -> AsyncIterator[Path]:
    """Yield a temporary, checked copy of a backup, migrated to the present format."""
    with TemporaryDirectory(dir=folder, prefix=PARTIAL) as scratch:
        copy = Path(scratch, "copy.db")
        await asyncio.to_thread(_snapshot, backup, copy)
        async with opened(copy) as db:
            await migrate.upgrade(db)
        yield copy


async def occupied(db: Database) -> bool:
    """Return whether the database holds anything that a restore would replace."""
    if db.path is None:
        return await transfer.has_data(db)
    return db.path.exists() and db.path.stat().st_size > 0


async def restore(db: Database, copy: Path, folder: Path, now: float) -> Path | None:
    """Replace the database with a copy from `staged`. Call it inside `bot_stopped`.

    Return the path at which the old data was kept, or None if there was none.
    """
    kept = None
    if db.path is None:
        if await occupied(db):
            kept = _unused_path(folder, f"golf-replaced-{stamp(now)}")
            await back_up(db, kept)
        async with opened(copy) as source:
            await transfer.copy(source, db, replace=True)
        return kept
    live = db.path.resolve()
    if await occupied(db):
        kept = _unused_path(live.parent, f"{db.path.stem}-replaced-{stamp(now)}")
    _keep_owner(copy, live)
    # An empty database is moved beside the staged copy, and is deleted with it.
    _swap(copy, live, aside=kept or copy.with_name("empty"))
    return kept


def _unused_path(folder: Path, name: str) -> Path:
    path, number = folder / f"{name}.db", 0
    while path.exists():
        number += 1
        path = folder / f"{name}-{number}.db"
    return path


def _keep_owner(copy: Path, live: Path) -> None:
    """When run as root, give the copy the live database's owner, so that the bot's own user can still open it."""
    if hasattr(os, "chown") and os.geteuid() == 0:
        owner = live.stat() if live.exists() else live.parent.stat()
        os.chown(copy, owner.st_uid, owner.st_gid)


def _swap(copy: Path, live: Path, aside: Path) -> None:
    """Move the live files aside and the copy into their place. On a failure, they are moved back.

    They are moved as they are, not copied: they may be too damaged to read.
    """
    with ExitStack() as undo:
        for suffix in ("", *_SIDECARS):
            part, moved = Path(f"{live}{suffix}"), Path(f"{aside}{suffix}")
            if part.exists():
                part.rename(moved)
                undo.callback(moved.rename, part)
        _put_in_place(copy, live)
        undo.pop_all()
