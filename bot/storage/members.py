"""Members: their settings, and the names they go by in each club."""

from collections.abc import Iterable
from typing import Unpack

import sqlalchemy as sa

from bot.model.members import Person, Player, PreferenceChanges, Preferences
from bot.storage import clubs
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import club_members, columns_of, members

_MANY = 500
"""Above this many members, reading all of a club's names is quicker than listing their ids in a query."""


def _one(club_id: int, member_id: int) -> sa.ColumnElement[bool]:
    return (club_members.c.club_id == club_id) & (club_members.c.member_id == member_id)


_PREFERENCES = Prepared(
    lambda member: sa.select(*columns_of(members, Preferences._fields)).where(members.c.id == member)
)
PERSON = club_members.c.member_id, club_members.c.name, club_members.c.username
_ONE_PERSON = Prepared(lambda club, member: sa.select(*PERSON).where(_one(club, member)))
_ROLL = Prepared(lambda club: sa.select(*PERSON).where(club_members.c.club_id == club))
_AUTO_SHARE = Prepared(lambda club, member: sa.select(club_members.c.auto_share).where(_one(club, member)))
_ADD = Prepared(lambda insert, member: insert(members).values(id=member).on_conflict_do_nothing())
_ENROL = Prepared(
    lambda insert, member, club, name, username: (
        insert(club_members)
        .values(club_id=club, member_id=member, name=name, username=username)
        .on_conflict_do_update(index_elements=["club_id", "member_id"], set_={"name": name, "username": username})
    )
)


async def preferences(conn: Connection, member_id: int) -> Preferences:
    row = await _PREFERENCES.first(conn, member_id)
    return Preferences(*row) if row else Preferences()


async def prefer(conn: Connection, member_id: int, **changes: Unpack[PreferenceChanges]) -> None:
    """Change a member's preferences, creating the member if need be."""
    statement = insert(conn, members).values(id=member_id, **changes)
    await conn.execute(statement.on_conflict_do_update(index_elements=["id"], set_=changes))


async def enrol(conn: Connection, player: Player) -> None:
    """Make sure that the club and the member exist, and note the member's names there."""
    known = await person(conn, player.club_id, player.id)
    if known is None or known.renamed(player):
        username = player.username or (known.username if known else "")
        await clubs.ensure(conn, player.club_id)
        await _ADD.run(conn, player.id)
        await _ENROL.run(conn, player.id, player.club_id, player.name, username)


async def person(conn: Connection, club_id: int, member_id: int) -> Person | None:
    row = await _ONE_PERSON.first(conn, club_id, member_id)
    return Person(*row) if row else None


async def people(conn: Connection, club_id: int, member_ids: Iterable[int | None]) -> dict[int | None, Person]:
    wanted = {member_id for member_id in member_ids if member_id is not None}
    if len(wanted) > _MANY:
        return {row[0]: Person(*row) for row in await _ROLL.all(conn, club_id) if row[0] in wanted}
    query = sa.select(*PERSON).where(club_members.c.club_id == club_id, club_members.c.member_id.in_(wanted))
    return {row[0]: Person(*row) for row in await conn.execute(query)}


async def names(conn: Connection, club_id: int, member_ids: Iterable[int | None]) -> dict[int | None, str]:
    return {member_id: found.name for member_id, found in (await people(conn, club_id, member_ids)).items()}


async def roll(conn: Connection, club_id: int) -> dict[int, str]:
    """Map the id of every member of a club to their name there."""
    return {row[0]: row[1] for row in await _ROLL.all(conn, club_id)}


async def auto_shares(conn: Connection, club_id: int, member_id: int) -> bool:
    return bool(await _AUTO_SHARE.value(conn, club_id, member_id))


async def set_auto_share(conn: Connection, club_id: int, member_id: int, on: bool) -> None:
    await conn.execute(club_members.update().where(_one(club_id, member_id)).values(auto_share=on))
