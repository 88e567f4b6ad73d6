"""Streaks as they stand, and the days that cannot break them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time
from functools import partial
from typing import NamedTuple

from bot.model.calendar import ONE_DAY, Day, Schedule, day_at, start_of
from bot.model.events import OutageEnded
from bot.model.standings import Tally
from bot.model.streaks import Streak, day_to_keep, streak_of, with_chance
from bot.model.uptime import MISSED_DAY, seconds_within
from bot.services.context import Transaction, Wiring
from bot.storage import clubs, excuses, rounds, tallies
from bot.storage.database import Connection


def wire(wiring: Wiring) -> None:
    wiring.subscribe(OutageEnded, _excuse_missed_days)


class _CatchUpWindow(NamedTuple):
    """The day that a club's members can make up today, and until when."""

    to_keep: date
    until: float
    in_grace: set[int]
    """The members who are still playing that day's daily after midnight, and so have not missed it."""

    def shown(self, member_id: int, count: Callable[[frozenset[date]], Streak], spared: frozenset[date]) -> Streak:
        """The streak to show for a member. `count` computes their streak, given the days that cannot break it."""
        secured = count(spared)
        if_kept = count(spared | {self.to_keep})._replace(best=secured.best)  # a best is never provisional
        return if_kept if member_id in self.in_grace else with_chance(secured, if_kept, self.to_keep, self.until)


async def _catch_up_window(conn: Connection, club_id: int, today: date) -> _CatchUpWindow:
    day = day_to_keep(today, await excuses.of_club(conn, club_id))
    return _CatchUpWindow(
        day, (await day_on(conn, club_id, today)).ends_at, await rounds.still_playing(conn, club_id, day)
    )


async def day_on(conn: Connection, club_id: int, wanted: date) -> Day:
    schedules = await clubs.schedules_of(conn, club_id)
    # This moment is before the wanted day in every zone.
    day = day_at(schedules, datetime.combine(wanted - ONE_DAY, time(), UTC).timestamp())
    while day.date < wanted:
        day = day_at(schedules, day.ends_at)
    return day


def _count(played: Iterable[date], day: date, spared: frozenset[date]) -> Streak:
    return streak_of((earlier for earlier in played if earlier <= day), spared).on(day, spared)


async def _days_played(conn: Connection, club_id: int, member_id: int) -> list[date]:
    return [day for day, _points, ended in await tallies.daily_history(conn, club_id, member_id) if ended]


async def current(conn: Connection, club_id: int, roll: Iterable[Tally], today: date) -> dict[int, Streak]:
    """The streaks to show, by member. A streak that can still be kept is shown as if it will be."""
    window = await _catch_up_window(conn, club_id, today)
    excused, kept = await excuses.of_club(conn, club_id), await excuses.kept_in(conn, club_id)
    found = {}
    for tally in roll:
        spared = excused.union(kept.get(tally.member_id, ()))
        found[tally.member_id] = window.shown(tally.member_id, partial(tally.streak_on, today), spared)
    return found


async def of_member(conn: Connection, club_id: int, member_id: int, today: date, day: date | None = None) -> Streak:
    """One member's streak to show, as in `current`.

    With `day`, the figures are that day's, but any chance is today's.
    """
    tally, spared = await tallies.of_member(conn, club_id, member_id), await excuses.of_member(conn, club_id, member_id)
    window = await _catch_up_window(conn, club_id, today)
    if tally and tally.gap_day:
        now = window.shown(member_id, partial(tally.streak_on, today), spared)
    else:  # the member has no tally, or one from format 0001
        now = window.shown(member_id, partial(_count, await _days_played(conn, club_id, member_id), today), spared)
    if day is None or day == today:
        return now
    then = partial(_count, await _days_played(conn, club_id, member_id), day)
    return window.shown(member_id, then, spared)._replace(chance=now.chance)


async def as_of(conn: Connection, club_id: int, member_id: int, day: date) -> Streak:
    """A member's streak as it stood on a past day. A missed day counts as kept only if it has really been made up."""
    return _count(await _days_played(conn, club_id, member_id), day, await excuses.of_member(conn, club_id, member_id))


async def _excuse_missed_days(tx: Transaction, event: OutageEnded) -> None:
    """Excuse each day that an outage took too much of. Nobody has played since, so no streak needs recounting."""
    if sum(outage.seconds for outage in event.recent) > MISSED_DAY:
        calendars = await excuses.calendars_with_streaks(tx.conn, event.shards)
        await excuses.add_for_outage(
            tx.conn, [(club_id, day) for club_id, calendar in calendars.items() for day in _missed(calendar, event)]
        )


def _missed(schedules: Sequence[Schedule], event: OutageEnded) -> Iterator[date]:
    start = start_of(schedules, event.outage.began_at)
    while start < event.outage.ended_at:
        day = day_at(schedules, start)
        if seconds_within(event.recent, max(start, day.morning_at), day.ends_at) > MISSED_DAY:
            yield day.date
        start = day.ends_at
