"""What races register with the services."""

from bot.model.rounds import Kind
from bot.services.contests.races import announcing, viewing
from bot.services.contests.races.policy import RacePolicy
from bot.services.context import Wiring


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.RACE] = RacePolicy()
    viewing.wire(wiring)
    announcing.wire(wiring)
