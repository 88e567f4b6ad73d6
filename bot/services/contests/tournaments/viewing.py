"""Reading a tournament as it stands."""

from itertools import groupby

from bot.model.fixtures import Fixture
from bot.model.members import Player
from bot.model.rounds import Round
from bot.model.tournaments import Format, Phase, Standing, Title, Tournament
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage
from bot.services.contests.tournaments.refusals import NoSuchTournament
from bot.services.context import Context
from bot.storage import contests, fields, fixtures, members, progress, rounds, tournaments, voids
from bot.storage.database import Connection

_SHORTEST_LOOK_SECONDS, _LONGEST_LOOK_SECONDS = 10.0, 300.0


async def find(conn: Connection, club_id: int, tournament_id: int) -> Bracket:
    tournament = await tournaments.get(conn, tournament_id)
    if tournament is None or tournament.club_id != club_id or tournament.phase is Phase.DRAFT:
        raise NoSuchTournament
    return await with_bracket(conn, tournament)


async def with_bracket(conn: Connection, tournament: Tournament) -> Bracket:
    # Read first, so that every entrant they name is found below.
    slots = await tournaments.slots_of(conn, tournament.id)
    entrants = {entrant.id: entrant for entrant in await tournaments.entrants_of(conn, tournament.id)}
    stages = []
    for (number, size, contest_id), filled in groupby(slots, lambda slot: (slot.stage, slot.size, slot.contest_id)):
        if contest := await contests.get(conn, contest_id):
            played = {round_.id: round_ for round_ in await rounds.in_contest(conn, contest_id)}
            seats = [Seat(slot.position, entrants[slot.entrant_id], played.get(slot.round_id or 0)) for slot in filled]
            stages.append(Stage(number, size, contest, seats))
    rulings = await tournaments.rulings_of(conn, tournament.id)
    named = [tournament.host_id, *(e.member_id for e in entrants.values()), *(ruling.member_id for ruling in rulings)]
    people = await members.people(conn, tournament.club_id, named)
    # An entrant whom a void kept out of the next stage stays out, so a void that was taken back is still told.
    voided = await voids.in_contests(conn, [stage.contest.id for stage in stages], restored=True)
    finished = [seat.finished.id for stage in stages for seat in stage.seats if seat.finished]
    left = await fields.cards_left(conn, finished) if finished and tournament.format is Format.STROKE else {}
    unfinished = [seat.round.id for stage in stages for seat in stage.seats if seat.round and seat.round.net is None]
    begun = await progress.of_rounds(conn, unfinished) if unfinished else {}
    fixture = await _fixture_after(conn, tournament)
    return Bracket(tournament, list(entrants.values()), stages, rulings, people, voided, left, begun, fixture)


async def _fixture_after(conn: Connection, tournament: Tournament) -> Fixture | None:
    if tournament.open or not tournament.weekly:
        return None
    latest = await tournaments.latest_night(conn, tournament.club_id)
    return await fixtures.get(conn, tournament.club_id) if latest and latest.id == tournament.id else None


async def view(ctx: Context, club_id: int, tournament_id: int) -> Bracket:
    async with ctx.db.read() as conn:
        return await find(conn, club_id, tournament_id)


async def of_round(ctx: Context, round_: Round) -> Bracket:
    async with ctx.db.read() as conn:
        return await find(conn, round_.club_id, await tournaments.id_of_contest(conn, round_.contest_id or 0) or 0)


async def standing(ctx: Context, round_: Round) -> Standing | None:
    """Where a round's player stands in stroke play, from one query. None in a knockout."""
    async with ctx.db.read() as conn:
        return await progress.standing_of(conn, round_.id)


async def listed(ctx: Context, club_id: int, offset: int, limit: int) -> list[Bracket]:
    """A page of a club's tournaments, the open ones first."""
    async with ctx.db.read() as conn:
        return [await with_bracket(conn, found) for found in await tournaments.of_club(conn, club_id, offset, limit)]


async def due_to(ctx: Context, player: Player) -> list[Bracket]:
    """The tournaments here whose open stage waits for a member to tee off, the first to close first."""
    async with ctx.db.read() as conn:
        running = await tournaments.running_with(conn, player.club_id, player.id)
        entered = [await with_bracket(conn, tournament) for tournament in running]
    due = [bracket for bracket in entered if (seat := bracket.awaited_seat(player.id)) and seat.round is None]
    return sorted(due, key=lambda bracket: bracket.stages[-1].contest.closes_at)


async def titles(ctx: Context, club_id: int, member_id: int) -> list[Title]:
    """The tournaments that a member has won in a club, newest first."""
    async with ctx.db.read() as conn:
        return await tournaments.titles_of(conn, club_id, member_id)


def next_look_at(bracket: Bracket, now: float) -> float | None:
    """When the live card should next be compared with the boards in play, since a move publishes no event.

    The longer nobody has moved, the longer the wait.
    """
    seats = bracket.open_stage.seats if bracket.open_stage else []
    if moves := [found.played_at for seat in seats if (found := bracket.in_play(seat))]:
        return now + min(max(_SHORTEST_LOOK_SECONDS, (now - max(moves)) / 4), _LONGEST_LOOK_SECONDS)
    return None
