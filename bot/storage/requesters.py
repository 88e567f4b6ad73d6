"""What every interaction needs to know of its member and its club, in one query."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.model.members import Languages
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import clubs, members, reminders


class Chosen(NamedTuple):
    languages: Languages
    reminded_in: str | None
    """The locale of the member's reminder, if they have one."""
    manager_role_id: int | None


_CHOSEN = Prepared(
    lambda member, club: sa.select(
        sa.select(members.c.language).where(members.c.id == member).scalar_subquery(),
        sa.select(clubs.c.language).where(clubs.c.id == club).scalar_subquery(),
        sa.select(reminders.c.locale).where(reminders.c.member_id == member).scalar_subquery(),
        sa.select(clubs.c.manager_role_id).where(clubs.c.id == club).scalar_subquery(),
    )
)


async def chosen(conn: Connection, member_id: int, club_id: int) -> Chosen:
    [(own, club, reminder, manager_role_id)] = await _CHOSEN.all(conn, member_id, club_id)
    return Chosen(Languages(own or "", club or ""), reminder, manager_role_id)
