"""Refusals in opening, entering and running a tournament."""

from bot.model.refusals import Refusal


class BadStart(Refusal): ...


class DraftGone(Refusal): ...


class HasAFixture(Refusal): ...


class BadRoundLength(Refusal): ...


class KnockoutWithRounds(Refusal): ...


class HostingTooMany(Refusal):
    most: int


class ClubHasTooMany(Refusal):
    most: int


class NoAudience(Refusal):
    """Nobody else would see the live card or the announcement."""


class CannotPostHere(Refusal): ...


OpeningRefusal = (
    BadStart
    | DraftGone
    | HasAFixture
    | BadRoundLength
    | KnockoutWithRounds
    | HostingTooMany
    | ClubHasTooMany
    | NoAudience
    | CannotPostHere
)


class NoSuchTournament(Refusal): ...


class TournamentOver(Refusal): ...


class AlreadyStarted(Refusal): ...


class NotStarted(Refusal):
    starts_at: float


class TournamentFull(Refusal):
    most: int


class WasRemoved(Refusal): ...


class OfficialMayNotEnter(Refusal):
    """A member who has ruled on the field would gain by it if they joined late."""


class NotAnEntrant(Refusal): ...


class AlreadyOut(Refusal): ...


class NothingToPlay(Refusal):
    """The entrant has a bye or a walkover in this stage."""


class StageNotOpen(Refusal): ...


EnteringRefusal = (
    NoSuchTournament
    | TournamentOver
    | AlreadyStarted
    | NotStarted
    | TournamentFull
    | WasRemoved
    | OfficialMayNotEnter
    | NotAnEntrant
    | AlreadyOut
    | NothingToPlay
    | StageNotOpen
)


class NotInCharge(Refusal): ...


class EntrantMayNotRule(Refusal): ...


class TooFewToStart(Refusal): ...


class StageOver(Refusal): ...


class EntrantGone(Refusal): ...


RulingRefusal = NotInCharge | EntrantMayNotRule | TooFewToStart | StageOver | EntrantGone
