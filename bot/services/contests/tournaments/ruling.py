"""What a tournament's host or a manager can do to it.

Each ruling is recorded, so that the live card says who made it. Starting a held tournament is not a ruling.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.model.contests import State
from bot.model.members import Player
from bot.model.tournaments import FEWEST_ENTRANTS, Entrant, Exit, Phase, Ruling, RulingKind
from bot.services.contests import exclusion, lifecycle
from bot.services.contests.tournaments import entering, progress, viewing
from bot.services.contests.tournaments import refusals as no
from bot.services.contests.tournaments.bracket import Bracket, Stage
from bot.services.context import Context, Transaction
from bot.storage import contests, members, tournaments
from bot.storage.database import Connection


class Official(NamedTuple):
    player: Player
    manager: bool


def objection(bracket: Bracket, official: Official) -> no.RulingRefusal | no.TournamentOver | None:
    """Why this member is not in charge, or None if they are. Only managers run a fixture's nights."""
    if not bracket.tournament.open:
        return no.TournamentOver()
    hosts = official.player.id == bracket.tournament.host_id and not bracket.tournament.weekly
    return None if official.manager or hosts else no.NotInCharge()


def has_started_in(bracket: Bracket, member_id: int) -> bool:
    """Whether a member started as an entrant, and so may make no ruling but to cancel.

    That holds even once they are out, since they could rule against whoever beat them.
    """
    entrant = bracket.entrant_of(member_id)
    return entrant is not None and entrant.seed is not None


async def _check(conn: Connection, bracket: Bracket, official: Official, deed: RulingKind) -> None:
    """Raise a refusal unless this member may make this ruling. An erased entrant is known only by a spent attempt."""
    if refusal := objection(bracket, official):
        raise refusal
    await _check_not_excluded(conn, official)
    if deed is not RulingKind.CANCELLED:
        stage, member_id = bracket.open_stage, official.player.id
        if has_started_in(bracket, member_id) or (stage and await contests.is_spent(conn, stage.contest.id, member_id)):
            raise no.EntrantMayNotRule


async def _check_not_excluded(conn: Connection, official: Official) -> None:
    if not official.manager:
        await exclusion.check(conn, official.player)


def stage_to_end(bracket: Bracket, number: int) -> Stage:
    """The open stage, if it has this number. A button names its stage, so that a second press does not end the next."""
    if bracket.open_stage is None or bracket.open_stage.number != number:
        raise no.StageOver
    return bracket.open_stage


def entrant_to_remove(bracket: Bracket, entrant_id: int) -> Entrant:
    entrant = next((entrant for entrant in bracket.still_in if entrant.id == entrant_id), None)
    if entrant is None:
        raise no.EntrantGone
    return entrant


async def preview(ctx: Context, official: Official, tournament_id: int, deed: RulingKind) -> Bracket:
    async with ctx.db.read() as conn:
        bracket = await viewing.find(conn, official.player.club_id, tournament_id)
        await _check(conn, bracket, official, deed)
    return bracket


@asynccontextmanager
async def _ruling(
    ctx: Context, official: Official, tournament_id: int, deed: RulingKind, subject: int | None = None
) -> AsyncIterator[tuple[Transaction, Bracket]]:
    player = official.player
    async with ctx.write(player.club_id) as tx:
        bracket = await viewing.find(tx.conn, player.club_id, tournament_id)
        if deed is RulingKind.STARTED:
            entering.check_signing_up(bracket)
        await _check(tx.conn, bracket, official, deed)
        await members.enrol(tx.conn, player)
        await tournaments.add_ruling(tx.conn, tournament_id, Ruling(deed, player.id, subject))
        yield tx, bracket


async def start(ctx: Context, official: Official, tournament_id: int) -> Bracket:
    """Start a tournament now. If an outage held its start, a manager or any member who is not excluded may do so."""
    async with ctx.write(official.player.club_id) as tx:
        bracket = await viewing.find(tx.conn, official.player.club_id, tournament_id)
        if bracket.held:
            await _check_not_excluded(tx.conn, official)
            return await _start_now(tx, bracket)
    async with _ruling(ctx, official, tournament_id, RulingKind.STARTED) as (tx, bracket):
        return await _start_now(tx, bracket)


async def _start_now(tx: Transaction, bracket: Bracket) -> Bracket:
    if len(bracket.field) < FEWEST_ENTRANTS:
        raise no.TooFewToStart
    await tournaments.change(tx.conn, bracket.tournament.id, held_at=None, starts_at=tx.now)
    return await progress.advance(tx, bracket.tournament.id)


async def end_stage(ctx: Context, official: Official, tournament_id: int, number: int) -> Bracket:
    async with _ruling(ctx, official, tournament_id, RulingKind.ENDED_STAGE, number) as (tx, bracket):
        await lifecycle.close(tx, stage_to_end(bracket, number).contest.id)
        return await progress.advance(tx, tournament_id)


async def remove(ctx: Context, official: Official, tournament_id: int, entrant_id: int) -> Bracket:
    async with _ruling(ctx, official, tournament_id, RulingKind.REMOVED, entrant_id) as (tx, bracket):
        return await entering.take_out(tx, bracket, entrant_to_remove(bracket, entrant_id), Exit.REMOVED)


async def cancel(ctx: Context, official: Official, tournament_id: int) -> Bracket:
    async with _ruling(ctx, official, tournament_id, RulingKind.CANCELLED) as (tx, bracket):
        await progress.end(tx, bracket.tournament, Phase.CANCELLED)
        if stage := bracket.open_stage:
            await lifecycle.close(tx, stage.contest.id, State.CANCELLED)
        return await progress.advance(tx, tournament_id)
