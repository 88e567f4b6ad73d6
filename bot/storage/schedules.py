"""Taking back a change to a club's daily settings."""

from datetime import date

from bot.storage.database import Connection
from bot.storage.schema import schedules


async def withdraw(conn: Connection, club_id: int, first_day: date, now: float) -> None:
    """Delete the daily settings that start on `first_day`, unless they have already taken effect."""
    theirs = schedules.c.club_id == club_id, schedules.c.first_day == first_day
    await conn.execute(schedules.delete().where(*theirs, schedules.c.starts_at > now))
