"""Making moves in a round of any kind, and going on to its next hole.

Each move names the revision that it was made on. If the round has moved on since, the move changes nothing and returns
the round as it stands.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from bot.engine.faults import IllegalMoveError
from bot.engine.hole import Hole
from bot.engine.moves import COLUMN_MOVES, DRAW, HINT, UNDO
from bot.engine.runs import run_line
from bot.engine.spelling import ENGLISH, Dialect
from bot.engine.typed import Halt, play_typed
from bot.model.holes import HoleRecord
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.refusals.play import HoleNotOver, IllegalMove, NoRewind
from bot.model.views import Play, Revision
from bot.services.context import Context, Transaction
from bot.services.play import dealing, results, rivals, turn_taking
from bot.services.play.stored import Stored, advice, load, visible, without_hint
from bot.storage import rounds

_ONE_PRESS = (*COLUMN_MOVES, DRAW, UNDO, HINT)


class TypedOutcome(NamedTuple):
    play: Play
    stale: bool = False
    """The board had moved on, so nothing was played."""
    played: int = 0
    halt: Halt | None = None


async def view(ctx: Context, player: Player, round_id: int) -> Play:
    return await visible(ctx, await load(ctx, player, round_id))


async def view_to_type_on(ctx: Context, player: Player, at: Revision) -> Play | None:
    """The round for the form of typed moves, or None if it has moved on.

    The hint is left out, so the form opens at once.
    """
    stored = await load(ctx, player, at.round_id)
    return without_hint(stored) if stored.is_at(at) else None


async def press(ctx: Context, player: Player, at: Revision, action: str) -> Play:
    """Play one card, draw, undo or ask for a hint."""

    async def actions(stored: Stored) -> str:
        if action not in _ONE_PRESS:
            raise NotOnOffer
        if action == DRAW and stored.preferences.draw_until_fit:
            return stored.hole.position.draws_until_fit()
        return "" if action == HINT and stored.hole.log.endswith(HINT) else action

    return await _act(ctx, player, at, actions)


async def run(ctx: Context, player: Player, at: Revision, move: str) -> Play:
    """Play a card and all that must follow it, up to the next real choice."""

    async def actions(stored: Stored) -> str:
        position = stored.hole.position
        if move == DRAW and position.playable:
            raise NotOnOffer
        return run_line(position, move)

    return await _act(ctx, player, at, actions)


async def type_moves(ctx: Context, player: Player, at: Revision, text: str, dialect: Dialect = ENGLISH) -> TypedOutcome:
    stored = await load(ctx, player, at.round_id)
    if stored.round.shared:
        raise NotOnOffer  # typing would let one member play the whole of a shared hole
    if stored.is_at(at):
        hole, played, halt = play_typed(stored.hole, text, dialect)
        if play := await _commit(ctx, player, stored, hole):
            return TypedOutcome(play, played=played, halt=halt)
    # The reason why the moves stopped is left out, since it could name a card that was never drawn.
    return TypedOutcome(await view(ctx, player, at.round_id), stale=True)


async def rewind(ctx: Context, player: Player, at: Revision) -> Play:
    """Take up a hint's offer to go back to where the hole could still be cleared."""

    async def actions(stored: Stored) -> str:
        offer = await advice(ctx, stored)
        if offer is None or not offer.rewind:
            raise NoRewind
        return UNDO * offer.rewind

    return await _act(ctx, player, at, actions)


async def _act(ctx: Context, player: Player, at: Revision, actions: Callable[[Stored], Awaitable[str]]) -> Play:
    stored = await load(ctx, player, at.round_id)
    if not stored.is_at(at):
        return await _current_view(ctx, player, stored)
    try:
        hole = stored.hole.apply(await actions(stored))
    except IllegalMoveError as error:
        raise IllegalMove(error.objection) from None
    play = await _commit(ctx, player, stored, hole)
    return play or await _current_view(ctx, player, await load(ctx, player, at.round_id))


async def _current_view(ctx: Context, player: Player, stored: Stored) -> Play:
    """The round as it stands, for a press on an old revision. On a shared board, this may refuse the press instead."""
    if stored.round.shared:
        await turn_taking.check_not_overtaken(ctx, player, stored.round)
    return await visible(ctx, stored)


async def _commit(ctx: Context, player: Player, stored: Stored, hole: Hole) -> Play | None:
    """Store the hole's longer log, and return the round. Returns None if another press changed the log first."""
    if hole.log == stored.hole.log:
        return await visible(ctx, stored)
    now, round_ = ctx.clock(), stored.round
    record = stored.record.played_to(hole, now)
    # Build the view before storing, so that a hint which cannot be computed is not charged.
    play = await visible(ctx, replace(stored, record=record, hole=hole))
    settles = hole.position.over or stored.hole.position.over
    if not (settles or round_.shared):
        async with ctx.db.write_one() as conn:
            return play if await rounds.change_hole(conn, round_.id, stored.record, record, now) else None
    async with results.writing(ctx, round_) as tx:
        if not await _change(tx, player, stored, record):
            return None
        return replace(play, round=await results.settle(tx, round_.id)) if settles else play


async def _change(tx: Transaction, player: Player, stored: Stored, changed: HoleRecord) -> bool:
    if not await rounds.change_hole(tx.conn, stored.round.id, stored.record, changed, tx.now):
        return False
    if stored.round.shared:
        await turn_taking.take(tx, player, stored.round, stored.record, moving=not changed.final)
    return True


async def advance(ctx: Context, player: Player, at: Revision) -> Play:
    """Make a hole that is over final, and go to the next one or finish the round."""
    stored = await load(ctx, player, at.round_id)
    if not stored.is_at(at):
        return await _current_view(ctx, player, stored)
    if not stored.hole.position.over:
        raise HoleNotOver
    round_, following = stored.round, stored.record.number + 1
    last = following > round_.length
    dealt_as_reached = not (last or round_.contest_id or round_.replay)
    deals = [await dealing.deal_for(ctx, round_.member_id, round_.rules, round_.grade)] if dealt_as_reached else []
    async with results.writing(ctx, round_) as tx:
        if advanced := await _change(tx, player, stored, stored.record._replace(final=True)):
            if deals:
                await rounds.add_holes(tx.conn, round_.id, following, deals, tx.now)
            await results.settle(tx, round_.id, final=last, hole=min(following, round_.length))
            if not last:
                await rivals.choose(tx, round_.id)
    stored = await load(ctx, player, round_.id)
    return await (visible(ctx, stored) if advanced else _current_view(ctx, player, stored))
