"""Copying everything from one database to another, of either kind."""

from collections.abc import AsyncIterator, Callable, Sequence
from hashlib import sha256
from typing import Any

import sqlalchemy as sa

from bot.model.errors import StorageError
from bot.storage import migrate, preflight
from bot.storage.database import Connection, Database
from bot.storage.schema import metadata, reserve

_BATCH = 2000
Progress = Callable[[str, int, int], None]
"""A callback that takes a table's name, the rows copied so far and the table's total of rows."""


async def _holds_records(conn: Connection) -> bool:
    await preflight.check_tables(conn)
    for table in metadata.sorted_tables:
        if table.info.get("records", True) and (await conn.execute(sa.select(1).select_from(table).limit(1))).first():
            return True
    return False


async def has_data(db: Database) -> bool:
    async with db.read() as conn:
        found = await migrate.format_of(conn)
        return found is not None and (found != migrate.formats()[0] or await _holds_records(conn))


async def _batches(conn: Connection, table: sa.Table) -> AsyncIterator[Sequence[sa.Row[Any]]]:
    key = list(table.primary_key)
    query = first = sa.select(table).order_by(*key).limit(_BATCH)
    while rows := (await conn.execute(query)).all():
        yield rows
        last = (sa.literal(rows[-1]._mapping[column], column.type) for column in key)
        query = first.where(sa.tuple_(*key) > sa.tuple_(*last))


def _fingerprint(rows: Sequence[sa.Row[Any]]) -> int:
    """Return a checksum of these rows that ignores their order, because the two databases may sort text differently."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)


async def _last_id(conn: Connection, table: sa.Table) -> int:
    if conn.dialect.name == "sqlite":
        query = f"SELECT seq FROM sqlite_sequence WHERE name = '{table.name}'"
    else:
        query = f"SELECT last_value FROM {table.name}_id_seq WHERE is_called"
    return int(await conn.scalar(sa.text(query)) or 0)


async def _continue_ids(source: Connection, target: Connection, table: sa.Table) -> None:
    """Make the target's new ids follow the source's last one. Old buttons may still name an erased record's id."""
    if not (last := await _last_id(source, table)):
        return
    if target.dialect.name == "sqlite":
        await target.exec_driver_sql(f"DELETE FROM sqlite_sequence WHERE name = '{table.name}'")
        await target.exec_driver_sql(f"INSERT INTO sqlite_sequence VALUES ('{table.name}', {last})")
    else:
        await target.exec_driver_sql(f"SELECT setval('{table.name}_id_seq', {last})")


async def copy(source: Database, target: Database, progress: Progress | None = None, *, replace: bool = False) -> int:
    """Copy a snapshot of `source` to `target`, and return the number of rows.

    The copy is one transaction, which commits only if every row reads back the same.
    """
    async with source.snapshot() as old:
        found = await migrate.format_of(old)
        if found is None:
            raise StorageError("the source holds no Golf Solitaire data")
        if found != migrate.formats()[0]:
            raise StorageError("the source is in an older format; start this version of the bot on it once, then retry")
        await preflight.check_tables(old)
        occupied = StorageError("the target already has data; name an empty database")
        if not replace and await has_data(target):
            raise occupied
        await migrate.upgrade(target)
        async with target.write(migrate.WHOLE_DATABASE) as new:
            if not replace and await _holds_records(new):
                raise occupied
            for table in reversed(metadata.sorted_tables):
                await new.execute(table.delete())
            # The source may go on dealing from its reserve, and no deal is used twice.
            tables = [table for table in metadata.sorted_tables if table is not reserve]
            copied = [await _copy_table(old, new, table, progress) for table in tables]
            for table in metadata.sorted_tables:
                if table.autoincrement_column is not None:
                    await _continue_ids(old, new, table)
    return sum(copied)


async def _copy_table(old: Connection, new: Connection, table: sa.Table, progress: Progress | None) -> int:
    total = await old.scalar(sa.select(sa.func.count()).select_from(table)) or 0
    done = difference = 0
    async for rows in _batches(old, table):
        await new.execute(table.insert(), [row._asdict() for row in rows])
        done += len(rows)
        difference += _fingerprint(rows)
        if progress:
            progress(table.name, done, total)
    async for rows in _batches(new, table):
        difference -= _fingerprint(rows)
    if difference or done != total:
        raise StorageError(f"the copy of {table.name} did not match its source, so nothing was kept")
    return done
