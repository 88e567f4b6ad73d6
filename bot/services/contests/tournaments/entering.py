"""Joining a tournament, teeing off in it, and leaving it."""

from bot.model.events import ErasingMember
from bot.model.members import Player
from bot.model.refusals.contests import AttemptSpent
from bot.model.rounds import Kind, Round
from bot.model.tournaments import MOST_ENTRANTS, Entrant, Exit, Phase, RulingKind
from bot.model.views import Play
from bot.services.contests import exclusion, lifecycle
from bot.services.contests.tournaments import progress, viewing
from bot.services.contests.tournaments import refusals as no
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context, Opponent, Transaction
from bot.services.play import moves, results
from bot.storage import contests, fixtures, members, tournaments


def check_signing_up(bracket: Bracket) -> None:
    if bracket.tournament.phase is not Phase.SIGN_UP:
        raise no.AlreadyStarted if bracket.tournament.open else no.TournamentOver


def active_entrant(bracket: Bracket, member_id: int) -> Entrant:
    """The member's entry. Raises a refusal unless they are still in an open tournament."""
    entrant = bracket.entrant_of(member_id)
    if not bracket.tournament.open:
        raise no.TournamentOver
    if entrant is None:
        raise no.NotAnEntrant
    if entrant not in bracket.still_in:
        raise no.WasRemoved if entrant.exit is Exit.REMOVED else no.AlreadyOut
    return entrant


async def join(ctx: Context, player: Player, tournament_id: int) -> Bracket:
    """Enter a member. A latecomer is seeded last, and gets a seat in the open stage."""
    async with ctx.write(player.club_id) as tx:
        bracket = await viewing.find(tx.conn, player.club_id, tournament_id)
        if not bracket.takes_latecomers:
            check_signing_up(bracket)
        joined = bracket.entrant_of(player.id)
        entrant = active_entrant(bracket, player.id) if joined else await _add(tx, bracket, player)
        if (stage := bracket.open_stage) and stage.seat_for(entrant) is None:
            await tournaments.add_slots(tx.conn, stage.contest.id, {stage.seats[-1].position + 1: entrant.id})
        return await progress.advance(tx, tournament_id)


async def _add(tx: Transaction, bracket: Bracket, player: Player) -> Entrant:
    await exclusion.check(tx.conn, player)
    if len(bracket.field) >= MOST_ENTRANTS:
        raise no.TournamentFull(MOST_ENTRANTS)
    if bracket.open_stage and await contests.is_spent(tx.conn, bracket.open_stage.contest.id, player.id):
        raise AttemptSpent(Kind.TOURNAMENT)
    deeds = {ruling.deed for ruling in bracket.rulings if ruling.member_id == player.id}
    if bracket.takes_latecomers and deeds & {RulingKind.REMOVED, RulingKind.ENDED_STAGE}:
        raise no.OfficialMayNotEnter
    await members.enrol(tx.conn, player)
    seed = len(bracket.field) + 1 if bracket.takes_latecomers else None
    return await tournaments.add_entrant(tx.conn, bracket.tournament.id, player.id, seed)


async def leave(ctx: Context, player: Player, tournament_id: int, *, after_start: bool) -> Bracket:
    """Take a member out of a tournament.

    After the start they cannot rejoin, so then it takes `after_start` to do it.
    """
    async with ctx.write(player.club_id) as tx:
        bracket = await viewing.find(tx.conn, player.club_id, tournament_id)
        entrant = active_entrant(bracket, player.id)
        if bracket.tournament.phase is Phase.RUNNING and not after_start:
            return bracket
        return await take_out(tx, bracket, entrant, Exit.WITHDREW)


async def take_out(tx: Transaction, bracket: Bracket, entrant: Entrant, why: Exit) -> Bracket:
    stage = bracket.open_stage
    if entrant.seed is None and why is not Exit.REMOVED:
        await tournaments.drop_entrant(tx.conn, entrant.id)
    else:
        left_in = stage.number if stage else len(bracket.stages) + 1
        await tournaments.change_entrant(tx.conn, entrant.id, exit=why, left_in=left_in)
    seat = stage.seat_of(entrant.member_id) if stage else None
    if seat and seat.round and not seat.round.final:
        await results.finalise(tx, seat.round.id)
    return await progress.advance(tx, bracket.tournament.id)


async def forget(tx: Transaction, event: ErasingMember) -> None:
    """Take an erased member out of their tournaments. Their seat stays, unnamed, so that the others keep theirs."""
    member_id = event.member_id
    await tournaments.forget_names(tx.conn, member_id)
    await fixtures.forget_names(tx.conn, member_id)
    for tournament in await tournaments.naming(tx.conn, member_id):
        bracket = await progress.advance(tx, tournament.id)
        entrant = bracket.entrant_of(member_id)
        if entrant and bracket.tournament.open and entrant.exit is None:
            await take_out(tx, bracket, entrant, Exit.ERASED)


async def tee_off(ctx: Context, player: Player, tournament_id: int) -> Play:
    """Start an entrant's round in the open stage, and with it their time, or return to the round that they have."""
    async with ctx.write(player.club_id) as tx:
        bracket = await viewing.find(tx.conn, player.club_id, tournament_id)
        entrant, stage = active_entrant(bracket, player.id), bracket.open_stage
        if bracket.tournament.phase is Phase.SIGN_UP and not bracket.held:
            raise no.NotStarted(bracket.tournament.starts_at)
        if stage is None or (seat := stage.seat_of(player.id)) is None:
            raise no.StageNotOpen
        if seat.round:
            round_id = seat.round.id
        elif seat in bracket.must_play(stage):
            round_id = await lifecycle.enter(tx, stage.contest, player)
            await tournaments.note_round(tx.conn, stage.contest.id, entrant.id, round_id)
        else:
            raise no.NothingToPlay
    return await moves.view(ctx, player, round_id)


async def opponent_in_bracket(tx: Transaction, round_: Round) -> Opponent:
    return Opponent(await tournaments.opponent_of(tx.conn, round_.contest_id or 0, round_.member_id or 0))
