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
_SAMPLE_COLUMNS = (
    "3C KD 9S 2H 6D, JC 4D AH TC QS, 5S 9D KC 3H 8S, 2D TH 6C AS 4C, QH 7S 3D JH KS, 8C AD 5H 9C 2S, 6H QD 4S TD JD"
)
_SAMPLE_STOCK = _cards("AC 2C 3S 4H 5C 5D 6S 7C 7D 8D 8H 9H TS JS QC KH")
_SAMPLE = Deal(tuple(map(_cards, _SAMPLE_COLUMNS.split(","))), BY_CODE["7H"], _SAMPLE_STOCK)
FULL_BOARD = Board.of(Position.opening(_SAMPLE, DEFAULT_RULES))
"""A whole layout that nobody plays, for a picture of the game."""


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
