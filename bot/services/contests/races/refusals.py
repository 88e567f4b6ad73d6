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


class NotTheHost(Refusal): ...


class HostInMidRound(Refusal): ...


class NotTheOpponent(Refusal): ...


class TooLateToCancel(Refusal):
    closes_at: float


class TooLateToDecline(Refusal):
    closes_at: float


class NotTheirLastCall(Refusal):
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
    | NotTheHost
    | HostInMidRound
    | NotTheOpponent
    | TooLateToCancel
    | TooLateToDecline
    | NotTheirLastCall
)
