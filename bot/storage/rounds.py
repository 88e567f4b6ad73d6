"""Rounds and their holes."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.engine.deal import TABLEAU
from bot.engine.dealer import RatedDeal
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.storage.database import Connection
from bot.storage.members import Preferences
from bot.storage.prepared import Prepared
from bot.storage.schema import Kind, columns_of, contests, holes, members, rounds


class Round(NamedTuple):
    id: int
    club_id: int
    member_id: int | None
    """None on a race result whose member erased their data."""
    contest_id: int | None
    kind: Kind
    rules: Rules
    length: int
    hole: int
    """The number of the last hole reached."""
    winnable: bool
    """False if the player asked for plain shuffles."""
    public: bool
    replay: bool
    """The player chose the deal or had met it, so it sets no record."""
    final: bool
    called: bool
    void: bool
    source_id: int | None
    """The posted round whose deals this one tries."""
    day: date | None
    started_at: float
    ended_at: float | None
    """When the last hole came to its end. Undo clears it."""
    posted_at: float | None
    par: int
    """Par, score and penalties are summed over the holes that count."""
    score: int
    penalties: int
    net: int | None
    """Set while the round as a whole has a result."""
    points: int | None
    place: int | None
    won: bool | None
    """Set, with `place` for a finisher, when a race closes."""

    @property
    def ranked(self) -> bool:
        return self.kind is not Kind.PRACTICE

    @property
    def total(self) -> int:
        """The figure that the round leads with: net if it is ranked, and otherwise the score."""
        return self.score + self.penalties * self.ranked

    def counts(self, hole: "HoleRecord") -> bool:
        """Whether one of its holes has a result: it is over, or a daily closed on it as it stood."""
        return hole.ended_at is not None or (hole.final and self.kind is Kind.DAILY)


class HoleRecord(NamedTuple):
    number: int
    cards: str
    par: int
    best: int
    log: str
    score: int
    penalties: int
    run: int
    ended_at: float | None
    final: bool

    @property
    def net(self) -> int:
        return self.score + self.penalties

    @property
    def deal(self) -> RatedDeal:
        return RatedDeal(self.cards, self.par, self.best)

    def played_to(self, hole: Hole, now: float) -> "HoleRecord":
        """With that hole's log, and the results that are stored beside a log."""
        return self._replace(
            log=hole.log,
            score=hole.position.score,
            penalties=hole.penalties,
            run=max(hole.runs, default=0),
            ended_at=now if hole.position.over else None,
        )


ROUND = columns_of(rounds, Round._fields)
_HOLE = columns_of(holes, HoleRecord._fields)
_AT_CURRENT_HOLE = (holes.c.round_id == rounds.c.id) & (holes.c.number == rounds.c.hole)

_IN_PLAY = Prepared(
    sa.select(contests.c.closes_at, *ROUND, *_HOLE, *columns_of(members, Preferences._fields))
    .select_from(rounds.join(holes, _AT_CURRENT_HOLE).join(members).outerjoin(contests))
    .where(rounds.c.id == sa.bindparam("round"))
)
_CHANGING = ("log", "score", "penalties", "run", "ended_at", "final")
_CHANGE_IF_AS_SEEN = Prepared(
    holes.update()
    .where(
        holes.c.round_id == sa.bindparam("round"),
        holes.c.number == sa.bindparam("hole"),
        holes.c.log == sa.bindparam("old_log"),
        ~holes.c.final,
    )
    .values({name: sa.bindparam(name) for name in (*_CHANGING, "played_at")})
    .returning(holes.c.number)
)


async def in_play(conn: Connection, round_id: int) -> tuple[Round, HoleRecord, Preferences, float | None] | None:
    """A round, its current hole, its owner's settings, and when its contest closes."""
    row = await _IN_PLAY.first(conn, {"round": round_id})
    if row is None:
        return None
    hole, settings = 1 + len(ROUND), 1 + len(ROUND) + len(_HOLE)
    return Round(*row[1:hole]), HoleRecord(*row[hole:settings]), Preferences(*row[settings:]), row[0]


async def change_hole(conn: Connection, round_id: int, seen: HoleRecord, changed: HoleRecord, now: float) -> bool:
    """Change a hole only if it is still as `seen`. This is what makes a press act once."""
    values = {name: getattr(changed, name) for name in _CHANGING} | {"played_at": now}
    return bool(
        await _CHANGE_IF_AS_SEEN.first(conn, {"round": round_id, "hole": seen.number, "old_log": seen.log, **values})
    )


