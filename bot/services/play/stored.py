"""A round with its undrawn cards. Only services may hold one; the interface gets `Play` and the other views."""

from dataclasses import dataclass, replace

from bot.engine.advice import Advice, advise
from bot.engine.hole import Hole
from bot.engine.moves import DRAW, HINT
from bot.engine.pace import score_of
from bot.engine.runs import offered
from bot.model.holes import HoleRecord, RivalRecord
from bot.model.members import Player, Preferences
from bot.model.refusals.play import NotYours, RoundGone
from bot.model.rounds import Round
from bot.model.views import Board, Hint, HoleFigures, Play, Revision
from bot.services import job_runner
from bot.services.context import Context
from bot.services.play.rivals import as_seen
from bot.storage import rivals, rounds


@dataclass(frozen=True, slots=True)
class Stored:
    """A round at its current hole."""

    round: Round
    record: HoleRecord
    hole: Hole
    preferences: Preferences
    closes_at: float | None
    learning: bool
    rival: RivalRecord | None

    @property
    def revision(self) -> Revision:
        return Revision(self.round.id, self.record.number, len(self.record.log))

    def is_at(self, revision: Revision) -> bool:
        return revision == self.revision and not self.record.final


async def load(ctx: Context, player: Player, round_id: int) -> Stored:
    """Load a member's own round, or their club's shared one. A contest whose time is up is closed first."""
    found = await _own_round(ctx, player, round_id)
    if found.closes_at is not None and ctx.clock() >= found.closes_at:
        await job_runner.run_urgent_jobs(ctx, found.round.club_id)
        found = await _own_round(ctx, player, round_id)
    hole = found.record.rebuilt(found.round.rules)
    rival = await _with_net(ctx, found.rival, found.round) if found.rival and not found.preferences.hide_rival else None
    return Stored(found.round, found.record, hole, found.preferences, found.closes_at, found.learning, rival)


async def _with_net(ctx: Context, rival: RivalRecord, round_: Round) -> RivalRecord:
    """Give the computer its net once the round is final. A member's is read with their line."""
    if rival.person or not round_.final:
        return rival
    if round_.length == 1:
        return rival._replace(net=score_of(rival.line))
    async with ctx.db.read() as conn:
        return rival._replace(net=await rivals.computer_total(conn, round_.id))


async def _own_round(ctx: Context, player: Player, round_id: int) -> rounds.InPlay:
    async with ctx.db.read() as conn:
        found = await rounds.in_play(conn, round_id)
    if found is None:
        raise RoundGone
    if found.round.member_id != player.id and not (found.round.shared and found.round.club_id == player.club_id):
        raise NotYours
    return found


def figures(round_: Round, record: HoleRecord) -> HoleFigures:
    counts = record.ended_at is not None or (record.final and round_.net is not None)
    best = record.best if record.final else None
    return HoleFigures(record.number, record.par, record.score, record.penalties, counts, best, record.grade)


async def advice(ctx: Context, stored: Stored) -> Advice | None:
    """The hint, if that was the last thing asked for."""
    if not stored.hole.log.endswith(HINT) or stored.record.final:
        return None
    if not stored.hole.position.playable:
        return advise(stored.hole, tell_doom=False)
    return await ctx.workers.quick.run(advise, stored.hole, tell_doom=not stored.round.ranked)


async def visible(ctx: Context, stored: Stored) -> Play:
    play, advised = without_hint(stored), await advice(ctx, stored)
    return replace(play, hint=Hint(advised, stored.hole.undo_cost(advised.rewind))) if advised else play


def without_hint(stored: Stored) -> Play:
    hole, position = stored.hole, stored.hole.position
    before_draws = hole.line.rstrip(DRAW)
    draws_in_a_row, run_began = len(hole.line) - len(before_draws), before_draws.rfind(DRAW) + 1
    return Play(
        round=stored.round,
        hole=figures(stored.round, stored.record),
        revision=stored.revision,
        board=Board.of(position),
        passed=position.deal.stock[position.drawn - draws_in_a_row : position.drawn][:-1],
        just_drew=draws_in_a_row > 0,
        last_run=tuple(after.waste for after in hole.trail[run_began + 1 : len(before_draws) + 1]),
        runs=tuple(hole.runs),
        offers=offered(position),
        stock_ranks=tuple(sorted(card.rank for card in position.deal.stock[position.drawn :])),
        can_undo=hole.can_undo,
        undo_cost=hole.undo_cost(),
        hint_cost=hole.hint_cost,
        hint=None,
        preferences=stored.preferences,
        closes_at=stored.closes_at,
        learning=stored.learning,
        rival=stored.rival and as_seen(stored.rival, stored.round, position),
    )
