"""Dailies and races, and the state of each race's card."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.engine.dealer import RatedDeal
from bot.engine.rules import Rules
from bot.storage.database import Connection
from bot.storage.schema import CARD_BEHIND, Kind, State, columns_of, contest_deals, contests, rounds, spent_attempts


class Contest(NamedTuple):
    id: int
    club_id: int
    kind: Kind
    rules: Rules
    length: int
    state: State
    opened_at: float
    entry_until: float
    closes_at: float
    """When it will close at the latest or, once it is over, when it did."""
    day: date | None
    host_id: int | None
    opponent_id: int | None
    duel: bool
    rematch_id: int | None
    version: int
    """Rises with everything that a race's card shows."""
    card_channel_id: int | None
    card_message_id: int | None

    @property
    def open(self) -> bool:
        return self.state is State.OPEN


_CONTEST = sa.select(*columns_of(contests, Contest._fields))
_OPEN = contests.c.state == State.OPEN
_OPEN_RACE = _OPEN & contests.c.day.is_(None)


async def _select(conn: Connection, query: sa.Executable) -> list[Contest]:
    return [Contest(*row) for row in await conn.execute(query)]


async def get(conn: Connection, contest_id: int) -> Contest | None:
    return next(iter(await _select(conn, _CONTEST.where(contests.c.id == contest_id))), None)


async def daily(conn: Connection, club_id: int, day: date) -> Contest | None:
    return next(iter(await _select(conn, _CONTEST.where(contests.c.club_id == club_id, contests.c.day == day))), None)


async def closed_days(conn: Connection, club_id: int) -> list[date]:
    query = sa.select(contests.c.day).where(contests.c.club_id == club_id, contests.c.day.is_not(None), ~_OPEN)
    return list(await conn.scalars(query.order_by(contests.c.day.desc())))


async def create(conn: Connection, deals: Sequence[RatedDeal], **values: object) -> Contest:
    statement = contests.insert().values(length=len(deals), **values).returning(*_CONTEST.selected_columns)
    contest = Contest(*(await conn.execute(statement)).one())
    rows = [{"contest_id": contest.id, "number": n, **deal._asdict()} for n, deal in enumerate(deals, 1)]
    await conn.execute(contest_deals.insert(), rows)
    return contest


async def deals(conn: Connection, contest_id: int) -> list[RatedDeal]:
    query = sa.select(*columns_of(contest_deals, RatedDeal._fields)).where(contest_deals.c.contest_id == contest_id)
    return [RatedDeal(*row) for row in await conn.execute(query.order_by(contest_deals.c.number))]


async def change(conn: Connection, contest_id: int, **values: object) -> None:
    """Change a contest, or with no values just note that its table changed."""
    await conn.execute(
        contests.update().where(contests.c.id == contest_id).values(version=contests.c.version + 1, **values)
    )


async def due(conn: Connection, now: float, club_id: int | None, limit: int) -> list[Contest]:
    query = _CONTEST.where(_OPEN, contests.c.closes_at <= now).order_by(contests.c.closes_at).limit(limit)
    return await _select(conn, query if club_id is None else query.where(contests.c.club_id == club_id))


async def duels_left(conn: Connection, before: float) -> list[Contest]:
    """Open duels in which each round is final or has stood at its end since `before`."""
    done = sa.select(sa.func.count()).where(
        rounds.c.contest_id == contests.c.id, rounds.c.final | (rounds.c.ended_at <= before)
    )
    return await _select(conn, _CONTEST.where(_OPEN_RACE, contests.c.duel, done.scalar_subquery() == 2))


async def races(conn: Connection, club_id: int, offset: int, limit: int) -> list[Contest]:
    """A club's open races, then those that were run, newest first."""
    query = _CONTEST.where(
        contests.c.club_id == club_id, contests.c.day.is_(None), contests.c.state.in_((State.OPEN, State.CLOSED))
    )
    return await _select(conn, query.order_by(_OPEN.desc(), contests.c.id.desc()).offset(offset).limit(limit))


async def open_races(conn: Connection, club_id: int, host_id: int) -> list[Contest]:
    """The open races that are in this club or hosted by this member."""
    related = (contests.c.club_id == club_id) | (contests.c.host_id == host_id)
    return await _select(conn, _CONTEST.where(_OPEN_RACE, related))


async def is_spent(conn: Connection, contest_id: int, member_id: int) -> bool:
    spent = sa.exists().where(spent_attempts.c.contest_id == contest_id, spent_attempts.c.member_id == member_id)
    return bool(await conn.scalar(sa.select(spent)))


async def forget_spent(conn: Connection, contest_id: int) -> None:
    await conn.execute(spent_attempts.delete().where(spent_attempts.c.contest_id == contest_id))


async def cards_behind(conn: Connection, now: float, limit: int) -> list[int]:
    query = sa.select(contests.c.id).where(CARD_BEHIND, contests.c.card_free_at <= now)
    return list(await conn.scalars(query.order_by(contests.c.card_free_at).limit(limit)))


async def claim_card(conn: Connection, contest_id: int, now: float, until: float) -> bool:
    claim = contests.update().where(contests.c.id == contest_id, CARD_BEHIND, contests.c.card_free_at <= now)
    return bool((await conn.execute(claim.values(card_free_at=until))).rowcount)


async def change_card(conn: Connection, contest_id: int, *, only_message: int | None = None, **values: object) -> None:
    statement = contests.update().where(contests.c.id == contest_id).values(**values)
    await conn.execute(statement.where(contests.c.card_message_id == only_message) if only_message else statement)
