"""What a round keeps to from one press to the next."""

from tests.deals import NO_CLEAR


async def test_a_random_course_stays_random_after_its_first_hole(world):
    ann = world.ann
    board = await ann.slash("golf course", rules="classic", deal="random")
    for _ in range(3):
        board = await ann.press(await world.play(ann, board, "par"), "Next hole")
    [(worst,)] = await world.sql("SELECT max(best) FROM holes WHERE number > 1")
    assert worst > 0


async def test_a_hint_asked_again_leaves_other_copies_of_the_board_playable(world):
    ann = world.ann
    hinted = await ann.press(await ann.slash("golf hole"), "Hint")
    await ann.press(await ann.slash("golf resume"), "Hint")
    await ann.press(hinted, "Draw")
    assert (await world.hole(hinted)).log == "hd"


async def test_the_card_on_the_waste_is_not_among_those_passed(world):
    world.reserve.stacked.append(NO_CLEAR)
    board = await world.ann.type(await world.ann.slash("golf hole", rules="classic"), "d d d")
    assert [board.alt.count(f"{rank} of spades") for rank in "824"] == [1, 1, 1]


async def test_a_finished_round_is_not_resumed(world):
    ann = world.ann
    board = await ann.slash("golf hole")
    await world.finish(ann, await ann.slash("golf hole"))
    assert (await ann.slash("golf resume")).alt == board.alt
