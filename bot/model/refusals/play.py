"""Refusals in playing and reviewing."""

from bot.engine.faults import Objection
from bot.model.coaching import Subject
from bot.model.refusals import Refusal
from bot.model.rounds import Kind


class RoundGone(Refusal): ...


class NotYours(Refusal): ...


class IllegalMove(Refusal):
    objection: Objection


class NoRewind(Refusal): ...


class HoleNotOver(Refusal): ...


class NotPostable(Refusal): ...


class JustPosted(Refusal): ...


class DealWithdrawn(Refusal): ...


class HoleNotFinal(Refusal): ...


class HeldBack(Refusal):
    """That part of a review is hidden until the contest closes, since it would help those who have yet to play."""

    kind: Kind
    until: float


class NothingToRetry(Refusal): ...


class LineGone(Refusal): ...


class NotAnalysed(Refusal):
    subject: Subject


PlayRefusal = RoundGone | NotYours | IllegalMove | NoRewind | HoleNotOver | NotPostable | JustPosted | DealWithdrawn
ReviewRefusal = HoleNotFinal | HeldBack | NothingToRetry | LineGone | NotAnalysed
