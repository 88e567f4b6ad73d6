"""Practice: starting a round on fresh deals or on known ones, and trying a deal that a friend posted."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.grades import Grade, GradedDeal
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.model.members import Person, Player
from bot.model.policies import Policy
from bot.model.ranking import Placed, rank
from bot.model.refusals import NotOnOffer
from bot.model.refusals.play import DealWithdrawn
from bot.model.rounds import COURSE, Kind, NewRound, Round
from bot.model.views import Play
from bot.services.context import Context, Opponent, Transaction, Wiring
from bot.services.play import dealing, moves, rivals
from bot.storage import clubs, fields, members, rounds

LENGTHS = (1, COURSE)


class PracticePolicy(Policy):
    postable = True
    independent = True


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.PRACTICE] = PracticePolicy()
    wiring.opponents[Kind.PRACTICE] = _poster


async def _poster(tx: Transaction, round_: Round) -> Opponent:
    source = await rounds.get(tx.conn, round_.source_id or 0)
    return Opponent(source.member_id if source else None)


async def start(
    ctx: Context,
    player: Player,
    key: str,
    length: int,
    rules: Rules | None = None,
    grade: Grade | None = None,
    *,
    public: bool = False,
) -> Play:
    """Start a round. Where `rules` or `grade` is None, the member's last choice applies.

    `key` identifies the button, so that a double tap starts only one round.
    """
    if length not in LENGTHS:
        raise NotOnOffer
    async with ctx.db.read() as conn:
        chosen = await members.preferences(conn, player.id)
    new = _new_round(player, key, rules or chosen.rules, length, grade or chosen.grade)._replace(public=public)
    return await _begin(ctx, player, new, [await dealing.deal_for(ctx, player.id, new.rules, new.grade)])


async def start_replay(
    ctx: Context,
    player: Player,
    key: str,
    deals: Sequence[GradedDeal],
    rules: Rules,
    *,
    begun: Hole | None = None,
    source_id: int | None = None,
) -> Play:
    """Start a round on known deals, which sets no record. With `begun`, its first hole starts from that position.

    Without `begun`, an unfinished round with the same key is resumed.
    """
    new = _new_round(player, key, rules, len(deals), deals[0].grade)._replace(replay=True, source_id=source_id)
    return await _begin(ctx, player, new, deals, begun, resume=begun is None)


def _new_round(player: Player, key: str, rules: Rules, length: int, grade: Grade) -> NewRound:
    return NewRound(player.club_id, player.id, Kind.PRACTICE, rules, length, grade, start_key=key)


async def _begin(
    ctx: Context,
    player: Player,
    new: NewRound,
    deals: Sequence[GradedDeal],
    begun: Hole | None = None,
    *,
    resume: bool = False,
) -> Play:
    """Create the round, unless a press with the same key made one that is untouched or, with `resume`, unfinished."""
    async with ctx.write(player.club_id) as tx:
        round_id = await rounds.started_with(tx.conn, new, None if resume else begun.log if begun else "")
        if round_id is None:
            await members.enrol(tx.conn, player)
            round_id = await rounds.create(tx.conn, new, deals, tx.now)
            if new.source_id:
                await rivals.choose(tx, round_id)
            if begun:
                first = (await rounds.holes_of(tx.conn, round_id))[0]
                await rounds.change_hole(tx.conn, round_id, first, first.played_to(begun, tx.now), tx.now)
    return await moves.view(ctx, player, round_id)


class FirstTry(NamedTuple):
    round_id: int
    person: Person | None
    """None for a poster whom this club does not know."""
    net: int
    penalties: int
    cards_left: float
    holes: int
    replay: bool
    """The result is a posted one, whose player had met the deal before. It ranks below every first try."""


async def posted(ctx: Context, round_id: int) -> Round:
    """A practice round that its owner has posted. A ranked round is refused, so that its deals cannot be tried."""
    async with ctx.db.read() as conn:
        source = await rounds.get(conn, round_id)
    if source is None or source.ranked or source.posted_at is None:
        raise DealWithdrawn
    return source


async def try_deal(ctx: Context, player: Player, round_id: int) -> Play:
    source = await posted(ctx, round_id)
    async with ctx.db.read() as conn:
        deals = [hole.deal for hole in await rounds.holes_of(conn, round_id)]
    root = source.source_id or source.id
    return await start_replay(ctx, player, f"try {root}", deals, source.rules, source_id=root)


async def first_tries(ctx: Context, round_: Round, club_id: int) -> list[Placed[FirstTry]]:
    """Each member's first result in a club on this round's shared deal, by net. Whoever posted it is always listed."""
    async with ctx.db.read() as conn:
        tries = await rounds.first_tries(conn, round_.source_id or round_.id, club_id)
        replays = [entry for entry in tries if entry.replay and entry.source_id is None]
        if round_.posted_at and not round_.void and all(entry.member_id != round_.member_id for entry in tries):
            tries.append(round_)
            replays.append(round_)
        people = await members.people(conn, club_id, [entry.member_id for entry in tries])
        left = await fields.cards_left(conn, [entry.id for entry in tries])
        excluded = await clubs.excluded(conn, club_id)
    listed = (entry for entry in tries if entry.member_id not in excluded)
    found = (
        FirstTry(
            entry.id,
            people.get(entry.member_id),
            entry.net or 0,
            entry.penalties,
            left[entry.id],
            entry.length,
            entry in replays,
        )
        for entry in listed
    )
    return rank(found, lambda first: (first.replay, first.net))
