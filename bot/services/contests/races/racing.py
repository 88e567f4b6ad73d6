"""Entering a race, and cancelling or declining one."""

from bot.model.contests import State
from bot.model.members import Player
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.contests import exclusion, lifecycle
from bot.services.contests.races import viewing
from bot.services.contests.races.race import Race
from bot.services.contests.races.refusals import (
    HostInMidRound,
    NotTheHost,
    NotTheirDuel,
    NotTheOpponent,
    RaceFull,
    TooLateToCancel,
    TooLateToDecline,
)
from bot.services.context import Context, Opponent, Transaction
from bot.services.play import moves
from bot.storage import contests, rounds

MAX_RACERS = 100


async def tee_off(ctx: Context, player: Player, race_id: int) -> Play:
    """Start a member's round, and with it their time, or return to the round that they have."""
    async with ctx.write(player.club_id) as tx:
        race = await viewing.find(tx.conn, player.club_id, race_id)
        if mine := await rounds.attempt(tx.conn, race_id, player.id):
            round_id = mine.id
        elif race.duel and player.id not in (race.host_id, race.opponent_id):
            raise NotTheirDuel
        elif len(await rounds.in_contest(tx.conn, race_id)) >= MAX_RACERS:
            raise RaceFull(MAX_RACERS)
        else:
            await exclusion.check(tx.conn, player)
            round_id = await lifecycle.enter(tx, race, player)
    return await moves.view(ctx, player, round_id)


async def other_duellist(tx: Transaction, round_: Round) -> Opponent:
    race = await viewing.find(tx.conn, round_.club_id, round_.contest_id or 0)
    if not race.duel:
        return Opponent()
    return Opponent(race.opponent_id if round_.member_id == race.host_id else race.host_id)


async def cancel(ctx: Context, player: Player, race_id: int) -> Race:
    """End a race that nobody but its host has entered. If the host has entered, it counts as run but not won."""
    async with ctx.write(player.club_id) as tx:
        race = await viewing.find(tx.conn, player.club_id, race_id)
        if player.id != race.host_id:
            raise NotTheHost
        entries = await rounds.in_contest(tx.conn, race_id)
        if race.open and any(entry.member_id != player.id for entry in entries):
            raise TooLateToCancel(race.closes_at)
        if race.open and any(entry.net is None and not entry.final for entry in entries):
            raise HostInMidRound
        if race.open:
            await contests.change(tx.conn, race_id, closer_id=player.id, by_manager=False, last_call_at=None)
        await lifecycle.close(tx, race_id, State.CLOSED if entries else State.CANCELLED)
    return await viewing.view(ctx, player.club_id, race_id)


async def decline(ctx: Context, player: Player, race_id: int) -> Race:
    async with ctx.write(player.club_id) as tx:
        race = await viewing.find(tx.conn, player.club_id, race_id)
        if player.id != race.opponent_id:
            raise NotTheOpponent
        if race.open and await rounds.attempt(tx.conn, race_id, player.id):
            raise TooLateToDecline(race.closes_at)
        await lifecycle.close(tx, race_id, State.DECLINED)
    return await viewing.view(ctx, player.club_id, race_id)
