"""Opening a tournament for sign-up."""

from bot.model.contests import LENGTHS
from bot.model.durations import LONGEST, SHORTEST
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.tournaments import (
    LONGEST_NAME,
    MOST_STAGES,
    USUAL_SECONDS,
    USUAL_SIGN_UP,
    USUAL_STAGES,
    Format,
    NewTournament,
    Terms,
)
from bot.services.contests import exclusion
from bot.services.contests.limits import OpenLimits
from bot.services.contests.tournaments import progress
from bot.services.contests.tournaments import refusals as no
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context
from bot.storage import members, tournaments
from bot.storage.database import Connection

LIMITS = OpenLimits(3, no.HostingTooMany, 5, no.ClubHasTooMany)


async def host(ctx: Context, player: Player, terms: Terms, channel_id: int | None) -> Bracket:
    """Open a tournament for sign-up. `channel_id` is where the bot can post, if it can. The host is not entered."""
    _check(terms)
    stroke_play = terms.format is Format.STROKE or terms.stages is not None
    async with ctx.write(player.club_id) as tx:
        await exclusion.check(tx.conn, player)
        await _check_room(tx.conn, player)
        await members.enrol(tx.conn, player)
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
            starts_at=tx.now + (terms.starts_in or USUAL_SIGN_UP),
            open_entry=stroke_play,
        )
        return await progress.advance(tx, (await tournaments.create(tx.conn, new)).id)


def _check(terms: Terms) -> None:
    if terms.length not in LENGTHS or (terms.stages is not None and not 1 <= terms.stages <= MOST_STAGES):
        raise NotOnOffer
    if terms.format is Format.KNOCKOUT and terms.stages is not None:
        raise no.KnockoutWithRounds
    if terms.starts_in is not None and not SHORTEST <= terms.starts_in <= LONGEST:
        raise no.BadStart
    if terms.seconds is not None and not SHORTEST <= terms.seconds <= LONGEST:
        raise no.BadRoundLength


async def _check_room(conn: Connection, host: Player) -> None:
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
