"""Looking back on a race of several holes."""

from bot.discord_ui.features.review.actions import Retry
from bot.model.members import Player
from bot.services.coaching import reviews
from bot.services.play import history
from tests.commands.test_races import run
from tests.world import DAY, round_id


def player(world, member):
    return Player(member.id, world.club.club_id, member.name)


async def test_a_rivals_line_is_on_the_same_hole_and_only_if_they_reached_it(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", holes=3)
    result = await run(world, ann, card)
    second = await bob.press(await world.play(bob, await bob.press(card, "Tee off")), "Next hole")
    await bob.type(second, "d d")
    await world.tick(DAY)

    review = await world.review(ann, result)
    holes = [await world.arrived(await ann.pick(review, f"Hole {n}")) for n in (2, 3)]
    offered = ["Bob's line" in (await ann.press(hole, "Chart")).options for hole in holes]
    assert offered == [True, False]
    watched = await reviews.watch(world.ctx, player(world, ann), round_id(result), 2, round_id(second), coach=False)
    assert watched.line.moves == "dd"


async def test_a_scorecard_tells_nothing_of_holes_not_yet_reached(world):
    board = await world.ann.press(await world.ann.slash("golf race", holes=3), "Tee off")
    scorecard = await history.scorecard(world.ctx, player(world, world.ann), round_id(board))
    assert [hole.number for hole in scorecard.holes] == [1]


async def test_there_is_no_retry_from_the_end_of_a_hole(world):
    card = await world.ann.slash("golf race")
    result = await run(world, world.ann, card)
    await world.tick(DAY)
    await world.ann.press_id(result, Retry(round_id(result), 1, len((await world.hole(result)).line)).id)
    assert await world.sql("SELECT count(*) FROM rounds") == [(1,)]
