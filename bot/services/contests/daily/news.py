"""Choosing the news on today's card. It is stored, so that later cards can favour whoever has not been named."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from bot.model.calendar import ONE_DAY
from bot.model.events import ContestClosed, TablesChanged
from bot.model.jobs import Job, JobKind, Topic
from bot.model.news import RESULTS, Item, NewsKind
from bot.services import live_cards
from bot.services.contests.daily import cards, happenings
from bot.services.context import Context, Transaction, Wiring
from bot.storage import clubs, contests, jobs, news
from bot.storage.database import Connection

_REMEMBERED = timedelta(days=7)
_LINES = 2
_INTEREST = {
    NewsKind.FIRST_CLEAR: 5,
    NewsKind.MONTH_LEAD: 5,
    NewsKind.COMEBACK: 5,
    NewsKind.TO_SUNDAY: 5,
    NewsKind.BEST_DAILY: 4,
    NewsKind.STREAK: 4,
    NewsKind.WON_DAY: 3,
    NewsKind.CLEARED: 1,
}
"""What a kind of news is worth. An item is also worth 1 for each day since its member was last named."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestClosed, _follow_daily)
    wiring.subscribe(TablesChanged, _follow_tables)
    wiring.online_jobs[JobKind.DAILY_NEWS] = _run_job
    wiring.exporters["news"] = _exported


def chosen(items: Sequence[Item], last_named: Mapping[int, date], today: date) -> list[Item]:
    """Two lines of news. Last week's results come first, two to a line, and those between members before the rest."""
    named, picked = dict(last_named), list[Item]()

    def worth(item: Item) -> int:
        earliest = min(named.get(member_id, today - _REMEMBERED) for member_id in item.named)
        return _INTEREST.get(item.kind, 0) + (today - earliest).days

    results = [item for item in items if item.kind in RESULTS]
    results = sorted(results, key=lambda item: (item.other_id is None, -worth(item)))[: 2 * _LINES]
    for _line in range((len(results) + 1) // 2, _LINES):
        named |= {member_id: today for item in (*results, *picked) for member_id in item.named}
        taken = {*RESULTS, *(item.kind for item in picked)}
        picked += sorted((item for item in items if item.kind not in taken), key=worth, reverse=True)[:1]
    return results + picked


async def write(ctx: Context, club_id: int) -> None:
    """Choose today's news, if yesterday's daily is not still open."""
    async with ctx.one_at_a_time("news", club_id):
        async with ctx.db.read() as conn:
            today = (await clubs.today(conn, club_id, ctx.clock())).date
            if (yesterday := await contests.daily(conn, club_id, today - ONE_DAY)) and yesterday.open:
                return
            last_named = await news.last_named(conn, club_id, today)
            items = chosen(await happenings.before(conn, club_id, today, last_named), last_named, today)
        async with ctx.write(club_id) as tx:
            await news.put(tx.conn, club_id, today, items, today - _REMEMBERED)
            if daily := await contests.daily(tx.conn, club_id, today):
                await live_cards.mark_stale(tx, cards.topic(club_id, daily.id))


async def _run_job(ctx: Context, job: Job) -> None:
    await write(ctx, job.topic.subject_id)


async def _follow_daily(tx: Transaction, event: ContestClosed) -> None:
    if event.contest.day:
        await _write_again(tx, event.contest.club_id)


async def _follow_tables(tx: Transaction, event: TablesChanged) -> None:
    await _write_again(tx, event.club_id)


async def _write_again(tx: Transaction, club_id: int) -> None:
    """Delete today's news and queue a new choice, if today's card may have been posted.

    A card that is posted later has its news chosen then, by `post_card`.
    """
    today = (await clubs.today(tx.conn, club_id, tx.now)).date
    if (await clubs.get(tx.conn, club_id)).first_day and await contests.daily(tx.conn, club_id, today):
        await news.put(tx.conn, club_id, today, [], today - _REMEMBERED)
        await jobs.schedule(tx.conn, Topic(JobKind.DAILY_NEWS, club_id, club_id), tx.now)


async def _exported(conn: Connection, member_id: int) -> list[dict[str, object]]:
    found = await news.naming(conn, member_id)
    return [{"club_id": str(club_id), "day": day, "kind": kind} for club_id, day, kind in found]
