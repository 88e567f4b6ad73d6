"""Functions on arrays of whole numbers, which are quicker than NumPy's more general ones."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]


def split(keys: Ints, base: int) -> tuple[Ints, Ints]:
    """Return the quotients and the remainders, like `np.divmod`."""
    quotients = keys // base
    return quotients, keys - quotients * base


def distinct(keys: Ints) -> Ints:
    """Return the distinct keys, sorted, like `np.unique`."""
    keys = np.sort(keys)
    return keys.compress(_new(keys))


def numbered(keys: Ints) -> tuple[Ints, Ints]:
    """Return the distinct keys, sorted, and the index among them of each given key."""
    keys, places = split(np.sort(keys * np.int64(len(keys)) + np.arange(len(keys))), len(keys))
    new, numbers = _new(keys), np.empty_like(places)
    numbers[places] = new.cumsum() - 1
    return keys.compress(new), numbers


def _new(keys: Ints) -> NDArray[np.bool_]:
    """Return whether each key differs from the one before it."""
    new = np.empty(len(keys), bool)
    new[:1], new[1:] = True, keys[1:] != keys[:-1]
    return new
