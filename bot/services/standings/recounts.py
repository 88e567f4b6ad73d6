"""Keeping each member's tallies current. They are always computed afresh from the rounds, and never adjusted."""

from datetime import date

from bot.model.events import ContestClosed, RoundSettled, StreakRecounted
from bot.model.rounds import Kind
from bot.model.streaks import Streak, day_by_day, last_gap, streak_of
from bot.services.context import Transaction, Wiring
from bot.storage import bests, days, excuses, rounds, tallies
from bot.storage.database import Connection


def wire(wiring: Wiring) -> None:
    wiring.subscribe(RoundSettled, _recount_member)
    wiring.subscribe(ContestClosed, _recount_field)


async def _recount_member(tx: Transaction, event: RoundSettled) -> None:
    round_ = event.round
    if round_.member_id is None or round_.replay:
        return
    await bests.follow(tx.conn, round_)
    if round_.kind is Kind.DAILY and event.changed_result:
        await recount_dailies(tx.conn, round_.club_id, round_.member_id)


async def _recount_field(tx: Transaction, event: ContestClosed) -> None:
    if tx.wiring.policies[event.contest.kind].awards_places:
        field = [entry.member_id for entry in await rounds.in_contest(tx.conn, event.contest.id) if entry.member_id]
        await tallies.recount_races(tx.conn, event.contest.club_id, field)


async def recount_streak(tx: Transaction, club_id: int, member_id: int, changed: date) -> None:
    """Recount a member's dailies, because the day `changed` was made up or excused, or its excuse was taken back."""
    await recount_dailies(tx.conn, club_id, member_id, since=changed)
    await tx.publish(StreakRecounted(club_id, member_id))


async def recount_dailies(conn: Connection, club_id: int, member_id: int, since: date = date.max) -> None:
    """Store a member's tallies. Also store the streak reached on their last day played, and on each from `since` on."""
    history = await tallies.daily_history(conn, club_id, member_id)
    points = [points for _day, points, _ended in history if points]
    spared = await excuses.of_member(conn, club_id, member_id)
    played = [day for day, _points, ended in history if ended]
    reached, gap_day = list(day_by_day(played, spared)), last_gap(set(played), spared)
    streak = reached[-1] if reached else Streak()
    if_kept = streak_of(played, {*spared, gap_day}) if gap_day else streak
    await tallies.change(
        conn,
        club_id,
        member_id,
        points=sum(points),
        dailies=len(points),
        streak=streak.days,
        best_streak=streak.best,
        covers=streak.covers,
        last_day=streak.last_day,
        gap_day=gap_day,
        streak_if_kept=if_kept.days,
        covers_if_kept=if_kept.covers,
    )
    for day, then in zip(played, reached, strict=True):
        if day >= min(since, played[-1]):
            await days.note_streak(conn, club_id, member_id, day, then.days)
