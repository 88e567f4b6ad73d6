"""The alerts of each club, and whether a manager has been told of them."""

import sqlalchemy as sa

from bot.model.alerts import Alert, AlertKind
from bot.storage.database import Connection, insert
from bot.storage.prepared import Prepared
from bot.storage.schema import alerts, columns_of

_ANY_UNTOLD = Prepared(lambda club: sa.select(alerts.c.kind).where(alerts.c.club_id == club, ~alerts.c.told).limit(1))


def _about(club_id: int, kind: AlertKind, subject_id: int) -> sa.ColumnElement[bool]:
    return (alerts.c.club_id == club_id) & (alerts.c.kind == kind) & (alerts.c.subject_id == subject_id)


async def add(conn: Connection, club_id: int, alert: Alert) -> None:
    """Record a failure. One that is already recorded, with the same cause, is not told again."""
    statement = insert(conn, alerts).values(club_id=club_id, **alert._asdict())
    await conn.execute(
        statement.on_conflict_do_update(
            index_elements=["club_id", "kind", "subject_id"],
            set_={**alert._asdict(), "told": False},
            where=alerts.c.cause != alert.cause,
        )
    )


async def clear(conn: Connection, club_id: int, kind: AlertKind, subject_id: int) -> None:
    """Forget a failure that has ended, or whose setting a manager has changed."""
    await conn.execute(alerts.delete().where(_about(club_id, kind, subject_id)))


async def mark_told(conn: Connection, club_id: int, kind: AlertKind, subject_id: int) -> None:
    await conn.execute(alerts.update().where(_about(club_id, kind, subject_id)).values(told=True))


async def any_untold(conn: Connection, club_id: int) -> bool:
    return bool(await _ANY_UNTOLD.first(conn, club_id))


async def claim(conn: Connection, club_id: int) -> list[Alert]:
    """Mark a club's alerts as told, and return those that were not, so that only one of two managers gets each."""
    statement = alerts.update().where(alerts.c.club_id == club_id, ~alerts.c.told).values(told=True)
    return sorted(Alert(*row) for row in await conn.execute(statement.returning(*columns_of(alerts, Alert._fields))))
