"""What the bot posts beside a race's live card: notice of an early close, and the result. Each goes at most once."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.model.clubs import Undelivered
from bot.model.contests import Contest
from bot.model.events import ContestClosed
from bot.model.jobs import Job, JobKind, Topic
from bot.model.rounds import Kind, Round
from bot.services.contests.races import viewing
from bot.services.contests.races.race import Race
from bot.services.context import Context, Transaction, Wiring
from bot.storage import clubs, contests, jobs, live_cards
from bot.storage.database import Connection

Send = Callable[[int, Race], Awaitable[object]]
"""Posts about a race in a channel, always under the same nonce."""
_RETRY = 30.0
_NONCE_LIFE = 150.0
"""After this long, Discord might not know a resend for what it is."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(ContestClosed, _queue_result)


async def _queue_result(tx: Transaction, event: ContestClosed) -> None:
    race = event.contest
    if race.kind is Kind.RACE and race.announced_at is None:  # the event comes again after a void
        await jobs.schedule(tx.conn, Topic(JobKind.RACE_RESULT, race.id, race.club_id), tx.now)


async def queue_notice(tx: Transaction, race: Contest) -> None:
    await jobs.schedule(tx.conn, Topic(JobKind.RACE_NOTICE, race.id, race.club_id), tx.now)


def in_mid_round(race: Race) -> list[Round]:
    """Those whom closing now would cut short."""
    return [entry for entry in race.entries if entry.net is None and not entry.final]


async def post_result(ctx: Context, job: Job, send: Send) -> float | None:
    club_id = job.topic.club_id or 0
    async with ctx.write(club_id) as tx:
        race = await viewing.with_table(tx.conn, await viewing.find(tx.conn, club_id, job.topic.subject_id))
        channel_id, begun_at = await _channel(tx.conn, race.contest), race.contest.announced_at
        if begun_at is None:
            await contests.change(tx.conn, race.contest.id, announced_at=tx.now)
        elif tx.now > begun_at + _NONCE_LIFE:
            return None
    # A race is no news if nobody is in it but whoever closed it.
    if channel_id is None or all(entry.member_id in (None, race.contest.closer_id) for entry in race.entries):
        return None
    try:
        await send(channel_id, race)
    except Undelivered as undelivered:
        return None if undelivered.lasting else ctx.clock() + _RETRY
    return None


async def post_notice(ctx: Context, job: Job, send: Send) -> None:
    """It is not tried again after a failure: it would come too late, and the racers' boards have the new time."""
    club_id = job.topic.club_id or 0
    async with ctx.write(club_id) as tx:
        race = await viewing.with_table(tx.conn, await viewing.find(tx.conn, club_id, job.topic.subject_id))
        channel_id = await _channel(tx.conn, race.contest)
        await jobs.note_begun(tx.conn, job.topic, tx.now)
    if channel_id and job.begun_at is None and in_mid_round(race):
        with suppress(Undelivered):
            await send(channel_id, race)


async def _channel(conn: Connection, race: Contest) -> int | None:
    """That of its live card, which a race has only where the bot itself can reach."""
    live_card = await live_cards.get(conn, viewing.live_card_topic(race))
    return live_card.channel_id if live_card and (await clubs.get(conn, race.club_id)).removed_at is None else None
