import io
import json
from pathlib import Path

import pytest

from bot.cli import main
from bot.engine.deal import Deal
from bot.engine.notation import format_board, parse_board
from bot.engine.position import Position
from bot.engine.rules import Rules
from tests.deals import LADDER

DEAL = Deal.from_code(LADDER)
BOARD = format_board(DEAL)
SYMBOLS = "\n".join(
    " ".join(word if ":" in word else word.translate(str.maketrans("SHDC", "♠♥♦♣")) for word in line.split())
    for line in BOARD.splitlines()
)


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
        ("", "no 'Talon:' line"),
        (BOARD + " " * 65536, "over 64 KB"),
    ],
)
def test_a_bad_board_is_explained(capsys, text, complaint):
    code, out, err = solve(capsys, text.encode())
    assert (code, out) == (1, "") and err.startswith("a.board: ") and complaint in err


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
