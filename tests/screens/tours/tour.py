"""The tour, from the daily's result to the last opponent."""

from bot.model.tour import Animal
from tests.screens.budgets import BOARD, CARD, MENU, RESULT
from tests.touring import facing, give_up


async def tour(world, visit):
    ann, bob, cy = world.ann, world.bob, world.cy
    daily = visit("The daily's result", await world.daily(ann), RESULT)
    visit("The menu after the daily", await ann.slash("golf menu"), MENU)
    course = visit("The first opponent", await ann.tap(daily, "tour"))
    board = visit("The first board", await ann.tap(course, "tour-tee"), BOARD)
    ended = visit("The end of a hole", await world.play(ann, board), BOARD)
    board = visit("The second hole", await ann.type(await ann.tap(ended, "next"), "d d d"), BOARD)
    visit("Giving up", await ann.tap(visit("The map in mid-match", await ann.slash("golf tour")), "quit-ask"))
    won = visit("A win", await world.finish(ann, board), RESULT)
    visit("Its figures", await ann.tap(won, "figures"))
    visit("Its post", await ann.tap(won, "post"), CARD)
    board = await ann.tap(visit("The second opponent", await ann.tap(won, "tour")), "tour-tee")
    lost = visit("A loss", await world.finish(ann, board, "worst"), RESULT)
    visit("Where the opponent gained", await ann.tap(lost, "tour-gain"))
    await ann.tap(lost, "tour-tee")
    visit("Given up", await give_up(ann), RESULT)

    board = await bob.type(await facing(world, bob, Animal.OWL), "d d")
    visit("The opponent is behind", board, BOARD)
    board = await bob.tap(await world.play(bob, board), "next")
    visit("Still behind on the next hole", await bob.type(board, "d"), BOARD)
    waiting = await world.finish(bob, world.discord.latest(board))
    assert not visit("Waiting for the result", waiting).tagged("review")
    assert visit("The last opponent is beaten", await world.arrived(waiting), RESULT).tagged("post")
    visit("The whole tour", await bob.slash("golf tour"))
    await facing(world, cy, Animal.HEDGEHOG)
    visit("The longest tip", await cy.slash("golf tour"))
    visit("The club's stars", await ann.press_id(daily, "table:tour"))
    visit("Trophies", await ann.press_id(daily, f"trophies:{bob.id}"))
