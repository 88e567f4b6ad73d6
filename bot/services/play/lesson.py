"""The lesson: a tiny layout that a newcomer clears in five presses. Its step is in the button, and is not stored."""

from typing import NamedTuple

from bot.engine.cards import BY_CODE, Card
from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import DEFAULT_RULES
from bot.engine.runs import Run, offered
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.views import Board
from bot.services.context import Context
from bot.storage import members, rounds


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(BY_CODE[code] for code in codes.split())


_DEAL = Deal((_cards("KH 5D 6S"), _cards("JD TS"), _cards("QC")), BY_CODE["7H"], _cards("9H 2C AS"))
_OPENING = Position(_DEAL, DEFAULT_RULES, tuple(map(len, _DEAL.columns)), _DEAL.waste, 0)
PRESSES = ("1", "1", "d", "2", "231")
"""The moves of each press. The last press is a run."""


class Step(NamedTuple):
    number: int
    """How many presses have been made."""
    board: Board
    move: str
    """The one move that is asked for. It is empty if a run is asked for, and at the end."""
    run: Run | None


def step(number: int) -> Step:
    if number > len(PRESSES):
        raise NotOnOffer
    position, asked = _OPENING.after("".join(PRESSES[:number])), "".join(PRESSES[number : number + 1])
    if len(asked) > 1:
        return Step(number, Board.of(position), "", offered(position)[0])
    return Step(number, Board.of(position), asked, None)


async def is_due(ctx: Context, player: Player) -> bool:
    """Whether the member has not finished the lesson, made a move or entered a contest."""
    async with ctx.db.read() as conn:
        return not await rounds.has_begun(conn, player.id) and not (await members.preferences(conn, player.id)).taught
