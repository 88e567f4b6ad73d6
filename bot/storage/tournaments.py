"""Tournaments, with their entrants, stages and rulings."""

from collections.abc import Mapping
from typing import NamedTuple, Unpack

import sqlalchemy as sa

from bot.model.tournaments import (
    Entrant,
    EntrantChanges,
    Format,
    NewTournament,
    Phase,
    Ruling,
    Title,
    Tournament,
    TournamentChanges,
)
from bot.model.uptime import Shards
from bot.storage import voids
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, columns_of, contests, entrants, rulings, slots, stages, tournaments
from bot.storage.uptime import served_by

_TOURNAMENT = sa.select(*columns_of(tournaments, Tournament._fields))
_RUNNING_WITH = Prepared(
    lambda club, member: _TOURNAMENT.join(entrants).where(
        tournaments.c.club_id == club, tournaments.c.phase == Phase.RUNNING, entrants.c.member_id == member
    )
)
_OPEN = tournaments.c.phase.in_((Phase.SIGN_UP, Phase.RUNNING))


class Slot(NamedTuple):
    """An entrant's position in a stage, with the round that they played there."""

    stage: int
    size: int
    contest_id: int
    position: int
    entrant_id: int
    round_id: int | None


_SLOT = sa.select(
    stages.c.number, stages.c.size, *columns_of(slots, ("contest_id", "position", "entrant_id", "round_id"))
).select_from(stages.join(slots))


async def _select(conn: Connection, query: sa.Executable) -> list[Tournament]:
    return [Tournament(*row) for row in await conn.execute(query)]


async def create(conn: Connection, new: NewTournament) -> Tournament:
    statement = tournaments.insert().values(**new._asdict()).returning(*_TOURNAMENT.selected_columns)
    return Tournament(*(await conn.execute(statement)).one())


async def get(conn: Connection, tournament_id: int) -> Tournament | None:
    return next(iter(await _select(conn, _TOURNAMENT.where(tournaments.c.id == tournament_id))), None)


async def id_of_contest(conn: Connection, contest_id: int) -> int | None:
    found: int | None = await conn.scalar(sa.select(stages.c.tournament_id).where(stages.c.contest_id == contest_id))
    return found


async def change(conn: Connection, tournament_id: int, **values: Unpack[TournamentChanges]) -> None:
    await conn.execute(tournaments.update().where(tournaments.c.id == tournament_id), values)


async def of_club(conn: Connection, club_id: int, offset: int, limit: int) -> list[Tournament]:
    """Return a page of a club's tournaments, open ones before finished ones, and newest first within each."""
    query = _TOURNAMENT.where(tournaments.c.club_id == club_id, _OPEN | (tournaments.c.phase == Phase.FINISHED))
    return await _select(conn, query.order_by(_OPEN.desc(), tournaments.c.id.desc()).offset(offset).limit(limit))


async def latest_night(conn: Connection, club_id: int) -> Tournament | None:
    """Return the newest tournament of a club's fixture."""
    query = _TOURNAMENT.where(
        tournaments.c.club_id == club_id, tournaments.c.weekly, tournaments.c.phase != Phase.DRAFT
    )
    return next(iter(await _select(conn, query.order_by(tournaments.c.id.desc()).limit(1))), None)


async def open_for(conn: Connection, club_id: int, host_id: int) -> list[Tournament]:
    """Return the open tournaments that are in this club, or that this member hosts in any club."""
    related = (tournaments.c.club_id == club_id) | (tournaments.c.host_id == host_id)
    return await _select(conn, _TOURNAMENT.where(_OPEN, related))


async def running_with(conn: Connection, club_id: int, member_id: int) -> list[Tournament]:
    """Return the tournaments under way in a club that a member has entered."""
    return [Tournament(*row) for row in await _RUNNING_WITH.all(conn, club_id, member_id)]


async def open_on(conn: Connection, shards: Shards) -> list[Tournament]:
    return await _select(conn, _TOURNAMENT.where(_OPEN, served_by(shards, tournaments.c.club_id)))


async def entrants_of(conn: Connection, tournament_id: int) -> list[Entrant]:
    """Return a tournament's entrants in the order in which they joined."""
    query = sa.select(*columns_of(entrants, Entrant._fields)).where(entrants.c.tournament_id == tournament_id)
    return [Entrant(*row) for row in await conn.execute(query.order_by(entrants.c.id))]


async def add_entrant(conn: Connection, tournament_id: int, member_id: int, seed: int | None) -> Entrant:
    statement = entrants.insert().values(tournament_id=tournament_id, member_id=member_id, seed=seed)
    return Entrant(*(await conn.execute(statement.returning(*columns_of(entrants, Entrant._fields)))).one())


