"""What the daily registers with the services."""

from bot.model.events import RoundSettled
from bot.model.rounds import Kind
from bot.services.contests.daily import cards, catching_up, news, quiet
from bot.services.contests.daily.policy import DailyPolicy
from bot.services.context import Wiring


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.DAILY] = DailyPolicy()
    catching_up.wire(wiring)
    cards.wire(wiring)
    news.wire(wiring)
    wiring.subscribe(RoundSettled, quiet.resume)
