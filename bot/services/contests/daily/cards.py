"""What a day's live card shows, and when it may have fallen behind."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.model.calendar import ONE_DAY
from bot.model.contests import Contest, Voids
from bot.model.events import ContestChanged, TablesChanged
from bot.model.fields import DayField
from bot.model.jobs import JobKind, Topic
from bot.model.news import Item
from bot.model.refusals import NotOnOffer
from bot.model.streaks import club_streak
from bot.services import live_cards
from bot.services.context import Context, Transaction, Wiring
from bot.storage import clubs, contests, days, excuses, fields, members, news, rounds, voids

_KEPT_UP = timedelta(days=7)
"""A change to the tables is edited into the cards of this many past days. An older card catches up at a press."""


class DayCard(NamedTuple):
    daily: Contest
    day: date
    taking_entries: bool
    """Members can still tee off. This ends at midnight, though holes in play can be finished after it."""
    field: DayField
    voids: list[Voids]
    club_streak: int
    streak_safe: bool
    """Someone has played the day or it is excused, so it will not break the club's streak."""
    yesterday: DayField | None
    """The field of the day before, if that day has closed and this one takes entries."""
    played_out: bool
    """Someone on the table has played the hole to its end. Nobody wins a day on which nobody did."""
    news: list[Item]
    """Empty once the day takes no more entries."""
    names: dict[int | None, str]
    """The names of those in the news."""
    first: bool
    """This is the first card in its channel, so it explains the game."""
    role_id: int | None
    pings_role: bool = False

    @property
    def changes_at(self) -> float | None:
        """When the card next changes by the clock alone. The day's close needs no timer, since an event tells of it."""
        return self.daily.entry_until if self.taking_entries else None


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestChanged, _follow_daily)
    wiring.subscribe(TablesChanged, _follow_tables)


def topic(club_id: int, daily_id: int) -> Topic:
    return Topic(JobKind.DAILY_CARD, daily_id, club_id)


async def view(ctx: Context, club_id: int, daily_id: int) -> DayCard:
    async with ctx.db.read() as conn:
        daily = await contests.get(conn, daily_id)
        if daily is None or daily.club_id != club_id or daily.day is None:
            raise NotOnOffer
        day, club, taking_entries = daily.day, await clubs.get(conn, club_id), ctx.clock() < daily.entry_until
        field, voided = await fields.of_day(conn, club_id, day), await voids.in_contests(conn, [daily_id])
        before = await contests.daily(conn, club_id, day - ONE_DAY) if taking_entries else None
        yesterday = await fields.of_day(conn, club_id, day - ONE_DAY) if before and not before.open else None
        items = await news.of_day(conn, club_id, day) if taking_entries else []
        names = await members.names(conn, club_id, [each for item in items for each in item.named]) if items else {}
        played, excused = await days.played_days(conn, club_id, day), await excuses.of_club(conn, club_id)
        if await rounds.still_playing(conn, club_id, day - ONE_DAY):
            excused |= {day - ONE_DAY}
    return DayCard(
        daily=daily,
        day=day,
        taking_entries=daily.open and taking_entries,
        field=field,
        voids=voided,
        club_streak=club_streak(played, day, excused),
        streak_safe=day in played or day in excused,
        yesterday=yesterday,
        played_out=day in played,
        news=items,
        names=names,
        first=club.first_day == day,
        role_id=club.role_id,
    )


async def _mark_stale(tx: Transaction, club_id: int, first: date) -> None:
    for daily_id in await days.daily_ids(tx.conn, club_id, first, first + _KEPT_UP):
        await live_cards.mark_stale(tx, topic(club_id, daily_id))


async def _follow_daily(tx: Transaction, event: ContestChanged) -> None:
    """Mark a daily's card stale. A closed daily also appears on later cards, as news and in the club's streak."""
    daily = event.contest
    if daily.day is None:
        return
    if daily.open:
        await live_cards.mark_stale(tx, topic(daily.club_id, daily.id))
    else:
        await _mark_stale(tx, daily.club_id, daily.day)


async def _follow_tables(tx: Transaction, event: TablesChanged) -> None:
    today = await clubs.today(tx.conn, event.club_id, tx.now)
    await _mark_stale(tx, event.club_id, today.date - _KEPT_UP)
