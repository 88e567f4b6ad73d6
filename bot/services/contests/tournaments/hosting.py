"""Opening a tournament for sign-up."""

from bot.model.contests import LENGTHS
from bot.model.durations import LONGEST, SHORTEST
from bot.model.jobs import Job
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.refusals.clubs import NotAManager
from bot.model.tournaments import (
    LONGEST_NAME,
    LONGEST_SIGN_UP,
    MOST_STAGES,
    USUAL_SECONDS,
    USUAL_SIGN_UP,
    USUAL_STAGES,
    Format,
    NewTournament,
    Phase,
    Terms,
    Tournament,
)
from bot.services.contests import exclusion
from bot.services.contests.limits import OpenLimits
from bot.services.contests.tournaments import fixture, progress, topics, viewing
from bot.services.contests.tournaments import refusals as no
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context, Transaction
from bot.storage import members, tournaments
from bot.storage.database import Connection

LIMITS = OpenLimits(3, no.HostingTooMany, 5, no.ClubHasTooMany)
DRAFT_SECONDS = 15 * 60
"""How long a draft is kept."""


async def host(ctx: Context, player: Player, terms: Terms, channel_id: int | None, starts_at: float | None) -> Bracket:
    """Open a tournament for sign-up. `channel_id` is where the bot can post, if it can. The host is not entered."""
    async with ctx.write(player.club_id) as tx:
        return await _open(tx, await _draft(tx, player, terms, channel_id), starts_at or tx.now + USUAL_SIGN_UP)


async def draft(ctx: Context, player: Player, terms: Terms, channel_id: int | None) -> int:
    """Keep a tournament's terms while its host chooses the start. Returns the id that `open_draft` takes."""
    async with ctx.write(player.club_id) as tx:
        tournament = await _draft(tx, player, terms, channel_id)
        await progress.schedule(tx, topics.DRAFT, tournament, tx.now + DRAFT_SECONDS)
        return tournament.id


async def open_draft(
    ctx: Context, player: Player, draft_id: int, starts_at: float, *, manager: bool
) -> tuple[Bracket, bool]:
    """Open a draft for sign-up. Returns the tournament, and whether this call opened it."""
    async with ctx.write(player.club_id) as tx:
        tournament = await tournaments.get(tx.conn, draft_id)
        if tournament is None or (tournament.club_id, tournament.host_id) != (player.club_id, player.id):
            raise no.DraftGone
        if tournament.phase is not Phase.DRAFT:
            return await viewing.with_bracket(tx.conn, tournament), False
        if tournament.weekly and not manager:
            raise NotAManager
        await _check_host(tx.conn, player, weekly=tournament.weekly)
        return await _open(tx, tournament, starts_at), True


async def drop_draft(ctx: Context, job: Job) -> None:
    async with ctx.write(job.topic.club_id or 0) as tx:
        await tournaments.drop_draft(tx.conn, job.topic.subject_id)


async def _draft(tx: Transaction, player: Player, terms: Terms, channel_id: int | None) -> Tournament:
    _check(terms)
    await _check_host(tx.conn, player, weekly=terms.weekly)
    await members.enrol(tx.conn, player)
    stroke_play = terms.format is Format.STROKE or terms.stages is not None
    new = NewTournament(
        club_id=player.club_id,
        host_id=player.id,
        channel_id=channel_id,
        name=(terms.name or "").strip()[:LONGEST_NAME] or None,
        format=Format.STROKE if stroke_play else Format.KNOCKOUT,
        length=terms.length,
        stages=(terms.stages or USUAL_STAGES) if stroke_play else None,
        rules=terms.rules or (await members.preferences(tx.conn, player.id)).rules,
        grade=terms.grade,
        handicapped=terms.handicapped,
        seconds=terms.seconds or USUAL_SECONDS[terms.length],
        opened_at=tx.now,
        starts_at=tx.now,
        open_entry=stroke_play,
        weekly=terms.weekly,
        phase=Phase.DRAFT,
    )
    return await tournaments.create(tx.conn, new)


async def _open(tx: Transaction, tournament: Tournament, starts_at: float) -> Bracket:
    if not tx.now < starts_at < tx.now + LONGEST_SIGN_UP:
        raise no.BadStart
    if tournament.weekly:
        await fixture.repeat(tx, tournament, starts_at)
    await tournaments.change(tx.conn, tournament.id, phase=Phase.SIGN_UP, opened_at=tx.now, starts_at=starts_at)
    return await progress.advance(tx, tournament.id)


def _check(terms: Terms) -> None:
    if terms.length not in LENGTHS or (terms.stages is not None and not 1 <= terms.stages <= MOST_STAGES):
        raise NotOnOffer
    if terms.format is Format.KNOCKOUT and terms.stages is not None:
        raise no.KnockoutWithRounds
    if terms.seconds is not None and not SHORTEST <= terms.seconds <= LONGEST:
        raise no.BadRoundLength


async def _check_host(conn: Connection, host: Player, *, weekly: bool) -> None:
    await exclusion.check(conn, host)
    if weekly:
        await fixture.check_none_on(conn, host.club_id)
    LIMITS.check(await tournaments.open_for(conn, host.club_id, host.id), host)


async def move_to(ctx: Context, bracket: Bracket, member_id: int, channel_id: int) -> Bracket:
    """Have a tournament's stages announced in another channel, where the bot can post.

    Anyone can give it a channel if it has none. Only its host can move it, since its entrants may not see every
    channel.
    """
    tournament = bracket.tournament
    if not tournament.open or (tournament.channel_id and member_id != tournament.host_id):
        return bracket
    async with ctx.write(tournament.club_id) as tx:
        await tournaments.change(tx.conn, tournament.id, channel_id=channel_id)
        return await progress.advance(tx, tournament.id)
