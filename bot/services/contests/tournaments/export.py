"""What tournaments hold about one member, for their export."""

from bot.services.contests.tournaments import viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.storage import fixtures, tournaments
from bot.storage.database import Connection


async def of_member(conn: Connection, member_id: int) -> list[dict[str, object]]:
    found = await tournaments.naming(conn, member_id)
    return [_fields(await viewing.with_bracket(conn, tournament), member_id) for tournament in found]


async def fixtures_of(conn: Connection, member_id: int) -> list[dict[str, object]]:
    hosted = await fixtures.hosted_by(conn, member_id)
    return [{"club_id": str(fixture.club_id), "name": fixture.name, "state": fixture.state} for fixture in hosted]


def _fields(bracket: Bracket, member_id: int) -> dict[str, object]:
    tournament, entrant = bracket.tournament, bracket.entrant_of(member_id)
    return {
        "id": tournament.id,
        "club_id": str(tournament.club_id),
        "name": tournament.name,
        "format": tournament.format,
        "state": tournament.phase,
        "host": tournament.host_id == member_id,
        "joined": entrant is not None,
        "seed": entrant.seed if entrant else None,
        "exit": entrant.exit if entrant else None,
        "left_in_round": entrant.left_in if entrant else None,
        "champion": entrant is not None and entrant.champion,
        "rounds": [
            {"number": stage.number, "contest_id": stage.contest.id, "position": seat.position}
            for stage in bracket.stages
            if (seat := stage.seat_of(member_id))
        ],
        "rulings": [ruling.deed for ruling in bracket.rulings if ruling.member_id == member_id],
    }
