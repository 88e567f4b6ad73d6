"""The story of a day that has closed."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.engine.split import Side, find_split
from bot.model.contests import Voids
from bot.model.fields import DayField
from bot.model.ranking import Placed
from bot.model.standings import DayResult, Row
from bot.model.views import Board
from bot.services.context import Context
from bot.services.standings import tables
from bot.storage import contests, days, fields, voids


class FieldSplit(NamedTuple):
    """The position at which the field chose different moves, and how each side then scored."""

    board: Board
    number: int
    better: Side
    worse: Side


class Story(NamedTuple):
    day: date
    field: DayField
    table: list[Placed[Row[DayResult]]]
    finished: int
    """How many members played the hole to its end. The others' holes count as they stood."""
    cleared: int
    longest_run: int
    runners: list[str]
    """The names of the members who made the longest run."""
    milestones: dict[int, list[str]]
    split: FieldSplit | None
    week: list[str]
    """The names of the week's winners, if the day ended a week."""
    voids: list[Voids]
    unlisted: bool = False
    """Someone who played the hole to its end is not on the table, because of a void or an exclusion."""
    best_played: Sequence[str] = ()
    """The names of those who lost the fewest strokes. Empty until the coach has analysed every finished hole."""


async def of_day(ctx: Context, club_id: int, day: date) -> Story | None:
    """The story of a day, naming only members who are on its table.

    None while the day is open, since it shows cards.
    """
    async with ctx.db.read() as conn:
        daily = await contests.daily(conn, club_id, day)
        if daily and daily.open:
            return None
        table, field = await tables.DAY.rows(conn, club_id, day), await fields.of_day(conn, club_id, day)
        best_of_week = await tables.WEEK.rows(conn, club_id, day, places=1) if day.isoweekday() == 7 else []
        week = [row.entry.name for row in best_of_week]
        voided = await voids.in_contests(conn, [daily.id]) if daily else []
        if daily is None or not table:
            return Story(day, field, [], 0, 0, 0, [], {}, None, week, voided)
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
        field=field,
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


def _best_played(names: dict[int, str], lost: dict[int, tuple[float, int]]) -> list[str]:
    """Who lost the fewest strokes, to a tenth. Penalties are added because a move made with help is not judged."""
    costs = {member_id: round(sum(lost[member_id]), 1) for member_id in names if member_id in lost}
    least = min(costs.values(), default=0)
    return [names[member_id] for member_id, cost in costs.items() if cost == least]


@lru_cache(maxsize=256)
def _field_split(cards: str, rules: Rules, logs: tuple[str, ...]) -> FieldSplit | None:
    """Find where the field split. It is cached because a whole club asks, and a large field takes a while."""
    deal = Deal.from_code(cards)
    split = find_split(Hole.from_log(deal, rules, log) for log in logs)
    return split and FieldSplit(Board.of(split.position), split.number, split.better, split.worse)
