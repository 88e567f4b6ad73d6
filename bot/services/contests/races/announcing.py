"""The two posts that go beside a race's live card: its last call, and the result."""

from bot.model.contests import Contest
from bot.model.events import ContestChanged, ContestClosed
from bot.model.jobs import Topic
from bot.model.rounds import Kind
from bot.services import announcements, live_cards
from bot.services.announcements import NEWS_SECONDS, Announcer
from bot.services.contests.races import viewing
from bot.services.contests.races.race import Race
from bot.services.context import Context, Transaction
from bot.storage import clubs

CARD, NOTICE, RESULT = "race-card", "race-notice", "race-result"
"""The kinds of job. The result is a live card too once it is posted, so that a void or an erasure corrects it."""


def topic(kind: str, race: Contest) -> Topic:
    return Topic(kind, race.id, race.club_id)


async def mark_stale(tx: Transaction, event: ContestChanged) -> None:
    if event.contest.kind is Kind.RACE:
        for kind in (CARD, RESULT):
            await live_cards.mark_stale(tx, topic(kind, event.contest))


async def queue_result(tx: Transaction, event: ContestClosed) -> None:
    if event.contest.kind is Kind.RACE and not event.corrected:
        await announcements.queue(tx, topic(RESULT, event.contest))


async def post_result(ctx: Context, about: Topic, announcer: Announcer[Race]) -> float | None:
    """Post the result while it is news, unless nobody is in the race but whoever closed it."""
    race = await viewing.view(ctx, about.club_id or 0, about.subject_id)
    channel_id = await channel_of(ctx, race.contest)
    if channel_id is None or ctx.clock() > race.contest.closes_at + NEWS_SECONDS:
        return None
    if all(entry.member_id in (None, race.contest.closer_id) for entry in race.entries):
        return None
    return announcer.retry_at(await announcer.post(channel_id, race, live_card=about))


async def post_notice(ctx: Context, about: Topic, announcer: Announcer[Race]) -> float | None:
    """Post a race's last call, unless the race has closed meanwhile."""
    race = await viewing.view(ctx, about.club_id or 0, about.subject_id)
    channel_id = await channel_of(ctx, race.contest)
    if channel_id is None or not race.contest.open:
        return None
    return announcer.retry_at(await announcer.post(channel_id, race))


async def channel_of(ctx: Context, race: Contest) -> int | None:
    """The channel of the race's live card. A race has one only where the bot can edit messages."""
    card = await live_cards.find(ctx, topic(CARD, race))
    async with ctx.db.read() as conn:
        return card.channel_id if card and (await clubs.get(conn, race.club_id)).removed_at is None else None
