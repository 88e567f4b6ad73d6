"""A knockout's bracket, in each of its layouts."""

from renderer.bracket import BracketScene, Column, Side, bracket_png
from renderer.people import Badge
from renderer.scene import Look

ANN, BOB, CHLOE, DEV, ELI, MAX = (
    Badge(name, name[0], colour)
    for colour, name in enumerate(("Ann", "Bob", "Chloé", "Dev", "Eli", "Maximiliane von Württemberg"))
)
ERASED = Badge("Ex-member", "?", None)
EARLY = BracketScene(
    Column(
        "Round of 64 · 3/8",
        (
            (Side(ANN, note="bye", through=True),),
            (Side(MAX, "−12.5", "0:41.5", through=True), Side(BOB, "−12.5", "1:02.0", out=True)),
            (Side(CHLOE, "4", own=True), Side(DEV, note="playing")),
            (Side(ERASED, note="withdrew", out=True), Side(ELI, note="walkover", through=True)),
        ),
    ),
    Column("Round of 32", ((Side(ANN), Side(MAX)), (None, Side(ELI)))),
    "After handicap",
)
SEMI_FINALS = (
    (Side(ANN, "−1", through=True), Side(DEV, "4", out=True)),
    (Side(BOB, note="no-show", out=True), Side(CHLOE, "1", through=True)),
)

SCENES = {
    "bracket": EARLY,
    "bracket-high-contrast": EARLY,
    "bracket-final": BracketScene(
        Column("Semi-finals", SEMI_FINALS),
        Column("Final", ((Side(ANN, "2"), Side(CHLOE, note="playing")),)),
    ),
    "bracket-two": BracketScene(
        Column("Final", ((Side(ANN, "−3", through=True, own=True), Side(MAX, "5", out=True)),))
    ),
}
LOOKS = {"bracket-high-contrast": Look(high_contrast=True)}
PAINTERS = {BracketScene: bracket_png}
