"""Awarding honours, and announcing each once, with the round that earned it.

Only a final hole earns one, so an undo never takes one back.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.model.events import ContestClosed, HoleAnalysed, MatchSettled, RoundSettled, StreakRecounted
from bot.model.honours import DAILIES_FINISHED, MATCHES_WON, Earned, Honour
from bot.model.rounds import Kind, Round
from bot.services.context import Context, Transaction, Wiring
from bot.storage import honours, members, rounds
from bot.storage.database import Connection

_MEMBERS_PER_WRITE = 10
_BY_COUNT = MATCHES_WON | DAILIES_FINISHED


class News(NamedTuple):
    fresh: list[Honour]
    """The honours that the member has not been told of. They now count as told."""
    earned_here: list[Honour]
    """The other honours that this round earned."""


def wire(wiring: Wiring) -> None:
    wiring.subscribe(RoundSettled, _follow_round)
    wiring.subscribe(RoundSettled, _follow_daily)
    wiring.subscribe(MatchSettled, _follow_match)
    wiring.subscribe(HoleAnalysed, _follow_round)
    wiring.subscribe(ContestClosed, _follow_race)
    wiring.subscribe(StreakRecounted, _follow_streak)


async def _follow_round(tx: Transaction, event: RoundSettled | HoleAnalysed) -> None:
    if event.round.final or event.round.hole > 1:
        await _recount(tx.conn, event.round)


async def _follow_daily(tx: Transaction, event: RoundSettled) -> None:
    daily = event.round
    if daily.day and daily.final:
        whose = daily.club_id, daily.member_id or 0
        if daily.void:
            await honours.withdraw_from(tx.conn, *whose, DAILIES_FINISHED)
        await honours.award(tx.conn, *whose, await honours.new_for_service(tx.conn, *whose), told=False)


async def _follow_match(tx: Transaction, event: MatchSettled) -> None:
    whose = event.club_id, event.member_id
    await honours.withdraw_from(tx.conn, *whose, MATCHES_WON)
    await honours.award(tx.conn, *whose, await honours.for_matches(tx.conn, *whose), told=False)


async def _follow_race(tx: Transaction, event: ContestClosed) -> None:
    if event.contest.kind is Kind.RACE:
        won_before = await honours.rounds_holding(tx.conn, event.contest.id, Honour.RACE_WIN)
        for entry in await rounds.in_contest(tx.conn, event.contest.id):
            if entry.won or entry.id in won_before:
                await _recount(tx.conn, entry)


async def _follow_streak(tx: Transaction, event: StreakRecounted) -> None:
    whose = event.club_id, event.member_id
    feats = [feat for feat in await honours.feats_in_history(tx.conn, *whose) if feat.honour is Honour.WEEK_STREAK]
    await honours.withdraw_from(tx.conn, *whose, [Honour.WEEK_STREAK])
    await honours.award(tx.conn, *whose, feats, told=False)


async def _recount(conn: Connection, round_: Round) -> None:
    """Award what this round has earned. If a void takes an honour away, look for another round that earns it."""
    if round_.member_id is None or round_.replay:
        return
    feats = await honours.feats_in_round(conn, round_.id)
    kept = [] if round_.void else [*(feat.honour for feat in feats), *_BY_COUNT]
    if await honours.withdraw(conn, round_.id, kept):
        feats = await honours.feats_in_history(conn, round_.club_id, round_.member_id)
    await honours.award(conn, round_.club_id, round_.member_id, feats, told=False)


async def award_for_the_past(ctx: Context, club_id: int) -> None:
    """Award the honours that a club's past rounds earned, without announcing them to their holders."""
    async with ctx.db.read() as conn:
        member_ids = list(await members.roll(conn, club_id))
    for first in range(0, len(member_ids), _MEMBERS_PER_WRITE):
        async with ctx.write(club_id) as tx:
            for member_id in member_ids[first : first + _MEMBERS_PER_WRITE]:
                feats = await honours.feats_in_history(tx.conn, club_id, member_id)
                await honours.award(tx.conn, club_id, member_id, feats, told=True)


async def claim_news(ctx: Context, round_: Round, reviewed: int | None = None) -> News:
    """The honours that a round earned, to show on its result. They are then marked as told.

    An honour for a count can come when no result is being shown, so the member's next result tells of it.
    With `reviewed`, they are for the review of that hole, which shows only the honour that the coach awards.
    """

    def is_shown(feat: Earned, told: bool) -> bool:
        if reviewed is not None:
            return (feat.round_id, feat.honour, feat.number) == (round_.id, Honour.NO_STROKE_LOST, reviewed)
        return feat.round_id == round_.id or (not told and feat.honour in _BY_COUNT)

    return await _claim(ctx, round_.club_id, round_.member_id or 0, is_shown)


async def claim_for_streak(ctx: Context, club_id: int, member_id: int) -> list[Honour]:
    """The honour for a streak, if the member holds it and has not been told. Making up a missed day can earn it."""
    return (await _claim(ctx, club_id, member_id, lambda feat, _told: feat.honour is Honour.WEEK_STREAK)).fresh


async def _claim(ctx: Context, club_id: int, member_id: int, is_shown: Callable[[Earned, bool], bool]) -> News:
    async with ctx.db.read() as conn:
        held = await honours.held(conn, club_id, member_id)
    shown = {feat.honour: told for feat, told in held.items() if is_shown(feat, told)}
    claimed: set[str] = set()
    if untold := [honour for honour, told in shown.items() if not told]:
        async with ctx.db.write_one() as conn:
            claimed = await honours.set_told(conn, club_id, member_id, untold, True)
    return News([each for each in shown if each in claimed], [each for each in shown if each not in claimed])


async def mark_untold(ctx: Context, round_: Round, which: Collection[Honour]) -> None:
    """Mark honours as not told, because their screen was lost. The same result shows them when it is next opened."""
    async with ctx.db.write_one() as conn:
        await honours.set_told(conn, round_.club_id, round_.member_id or 0, which, False)
