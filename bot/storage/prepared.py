"""Statements that every hole runs. Building a statement costs SQLAlchemy ten times what running it costs SQLite."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from inspect import signature
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.storage.database import Connection
from bot.storage.driver import Driver

_SQLITE = sqlite.dialect(paramstyle="named")


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    readers: list[tuple[int, Callable[[Any], Any]]]
    """For the columns whose stored form is not their value."""


class Prepared:
    """A statement that is built once, from a function of its parameters, which are plain values and never lists.

    One that writes must change a few rows at most. For ON CONFLICT, the function's first argument is named `insert`.
    """

    def __init__(self, build: Callable[..., Any], *more: str) -> None:
        """`more` names the parameters of a function that takes them as keywords."""
        named = [p.name for p in signature(build).parameters.values() if p.kind is not p.VAR_KEYWORD]
        self._build, self._upserts = build, named[:1] == ["insert"]
        self._names = [*named[self._upserts :], *more]
        self._keys = [f"given_{name}" for name in self._names]  # an UPDATE reserves its columns' own names

    def _built(self, insert: Callable[[sa.Table], Any]) -> Any:
        given: dict[str, Any] = {name: sa.bindparam(key) for name, key in zip(self._names, self._keys, strict=True)}
        return self._build(insert, **given) if self._upserts else self._build(**given)

    @cached_property
    def _on_postgres(self) -> Any:
        return self._built(postgresql.insert)

    @cached_property
    def _on_sqlite(self) -> _Compiled:
        statement = self._built(sqlite.insert)
        expanded = statement.compile(dialect=_SQLITE).construct_expanded_state(dict.fromkeys(self._keys))
        readers = (c.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None) for c in statement.exported_columns)
        return _Compiled(expanded.statement, dict(expanded.parameters), [(at, r) for at, r in enumerate(readers) if r])

    async def all(self, conn: Connection, *values: object) -> Sequence[Sequence[Any]]:
        if conn.dialect.name != "sqlite":
            result = await conn.execute(self._on_postgres, dict(zip(self._keys, values, strict=True)))
            return result.all() if result.returns_rows else []
        sql, constants, readers = self._on_sqlite
        stored = (value.isoformat() if isinstance(value, date) else value for value in values)
        driver = conn.sync_connection and conn.sync_connection.connection.driver_connection
        assert isinstance(driver, Driver)
        rows = (await driver.run(sql, constants | dict(zip(self._keys, stored, strict=True)), small=True)).rows
        if readers:
            rows = [list(row) for row in rows]
            for at, reader in readers:
                for row in rows:
                    row[at] = reader(row[at])
        return rows

    async def first(self, conn: Connection, *values: object) -> Sequence[Any] | None:
        return next(iter(await self.all(conn, *values)), None)

    async def column(self, conn: Connection, *values: object) -> list[Any]:
        return [row[0] for row in await self.all(conn, *values)]

    async def value(self, conn: Connection, *values: object) -> Any:
        """That of the first row, or None if there is no row."""
        return next(iter(await self.column(conn, *values)), None)

    async def run(self, conn: Connection, *values: object) -> None:
        await self.all(conn, *values)
