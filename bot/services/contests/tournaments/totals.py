"""The table of stroke play: what each round counts for an entrant, and the order of the totals."""

from math import inf
from typing import NamedTuple

from bot.model.contests import State
from bot.model.ranking import Placed, rank
from bot.model.rounds import Round
from bot.model.tournaments import MISSED_ROUND_COST, Entrant
from bot.services.contests.tournaments.bracket import Bracket, Stage

HOLE_SECONDS = 2 * 60
"""The time that a hole needs. A round that was begun with less, and was cut short, is only missed."""


class Counted(NamedTuple):
    """What one stage adds to an entrant's total."""

    holes: int
    result: float
    seconds: float


class Total(NamedTuple):
    entrant: Entrant
    rounds: float
    """The rounds that count. A round in play counts for the share of its holes that are over."""
    result: float
    seconds: float
    """Infinite while a round in play counts, since that has no time yet."""


def missed(bracket: Bracket, stage: Stage, entrant: Entrant) -> Counted | None:
    """What a closed stage counts for an entrant who did not finish it. A stage that nobody finished counts nothing.

    A round that was walked away from counts as it stands if that is worse, so that doing so dodges no bad score.
    """
    tournament, seat = bracket.tournament, stage.seat_for(entrant)
    if not tournament.open_entry or stage.contest.state is not State.CLOSED or (seat and seat.finished):
        return None
    if stage.worst_result is None:
        return None
    result = stage.worst_result + MISSED_ROUND_COST
    round_ = seat.round if seat else None
    if round_ and _walked_away(round_, stage) and (progress := bracket.progress.get(round_.id)) and progress.net:
        result = max(result, progress.net - round_.handicap * round_.hole)
    return Counted(tournament.length, result, tournament.seconds)


def _walked_away(unfinished: Round, stage: Stage) -> bool:
    """Whether a round's player gave it up, or had the time to finish it."""
    return unfinished.given_up or stage.contest.closes_at - unfinished.started_at >= HOLE_SECONDS * unfinished.length


def _counted(bracket: Bracket, stage: Stage, entrant: Entrant) -> Counted | None:
    seat = stage.seat_for(entrant)
    if seat and seat.finished:
        return Counted(seat.finished.length, seat.finished.result, seat.finished.seconds)
    if seat and seat.round and (progress := bracket.in_play(seat)) and progress.holes_ended:
        return Counted(progress.holes_ended, seat.round.after_handicap(progress.holes_ended), inf)
    return missed(bracket, stage, entrant)


def total(bracket: Bracket, entrant: Entrant) -> Total:
    counted = [each for stage in bracket.stages if (each := _counted(bracket, stage, entrant))]
    tenths = sum(round(10 * each.result) for each in counted)  # summed in tenths, so that equal totals tie
    rounds = sum(each.holes for each in counted) / bracket.tournament.length
    return Total(entrant, rounds, tenths / 10, round(sum(each.seconds for each in counted), 1))


def mean(of: Total) -> float:
    """The result per round, rounded so that equal means tie."""
    return round(of.result / of.rounds, 6)


def table(bracket: Bracket) -> list[Placed[Total]]:
    """The table of the entrants who are still in, and for whom a hole counts.

    They rank by their mean, so that finishing an open stage early neither lifts nor drops anyone.
    """
    totals = [found for entrant in bracket.still_in if (found := total(bracket, entrant)).rounds]
    return rank(totals, lambda each: (mean(each), each.seconds / each.rounds))


def champions(bracket: Bracket) -> list[Entrant]:
    """The winners of stroke play that is decided. They share the title if they tie, and each has finished a round."""
    rows = [row for row in table(bracket) if bracket.has_finished_a_round(row.entry.entrant)]
    return [row.entry.entrant for row in rows if row.place == rows[0].place]
