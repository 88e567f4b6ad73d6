"""Refusals in hosting, entering and closing a race."""

from bot.model.refusals import Refusal
from bot.model.refusals.contests import BadDuration


class NoSuchRace(Refusal): ...


class HostingTooMany(Refusal):
    most: int


class ClubHasTooMany(Refusal):
    most: int


class NobodyToRace(Refusal):
    """This is the DM with the bot, where nobody else could enter."""


class DuelWithSelf(Refusal): ...


class DuelWithBot(Refusal): ...


class RaceStillOpen(Refusal): ...


class NotTheirRematch(Refusal): ...


class OpponentExcluded(Refusal): ...


class OpponentGone(Refusal): ...


class NotTheirDuel(Refusal): ...


class RaceFull(Refusal):
    most: int


class CannotCallYet(Refusal): ...


class NotTheHost(Refusal): ...


class HostInMidRound(Refusal): ...


class NotTheOpponent(Refusal): ...


class TooLateToCancel(Refusal):
    closes_at: float


class TooLateToDecline(Refusal):
    closes_at: float


class OnlyManagersClose(Refusal): ...


class ManagerEntered(Refusal): ...


class RaceClosing(Refusal):
    closes_at: float


HostingRefusal = (
    BadDuration
    | HostingTooMany
    | ClubHasTooMany
    | NobodyToRace
    | DuelWithSelf
    | DuelWithBot
    | RaceStillOpen
    | NotTheirRematch
    | OpponentExcluded
    | OpponentGone
)

RacingRefusal = (
    NoSuchRace
    | NotTheirDuel
    | RaceFull
    | CannotCallYet
    | NotTheHost
    | HostInMidRound
    | NotTheOpponent
    | TooLateToCancel
    | TooLateToDecline
    | OnlyManagersClose
    | ManagerEntered
    | RaceClosing
)
