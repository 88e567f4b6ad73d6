"""Each member's lowest nets in a club, and the scores that a personal best must beat."""

from typing import Any

import sqlalchemy as sa

from bot.engine.rules import Rules
from bot.model.rounds import COURSE, Round
from bot.model.standings import Best, Bests
from bot.storage.database import Connection
from bot.storage.prepared import Prepared
from bot.storage.schema import bests, holes, rounds
from bot.storage.tallies import FOR_RECORD

_COLUMNS = ("rules", "length", "net", "grade", "round_id", "club_id", "member_id")


def _lowest(which: sa.ColumnElement[bool], *, by_net: bool) -> sa.Select[*tuple[Any, ...]]:
    """Select these rounds' best hole and course for each rule set, as (rules, length, strokes, grade, round id)."""
    hole = holes.c.score + holes.c.penalties if by_net else holes.c.score
    one_grade = sa.case((sa.func.min(holes.c.grade) == sa.func.max(holes.c.grade), sa.func.min(holes.c.grade)))
    results = sa.union_all(
        sa.select(rounds.c.rules, sa.literal(1).label("length"), hole.label("strokes"), holes.c.grade, rounds.c.id)
        .select_from(rounds.join(holes))
        .where(which, holes.c.ended_at.is_not(None)),
        sa.select(
            rounds.c.rules, sa.literal(COURSE), rounds.c.net if by_net else rounds.c.score, one_grade, rounds.c.id
        )
        .select_from(rounds.join(holes))
        .where(which, rounds.c.length == COURSE, rounds.c.net.is_not(None))
        .group_by(rounds.c.id),
    ).subquery()
    rules, length, strokes, _grade, round_id = results.c
    nth = sa.func.row_number().over(partition_by=(rules, length), order_by=(strokes, round_id))
    ranked = sa.select(results, nth.label("nth")).subquery()
    return sa.select(*list(ranked.c)[:-1]).where(ranked.c.nth == 1)


_OF_ROUND = Prepared(lambda round_id: _lowest((rounds.c.id == round_id) & FOR_RECORD, by_net=True))
_HELD = Prepared(
    lambda club, member, rules: sa.select(bests.c.length, bests.c.net, bests.c.round_id).where(
        bests.c.club_id == club, bests.c.rules == rules, bests.c.length.in_((1, COURSE)), bests.c.member_id == member
    )
)
_PUT = Prepared(
    lambda insert, **best: (
        insert(bests).values(best).on_conflict_do_update(index_elements=list(bests.primary_key), set_=best)
    ),
    *_COLUMNS,
)


async def recount(conn: Connection, club_id: int, member_id: int) -> None:
    """Rebuild a member's stored bests in a club from all their rounds."""
    theirs = (rounds.c.member_id == member_id) & (rounds.c.club_id == club_id) & FOR_RECORD
    found = _lowest(theirs, by_net=True).add_columns(*(sa.literal(n, sa.BigInteger) for n in (club_id, member_id)))
    await conn.execute(bests.delete().where(bests.c.club_id == club_id, bests.c.member_id == member_id))
    await conn.execute(bests.insert().from_select(_COLUMNS, found))


async def follow(conn: Connection, round_: Round) -> None:
    """Update a member's stored bests after one round changed, with the same result as `recount`.

    Their other rounds are read only if this round has lost a best that it held, or a best does not name its round.
    """
    club_id, member_id = round_.club_id, round_.member_id or 0
    held = {length: (net, holder) for length, net, holder in await _HELD.all(conn, club_id, member_id, round_.rules)}
    made = {length: (net, grade) for _rules, length, net, grade, _id in await _OF_ROUND.all(conn, round_.id)}
    for length, (net, holder) in held.items():
        if holder is None or (holder == round_.id and (length not in made or made[length][0] > net)):
            await recount(conn, club_id, member_id)
            return
    for length, (net, grade) in made.items():
        if length not in held or (net, round_.id) < held[length]:
            await _PUT.run(conn, round_.rules, length, net, grade, round_.id, club_id, member_id)


async def nets(conn: Connection, club_id: int, rules: Rules, length: int) -> dict[int, Best]:
    """Map each member of a club to their lowest net under these rules, over this many holes."""
    query = sa.select(bests.c.member_id, bests.c.net, bests.c.grade).where(
        bests.c.club_id == club_id, bests.c.rules == rules, bests.c.length == length
    )
    return {member_id: Best(net, grade) for member_id, net, grade in await conn.execute(query)}


def _own_records(member_id: int, seen_in: int) -> sa.ColumnElement[bool]:
    """Match the rounds that count for a member's personal bests, as seen in the club `seen_in`.

    A voided round is left out only in the club that voided it, so a manager takes nothing from a member elsewhere.
    """
    return (rounds.c.member_id == member_id) & ~rounds.c.replay & ~(rounds.c.void & (rounds.c.club_id == seen_in))


async def scores(conn: Connection, member_id: int, club_id: int, *, anywhere: bool) -> Bests:
    """Return a member's lowest scores as seen in a club: of their rounds there or, with `anywhere`, in all clubs."""
    theirs = _own_records(member_id, club_id)
    if not anywhere:
        theirs &= rounds.c.club_id == club_id
    found = await conn.execute(_lowest(theirs, by_net=False))
    return {(rules, length): Best(score, grade) for rules, length, score, grade, _id in found}


def _comparisons(*, course: bool) -> tuple[Prepared, Prepared]:
    """Build the queries of `is_outdone` and `best_before`, for single holes or for courses."""
    score, this = rounds.c.score if course else holes.c.score, holes.alias()

    def earlier(round_id: Any, number: Any) -> sa.ColumnElement[bool]:
        moment = sa.select(this.c.ended_at).where(this.c.round_id == round_id, this.c.number == number)
        own = sa.tuple_(moment.scalar_subquery(), sa.cast(round_id, sa.BigInteger), sa.cast(number, sa.Integer))
        return sa.tuple_(holes.c.ended_at, holes.c.round_id, holes.c.number) < own

    def theirs(wanted: sa.ColumnElement[int], member: int, club: int, rules: Rules) -> sa.Select[int]:
        query = sa.select(wanted).select_from(rounds.join(holes)).where(holes.c.ended_at.is_not(None))
        query = query.where(_own_records(member, club), rounds.c.rules == rules)
        return query.where(holes.c.number == COURSE) if course else query

    outdoing = Prepared(
        lambda member, club, rules, round_id, number, own: (
            theirs(rounds.c.id, member, club, rules)
            .where((score < own) | ((score == own) & earlier(round_id, number)))
            .limit(1)
        )
    )
    before = Prepared(
        lambda member, club, rules, round_id, number: theirs(sa.func.min(score), member, club, rules).where(
            earlier(round_id, number)
        )
    )
    return outdoing, before


_COMPARISONS = {1: _comparisons(course=False), COURSE: _comparisons(course=True)}


async def is_outdone(conn: Connection, round_: Round, number: int, length: int, score: int) -> bool:
    """Return whether the member has ever scored lower than this under the same rules, or scored the same earlier."""
    asked = round_.member_id, round_.club_id, round_.rules, round_.id, number
    return bool(await _COMPARISONS[length][0].first(conn, *asked, score))


async def best_before(conn: Connection, round_: Round, number: int, length: int) -> int | None:
    """Return the member's lowest score under the same rules before hole `number` of this round ended."""
    found: int | None = await _COMPARISONS[length][1].value(
        conn, round_.member_id, round_.club_id, round_.rules, round_.id, number
    )
    return found
