"""The jobs that open each night of a fixture, once, and post its card in the right channel."""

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
        club = await clubs.get(tx.conn, due.club_id)
        if tx.now > due.starts_at + LATEST_SECONDS or club.removed_at is not None:
            missed = due._replace(last_night=due.night)
            await fixture.save(tx, missed.from_now(tx.now - LATEST_SECONDS, due.night.weekday()))
        else:
            await fixture.save(tx, due._replace(night=due.night + WEEK, last_night=due.night))
            await _open(tx, due, due.channel_id or club.channel_id)
    return None  # `save` has scheduled the next run


async def _open(tx: Transaction, due: Fixture, channel_id: int | None) -> None:
    """Open a night. The one before is called off if an outage has left it waiting for `Start now`."""
    if (before := await tournaments.latest_night(tx.conn, due.club_id)) and before.open and before.held_at:
        await progress.end(tx, before, Phase.LAPSED)
    new = NewTournament(
        **{name: getattr(due, name) for name in SHARED_TERMS},
        club_id=due.club_id,
        channel_id=channel_id,
        opened_at=tx.now,
        starts_at=max(due.starts_at, tx.now + USUAL_SIGN_UP),
        open_entry=due.format is Format.STROKE,
        weekly=True,
        phase=Phase.SIGN_UP,
    )
    night = await tournaments.create(tx.conn, new)
    await progress.advance(tx, night.id)
    await announcements.queue(tx, topics.of(topics.INVITATION, night))


async def move(ctx: Context, club_id: int, channel_id: int) -> None:
    """Hold the fixture's nights in a channel. An open night moves too, and one that takes entries gets a card there."""
    async with ctx.write(club_id) as tx:
        await fixture.save(tx, (await fixture.current(tx.conn, club_id, tx.now))._replace(channel_id=channel_id))
        night = await tournaments.latest_night(tx.conn, club_id)
        if night and night.open and night.channel_id != channel_id:
            await tournaments.change(tx.conn, night.id, channel_id=channel_id)
            await announcements.queue_again(tx, topics.of(topics.INVITATION, night))
            await progress.advance(tx, night.id)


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
