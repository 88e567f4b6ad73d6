"""What a day's live card shows, and when it may have fallen behind."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.engine.grades import Grade
from bot.model.calendar import ONE_DAY
from bot.model.contests import Contest, Voids
from bot.model.events import ContestChanged, HoleAnalysed, TablesChanged
from bot.model.jobs import JobKind, Topic
from bot.model.refusals import NotOnOffer
from bot.model.standings import DayResult, Page
from bot.model.streaks import club_streak
from bot.services import live_cards
from bot.services.contests.daily import story
from bot.services.context import Context, Transaction, Wiring
from bot.services.standings import tables
from bot.storage import clubs, contests, days, excuses, rounds, voids

_KEPT_UP = timedelta(days=7)
"""A change to the tables is edited into the cards of this many past days. An older card catches up at a press."""


class DayCard(NamedTuple):
    daily: Contest
    day: date
    taking_entries: bool
    """Members can still tee off. This ends at midnight, though holes in play can be finished after it."""
    grade: Grade
    par: int
    table: Page[DayResult]
    voids: list[Voids]
    playing: int
    """How many members have teed off and have no result yet."""
    club_streak: int
    streak_safe: bool
    """Someone has played the day or it is excused, so it will not break the club's streak."""
    yesterday: story.Story | None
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
    wiring.subscribe(HoleAnalysed, _follow_coach)


def topic(club_id: int, daily_id: int) -> Topic:
    return Topic(JobKind.DAILY_CARD, daily_id, club_id)


async def view(ctx: Context, club_id: int, daily_id: int) -> DayCard:
    async with ctx.db.read() as conn:
        daily = await contests.get(conn, daily_id)
        if daily is None or daily.club_id != club_id or daily.day is None:
            raise NotOnOffer
        day, club, [deal] = daily.day, await clubs.get(conn, club_id), await contests.deals(conn, daily_id)
        table, playing = await tables.DAY.page(conn, club_id, day), await days.on_the_course(conn, club_id, daily_id)
        voided = await voids.in_contests(conn, [daily_id])
        played, excused = await days.played_days(conn, club_id, day), await excuses.of_club(conn, club_id)
        if await rounds.still_playing(conn, club_id, day - ONE_DAY):
            excused |= {day - ONE_DAY}
    return DayCard(
        daily=daily,
        day=day,
        taking_entries=daily.open and ctx.clock() < daily.entry_until,
        grade=deal.grade,
        par=deal.par,
        table=table,
        voids=voided,
        playing=playing,
        club_streak=club_streak(played, day, excused),
        streak_safe=day in played or day in excused,
        yesterday=await story.of_day(ctx, club_id, day - ONE_DAY),
        first=club.first_day == day,
        role_id=club.role_id,
    )


async def _mark_stale(tx: Transaction, club_id: int, first: date) -> None:
    for daily_id in await days.daily_ids(tx.conn, club_id, first, first + _KEPT_UP):
        await live_cards.mark_stale(tx, topic(club_id, daily_id))


async def _follow_daily(tx: Transaction, event: ContestChanged) -> None:
    """Mark a daily's card stale. A closed daily also appears in the next day's story and in that week's leaders."""
    daily = event.contest
    if daily.day is None:
        return
    if daily.open:
        await live_cards.mark_stale(tx, topic(daily.club_id, daily.id))
    else:
        await _mark_stale(tx, daily.club_id, daily.day)


async def _follow_coach(tx: Transaction, event: HoleAnalysed) -> None:
    """Mark the next day's card stale once all of a day's holes are analysed, since it names who played best."""
    club_id, day, daily_id = event.round.club_id, event.round.day, event.round.contest_id
    if day is None or daily_id is None or day + ONE_DAY < (await clubs.today(tx.conn, club_id, tx.now)).date - _KEPT_UP:
        return
    following = await contests.daily(tx.conn, club_id, day + ONE_DAY)
    if following and await days.strokes_lost(tx.conn, club_id, daily_id):
        await live_cards.mark_stale(tx, topic(club_id, following.id))


async def _follow_tables(tx: Transaction, event: TablesChanged) -> None:
    today = await clubs.today(tx.conn, event.club_id, tx.now)
    await _mark_stale(tx, event.club_id, today.date - _KEPT_UP)
