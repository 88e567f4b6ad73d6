"""Tables, the month's race, a member's record and the trophy cabinet."""

from itertools import accumulate
from random import Random

from renderer.cabinet import CabinetScene, Shelf, cabinet_png
from renderer.month import MonthScene, Runner, month_png
from renderer.people import Badge
from renderer.record import RecordScene, record_png
from renderer.scene import Look
from renderer.table import TableRow, TableScene, table_png

NAMES = ("Ann", "Bob", "Chloé", "Dev", "Eli", "Maximiliane von Württemberg", "Ярослав", "Player 4821", "Ida")
BADGES = ANN, BOB, CHLOE, DEV, ELI, MAX, *_ = [Badge(name, name[0], colour) for colour, name in enumerate(NAMES)]
HONOURS = (
    *("First clear", "Long drive", "Rare bird", "Regular", "First home"),
    *("In the red", "Out of the rough", "Monster drive", "Perfect line", "Flawless"),
    *("Match winner", "Match player", "Old hand", "Life member"),
)


def climb(seed, days, turns_up):
    rng = Random(seed)
    return tuple(accumulate(int(4 + 12 * rng.random()) * (rng.random() < turns_up) for _ in range(days)))


def race(days):
    climbs = sorted((climb(seed, days, 1 - seed / 9) for seed in range(5)), key=lambda totals: -totals[-1])
    entries = zip((ANN, MAX, CHLOE, BOB, ELI), ("1st", "2nd", "3rd", "4th", "118th"), climbs, strict=True)
    runners = (Runner(badge, place, totals, badge is ANN, badge is ELI) for badge, place, totals in entries)
    return MonthScene("December 2026", "Points", tuple(runners))


TODAY = TableScene(
    "Today",
    ("Net", "Points"),
    (
        TableRow(ANN, "1", ("−2", "14"), leads=True),
        TableRow(BOB, "2", ("0", "12"), own=True),
        TableRow(CHLOE, "3", ("11", "1")),
    ),
)
CROWD = TableScene(
    "Meilleurs parcours de la semaine : Classique",
    ("Points", "Jours"),
    tuple(
        TableRow(badge, place, (str(4210 - 470 * at), str(365 - 40 * at)), "en danger" * (at % 4 == 1), at < 2, at == 8)
        for at, (badge, place) in enumerate(zip(BADGES, ("T1", "T1", *"345678", "T1180"), strict=True))
    ),
)
ROLL = TableScene(
    "Champions",
    ("Points",),
    (
        TableRow(MAX, "", ("312",), "September 2026", True),
        TableRow(Badge("Ex-member", "?", None), "", ("",), "May 2026"),
    ),
)
RECORD = RecordScene(
    CHLOE,
    (("12", "day streak"), ("64%", "of holes cleared"), ("14", "cards in the longest run")),
    "Cards left on the last 10 holes",
    (6, 0, 2, 13, 0, 0, 1, 35, 4, 0),
)
CABINET = CabinetScene(
    CHLOE,
    (Shelf(6, "6 seasons"), Shelf(0, "0 tournaments")),
    tuple((name, at in (0, 1, 3, 6)) for at, name in enumerate(HONOURS)),
)

SCENES = {
    "table": TODAY,
    "table-crowd": CROWD,
    "table-crowd-high-contrast": CROWD,
    "table-roll": ROLL,
    "month": race(29),
    "month-high-contrast": race(12),
    "month-first-day": MonthScene("May 2026", "Points", (Runner(ANN, "1st", (12,), True), Runner(BOB, "2nd", (1,)))),
    "record": RECORD,
    "record-high-contrast": RecordScene(MAX, RECORD.figures, "Cards left on the last 2 holes", (3, 0)),
    "cabinet": CABINET,
    "cabinet-high-contrast": CABINET,
}
LOOKS = {name: Look(high_contrast=True) for name in SCENES if name.endswith("high-contrast")}
PAINTERS = {TableScene: table_png, MonthScene: month_png, RecordScene: record_png, CabinetScene: cabinet_png}
