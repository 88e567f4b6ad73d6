"""Statements that every hole runs, sent straight to the driver. SQLAlchemy's path costs ten times as much."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cached_property
from inspect import signature
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import sqlite

from bot.storage import postgres
from bot.storage.database import Connection
from bot.storage.transactions import driver_of

_SQLITE = sqlite.dialect(paramstyle="named")


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    order: Sequence[str]
    """The parameters' names in order, for a driver that takes them by position."""
    readers: list[tuple[int, Callable[[Any], Any]]]
    """A column's index and its converter, for each column that is not stored as its Python value."""


class Prepared:
    """A statement that is compiled once for each dialect, and run with positional values.

    `build` takes the statement's parameters and returns it. Values must be scalars in their stored form. A statement
    that writes must change a few rows at most, because SQLite runs it on the event loop. For ON CONFLICT clauses, name
    the first argument of `build` `insert`: it is given the dialect's own.
    """

    def __init__(self, build: Callable[..., Any], *more: str) -> None:
        """`more` names further parameters, which `build` takes as `**keywords`."""
        named = [p.name for p in signature(build).parameters.values() if p.kind is not p.VAR_KEYWORD]
        self._build, self._upserts = build, named[:1] == ["insert"]
        self._names = [*named[self._upserts :], *more]
        self._keys = [f"given_{name}" for name in self._names]  # an UPDATE reserves its columns' own names

    def _built(self, insert: Callable[[sa.Table], Any]) -> Any:
        given: dict[str, Any] = {name: sa.bindparam(key) for name, key in zip(self._names, self._keys, strict=True)}
        return self._build(insert, **given) if self._upserts else self._build(**given)

    @cached_property
    def _on_postgres(self) -> _Compiled:
        statement, dialect = self._built(postgres.insert), postgres.dialect()
        kinds: list[Any] = [column.type for column in statement.exported_columns]
        converted = sa.Enum, sa.TypeDecorator  # asyncpg converts the other types itself
        readers = (kind.result_processor(dialect, None) if isinstance(kind, converted) else None for kind in kinds)
        return self._compiled(statement, dialect, readers)

    @cached_property
    def _on_sqlite(self) -> _Compiled:
        statement = self._built(sqlite.insert)
        readers = (c.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None) for c in statement.exported_columns)
        return self._compiled(statement, _SQLITE, readers)

    def _compiled(self, statement: Any, dialect: sa.Dialect, readers: Iterable[Any]) -> _Compiled:
        expanded = statement.compile(dialect=dialect).construct_expanded_state(dict.fromkeys(self._keys))
        order = expanded.positiontup or ()
        return _Compiled(
            expanded.statement, dict(expanded.parameters), order, [(at, r) for at, r in enumerate(readers) if r]
        )

    async def all(self, conn: Connection, *values: object) -> Sequence[Sequence[Any]]:
        rows: list[Any]
        if conn.dialect.name == "sqlite":
            sql, constants, _order, readers = self._on_sqlite
            stored = (value.isoformat() if isinstance(value, date) else value for value in values)
            given = constants | dict(zip(self._keys, stored, strict=True))
            try:
                rows = (await driver_of(conn).run(sql, given, small=True)).rows
            except sqlite3.IntegrityError as error:
                raise exc.IntegrityError(sql, None, error) from error
        else:
            sql, constants, order, readers = self._on_postgres
            given = constants | dict(zip(self._keys, values, strict=True))
            with postgres.as_database_errors():
                rows = await driver_of(conn).fetch(sql, *(given[name] for name in order))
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
        """Return the first column of the first row, or None if there is no row."""
        return next(iter(await self.column(conn, *values)), None)

    async def run(self, conn: Connection, *values: object) -> None:
        await self.all(conn, *values)
