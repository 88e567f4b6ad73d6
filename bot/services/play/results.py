"""Computing a round's stored result from its holes."""

from contextlib import AbstractAsyncContextManager
from typing import Unpack

from bot.model.events import RoundSettled
from bot.model.rounds import Round, RoundChanges
from bot.model.uptime import seconds_within
from bot.services.context import Context, Transaction
from bot.storage import rounds, uptime


def writing(ctx: Context, round_: Round) -> AbstractAsyncContextManager[Transaction]:
    """Begin the transaction for a player's press. It may overlap other members' where the kind's policy allows."""
    alone = ctx.wiring.policies[round_.kind].independent
    return ctx.write(round_.club_id, member_id=round_.member_id if alone else None)


async def settle(tx: Transaction, round_id: int, **changes: Unpack[RoundChanges]) -> Round:
    """Apply `changes` to a round, compute its result again, and publish `RoundSettled`."""
    before = await rounds.get(tx.conn, round_id)
    assert before is not None
    if not before.erased:  # an erased round has no holes left to sum
        changes |= await _sum_holes(tx, before._replace(**changes))
    await rounds.change(tx.conn, round_id, **changes)
    round_ = before._replace(**changes)
    await tx.publish(RoundSettled(round_, before))
    return round_


async def finalise(tx: Transaction, round_id: int, **changes: Unpack[RoundChanges]) -> None:
    """Make a round final as it stands."""
    if round_ := await rounds.get(tx.conn, round_id):
        await rounds.finalise_holes(tx.conn, round_)
        changes["final"] = True
        await settle(tx, round_id, **changes)


async def _sum_holes(tx: Transaction, round_: Round) -> RoundChanges:
    policy = tx.wiring.policies[round_.kind]
    holes = await rounds.holes_of(tx.conn, round_.id)
    counted = [hole for hole in holes if hole.ended_at is not None or (hole.final and policy.counts_unfinished)]
    par, score = sum(hole.par for hole in counted), sum(hole.score for hole in counted)
    penalties = sum(hole.penalties for hole in counted)
    complete = len(counted) == round_.length
    ended_at = counted[-1].ended_at if complete else None
    return RoundChanges(
        ended_at=ended_at,
        paused=await _paused(tx, round_, ended_at) if ended_at and policy.pauses else 0,
        par=par,
        score=score,
        penalties=penalties,
        net=score + penalties if complete else None,
        points=policy.points(par, score + penalties) if complete and not round_.void else None,
    )


async def _paused(tx: Transaction, round_: Round, ended_at: float) -> float:
    return seconds_within(await uptime.pauses_of(tx.conn, round_.contest_id or 0), round_.started_at, ended_at)
