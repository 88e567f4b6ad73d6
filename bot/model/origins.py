"""Where a replay came from. A round's start key records that, with spaces, which a button's key cannot contain."""

from datetime import date
from typing import NamedTuple


class RetryOf(NamedTuple):
    round_id: int
    hole: int
    ply: int

    @property
    def key(self) -> str:
        return f"retry {self.round_id} {self.hole} {self.ply}"


class PastDaily(NamedTuple):
    day: date

    @property
    def key(self) -> str:
        return f"daily {self.day}"


def origin_of(start_key: str | None) -> RetryOf | PastDaily | None:
    match (start_key or "").split():
        case ["retry", round_id, hole, ply]:
            return RetryOf(int(round_id), int(hole), int(ply))
        case ["daily", day]:
            return PastDaily(date.fromisoformat(day))
        case _:
            return None
