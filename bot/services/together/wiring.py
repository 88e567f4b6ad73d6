"""What shared boards register with the services."""

from bot.model.policies import Policy
from bot.model.rounds import Kind
from bot.services.context import Wiring
from bot.services.together import credit


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.TOGETHER] = Policy()
    wiring.exporters["presses_on_shared_boards"] = credit.exported
