"""Who plays whom: neighbours by last week's points, and the computer for everyone else."""

from collections import deque
from collections.abc import Mapping, Sequence
from datetime import date

from bot.engine.computer import Level, level_near
from bot.model.calendar import ONE_DAY, WEEK, week_of
from bot.model.rounds import Round
from bot.services.context import Context, Opponent, Transaction
from bot.services.standings import tables
from bot.storage import clubs, matches, members, rivals

FEWEST_DAILIES = 2
_PAIRS_PER_WRITE = 100


def neighbours(ranked: Sequence[int], last_met: Mapping[int, int]) -> list[tuple[int, int]]:
    """Pair members down a ranking. Unless there are only two, nobody meets last week's opponent.

    With an odd number, the lowest who had an opponent last week is left out, so that nobody is left out every week.
    """
    waiting, pairs = deque(ranked), list[tuple[int, int]]()
    if len(waiting) % 2:
        met = [member for member in ranked if member in last_met]
        if len(ranked) == 3:  # leave out one of any two who met, since the others have nobody to swap with
            met = [member for member in met if last_met[member] in ranked] or met
        waiting.remove((met or ranked)[-1])
    while waiting:
        first, second = waiting.popleft(), waiting.popleft()
        if last_met.get(first) == second and waiting:
            second, waiting[0] = waiting[0], second
        elif last_met.get(first) == second and pairs:
            higher, lower = pairs.pop()
            pairs.append((higher, first))
            first = lower
        pairs.append((first, second))
    return pairs


async def pair_week(ctx: Context, club_id: int, today: date) -> None:
    """Pair a club for the week in progress, once.

    A week whose earlier days have been played is not paired, so that no match counts a day that was over when it began.
    """
    week = week_of(today)
    async with ctx.db.read() as conn:
        club = await clubs.get(conn, club_id)
        if club.no_matches or club.paired_week == week:
            return
        if await matches.any_daily(conn, club_id, week, today - ONE_DAY):
            return
        regulars = await matches.regulars(conn, club_id, week - WEEK, FEWEST_DAILIES)
        earned = await tables.WEEK.figures(conn, club_id, week - ONE_DAY)
        last_met = await matches.opponents(conn, club_id, week - WEEK)
        paired = await matches.opponents(conn, club_id, week)  # a run that was cut short may have paired some
    left = (member for member in regulars if member not in paired and member in earned)
    pairs = neighbours(sorted(left, key=lambda member: (-earned[member].points, member)), last_met)
    for first in range(0, len(pairs), _PAIRS_PER_WRITE):
        async with ctx.write(club_id) as tx:
            await matches.add_pairs(tx.conn, club_id, week, pairs[first : first + _PAIRS_PER_WRITE])
    if earned:
        async with ctx.write(club_id) as tx:
            await clubs.change(tx.conn, club_id, paired_week=week)


async def opponent_in_daily(tx: Transaction, daily: Round) -> Opponent:
    """The opponent of a member who is teeing off. One who was given no match begins one against the computer."""
    assert daily.member_id is not None and daily.day is not None
    conn, club_id, member_id, week = tx.conn, daily.club_id, daily.member_id, week_of(daily.day)
    if pairing := await matches.of_member(conn, club_id, week, member_id):
        return Opponent(pairing.opponent.id) if pairing.opponent else Opponent(level=Level(pairing.level or 0))
    off = (await clubs.get(conn, club_id)).no_matches or (await members.preferences(conn, member_id)).no_matches
    if off or member_id in await clubs.excluded(conn, club_id):
        return Opponent()
    if await matches.was_given(conn, club_id, week, member_id):  # their opponent has been erased
        return Opponent()
    level = level_near(await rivals.strength_of(conn, club_id, member_id))
    await matches.add_against_computer(conn, club_id, week, member_id, level, daily.day)
    return Opponent(level=level)