async def create(conn: Connection, deals: Sequence[RatedDeal], now: float, **values: object) -> int:
    round_id: int = await conn.scalar(rounds.insert().values(started_at=now, **values).returning(rounds.c.id))
    await add_holes(conn, round_id, 1, deals, now)
    return round_id


async def add_holes(conn: Connection, round_id: int, first: int, deals: Sequence[RatedDeal], now: float) -> None:
    common = {"round_id": round_id, "score": TABLEAU, "played_at": now}
    await conn.execute(
        holes.insert(), [{**common, "number": n, **deal._asdict()} for n, deal in enumerate(deals, first)]
    )


async def change(conn: Connection, round_id: int, **values: object) -> None:
    await conn.execute(rounds.update().where(rounds.c.id == round_id), values)


async def _select(conn: Connection, query: sa.Executable) -> list[Round]:
    return [Round(*row) for row in await conn.execute(query)]


async def get(conn: Connection, round_id: int) -> Round | None:
    return next(iter(await _select(conn, sa.select(*ROUND).where(rounds.c.id == round_id))), None)


async def holes_of(conn: Connection, round_id: int) -> list[HoleRecord]:
    query = sa.select(*_HOLE).where(holes.c.round_id == round_id).order_by(holes.c.number)
    return [HoleRecord(*row) for row in await conn.execute(query)]


async def nets_by_round(conn: Connection, round_ids: Sequence[int]) -> dict[int, list[int]]:
    """Each round's nets on the holes played to their end, in order."""
    query = sa.select(holes.c.round_id, holes.c.score + holes.c.penalties).where(
        holes.c.round_id.in_(round_ids), holes.c.ended_at.is_not(None)
    )
    nets: dict[int, list[int]] = {round_id: [] for round_id in round_ids}
    for round_id, net in await conn.execute(query.order_by(holes.c.number)):
        nets[round_id].append(net)
    return nets


async def finalise_holes(conn: Connection, round_: Round) -> None:
    reached = (holes.c.round_id == round_.id) & (holes.c.number <= round_.hole)
    await conn.execute(holes.update().where(reached).values(final=True))


async def started_with(conn: Connection, member_id: int, club_id: int, key: str) -> int | None:
    """The unfinished round that the same button already started."""
    found: int | None = await conn.scalar(
        sa.select(rounds.c.id).where(
            rounds.c.member_id == member_id, rounds.c.club_id == club_id, rounds.c.start_key == key, ~rounds.c.final
        )
    )
    return found


async def of_member(
    conn: Connection, member_id: int, club_id: int, *, unfinished: bool = False, offset: int = 0, limit: int
) -> list[Round]:
    """A member's practice from anywhere and their ranked rounds in this club, most recently played first."""
    query = (
        sa.select(*ROUND)
        .join(holes, _AT_CURRENT_HOLE)
        .where(rounds.c.member_id == member_id, rounds.c.contest_id.is_(None) | (rounds.c.club_id == club_id))
        .order_by(holes.c.played_at.desc(), rounds.c.id.desc())
    )
    return await _select(conn, (query.where(~rounds.c.final) if unfinished else query).offset(offset).limit(limit))


async def results_of(conn: Connection, member_id: int, club_id: int, *, void: bool, limit: int) -> list[Round]:
    """A member's latest rounds in a club that can reach its tables, or those that were voided."""
    query = sa.select(*ROUND).where(
        rounds.c.member_id == member_id,
        rounds.c.club_id == club_id,
        rounds.c.void == void,
        ~rounds.c.replay,
        rounds.c.net.is_not(None) | (rounds.c.hole > 1) | rounds.c.void,
    )
    return await _select(conn, query.order_by(rounds.c.id.desc()).limit(limit))


async def in_contest(conn: Connection, contest_id: int) -> list[Round]:
    return await _select(conn, sa.select(*ROUND).where(rounds.c.contest_id == contest_id).order_by(rounds.c.id))


async def attempt(conn: Connection, contest_id: int, member_id: int) -> Round | None:
    query = sa.select(*ROUND).where(rounds.c.contest_id == contest_id, rounds.c.member_id == member_id)
    return next(iter(await _select(conn, query)), None)


async def on_shared_deal(conn: Connection, source_id: int, club_id: int) -> list[Round]:
    """A posted round, and the tries at its deal in this club that have a result, oldest first."""
    tries = (rounds.c.source_id == source_id) & (rounds.c.club_id == club_id)
    query = sa.select(*ROUND).where((rounds.c.id == source_id) | tries, rounds.c.net.is_not(None))
    return await _select(conn, query.order_by(rounds.c.id))
