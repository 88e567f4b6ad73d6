"""A rival on the board, a match, and a club's matches."""

from dataclasses import replace

from renderer.board import board_png
from renderer.match import DayCell, MatchScene, MatchSide, match_png
from renderer.match_list import MatchLane, MatchListScene, match_list_png
from renderer.people import Badge
from renderer.scene import BoardScene, Fairway, Look
from tests.renderer.galleries.field import ANN, BOB, CHLOE, DEV, ELI, MAX

COMPUTER = Badge("Computer", "C", 7)
BOARD = BoardScene(
    (
        ((2, 0), (8, 0), (5, 3)),
        ((1, 3), (3, 3)),
        (),
        ((2, 2), (9, 2), (8, 1), (3, 1)),
        ((6, 0), (10, 2), (7, 1)),
        ((7, 2), (12, 1), (7, 3), (5, 0), (12, 0)),
        ((10, 0),),
    ),
    (4, 3),
    stock=5,
    caption=("Play a", "3 or 5"),
    playable=(0, 1, 3),
    fairway=Fairway("You", ANN, 24),
)
UNPLAYED, EXCUSED = DayCell(), DayCell(counts=False)
OWN = DayCell("0", True), DayCell("–"), DayCell("−11", True), DayCell("2"), UNPLAYED, EXCUSED, UNPLAYED
THEIRS = DayCell("2"), DayCell("", True), DayCell("1"), UNPLAYED, UNPLAYED, EXCUSED, UNPLAYED
MATCH = MatchScene(
    "You are 1 up",
    "with 3 days to play",
    ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
    3,
    (MatchSide(BOB, OWN), MatchSide(COMPUTER, THEIRS)),
)
SCENES = {
    "board-rival": BOARD,
    "board-rival-long-run": replace(BOARD, long_run="RUN OF 9", fairway=Fairway("Você", MAX, 18)),
    "board-rival-high-contrast": replace(
        BOARD, caption=("A King stops play", "Draw"), fairway=Fairway("You", COMPUTER, 0)
    ),
    "match": MATCH,
    "matches": MatchListScene(
        "Mon 2 Mar – Sun 8 Mar",
        (
            MatchLane(ANN, BOB, "2 up on", own=True),
            MatchLane(MAX, CHLOE, "beat"),
            MatchLane(DEV, ELI, "level with", level=True),
            MatchLane(COMPUTER, MAX, "1 up on"),
        ),
    ),
}
LOOKS = {"board-rival-high-contrast": Look(high_contrast=True)}
PAINTERS = {BoardScene: board_png, MatchScene: match_png, MatchListScene: match_list_png}
