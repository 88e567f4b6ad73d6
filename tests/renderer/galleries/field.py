"""The field and the champion."""

from renderer.champion import ChampionScene, champion_png
from renderer.field import FieldLane, FieldScene, field_png
from renderer.people import Badge
from renderer.scene import Look

ANN, BOB, CHLOE, DEV, ELI, MAX = (
    Badge(name, name[0], colour)
    for colour, name in enumerate(("Ann", "Bob", "Chloé", "Dev", "Eli", "Maximiliane von Württemberg"))
)
FRIENDS = (
    FieldLane(ANN, "1", "−2", 0, leads=True),
    FieldLane(BOB, "2", "1", 1),
    FieldLane(CHLOE, "3", "4", 2, "2 penalties"),
    FieldLane(DEV, "4", "9", 9),
    FieldLane(ELI, note="on the course"),
)
CROWD = (
    FieldLane(ANN, "T1", "−2", 0, leads=True),
    FieldLane(MAX, "T1", "−2", 0, "1 penalty", leads=True),
    FieldLane(Badge("Ex-member", "?", None), "3", "1", 1),
    FieldLane(Badge("Player 4821", "1", 6), "4", "3", 3),
    FieldLane(Badge("Ярослав", "Я", 7), "5", "5", 5),
    FieldLane(DEV, "T118", "35", 35, "given up", own=True),
)

SCENES = {
    "field": FieldScene(FRIENDS),
    "field-crowd": FieldScene(CROWD, "and 114 more · 9 on the course"),
    "field-crowd-high-contrast": FieldScene(CROWD, "and 114 more · 9 on the course"),
    "field-two": FieldScene(FRIENDS[:2]),
    "field-empty": FieldScene((), "Be the first!"),
    "champion": ChampionScene("December 2026", (CHLOE,), "312 points"),
    "champion-shared": ChampionScene("Winter Cup", (ANN, MAX, BOB), "and 2 more · net −4"),
    "champion-high-contrast": ChampionScene("December 2026", (ANN, BOB), "312 points"),
}
LOOKS = {name: Look(high_contrast=True) for name in SCENES if name.endswith("high-contrast")}
PAINTERS = {FieldScene: field_png, ChampionScene: champion_png}
