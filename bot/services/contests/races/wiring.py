"""What races register with the services."""

from bot.model.events import ContestChanged, ContestClosed
from bot.model.rounds import Kind
from bot.services.contests.races import announcing, racing
from bot.services.contests.races.policy import RacePolicy
from bot.services.context import Wiring


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.RACE] = RacePolicy()
    wiring.opponents[Kind.RACE] = racing.other_duellist
    wiring.subscribe(ContestChanged, announcing.mark_stale)
    wiring.subscribe(ContestClosed, announcing.queue_result)