async def change_entrant(conn: Connection, entrant_id: int, **values: Unpack[EntrantChanges]) -> None:
    await conn.execute(entrants.update().where(entrants.c.id == entrant_id), values)


async def drop_entrant(conn: Connection, entrant_id: int) -> None:
    await conn.execute(entrants.delete().where(entrants.c.id == entrant_id))


async def add_stage(
    conn: Connection, tournament_id: int, contest_id: int, number: int, size: int, field: Mapping[int, int]
) -> None:
    """Store a stage and its slots. `field` maps each filled position to an entrant's id."""
    stage = {"tournament_id": tournament_id, "contest_id": contest_id, "number": number, "size": size}
    await conn.execute(stages.insert().values(stage))
    await add_slots(conn, contest_id, field)


async def add_slots(conn: Connection, contest_id: int, field: Mapping[int, int]) -> None:
    rows = [{"contest_id": contest_id, "position": at, "entrant_id": entrant_id} for at, entrant_id in field.items()]
    await conn.execute(slots.insert(), rows)


async def drop_stage(conn: Connection, contest_id: int) -> None:
    await conn.execute(contests.delete().where(contests.c.id == contest_id))


async def slots_of(conn: Connection, tournament_id: int) -> list[Slot]:
    query = _SLOT.where(stages.c.tournament_id == tournament_id).order_by(stages.c.number, slots.c.position)
    return [Slot(*row) for row in await conn.execute(query)]


async def note_round(conn: Connection, contest_id: int, entrant_id: int, round_id: int) -> None:
    """Record which round an entrant is playing in a stage."""
    theirs = (slots.c.contest_id == contest_id) & (slots.c.entrant_id == entrant_id)
    await conn.execute(slots.update().where(theirs).values(round_id=round_id))


async def add_ruling(conn: Connection, tournament_id: int, ruling: Ruling) -> None:
    number = len(await rulings_of(conn, tournament_id)) + 1
    await conn.execute(rulings.insert().values(tournament_id=tournament_id, number=number, **ruling._asdict()))


async def rulings_of(conn: Connection, tournament_id: int) -> list[Ruling]:
    query = sa.select(*columns_of(rulings, Ruling._fields)).where(rulings.c.tournament_id == tournament_id)
    return [Ruling(*row) for row in await conn.execute(query.order_by(rulings.c.number))]


async def titles_of(conn: Connection, club_id: int, member_id: int) -> list[Title]:
    """Return the tournaments that a member won in a club, newest first."""
    host = (club_members.c.club_id == club_id) & (club_members.c.member_id == tournaments.c.host_id)
    query = sa.select(tournaments.c.id, tournaments.c.name, club_members.c.name, tournaments.c.weekly)
    query = query.select_from(tournaments.join(entrants).outerjoin(club_members, host))
    query = query.where(tournaments.c.club_id == club_id, entrants.c.member_id == member_id, entrants.c.champion)
    newest = query.order_by(tournaments.c.ended_at.desc(), tournaments.c.id.desc())
    return [Title(*row) for row in await conn.execute(newest)]


async def naming(conn: Connection, member_id: int) -> list[Tournament]:
    """Return the tournaments that a member hosted, joined, ruled on or voided a result of."""
    named = tournaments.c.host_id == member_id
    named |= tournaments.c.id.in_(
        sa.select(stages.c.tournament_id).where(stages.c.contest_id.in_(voids.contests_of(member_id)))
    )
    for table in (entrants, rulings):
        named |= tournaments.c.id.in_(sa.select(table.c.tournament_id).where(table.c.member_id == member_id))
    return await _select(conn, _TOURNAMENT.where(named).order_by(tournaments.c.id))


async def forget_names(conn: Connection, host_id: int) -> None:
    """Clear the names of the tournaments that this member hosted."""
    await conn.execute(tournaments.update().where(tournaments.c.host_id == host_id).values(name=None))


async def opponent_of(conn: Connection, contest_id: int, member_id: int) -> int | None:
    """Return the member whom this one meets in a knockout's stage. Stroke play has no opponents."""
    query = (
        sa.select(entrants.c.member_id, slots.c.position // 2)
        .select_from(slots.join(entrants).join(tournaments))
        .where(slots.c.contest_id == contest_id, tournaments.c.format == Format.KNOCKOUT)
    )
    match_of = dict((await conn.execute(query)).all())
    own = match_of.pop(member_id, None)
    return next((member for member, match in match_of.items() if match == own), None)


async def drop_draft(conn: Connection, tournament_id: int) -> None:
    """Delete a tournament if it is still a draft."""
    await conn.execute(
        tournaments.delete().where(tournaments.c.id == tournament_id, tournaments.c.phase == Phase.DRAFT)
    )
