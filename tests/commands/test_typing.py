"""The form for typing moves."""

import pytest

from bot.engine.cards import DECK
from bot.engine.hole import Hole
from bot.engine.rules import Rules
from bot.engine.typed import play_typed
from bot.locales import LANGUAGES, reading, typed_moves
from bot.locales.cards import card_name
from tests.deals import LADDER, NO_CLEAR, built

QUEENS = built(["QH JS", "QD", "TC 9H 8S", "2C", "2D", "2S", "2H"], "JC", "4C 4D 4S")
NO_QUEENS = built(["7C", "3C", "7S", "AS", "7H 8C", "3D", "AD"], "6S", "2C 4D 4S")


def play(language, deal, text):
    with reading(language):
        typed = play_typed(Hole.from_log(deal, Rules.STANDARD), typed_moves.in_english(text), typed_moves.dialect())
    return typed.hole.log, typed.halt is not None


@pytest.mark.parametrize("setting", ["type_moves", "text_only"])
async def test_the_button_is_there_for_those_who_ask_for_it_or_use_a_screen_reader(world, setting):
    ann = world.ann
    board = await ann.slash("golf hole")
    assert "Type moves" not in board.labels
    await ann.press_id(await ann.slash("golf settings"), f"settings:{setting}:1")
    board = await ann.press(board, "Draw")
    assert board.rows[-1] == ["Type moves"]
    assert (await world.hole(await ann.submit(board, await ann.press(board, "Type moves"), "d"))).log == "dd"


async def test_a_typed_hint_is_on_the_board_that_charges_for_it(world):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.type(await world.ann.slash("golf hole"), "h 1")
    assert "Play 2♠" in board.text and "35 cards left · 1 penalty" in board.text
    assert "Stopped at **1**, after 1 move: the rest was not played" in board.text


async def test_a_card_in_words_plays_that_card(world):
    world.reserve.stacked.append(LADDER)
    board = await world.ann.type(await world.ann.slash("golf hole"), "11111 7 of spades 8 s")
    assert (await world.hole(board)).log == "1111122" and "⚠️" not in board.text


async def test_what_was_not_played_is_told_in_typed_moves(world):
    ann = world.ann
    world.reserve.stacked.append(NO_CLEAR)
    board = await ann.type(await ann.slash("golf hole", rules="classic"), "...")
    assert "There was no move in that" in board.text
    board = await ann.type(board, "f x")
    assert "Stopped at **x**, after 1 move:" in board.text and "Stock: 13" in board.alt
    board = await ann.type(board, "dddx")
    assert "Stopped at **x**, after 3 moves:" in board.text and "Stock: 10" in board.alt


async def test_dh_in_german_is_the_queen_of_hearts_and_never_a_hint(world):
    ann = world.ann
    world.reserve.stacked.append(QUEENS.code)
    board = await ann.slash("golf hole")
    ann.locale = "de"
    board = await ann.type(board, "dh")
    assert (await world.hole(board)).log == "1"
    board = await ann.type(board, "dh")
    assert (await world.hole(board)).log == "1" and "d heißt ziehen, aber auch Dame" in board.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_played_by_the_name_that_the_bot_gives_it(language):
    for card in DECK:
        waste = card._replace(rank=card.rank - 1 or 2)
        with reading(language):
            name = card_name(card)
        assert play(language, built([card.code], waste.code), name) == ("1", False), name


@pytest.mark.parametrize(
    ("language", "text", "log"),
    [
        *(("de", text, "1") for text in ("Dame Herz", "Herz-Dame", "herzdame", "D♥\ufe0f", "♥D", "H D", "D Herz")),
        ("de", "dh bs", "11"),
        ("de", "Kreuz 10 Herz 9 Pik acht", "333"),
        ("de", "10 Kreuz 9 Herz 8 Pik", "333"),
        ("de", "3 Herz 9", "33"),
        ("de", "d, d, h", "ddh"),
        ("fr", "D de coeur, V♠", "11"),
        ("fr", "3 neuf de cœur 3", "333"),
        ("es", "dama de diamantes", "2"),
        ("pt-br", "dama de copas valete de espadas", "11"),
        ("en", "dh", "dh"),
        ("fr", "10t 9h 8p", "333"),
        ("pt-br", "10p 9h 8e", "333"),
        ("de", "d d", "dd"),
    ],
)
def test_ways_to_name_a_card_in_a_language(language, text, log):
    assert play(language, QUEENS, text) == (log, False)


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_what_could_be_a_queen_or_a_word_costs_nothing(language):
    for text in ("dd", "d h", "D♠", "d s", "33dh"):
        assert play(language, QUEENS, text) == ("", True), text
    for text in ("dh", "ds", "d ♥", "d-h"):
        assert play(language, NO_QUEENS, text) == ("", True), text


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("de", text) for text in ("du", "das Ass", "H 8", "1 Herz", "D Karo", "1k", "1p", "1 p")),
        *(("fr", text) for text in ("du", "d de cœur", "1 de carreau", "1 de ceour")),
        *(("es", text) for text in ("1 de picas", "d de corazones")),
        *(("pt-br", text) for text in ("duas", "1 de copas", "D de ouros")),
    ],
)
def test_a_word_or_a_card_that_cannot_be_played_plays_nothing_else(language, text):
    assert play(language, NO_QUEENS, text) == ("", True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_documented_moves_mean_the_same_in_every_language(language):
    texts = {
        "1 d": "1d",
        "dd": "dd",
        "ddd": "ddd",
        "d h": "dh",
        "7h 8c": "55",
        "7 ♥ 5": "55",
        "d as d": "d4d",
        "f": "d",
    }
    assert {text: play(language, NO_QUEENS, text)[0] for text in texts} == texts
