"""A hint says what it has seen, and nothing else on the board contradicts it."""

import pytest

from bot.discord_ui.rounds import scenes
from renderer.board import board_png
from renderer.scene import STOCK, Mark
from tests.deals import LADDER, NO_CLEAR
from tests.screens.tours.board import LOST
from tests.world import round_id

WAIT = (
    "KH JD 7S 8D 9D 8S QC 5H QS 8H 2H TC TD 4H 7H TS AC 4D 9S 6C 7D 6D AS 2S 9C 3D 6S 3H JS 5S JC 2C 8C QH TH "
    "7C 4C 3S 9H JH KD 3C 6H 4S KS 2D AD KC AH QD 5C 5D"
)
"""The 8♥ and the 6♣ fit, but only a draw keeps the best score."""
JACK = (
    "4H 6H 5C JC QS 3C 2H 4C TS 7C 8C 9C 9S 5S 9D AH QC 2S 2D AC AS 7D AD KD 3S KH 4D 5D 6C JD 3D QH 2C 8S 3H "
    "TH 7H JH 7S JS 6S KS QD 5H 9H 8H 4S TD TC KC 8D 6D"
)
"""The 9♦ and the J♦ fit. The Jack is better, and starts a run of three. The 7♣ fits on the last card of the stock."""
SEEN = "Hints see the stock."
PRIMARY, SUCCESS = 1, 3


@pytest.fixture
def drawn(monkeypatch):
    """The scenes of the boards that were drawn."""
    seen = []
    monkeypatch.setattr(scenes, "_drawn", lambda scene, look, **_: seen.append(scene) or board_png(scene, look))
    return seen


async def hinted(world, deal, moves="", look=None):
    if look:
        await world.ann.press_id(await world.ann.slash("golf settings"), f"settings:{look}:1")
    world.reserve.stacked.append(deal)
    board = await world.ann.slash("golf hole")
    return await world.ann.press(await world.ann.type(board, moves) if moves else board, "Hint")


def styled(board, style):
    return [label for label, button in zip(board.labels, board.buttons, strict=True) if button["style"] == style]


@pytest.mark.parametrize(
    ("deal", "line", "alt", "caption", "place", "button"),
    [
        (WAIT, "Hint: draw.", "Hint: draw.", "Draw", STOCK, "Draw"),
        (JACK, "Play J♦.", "Hint: play the Jack of diamonds from column 6.", "Column 6", 5, "J♦"),
    ],
    ids=["draw", "card"],
)
async def test_a_paid_hint_has_seen_the_stock_and_the_board_invites_its_move_alone(
    world, drawn, deal, line, alt, caption, place, button
):
    board = await hinted(world, deal)
    assert board.text.replace("*", "").split("\n")[2:] == [f"-# 💡 {line} {SEEN}"]
    assert board.alt.startswith(f"{alt} {SEEN}\n")
    scene = drawn[-1]
    assert (scene.caption, scene.marks, scene.playable) == (("Hint", caption), (Mark(place, "HINT"),), ())
    assert styled(board, SUCCESS) == [button] and styled(board, PRIMARY) == []


async def test_a_run_of_just_the_hinted_card_keeps_its_emphasis(world):
    assert styled(await hinted(world, LADDER), PRIMARY) == ["Run 2♠"]


async def test_a_hint_forbids_nothing_and_the_next_board_is_as_usual(world, drawn):
    board = await world.ann.press(await hinted(world, WAIT), "Run 8♥")
    assert (await world.hole(board)).log == "h2" and "Hint" not in board.text + board.alt
    assert drawn[-1].playable and not drawn[-1].marks and styled(board, PRIMARY) and not styled(board, SUCCESS)


async def test_a_free_hint_does_not_claim_to_have_seen_the_stock(world, drawn):
    board = await hinted(world, NO_CLEAR)
    assert "Hint: draw." in board.text and "penalt" not in board.text and SEEN not in board.text + board.alt
    assert drawn[-1].caption == ("Nothing fits", "Draw")
    assert styled(board, SUCCESS) == ["Draw"] and styled(board, PRIMARY) == ["Draw until a card fits"]


async def test_nor_does_one_with_no_stock_left_to_see(world):
    board = await hinted(world, JACK, " ".join("d" * 16))
    assert "Play 7♣." in board.text and SEEN not in board.text + board.alt


async def test_the_plain_look_agrees_with_a_hint_to_draw(world):
    text = (await hinted(world, WAIT, look="plain_board")).text
    assert SEEN in text and "Waste 7♣ · Hint: Draw" in text and "Stock 16 ← HINT" in text
    assert "Play a" not in text and "^^^" not in text


async def test_a_screen_reader_hears_the_hint_once_and_in_full(world):
    text = (await hinted(world, JACK, look="text_only")).text.replace("*", "")
    assert f"Hint: play the Jack of diamonds from column 6. {SEEN}" in text and text.count("Hint:") == 1


async def test_a_lost_hole_is_the_headline_and_rewind_asks_first(world):
    ann, lost = world.ann, await hinted(world, LOST, "d" * 10)
    assert lost.text.startswith("**This hole can no longer be cleared.**\n-# 35 cards left · 1 penalty\n")
    assert lost.rows[-1] == ["Draw", "Undo +1", "Rewind"]
    asking = await ann.press(lost, "Rewind")
    assert "Rewind 10 moves?" in asking.text and "It costs 10 penalties." in asking.text
    assert (await ann.press(asking, "Keep playing")).text == lost.text and (await world.hole(lost)).penalties == 1
    for _ in range(2):
        assert "11 penalties" in (await ann.press(asking, "Rewind +10")).text
    assert (await ann.press(lost, "Rewind")).files and (await world.hole(lost)).line == ""


async def test_a_rewind_button_that_showed_its_price_rewinds_at_once(world):
    lost = await hinted(world, LOST, "d" * 10)
    assert "11 penalties" in (await world.ann.press_id(lost, f"rewind:{round_id(lost)}:1:11")).text


async def test_only_its_player_is_asked_about_a_public_boards_rewind(world):
    world.reserve.stacked.append(LOST)
    lost = await world.ann.type(await world.ann.slash("golf hole", public=True), "d " * 10 + "h")
    assert (await world.bob.press(lost, "Rewind")).private and world.discord.latest(lost).text == lost.text
    assert (await world.ann.press(lost, "Rewind")).id == lost.id
