"""Places in a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Placed(Generic[T]):
    place: int
    tied: bool
    entry: T


def rank(entries: Iterable[T], key: Callable[[T], tuple[float, ...]]) -> list[Placed[T]]:
    """Place entries by `key`, lowest first.

    Equal entries share a place, keep their order, and use up the next places.
    """
    table: list[Placed[T]] = []
    for _, group in groupby(sorted(entries, key=key), key):
        level, place = list(group), len(table) + 1
        table += [Placed(place, len(level) > 1, entry) for entry in level]
    return table
