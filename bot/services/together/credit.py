"""Who did what on a shared board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.engine.moves import DRAW, HINT, UNDO
from bot.engine.rules import Rules
from bot.model.holes import HoleRecord
from bot.model.members import Player
from bot.model.rounds import Round
from bot.model.together import LastPress, LongestRun, Share, Teamwork, Turn
from bot.model.views import Play
from bot.services.context import Context
from bot.storage import members, rounds, turns
from bot.storage.database import Connection


class Press(NamedTuple):
    turn: Turn
    actions: str


async def last_press(ctx: Context, play: Play) -> LastPress | None:
    """The press that brought the board to the revision in `play`, even if there have been others since."""
    async with ctx.db.read() as conn:
        return await turns.press_before(conn, play.round.club_id, play.revision)


async def press_count(ctx: Context, player: Player) -> int:
    """How many presses a member has made on any shared board: 0, 1, or 2 for more."""
    async with ctx.db.read() as conn:
        return await turns.count(conn, player.id, 2)


async def teamwork(ctx: Context, round_: Round) -> Teamwork:
    async with ctx.db.read() as conn:
        presses, holes = await presses_on(conn, round_.id), await rounds.holes_of(conn, round_.id)
        people = await members.people(conn, round_.club_id, {press.turn.member_id for press in presses})
        bests = await turns.lowest_net(conn, round_, round_.ended_at), await turns.lowest_net(conn, round_)
    runs = [run for hole in holes for run in _runs(hole, round_.rules, presses)]
    cards = Counter({press.turn.member_id: 0 for press in presses if press.actions.strip(HINT)})
    cards.update(member_id for run in runs for member_id in run)
    shares = [Share(people.get(member_id), count) for member_id, count in cards.most_common()]
    if not runs:
        return Teamwork(shares, None, *bests)
    longest = max(runs, key=len)
    starter = people.get(longest[0])
    return Teamwork(shares, LongestRun(starter.name if starter else None, len(longest)), *bests)


async def presses_on(conn: Connection, round_id: int) -> list[Press]:
    logs = {hole.number: hole.log for hole in await rounds.holes_of(conn, round_id)}
    presses: list[Press] = []
    for turn in reversed(await turns.of_round(conn, round_id)):
        log = logs[turn.number]
        logs[turn.number] = log[: turn.log_length]
        presses.append(Press(turn, log[turn.log_length :]))
    return presses[::-1]


def _runs(record: HoleRecord, rules: Rules, presses: Sequence[Press]) -> Iterator[list[int | None]]:
    """The runs in a hole's line, as the member who played each card. Moves that were undone are left out."""
    movers: list[int | None] = []
    for turn, actions in presses:
        for action in actions.replace(HINT, "") if turn.number == record.number else "":
            movers = movers[:-1] if action == UNDO else [*movers, turn.member_id]
    moves = zip(record.rebuilt(rules).line, movers, strict=False)
    for drew, run in groupby(moves, key=lambda move: move[0] == DRAW):
        if not drew:
            yield [member_id for _move, member_id in run]


async def exported(conn: Connection, member_id: int) -> list[dict[str, object]]:
    """A member's presses on shared boards, for their export."""
    return [
        {"round_id": round_id, "hole": turn.number, "at": turn.at, "actions": actions}
        for round_id in await turns.rounds_with(conn, member_id)
        for turn, actions in await presses_on(conn, round_id)
        if turn.member_id == member_id
    ]
