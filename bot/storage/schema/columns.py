"""The metadata that holds every table, and the kinds of column that several tables use."""

import re
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from bot.engine.grades import Grade

metadata = sa.MetaData()
HOUSEKEEPING = {"records": False}
"""The `info` of a table whose rows are not players' records: a database with only such rows counts as empty."""
SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def enum_type(enum: type[StrEnum]) -> sa.Enum:
    """Return a column type that stores an enum's values as text."""
    return sa.Enum(enum, native_enum=False, length=16, values_callable=lambda members: [m.value for m in members])


class DealCode(sa.TypeDecorator[str]):
    """A `Deal.code`, stored without its spaces. One that was stored before format 0003 still has them."""

    impl = Text
    cache_ok = True

    @staticmethod
    def stored(code: str) -> str:
        return code.replace(" ", "")

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and self.stored(value)

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and " ".join(re.findall(r"\S\S", value))


def child_of(name: str, parent: str, *, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    """Return a foreign key whose row is deleted with its parent."""
    key = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, BigInteger, key, primary_key=primary_key, nullable=nullable)


def erasable_member(name: str) -> Column[int]:
    """Return a reference to a member that becomes NULL when they are erased, so that the row stays."""
    return Column(name, BigInteger, ForeignKey("members.id", ondelete="SET NULL"), index=True)


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=sa.false())


def counter(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default="0")


def grade_column(default: Grade = Grade.WINNABLE) -> Column[str]:
    return Column("grade", enum_type(Grade), nullable=False, server_default=default.value)


def language_column() -> Column[str]:
    return Column("language", Text, nullable=False, server_default="")


def deal_columns() -> list[Column[Any]]:
    return [
        Column("number", Integer, primary_key=True),
        Column("cards", DealCode, nullable=False),
        Column("par", Integer, nullable=False),
        Column("best", Integer, nullable=False),
        grade_column(),
    ]


def child_of_hole() -> sa.ForeignKeyConstraint:
    """Return the foreign key from `round_id` and `number` to a hole, whose deletion deletes the row."""
    return sa.ForeignKeyConstraint(["round_id", "number"], ["holes.round_id", "holes.number"], ondelete="CASCADE")


def columns_of(table: Table, fields: tuple[str, ...]) -> list[Column[Any]]:
    """Return a table's columns with these names, in order, to select the fields of a record."""
    return [table.c[name] for name in fields]
