"""All that could be news on a day's card. Each item is about days that have closed, and so stays true all day."""

import asyncio
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import accumulate, takewhile
from random import Random

from bot.model.calendar import ONE_DAY, week_of
from bot.model.matches import Match
from bot.model.news import Item, NewsKind
from bot.model.streaks import MILESTONES
from bot.services.matches import scoring
from bot.services.standings import tables
from bot.storage import clubs, fields, matches, news
from bot.storage.database import Connection

_CONSIDERED = 32
"""A large club's news is sought among this many of yesterday's finishers, and this many matches drawn by lot."""
_DAILIES_BEFORE_A_BEST, _NOTABLE_RUN, _COMEBACK_FROM = 3, 5, 2


async def before(conn: Connection, club_id: int, today: date, last_named: Mapping[int, date]) -> list[Item]:
    yesterday = today - ONE_DAY
    finishers = await news.finishers(conn, club_id, yesterday)
    items = [*await _winners(conn, club_id, yesterday), *await _new_leader(conn, club_id, today)] if finishers else []
    for result in sorted(finishers, key=lambda result: last_named.get(result.member_id, date.min))[:_CONSIDERED]:
        items += _feats(result, await news.past_of(conn, club_id, result.member_id, yesterday))
        await asyncio.sleep(0)
    if not (await clubs.get(conn, club_id)).no_matches:
        pairings, rng = await matches.of_club(conn, club_id, week_of(yesterday)), Random(today.toordinal())
        pairings.sort(key=lambda pairing: (pairing.opponent is None, rng.random()))
        for match in await scoring.of_pairings(conn, club_id, pairings[:_CONSIDERED], today):
            items += _result(match) if today.isoweekday() == 1 else _turns(match, today)
    return items


async def _winners(conn: Connection, club_id: int, day: date) -> list[Item]:
    field = await fields.of_day(conn, club_id, day)
    if not 1 <= field.winners <= 2:
        return []
    first, *others = (row.entry.person.id for row in field.leaders[: field.winners])
    return [Item(NewsKind.WON_DAY, first, others[0] if others else None)]


async def _new_leader(conn: Connection, club_id: int, today: date) -> list[Item]:
    if today.day < 3:  # nobody led the month before its first day
        return []
    now, then = [
        [row.entry.member_id for row in await tables.MONTH.rows(conn, club_id, today - ago * ONE_DAY, places=1)]
        for ago in (1, 2)
    ]
    return [Item(NewsKind.MONTH_LEAD, now[0])] if len(now) == 1 and then and now != then else []


def _feats(result: news.Finished, past: news.Past) -> Iterator[Item]:
    member_id = result.member_id
    if result.score <= 0:
        cleared_before = past.best_score is not None and past.best_score <= 0
        yield Item(NewsKind.CLEARED if cleared_before else NewsKind.FIRST_CLEAR, member_id)
    if past.dailies >= _DAILIES_BEFORE_A_BEST and result.net < (past.best_net or 0):
        yield Item(NewsKind.BEST_DAILY, member_id)
    if result.streak in MILESTONES:
        yield Item(NewsKind.STREAK, member_id, figure=result.streak)
    if result.run >= _NOTABLE_RUN:
        yield Item(NewsKind.LONG_RUN, member_id, figure=result.run)


def _result(match: Match) -> Iterator[Item]:
    """A match's result. A loss to the computer is not news, and nor is a match in which neither side played."""
    own, other = match.person.id, match.opponent.id if match.opponent else None
    if match.lead > 0:
        yield Item(NewsKind.WON_MATCH, own, other)
    elif other and match.lead < 0:
        yield Item(NewsKind.WON_MATCH, other, own)
    elif other and _was_played(match):
        yield Item(NewsKind.TIED_MATCH, own, other)


def _was_played(match: Match) -> bool:
    return any(day.own.net is not None or day.theirs.net is not None for day in match.days)


def _turns(match: Match, today: date) -> Iterator[Item]:
    """What yesterday did to a match between members."""
    if match.opponent is None or not _was_played(match):
        return
    sides = match.person.id, match.opponent.id
    leads = [0, *accumulate(day.outcome or 0 for day in match.days if day.day < today)]
    for sign, (member_id, other_id) in ((1, sides), (-1, sides[::-1])):
        now, *earlier = (-sign * lead for lead in reversed(leads))
        down_by = max(takewhile(lambda deficit: deficit > 0, earlier), default=0)
        if down_by >= _COMEBACK_FROM and now <= 0:
            yield Item(NewsKind.COMEBACK, member_id, other_id, down_by)
    if today.isoweekday() == 7 and abs(leads[-1]) <= 1 and not match.days[-1].excused:
        yield Item(NewsKind.TO_SUNDAY, *sides)
