"""The jobs that open each night of a fixture, once, and post its card."""

from bot.model.alerts import Alert, AlertKind
from bot.model.announcements import CHANNEL_FAILURES, PostFailure
from bot.model.calendar import WEEK
from bot.model.fixtures import CARD_AHEAD_SECONDS, SHARED_TERMS, Fixture
from bot.model.jobs import Job, Topic
from bot.model.tournaments import USUAL_SIGN_UP, Format, NewTournament, Phase, Tournament
from bot.services import announcements
from bot.services.announcements import Announcer
from bot.services.contests.tournaments import fixture, progress, topics, viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context, Transaction
from bot.storage import alerts, clubs, fixtures, tournaments

LATEST_SECONDS = 3600
"""A night whose card could not be posted before its start is still opened for this long afterwards."""


async def open_next(ctx: Context, job: Job) -> float | None:
    """Open the night that is due, and move the fixture on in the same transaction. A missed night is not made up."""
    async with ctx.write(job.topic.subject_id) as tx:
        due = await fixtures.get(tx.conn, job.topic.subject_id)
        if due is None or not due.on:
            return None
        if tx.now < due.starts_at - CARD_AHEAD_SECONDS:
            return due.starts_at - CARD_AHEAD_SECONDS
        opens = tx.now <= due.starts_at + LATEST_SECONDS and (await clubs.get(tx.conn, due.club_id)).removed_at is None
        await fixture.save(tx, due._replace(night=due.night + WEEK, last_night=due.night if opens else due.last_night))
        if opens:
            await _open(tx, due)
    return None  # `save` has scheduled the next run


async def _open(tx: Transaction, due: Fixture) -> None:
    new = NewTournament(
        **{name: getattr(due, name) for name in SHARED_TERMS},
        club_id=due.club_id,
        channel_id=None,
        opened_at=tx.now,
        starts_at=max(due.starts_at, tx.now + USUAL_SIGN_UP),
        open_entry=due.format is Format.STROKE,
        weekly=True,
        phase=Phase.SIGN_UP,
    )
    night = await tournaments.create(tx.conn, new)
    await progress.advance(tx, night.id)
    await announcements.queue(tx, topics.of(topics.INVITATION, night))


async def post_card(ctx: Context, about: Topic, announcer: Announcer[Bracket]) -> float | None:
    """Post a night's card while it takes entries, in the fixture's channel or, if that is gone, in the daily's."""
    club_id = about.club_id or 0
    async with ctx.write(club_id) as tx:
        night = (await viewing.find(tx.conn, club_id, about.subject_id)).tournament
        weekly, club = await fixtures.get(tx.conn, club_id), await clubs.get(tx.conn, club_id)
        channel_id = (weekly.channel_id if weekly else None) or club.channel_id
        if channel_id is None or night.phase is not Phase.SIGN_UP:
            return None
        await tournaments.change(tx.conn, night.id, channel_id=channel_id)
        bracket = await progress.advance(tx, night.id)
    post = await announcer.post(channel_id, bracket, edition=str(channel_id), live_card=topics.of(topics.CARD, night))
    if post.failure in CHANNEL_FAILURES:
        await _lose_channel(ctx, night, channel_id, deleted=post.failure is PostFailure.DELETED)
    return announcer.retry_at(post)


async def _lose_channel(ctx: Context, night: Tournament, channel_id: int, *, deleted: bool) -> None:
    """Leave a night with no channel. If the fixture's own was deleted, try the daily's, or else tell a manager."""
    async with ctx.write(night.club_id) as tx:
        await tournaments.change(tx.conn, night.id, channel_id=None)
        weekly = await fixtures.get(tx.conn, night.club_id)
        if deleted and weekly and weekly.channel_id == channel_id:
            await fixture.save(tx, weekly._replace(channel_id=None))
            await announcements.queue(tx, topics.of(topics.INVITATION, night))
            if (await clubs.get(tx.conn, night.club_id)).channel_id is None:
                await alerts.add(tx.conn, night.club_id, Alert(AlertKind.POST, channel_id, PostFailure.DELETED))
