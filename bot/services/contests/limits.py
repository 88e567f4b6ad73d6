"""How many contests of one kind may be open at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from bot.model.members import Player
from bot.model.refusals import Refusal


class Hosted(Protocol):
    @property
    def club_id(self) -> int: ...

    @property
    def host_id(self) -> int | None: ...


class OpenLimits(NamedTuple):
    """The most that one member may host and that one club may have, each with the refusal that says so."""

    for_host: int
    host_refusal: Callable[[int], Refusal]
    for_club: int
    club_refusal: Callable[[int], Refusal]

    def check(self, open_now: Sequence[Hosted], host: Player) -> None:
        """Raise a refusal unless `host` may open one more. `open_now` has their own and their club's."""
        if sum(each.host_id == host.id for each in open_now) >= self.for_host:
            raise self.host_refusal(self.for_host)
        if sum(each.club_id == host.club_id for each in open_now) >= self.for_club:
            raise self.club_refusal(self.for_club)
