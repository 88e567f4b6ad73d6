"""The tour's matches, and the stars that they earned."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.engine.rules import Rules
from bot.model.rounds import Round
from bot.model.tour import Animal, Progress
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.rounds import ROUND
from bot.storage.schema import club_members, columns_of, rounds, tour_matches

_MATCH = tour_matches.c
_ITS_ROUND = rounds.c.id == _MATCH.round_id
_LATEST_RULES = Prepared(
    lambda member: sa.select(_MATCH.rules).where(_MATCH.member_id == member).order_by(_MATCH.round_id.desc()).limit(1)
)
_BEST = Prepared(
    lambda member, rules: (
        sa.select(_MATCH.opponent, sa.func.max(_MATCH.stars))
        .where(_MATCH.member_id == member, _MATCH.rules == rules, _MATCH.stars > 0)
        .group_by(_MATCH.opponent)
    )
)
_UNDECIDED = Prepared(
    lambda member, rules: (
        sa.select(*ROUND)
        .join(tour_matches, _ITS_ROUND)
        .where(_MATCH.member_id == member, _MATCH.rules == rules, _MATCH.stars.is_(None))
        .order_by(rounds.c.id)
    )
)


class StoredMatch(NamedTuple):
    round_id: int
    rules: Rules
    opponent: int
    stars: int | None


async def add(conn: Connection, round_id: int, member_id: int, rules: Rules, animal: Animal) -> None:
    await conn.execute(
        tour_matches.insert().values(round_id=round_id, member_id=member_id, rules=rules, opponent=animal)
    )


async def set_stars(conn: Connection, round_id: int, stars: int) -> None:
    await conn.execute(tour_matches.update().where(_MATCH.round_id == round_id).values(stars=stars))


async def latest_rules(conn: Connection, member_id: int) -> Rules | None:
    rules: Rules | None = await _LATEST_RULES.value(conn, member_id)
    return rules


async def progress(conn: Connection, member_id: int, rules: Rules) -> Progress:
    stars = {Animal(opponent): best for opponent, best in await _BEST.all(conn, member_id, rules)}
    undecided = await _UNDECIDED.first(conn, member_id, rules)
    return Progress(rules, stars, Round(*undecided) if undecided else None)


async def of_member(conn: Connection, member_id: int) -> list[StoredMatch]:
    query = sa.select(*columns_of(tour_matches, StoredMatch._fields)).where(_MATCH.member_id == member_id)
    return [StoredMatch(*row) for row in await conn.execute(query.order_by(_MATCH.round_id))]


async def stars_of_club(conn: Connection, club_id: int) -> dict[int, int]:
    return await _stars(conn, club_id, _has_played_in(club_id))


async def stars_of_member(conn: Connection, club_id: int, member_id: int, *, own: bool) -> int:
    """Return a member's stars as a club sees them: none if they have no round there, unless it is their `own` view."""
    whose = (_MATCH.member_id == member_id) & (sa.true() if own else _has_played_in(club_id))
    return (await _stars(conn, club_id, whose)).get(member_id, 0)


def _has_played_in(club_id: int) -> sa.ColumnElement[bool]:
    """Pick the members who have a round in a club. Its roll also has those who were only challenged to a duel."""
    played = sa.exists().where(rounds.c.member_id == club_members.c.member_id, rounds.c.club_id == club_id)
    return _MATCH.member_id.in_(sa.select(club_members.c.member_id).where(club_members.c.club_id == club_id, played))


async def _stars(conn: Connection, club_id: int, whose: sa.ColumnElement[bool]) -> dict[int, int]:
    """Map members to their stars under all rule sets, wherever earned, without the matches that this club voided."""
    voided = sa.exists().where(_ITS_ROUND, rounds.c.void, rounds.c.club_id == club_id)
    best = (
        sa.select(_MATCH.member_id, sa.func.max(_MATCH.stars).label("stars"))
        .where(whose, _MATCH.stars > 0, ~voided)
        .group_by(_MATCH.member_id, _MATCH.rules, _MATCH.opponent)
        .subquery()
    )
    totals = await conn.execute(sa.select(best.c.member_id, sa.func.sum(best.c.stars)).group_by(best.c.member_id))
    return {member_id: int(total) for member_id, total in totals}
