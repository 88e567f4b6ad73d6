"""The reserve: graded deals that are found ahead of time, and that nobody has seen."""

import secrets
from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from bot.engine.grades import Grade, GradedDeal
from bot.engine.rules import DEFAULT_RULES, Rules
from bot.storage.database import Connection
from bot.storage.schema import clubs, columns_of, heartbeats, reserve, schedules


async def add(conn: Connection, rules: Rules, deals: Sequence[GradedDeal], *, starter: bool = False) -> None:
    rows = [{"ticket": secrets.randbits(63), "rules": rules, "starter": starter, **deal._asdict()} for deal in deals]
    await conn.execute(reserve.insert().values(rows))


async def take(conn: Connection, rules: Rules, grades: Sequence[Grade], *, starter: bool = False) -> GradedDeal | None:
    """Remove and return a deal of the first of these grades that has one, or None.

    With `starter`, a starter deal comes before them all. It is one statement, so no two callers get the same deal.
    """
    stored = reserve.alias()
    any_one = sa.select(stored.c.ticket).where(stored.c.rules == rules).limit(1).with_for_update(skip_locked=True)
    shelves: list[sa.ColumnElement[bool]] = [stored.c.starter] if starter else []
    shelves += [(stored.c.grade == grade) & ~stored.c.starter for grade in grades]
    choices = [any_one.where(shelf).scalar_subquery() for shelf in shelves]
    statement = reserve.delete().where(reserve.c.ticket == sa.func.coalesce(*choices, sa.null()))
    row = (await conn.execute(statement.returning(*columns_of(reserve, GradedDeal._fields)))).first()
    return GradedDeal(*row) if row else None


async def counts(conn: Connection) -> Counter[tuple[Rules, Grade]]:
    """Count the deals by rule set and grade, apart from the starter deals."""
    group = reserve.c.rules, reserve.c.grade
    found = await conn.execute(sa.select(*group, sa.func.count()).where(~reserve.c.starter).group_by(*group))
    return Counter({(rules, grade): count for rules, grade, count in found})


async def starter_counts(conn: Connection) -> Counter[Rules]:
    query = sa.select(reserve.c.rules, sa.func.count()).where(reserve.c.starter).group_by(reserve.c.rules)
    return Counter(dict((await conn.execute(query)).all()))


async def clubs_by_daily(conn: Connection) -> Counter[tuple[Rules, Grade | None]]:
    """Count the clubs by the rule set and fixed grade of their newest daily settings, except those the bot has left."""
    later = schedules.alias()
    newest = ~sa.exists().where(later.c.club_id == schedules.c.club_id, later.c.first_day > schedules.c.first_day)
    daily = schedules.c.rules, schedules.c.fixed_grade
    query = (
        sa.select(*daily, sa.func.count())
        .select_from(clubs.outerjoin(schedules))
        .where(clubs.c.removed_at.is_(None), newest)
        .group_by(*daily)
    )
    found: Counter[tuple[Rules, Grade | None]] = Counter()
    for rules, grade, count in await conn.execute(query):
        found[rules or DEFAULT_RULES, grade] += count
    return found


async def empty_unless_live(conn: Connection, since: float, until: float) -> None:
    """Delete every deal in the reserve, unless a bot on this database wrote a heartbeat between these times."""
    await conn.execute(reserve.delete().where(~sa.exists().where(heartbeats.c.seen_at.between(since, until))))
