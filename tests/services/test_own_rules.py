"""Services enforce their rules whoever calls them, and hand out nothing that a player may not see."""

from dataclasses import fields, is_dataclass

import pytest

from bot.engine.cards import Card
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import BadDuration
from bot.services import practice
from bot.services.contests.races import hosting
from bot.services.contests.races.race import Terms
from bot.services.play import history, moves, stored

ANN = Player(1, 10, "Ann")


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    parts = [getattr(value, field.name) for field in fields(value)] if is_dataclass(value) else value
    return set().union(*map(cards_in, parts)) if isinstance(parts, tuple | list) else set()


async def test_lengths_and_durations_are_checked(world):
    for length in (0, 3, 500):
        with pytest.raises(NotOnOffer):
            await practice.start(world.ctx, ANN, "key", length)
    with pytest.raises(NotOnOffer):
        await hosting.host(world.ctx, ANN, Terms(length=500))
    with pytest.raises(BadDuration):
        await hosting.host(world.ctx, ANN, Terms(seconds=1))
    assert world.reserve.dealt == 0


async def test_a_press_is_one_action_on_the_revision_that_it_names(world):
    first = await practice.start(world.ctx, ANN, "key", 1)
    with pytest.raises(NotOnOffer):
        await moves.press(world.ctx, ANN, first.revision, "dd")
    second = await moves.press(world.ctx, ANN, first.revision, "d")
    assert second.board.stock_left == 15
    assert await moves.press(world.ctx, ANN, first.revision, "d") == second


async def test_a_view_holds_no_undrawn_card_and_no_best_score(world):
    play = await practice.start(world.ctx, ANN, "key", 1)
    play = (await moves.type_moves(world.ctx, ANN, play.revision, "d d d")).play
    deal = (await stored.load(world.ctx, ANN, play.round.id)).hole.position.deal
    assert cards_in(play) & set(deal.stock) == set(deal.stock[:3])
    assert play.hole.best is None and (await history.scorecard(world.ctx, ANN, play.round.id)).holes[0].best is None
