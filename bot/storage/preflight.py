"""Checks that the bot can run on a database, shared by start-up and `doctor`. None of them changes it."""

import errno
import os
import sqlite3
from pathlib import Path
from tempfile import TemporaryFile

import sqlalchemy as sa

from bot.model.errors import StorageError
from bot.storage.database import Connection, Database
from bot.storage.schema import metadata

_OLDEST_SQLITE = (3, 35)  # for RETURNING
_MIN_FREE_BYTES = 2**20
"""The bytes that must be free: enough for a new database and its first games."""
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_FULL = "its disk is full", "free some space there"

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


def _is_full(error: Exception) -> bool:
    """Return whether an error means a full disk. It goes by the text, since a `StorageError` keeps no error code."""
    return any(words in str(error) for words in ("disk is full", *map(os.strerror, _NO_ROOM)))


def diagnosis(error: Exception, otherwise: str) -> tuple[str, str]:
    """Return (what is wrong, how to mend it) for an error. The remedy is `otherwise` if none is known."""
    if isinstance(error, CheckFailed):
        return error.fault, error.remedy
    return _FULL if _is_full(error) else (str(error), otherwise)


def check_room(folder: Path) -> None:
    """Raise `StorageError` unless a file can be written in this folder, or in its nearest parent that exists.

    It writes a trial file, because a quota does not show in a disk's free space.
    """
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        with TemporaryFile(dir=nearest) as probe:
            probe.write(bytes(_MIN_FREE_BYTES))
    except OSError as error:
        if _is_full(error):
            raise CheckFailed(*_FULL) from error
        raise StorageError("its folder cannot be written to") from error


def check_machine(db: Database) -> None:
    """Raise `StorageError` if a SQLite database has too old a library, or no room on its disk."""
    if db.path is None:
        return
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CheckFailed(
            f"this Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, _OLDEST_SQLITE))} is needed",
            "use a Python with a newer one, the Docker image or PostgreSQL",
        )
    check_room(db.path.resolve().parent)


async def check_tables(conn: Connection) -> None:
    """Raise `CheckFailed` if a database that claims the present format lacks one of its tables."""
    present = await conn.run_sync(lambda sync: sa.inspect(sync).get_table_names())
    if missing := sorted(metadata.tables.keys() - present):
        raise CheckFailed(f"its table {missing[0]} is missing", "run `golf-solitaire restore` with a backup")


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
        raise CheckFailed("its pooler is not in session mode", "set pool_mode = session, or connect directly")
