"""The languages that members have chosen over their Discord's, for refusals that cannot wait for the database."""

from collections.abc import Callable

_KEPT_FOR = 600.0
"""Seconds from a member's last interaction."""


class Overrides:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._seen: dict[int, tuple[str, float]] = {}
        """Oldest first."""

    def note(self, member_id: int, language: str, discords: str) -> None:
        self._seen.pop(member_id, None)
        if language != discords:
            self._seen[member_id] = language, self._clock()
        self._forget_the_old()

    def language(self, member_id: int, discords: str) -> str:
        self._forget_the_old()
        return self._seen[member_id][0] if member_id in self._seen else discords

    def _forget_the_old(self) -> None:
        while self._seen:
            member_id, (_, at) = next(iter(self._seen.items()))
            if at > self._clock() - _KEPT_FOR:
                return
            del self._seen[member_id]
