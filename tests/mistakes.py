"""Mistakes that must not pass mypy. `make lint` checks this file, and an ignore that is not needed fails it."""

from bot.discord_ui.features.play.actions import Move
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared.kinds import KindScreens
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.model.events import ContestClosed, RoundSettled
from bot.model.tournaments import Phase
from bot.services.context import Transaction, Wiring
from bot.services.play import results
from bot.storage import clubs, contests, members, rounds, tallies


async def untyped_writes(tx: Transaction) -> None:
    await rounds.change(tx.conn, 1, nett=3)  # type: ignore[call-arg]
    await rounds.change(tx.conn, 1, net="three")  # type: ignore[arg-type]
    await results.settle(tx, 1, final="yes")  # type: ignore[arg-type]
    await contests.change(tx.conn, 1, state="shut")  # type: ignore[arg-type]
    await clubs.change(tx.conn, 1, post_failure="a sentence")  # type: ignore[arg-type]
    await members.prefer(tx.conn, 1, four_color=True)  # type: ignore[call-arg]
    await tallies.change(tx.conn, 1, 1, points=None)  # type: ignore[arg-type]


@Feature().on(Start)  # type: ignore[arg-type]
async def handler_of_another_action(_request: Request, _asked: Move) -> Screen:
    return Screen([])


async def subscriber(_tx: Transaction, _event: RoundSettled) -> None:
    Wiring().subscribe(ContestClosed, subscriber)  # type: ignore[arg-type]


def phase_left_out(phase: Phase) -> None:
    match phase:  # type: ignore[exhaustive-match]
        case Phase.SIGN_UP | Phase.RUNNING:
            pass


class KindWithNoTitle(KindScreens): ...


KindWithNoTitle()  # type: ignore[abstract]
