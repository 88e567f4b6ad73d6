"""A tournament as it stands, and who goes through. All of it is computed from the rounds each time."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from bot.model.contests import Contest, State, Voids
from bot.model.fixtures import Fixture
from bot.model.members import Person
from bot.model.rounds import Round
from bot.model.tournaments import LONGEST_WAIT, Entrant, Format, Phase, Progress, Ruling, RulingKind, Tournament
from bot.services.contests.tournaments.policy import TournamentPolicy

IDLE_SECONDS = 2 * 60
"""An entrant counts as done after this many seconds at the end of their last hole, though they could still undo."""


class Seat(NamedTuple):
    """An entrant in a stage."""

    position: int
    entrant: Entrant
    round: Round | None

    @property
    def finished(self) -> Round | None:
        return self.round if self.round and self.round.net is not None and not self.round.void else None


@dataclass(frozen=True)
class Stage:
    number: int
    size: int
    """The number of positions, filled or not. A knockout's final has two."""
    contest: Contest
    seats: list[Seat]

    @property
    def matches(self) -> list[list[Seat]]:
        """The pairs of seats in a knockout's stage. A seat alone has a bye."""
        return [list(pair) for _match, pair in groupby(self.seats, lambda seat: seat.position // 2)]

    def has_left(self, seat: Seat) -> bool:
        return seat.entrant.left_in is not None and seat.entrant.left_in <= self.number

    def seat_of(self, member_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if member_id and seat.entrant.member_id == member_id), None)

    def seat_for(self, entrant: Entrant) -> Seat | None:
        return self._by_entrant.get(entrant.id)

    @cached_property
    def _by_entrant(self) -> dict[int, Seat]:
        return {seat.entrant.id: seat for seat in self.seats}

    @cached_property
    def worst_result(self) -> float | None:
        """The worst result of a finished round. None if nobody has finished."""
        return max((seat.finished.result for seat in self.seats if seat.finished), default=None)


class Lineup(NamedTuple):
    """The entrants of a stage that is yet to open."""

    size: int
    entrants: dict[int, Entrant]
    """The entrants, by their positions in the stage."""


def seeds_by_position(count: int) -> list[int]:
    """The seed at each position of the smallest bracket that holds `count`.

    The best seeds meet last, and the seeds above `count` are byes.
    """
    seeds = [1]
    while len(seeds) < count:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def _match_order(seat: Seat) -> tuple[float, ...]:
    seed = seat.entrant.seed or 0
    return (0, *TournamentPolicy().order(seat.finished), seed) if seat.finished else (1, seed)


@dataclass(frozen=True)
class Bracket:
    """A knockout or a stroke-play tournament, with its entrants and stages."""

    tournament: Tournament
    entrants: list[Entrant]
    """Every entrant in the order of joining, including those who were removed."""
    stages: list[Stage]
    rulings: list[Ruling]
    people: Mapping[int | None, Person]
    voids: list[Voids]
    cards_left: Mapping[int, float]
    """In stroke play, the mean of the cards left on each hole, by the id of the finished round."""
    progress: Mapping[int, Progress]
    """How far each unfinished round got, by its id."""
    fixture: Fixture | None
    """The club's fixture, if this is its latest night and is over."""

    @property
    def knockout(self) -> bool:
        return self.tournament.format is Format.KNOCKOUT

    @property
    def field(self) -> list[Entrant]:
        """The entrants who started, by seed. Before the start, the entrants who have signed up."""
        seeded = sorted((entrant for entrant in self.entrants if entrant.seed), key=lambda entrant: entrant.seed or 0)
        return seeded or [entrant for entrant in self.entrants if entrant.exit is None]

    def entrant_of(self, member_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.member_id == member_id), None)

    @property
    def open_stage(self) -> Stage | None:
        return self.stages[-1] if self.stages and self.stages[-1].contest.open else None

    @property
    def between_stages(self) -> bool:
        return self.tournament.phase is Phase.RUNNING and self.open_stage is None

    @property
    def takes_latecomers(self) -> bool:
        return self.tournament.open_entry and self.tournament.phase is Phase.RUNNING

    def in_play(self, seat: Seat | None) -> Progress | None:
        """How far a seat's round has got, if its player is in the middle of it."""
        round_ = seat.round if seat else None
        return self.progress.get(round_.id) if round_ and not round_.final and not round_.void else None

    @property
    def held(self) -> bool:
        """Whether the start fell due in a long outage, and so waits for a press."""
        return self.tournament.open and self.tournament.held_at is not None

    @property
    def lapses_at(self) -> float:
        """When a tournament that is held, or is between stages, stops waiting for a press."""
        ended = self.stages[-1].contest.closes_at if self.stages else self.tournament.starts_at
        return (self.tournament.held_at or ended) + LONGEST_WAIT

    @cached_property
    def disqualified(self) -> set[int]:
        """The ids of the entrants who have a void round, in any stage."""
        return {seat.entrant.id for stage in self.stages for seat in stage.seats if seat.round and seat.round.void}

    def has_finished_a_round(self, entrant: Entrant, before: int | None = None) -> bool:
        stages = self.stages if before is None else self.stages[: before - 1]
        return any((seat := stage.seat_for(entrant)) and seat.finished for stage in stages)

    def _groups(self, stage: Stage) -> list[list[Seat]]:
        """The groups of seats that play against each other: the matches of a knockout, or the whole field."""
        groups = stage.matches if self.knockout else [stage.seats]
        return [[seat for seat in group if not stage.has_left(seat)] for group in groups]

    def must_play(self, stage: Stage) -> list[Seat]:
        """The seats that have to play this stage, which are those with an opponent.

        The last entrant left must play too if they have never finished a round, unless they had a bye: they were not
        called to this stage, so they get a new one. A void gives nobody a walkover, since it can be taken back.
        """
        groups = self._groups(stage)
        present = [seat for group in groups for seat in group]
        had_bye = self.knockout and len(stage.seats) > 1 and present in stage.matches
        if len(present) == 1 and not had_bye and not self.has_finished_a_round(present[0].entrant, before=stage.number):
            return present
        return [seat for group in groups if len(group) > 1 for seat in group]

    def awaited(self, stage: Stage) -> list[Seat]:
        """The seats that could still change an open stage: they have yet to tee off, or their round is not final."""
        must_play = self.must_play(stage)
        return [
            seat
            for seat in stage.seats
            if seat.entrant.id not in self.disqualified and (not seat.round.final if seat.round else seat in must_play)
        ]

    def awaited_seat(self, member_id: int) -> Seat | None:
        """A member's seat in the open stage, if that stage waits for them."""
        stage = self.open_stage
        return seat if stage and (seat := stage.seat_of(member_id)) and seat in self.awaited(stage) else None

    def closing_time(self, stage: Stage) -> float:
        """When an open stage closes if nobody does anything more."""
        contest = stage.contest
        ends = [seat.round.ended_at if seat.round else None for seat in self.awaited(stage)]
        done = (contest.closes_at if end is None else max(end, contest.resumed_at) + IDLE_SECONDS for end in ends)
        return min(contest.closes_at, max(done, default=contest.opened_at))

    def through(self, stage: Stage) -> list[Seat]:
        """The seats that go on from a closed stage. Once the next stage has opened, nothing changes them."""
        if stage.number < len(self.stages):
            went_on = {seat.entrant.id for seat in self.stages[stage.number].seats}
            left_between = [seat for seat in self._winners(stage) if seat.entrant.left_in == stage.number + 1]
            return [seat for seat in stage.seats if seat.entrant.id in went_on or seat in left_between]
        return self._winners(stage)

    def through_so_far(self, stage: Stage) -> list[Seat]:
        """The seats that go on from a knockout's stage, in the matches that nobody has yet to play."""
        if not stage.contest.open:
            return self.through(stage) if stage.contest.state is State.CLOSED else []
        undecided = {seat.position // 2 for seat in self.awaited(stage)}
        return [seat for seat in self._winners(stage) if seat.position // 2 not in undecided]

    def _winners(self, stage: Stage) -> list[Seat]:
        must_play, winners = self.must_play(stage), []
        for group in self._groups(stage):
            standing = [seat for seat in group if seat.entrant.id not in self.disqualified]
            standing = [seat for seat in standing if seat.finished or seat not in must_play]
            winners += sorted(standing, key=_match_order)[:1] if self.knockout else standing
        return winners

    @cached_property
    def still_in(self) -> list[Entrant]:
        if not self.stages or self.tournament.open_entry:
            found = self.field
        elif stage := self.open_stage:
            found = [seat.entrant for seat in stage.seats]
        else:
            found = [seat.entrant for seat in self.through(self.stages[-1])]
        return [entrant for entrant in found if entrant.exit is None and entrant.id not in self.disqualified]

    @property
    def decided(self) -> bool:
        """Whether a tournament that is between stages has no further stage to play."""
        all_played = len(self.stages) == self.tournament.stages
        if len(self.still_in) == 1 and not (all_played and self.tournament.open_entry):
            return self.has_finished_a_round(self.still_in[0])
        return not self.still_in or all_played

    @property
    def left_waiting(self) -> list[Entrant]:
        """The entrants who were still in when the tournament was cancelled or called off."""
        cut_short = [stage for stage in self.stages if stage.contest.state is State.CANCELLED]
        found = [seat.entrant for seat in cut_short[0].seats] if cut_short else self.still_in
        cancellers = {ruling.member_id for ruling in self.rulings if ruling.deed is RulingKind.CANCELLED}
        return [
            each for each in found if not (each.exit or each.id in self.disqualified or each.member_id in cancellers)
        ]

    def lineup(self) -> Lineup:
        """The entrants of the next stage. A stage in which everybody would have a bye is skipped."""
        if not self.knockout or len(self.still_in) <= 2:
            return Lineup(max(2, len(self.still_in)), dict(enumerate(self.still_in)))
        if self.stages:
            last = self.stages[-1]
            size = last.size // 2
            placed = {seat.position // 2: seat.entrant for seat in last.seats if seat.entrant in self.still_in}
        else:
            seeds = seeds_by_position(len(self.still_in))
            size, placed = len(seeds), {seeds.index(nth): entrant for nth, entrant in enumerate(self.still_in, 1)}
        while len({position // 2 for position in placed}) == len(placed):
            size, placed = size // 2, {position // 2: entrant for position, entrant in placed.items()}
        return Lineup(size, placed)

    def seats_of(self, entrant: Entrant) -> list[tuple[Stage, Seat]]:
        """Each stage that an entrant has had a seat in, with that seat."""
        return [(stage, seat) for stage in self.stages if (seat := stage.seat_for(entrant))]

    def knockout_champions(self) -> list[Entrant]:
        """The winner of a knockout that is decided, if it has one."""
        seats = [seat for stage in self.stages[-1:] for seat in stage.seats if seat.entrant in self.still_in]
        worthy = [seat for seat in seats if self.has_finished_a_round(seat.entrant)]
        # Several are left only if a void had cancelled the final, and was then taken back.
        return [seat.entrant for seat in sorted(worthy, key=_match_order)[:1]]
