"""Choosing a hole's rival, and showing no more of their line than the player's own draws have reached."""

from functools import lru_cache

from bot.engine.computer import Level, computer_line, level_near
from bot.engine.deal import STOCK, Deal
from bot.engine.pace import cards_left_at
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.holes import RivalRecord
from bot.model.rounds import Round
from bot.model.views import Rival
from bot.services.context import Opponent, Transaction
from bot.storage import rivals, rounds


@lru_cache(maxsize=64)
def _computer_line(cards: str, rules: Rules, level: Level) -> str:
    return computer_line(Deal.from_code(cards), rules, level)


async def choose(tx: Transaction, round_id: int) -> None:
    """Give the hole that a round has just reached its rival, if others can play the same deal."""
    found = await rounds.in_play(tx.conn, round_id)
    assert found is not None
    round_ = found.round
    if round_.member_id is None or not (round_.contest_id or round_.source_id):
        return
    find_opponent = tx.wiring.opponents.get(round_.kind)
    opponent = await find_opponent(tx, round_) if find_opponent else Opponent()
    strength = await rivals.strength_of(tx.conn, round_.club_id, round_.member_id)
    line = _computer_line(found.record.cards, round_.rules, opponent.level or level_near(strength))
    rival_id = await rivals.nearest(tx.conn, round_, opponent.member_id, strength)
    await rivals.store(tx.conn, round_id, round_.hole, rival_id, line)


def as_seen(rival: RivalRecord, round_: Round, position: Position) -> Rival:
    """The rival as they turned the stock card that the player has reached.

    They have played their line out once the round is final, or the hole has ended with every stock card seen.
    """
    if not rival.line and (position.drawn or position.over):
        return Rival(rival.person, None, None)
    if not round_.final:
        all_seen = position.over and not position.stock_left
        return Rival(rival.person, cards_left_at(rival.line, position.drawn + all_seen), None)
    margin = None
    if round_.net is not None and rival.net is not None and not round_.void:
        given = (rival.handicap - round_.handicap) * round_.length if rival.person else 0
        margin = round(rival.net - given - round_.net, 1)
    return Rival(rival.person, cards_left_at(rival.line, STOCK + 1), margin)
