"""The story of a day that has closed, which the next day's card tells."""

import asyncio
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.engine.split import Side, find_split
from bot.model.contests import Voids
from bot.model.ranking import Placed
from bot.model.standings import DayResult, Points, Row
from bot.model.views import Board
from bot.services.context import Context
from bot.services.standings import tables
from bot.storage import contests, days, voids


class FieldSplit(NamedTuple):
    """The position at which the field chose different moves, and how each side then scored."""

    board: Board
    number: int
    better: Side
    worse: Side


class BestPlayed(NamedTuple):
    names: list[str]
    strokes: float
    """The strokes lost plus penalties, to a tenth. Penalties are added because a move made with help is not judged."""
    penalised: bool


class Story(NamedTuple):
    day: date
    table: list[Placed[Row[DayResult]]]
    finished: int
    """How many members played the hole to its end. The others' holes count as they stood."""
    cleared: int
    longest_run: int
    runners: list[str]
    """The names of the members who made the longest run."""
    milestones: dict[int, list[str]]
    split: FieldSplit | None
    week: list[Placed[Row[Points]]]
    """The first three places in the week's table."""
    voids: list[Voids]
    unlisted: bool = False
    """Someone who played the hole to its end is not on the table, because of a void or an exclusion."""
    best_played: BestPlayed | None = None
    """Who lost the fewest strokes. None until the coach has analysed every finished hole."""


async def of_day(ctx: Context, club_id: int, day: date) -> Story | None:
    """The story of a day, naming only members who are on its table.

    None while the day is open, since it shows cards.
    """
    async with ctx.db.read() as conn:
        daily = await contests.daily(conn, club_id, day)
        if daily and daily.open:
            return None
        table, week = await tables.DAY.rows(conn, club_id, day), await tables.WEEK.rows(conn, club_id, day, places=3)
        voided = await voids.in_contests(conn, [daily.id]) if daily else []
        if daily is None or not table:
            return Story(day, [], 0, 0, 0, [], {}, None, week, voided)
        ended, reached = await days.ended_holes(conn, daily.id), await days.milestones(conn, daily.id)
        [deal] = await contests.deals(conn, daily.id)
        lost = await days.strokes_lost(conn, club_id, daily.id)
    names = {row.entry.member_id: row.entry.name for row in table}
    played = [(name, *ended[member_id]) for member_id, name in names.items() if member_id in ended]
    longest = max((run for _name, _log, _score, run in played), default=0)
    milestones: dict[int, list[str]] = {}
    for member_id, name in names.items():
        if member_id in reached:
            milestones.setdefault(reached[member_id], []).append(name)
    logs = tuple(log for _name, log, _score, _run in played)
    return Story(
        day=day,
        table=table,
        finished=len(played),
        cleared=sum(score <= 0 for _name, _log, score, _run in played),
        longest_run=longest,
        runners=[name for name, _log, _score, run in played if run == longest],
        milestones=milestones,
        split=await asyncio.to_thread(_field_split, deal.cards, daily.rules, logs),
        week=week,
        voids=voided,
        unlisted=len(ended) > len(played),
        best_played=_best_played(names, lost),
    )


def _best_played(names: dict[int, str], lost: dict[int, tuple[float, int]]) -> BestPlayed | None:
    costs = {member_id: round(sum(lost[member_id]), 1) for member_id in names if member_id in lost}
    if not costs:
        return None
    least = min(costs.values())
    best = [member_id for member_id, cost in costs.items() if cost == least]
    return BestPlayed([names[member_id] for member_id in best], least, any(lost[member_id][1] for member_id in best))


@lru_cache(maxsize=256)
def _field_split(cards: str, rules: Rules, logs: tuple[str, ...]) -> FieldSplit | None:
    """Find where the field split. It is cached because every edit of a card asks, and a large field takes a while."""
    deal = Deal.from_code(cards)
    split = find_split(Hole.from_log(deal, rules, log) for log in logs)
    return split and FieldSplit(Board.of(split.position), split.number, split.better, split.worse)
