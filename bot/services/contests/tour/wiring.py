"""What the tour registers with the services."""

from bot.model.events import RoundSettled
from bot.model.policies import Policy
from bot.model.rounds import Kind
from bot.services.contests.tour import lines, results
from bot.services.context import Transaction, Wiring
from bot.storage import tour
from bot.storage.database import Connection


class TourPolicy(Policy):
    postable = True
    independent = True


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.TOUR] = TourPolicy()
    wiring.background_jobs[lines.JOB] = lines.run_job
    wiring.exporters["tour"] = _exported
    wiring.subscribe(RoundSettled, _follow_round)


async def _follow_round(tx: Transaction, event: RoundSettled) -> None:
    if event.round.kind is Kind.TOUR:
        if event.round.hole > event.before.hole:
            await lines.begin_hole(tx, event.round)
        await results.store_if_decided(tx.conn, event.round)


async def _exported(conn: Connection, member_id: int) -> list[dict[str, object]]:
    return [
        {"round_id": match.round_id, "rules": match.rules, "opponent": match.opponent, "stars": match.stars}
        for match in await tour.of_member(conn, member_id)
    ]
