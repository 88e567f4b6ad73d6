import gzip
import io
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli import main
from bot.engine import solver
from bot.engine.deal import Deal
from bot.engine.notation import BoardError, format_board, parse_board, parse_position
from bot.engine.par import par_line
from bot.engine.position import Position
from bot.engine.rules import Rules
from tests.deals import LADDER

DEAL = Deal.from_code(LADDER)
BOARD = format_board(DEAL)
SYMBOLS = "\n".join(
    " ".join(word if ":" in word else word.translate(str.maketrans("SHDC", "♠♥♦♣")) for word in line.split())
    for line in BOARD.splitlines()
)


def written(position, empty="-"):
    def codes(cards):
        return " ".join(card.code for card in cards)

    piles = f"Talon: {codes(position.deal.stock[position.drawn :])}\nFoundations: {position.waste.code}\n"
    return piles + "".join(f"{codes(column) or empty}\n" for column in position.columns)


OPENING = Position.opening(DEAL, Rules.STANDARD)
MID_GAME = OPENING.after("1111122")
ENDGAME = "Talon: 9C\nFoundations: 5H\n\n8S 6D\n\n\n\nKC\n\n"


def solve(capsys, data, *flags):
    Path("a.board").write_bytes(data)
    return main(["solve", "--json", *flags, "a.board"]), *capsys.readouterr()


@pytest.mark.parametrize(
    "data",
    [
        BOARD.encode(),
        BOARD.lower().encode(),
        f"\x1b[32m{BOARD}\x1b[0m".encode(),
        BOARD.replace(" T", " 10").encode(),
        SYMBOLS.replace("♥", "♥\ufe0f").encode("utf-8-sig"),
        SYMBOLS.encode("utf-16"),
        BOARD.encode("utf-16-be"),
        SYMBOLS.encode(),
        SYMBOLS.encode("utf-32"),
        f"# Партия Ивана\n{SYMBOLS}".encode(),
        BOARD.replace("\n", "\r\n\r\n").encode(),
        BOARD.replace("\n", "\r").encode(),
        f"Partie de René, 7H to play\n=====\n{BOARD}".replace(" ", "\u00a0").encode("cp1252"),
        f"Stock deal 7\n```\n{BOARD}```\nGood luck".replace(" ", ",\t").encode(),
    ],
)
def test_boards_as_people_save_them(capsys, data):
    code, out, err = solve(capsys, data)
    found = json.loads(out)
    line = found.pop("line")
    assert (code, err, found) == (0, "", {"file": "a.board", "rules": "standard", "winnable": True, "best_score": -16})
    assert Position.opening(DEAL, Rules.STANDARD).after(line).score == -16


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (BOARD.replace("7S", "2S"), "line 4: 2S is a duplicate; it is already on line 3"),
        (BOARD.replace("7S", "7X"), "line 4: '7X' is not a card"),
        (BOARD.replace(" 7S", ""), "line 4: a column holds 5, but this line has 4 cards (missing: 7S)"),
        (BOARD.rpartition("QD JD")[0], "line 8: the board ends after 6 of its 7 columns"),
        (BOARD * 2, "line 10"),
        (written(MID_GAME).replace("-\n", ""), "line 8: the board ends after 6 of its 7 columns; give each"),
        (ENDGAME + "\n", "with a - for an empty one"),
        (written(MID_GAME).replace("-", "AS 2S 3S 4S 5S 6S"), "line 3: a column holds 5, but this line has 6"),
        (ENDGAME.replace("5H", ""), "line 2: the foundation is empty"),
        ("", "no 'Talon:' line"),
        (BOARD + " " * 65536, "over 64 KB"),
    ],
)
def test_a_bad_board_is_explained(capsys, text, complaint):
    code, out, err = solve(capsys, text.encode())
    assert (code, out) == (1, "") and err.startswith("a.board: ") and complaint in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_board_keeps_its_suit_symbols(capsys, encoding):
    code, out, _ = solve(capsys, "Talon: 9♣\nFoundations: 5♥\n\n8♠ 6D\n\n\n\nKC\n\n".encode(encoding))
    assert (code, json.loads(out)["line"]) == (0, "2d2")


def test_a_file_that_is_not_text_is_refused(capsys):
    code, out, err = solve(capsys, gzip.compress(BOARD.encode(), mtime=0))
    assert (code, out) == (1, "") and "no 'Talon:' line" in err


def test_one_bad_file_does_not_stop_the_others(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(BOARD.encode())))
    code, out, err = solve(capsys, BOARD.encode(), "--rules", "Classic", "-", "absent", ".")
    assert code == 1 and len(err.splitlines()) == 2
    assert [(row["file"], row["rules"]) for row in map(json.loads, out.splitlines())] == [
        ("-", "classic"),
        ("a.board", "classic"),
    ]


def test_the_format_round_trips():
    assert parse_board(BOARD) == DEAL

    assert parse_position(BOARD, Rules.STANDARD) == OPENING


@pytest.mark.parametrize(
    "text",
    [
        *(written(MID_GAME, empty) for empty in ("-", "", ":", "1:", "(empty)", "Column 1: empty", ",,,,")),
        written(MID_GAME, "").replace("\n", "\r\n"),
        written(MID_GAME).replace("\n", "\n\n"),
        written(MID_GAME).replace("Foundations:", "Foundations: AS 2S 3S 4S 5S 6S 7S"),
        f"My game\n```\n{written(MID_GAME)}```\nCan it be won?",
    ],
)
def test_a_position_in_mid_game_is_solved(capsys, text):
    code, out, err = solve(capsys, text.encode())
    found = json.loads(out)
    assert (code, err, found["best_score"], MID_GAME.after(found["line"]).score) == (0, "", -16, -16)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            ENDGAME,
            "not winnable under standard rules, best score 1, from mid-game (columns 3, stock 1, waste 5H)\n  2d2\n",
        ),
        (ENDGAME.replace("9C", "-").replace("5H", "2H"), "best score 3, from mid-game (columns 3, stock 0, waste 2H)"),
        (written(OPENING.after(solver.solve(OPENING).line)), "best score -16, from mid-game (columns 0, stock 16"),
        (BOARD, "a.board: winnable under standard rules, best score -16\n"),
    ],
)
def test_the_answer_says_when_it_is_from_mid_game(capsys, text, answer):
    Path("a.board").write_text(text)
    assert main(["solve", "a.board"]) == 0 and answer in capsys.readouterr().out


@settings(max_examples=40)
@given(st.integers(0, 999), st.integers(0, 51), st.sampled_from(Rules), st.sampled_from(["-", ""]))
def test_any_position_reached_in_play_is_read_back(seed, moves, rules, empty):
    opening = Position.opening(Deal.shuffled(Random(seed)), rules)
    position = opening.after(par_line(opening, Random(seed))[:moves])
    read = parse_position(written(position, empty), rules)
    assert written(read) == written(position) and solver.solve(read) == solver.solve(position)


def test_parse_board_takes_only_whole_deals():
    with pytest.raises(BoardError, match="a column holds 5, but this line has 3 cards"):
        parse_board(written(MID_GAME))
