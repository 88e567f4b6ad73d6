"""The languages that a member and a club have chosen."""

import sqlalchemy as sa

from bot.model.members import Languages
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import clubs, members, reminders

_CHOSEN = Prepared(
    lambda member, club: sa.select(
        sa.select(members.c.language).where(members.c.id == member).scalar_subquery(),
        sa.select(clubs.c.language).where(clubs.c.id == club).scalar_subquery(),
        sa.select(reminders.c.locale).where(reminders.c.member_id == member).scalar_subquery(),
    )
)


async def chosen(conn: Connection, member_id: int, club_id: int) -> tuple[Languages, str | None]:
    """Return the member's and the club's chosen languages, and the locale of the member's reminder if they have one."""
    [(own, club, reminder)] = await _CHOSEN.all(conn, member_id, club_id)
    return Languages(own or "", club or ""), reminder
