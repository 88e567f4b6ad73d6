"""Statements that run on every press."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from bot.storage.database import Connection

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    """A Core statement that returns rows, and whose parameters are plain numbers and text.

    On SQLite it is compiled once and handed to aiosqlite in one call. SQLAlchemy's own path crosses to aiosqlite's
    thread four times for a statement, and under load each crossing waits for the interpreter's lock.
    """

    def __init__(self, statement: sa.Select[*tuple[Any, ...]] | sa.Update) -> None:
        self._statement = statement
        self._sql = str(statement.compile(dialect=_SQLITE))
        readers = (c.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None) for c in statement.exported_columns)
        self._readers = [(at, reader) for at, reader in enumerate(readers) if reader]

    async def first(self, conn: Connection, parameters: dict[str, Any]) -> Sequence[Any] | None:
        if conn.dialect.name != "sqlite":
            return (await conn.execute(self._statement, parameters)).first()
        driver: Any = conn.sync_connection.connection.driver_connection if conn.sync_connection else None
        rows = await driver.execute_fetchall(self._sql, parameters)
        if not rows:
            return None
        row = list(rows[0])
        for at, reader in self._readers:
            row[at] = reader(row[at])
        return row
