"""Checks that the bot can run on a database, shared by start-up and `doctor`. None of them changes it."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.model.errors import StorageError
from bot.storage.database import Connection, Database
from bot.storage.schema import metadata

PARTIAL = ".partial-"
"""How the name of each temporary folder begins."""
_OLDEST_SQLITE = (3, 35)  # for RETURNING
_MIN_FREE_BYTES = 2**20
"""The bytes that must be free: enough for a new database and its first games."""
_ANY_NAME = "Łukasz Иван 王 🃏"
"""A name that no encoding but Unicode can hold."""
_UNTRANSLATABLE = "22P05"

_FULL = "its disk is full", "free some space there"
_POOLED = "its pooler is not in session mode", "set pool_mode = session, or connect directly"
_KNOWN_FAULTS = {
    **dict.fromkeys(("disk is full", *map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))), _FULL),
    '"__asyncpg_stmt_': _POOLED,  # a prepared statement met a server process other than its own
    "database is locked": ("it is locked", "stop the program that holds it, or use a disk that supports file locks"),
}
"""What is wrong and how to mend it, by words in an error's text. A `StorageError` keeps no error code."""

_ROLE = sa.text("""
    SELECT current_user, current_schema(), has_schema_privilege(current_schema(), 'CREATE'),
        current_setting('transaction_read_only')::boolean
""")
_RIGHTS = sa.text("""
    SELECT relname AS name, pg_has_role(relowner, 'USAGE') AS owned, CASE relkind
        WHEN 'S' THEN has_sequence_privilege(oid, 'USAGE, UPDATE')
        ELSE has_table_privilege(oid, 'SELECT') AND has_table_privilege(oid, 'INSERT')
            AND has_table_privilege(oid, 'UPDATE') AND has_table_privilege(oid, 'DELETE')
            AND NOT row_security_active(oid)
    END AS usable
    FROM pg_class WHERE relname = ANY(:names) AND pg_table_is_visible(oid) ORDER BY relname
""")


class CheckFailed(StorageError):
    """A failed check: what is wrong, and how the host can mend it."""

    def __init__(self, fault: str, remedy: str) -> None:
        super().__init__(f"{fault}; {remedy}")
        self.fault, self.remedy = fault, remedy


def diagnosis(error: Exception, otherwise: str = "") -> tuple[str, str]:
    """Return (what is wrong, how to mend it) for an error. The remedy is `otherwise` if none is known."""
    if isinstance(error, CheckFailed):
        return error.fault, error.remedy
    text = getattr(error, "strerror", None) or str(error)
    return next((known for words, known in _KNOWN_FAULTS.items() if words in text), (text, otherwise))


@contextmanager
def trial_folder(folder: Path) -> Iterator[Path]:
    """Yield a temporary folder in this one or, if this one is still to be made, in its nearest parent that exists."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise CheckFailed(f"{nearest} is not a folder", "move it away, or mend the link or mount that it stands for")
    with TemporaryDirectory(dir=nearest, prefix=PARTIAL) as trial:
        yield Path(trial)


def check_room(folder: Path) -> None:
    """Raise `CheckFailed` unless a file can be written in this folder, which need not exist yet.

    It writes a trial file, because a quota does not show in a disk's free space.
    """
    try:
        with trial_folder(folder) as trial:
            (trial / "room").write_bytes(bytes(_MIN_FREE_BYTES))
    except OSError as error:
        raise CheckFailed(*diagnosis(error, f"let the bot's user write in {folder}, or use another folder")) from error


def check_not_a_folder(db: Database) -> None:
    if db.path and db.path.is_dir():
        raise CheckFailed(
            "a folder is where the database's file should be",
            "remove it, and in Docker mount the folder that holds the file, not the file itself",
        )


def check_machine(db: Database) -> None:
    """Raise `CheckFailed` if a SQLite database has too old a library, or its file cannot be written."""
    if db.path is None:
        return
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CheckFailed(
            f"this Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, _OLDEST_SQLITE))} is needed",
            "use a Python with a newer one, the Docker image or PostgreSQL",
        )
    real = db.path.resolve()
    if not real.parent.is_dir() and any(
        path.is_symlink() and not path.exists() for path in (db.path, *db.path.parents)
    ):
        raise CheckFailed(f"a link leads to {real.parent}, which does not exist", "mount it, or mend the link")
    check_room(real.parent)
    check_not_a_folder(db)
    for file in (Path(f"{real}{suffix}") for suffix in ("", "-wal", "-shm")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise CheckFailed(f"the bot's user may not read and write {file.name}", "mend its owner or its permissions")


async def check_names(conn: Connection) -> None:
    """Raise `CheckFailed` unless the database can hold any name. PostgreSQL converts text as it receives it."""
    try:
        await conn.execute(sa.select(sa.literal(_ANY_NAME)))
    except sa.exc.DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != _UNTRANSLATABLE:
            raise
        raise CheckFailed(
            "its encoding cannot hold every member's name",
            "create one with ENCODING 'UTF8' TEMPLATE template0, and move any data there with pg_dump",
        ) from error


async def check_tables(conn: Connection) -> None:
    """Raise `CheckFailed` if a database that claims the present format lacks one of its tables."""
    present = await conn.run_sync(lambda sync: sa.inspect(sync).get_table_names())
    if missing := sorted(metadata.tables.keys() - present):
        # A restore keeps what it replaces, and can copy only a whole PostgreSQL database.
        where = "" if conn.dialect.name == "sqlite" else ", on a new and empty database"
        raise CheckFailed(f"its table {missing[0]} is missing", f"run `golf-solitaire restore` with a backup{where}")


async def check_role(conn: Connection, *, migrating: bool) -> None:
    """Raise `CheckFailed` unless the PostgreSQL role may read and write the tables and, if `migrating`, alter them."""
    if conn.dialect.name == "sqlite":
        return
    role, schema, may_create, read_only = (await conn.execute(_ROLE)).one()
    if read_only:
        raise CheckFailed("it is read-only", "connect to the primary server, with a role that may write")
    if migrating and not may_create:
        raise CheckFailed(
            f"the role {role} may not create tables", f"grant it USAGE and CREATE on the schema {schema or 'public'}"
        )
    serial = [table for table in metadata.sorted_tables if table.autoincrement_column is not None]
    names = [*metadata.tables, "alembic_version", *(f"{table.name}_id_seq" for table in serial)]
    for name, owned, usable in await conn.execute(_RIGHTS, {"names": names}):
        if migrating and not owned:
            raise CheckFailed(f"the role {role} may not migrate {name}", "make it the owner of the bot's tables")
        if not usable:
            raise CheckFailed(
                f"the role {role} may not read and write {name}",
                "grant it ALL on the bot's tables and sequences, with no row-level security",
            )


async def check_pooler(db: Database) -> None:
    """Raise `CheckFailed` if PostgreSQL is behind a pooler that is not in session mode.

    Only such a pooler lets two open connections share one server process.
    """
    if db.path:
        return
    process = sa.select(sa.func.pg_backend_pid())
    try:
        async with db.read() as one, db.read() as other:
            shared = await one.scalar(process) == await other.scalar(process)
    except sa.exc.ProgrammingError:  # the two connections' prepared statements collided in one server process
        shared = True
    if shared:
        raise CheckFailed(*_POOLED)
