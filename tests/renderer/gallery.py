"""The scenes of the golden pictures. They are written out by hand, so that only the renderer can change a picture."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from renderer.board import board_png
from renderer.chart import ChartScene, chart_png
from renderer.one_hole import one_hole_png
from renderer.scene import (
    STOCK,
    BoardScene,
    BoardWords,
    FormScene,
    FormWords,
    Look,
    Mark,
    OneHoleScene,
    ScorecardScene,
    ScorecardWords,
    ScoreColumn,
)
from renderer.sheets import form_png, scorecard_png
from tests.renderer import galleries

GOLDEN = Path(__file__).with_name("golden")


def faces(codes):
    return tuple(("A23456789TJQK".index(rank) + 1, "SHDC".index(suit)) for rank, suit in codes.split())


def columns(text):
    return tuple(faces(column) for column in text.split("|"))


OPENING = BoardScene(
    columns(
        "2S 8S 5C JC JD | AC 3C KC QD 2H | TC 5D AH 4D 9H | 2D 9D 8H 3H KH | "
        "6S TD 7H JS 6C | 7D QH 7C 5S QS | TS 4S 8D 9S TH"
    ),
    *faces("AS"),
    stock=16,
    caption=("Play a", "2"),
    playable=(1,),
)
MIDDLE = BoardScene(
    columns("2S 8S 5C | AC 3C | | 2D 9D 8H 3H | 6S TD 7H | 7D QH 7C 5S QS | TS"),
    *faces("4C"),
    stock=5,
    caption=("Play a", "3 or 5"),
    playable=(0, 1, 3),
)
STUCK = replace(MIDDLE, waste=faces("QC")[0], stock=2, caption=("Nothing fits", "Draw"), playable=(), must_draw=True)
CLEARED = BoardScene(((),) * 7, *faces("8C"), stock=3, caption=("Hole over · Par 2", "Score −3"), over=True)

HOLE = ScoreColumn("1", par=4, score=-2, penalties=1)
ONE_HOLE = ScorecardScene("Daily hole", "Standard rules", (HOLE,), HOLE._replace(heading="Total"), True, "Net −1")
NINE = tuple(
    ScoreColumn(str(number), *figures)
    for number, figures in enumerate(
        [(4, 4, 0), (2, -3, 0), (5, 8, 1), (0, 12, 0), (3, 1, 2), (6, 6, 0), (-1, -16, 0), (7, 9, 3), (4, 0, 0)], 1
    )
)
COURSE = ScorecardScene("Course", "Easy rules", NINE, ScoreColumn("Total", 30, 21, 6), False, "Score 21 · 9 under par")
UNFINISHED = replace(
    COURSE,
    holes=(*NINE[:3], ScoreColumn("4", par=0), *(ScoreColumn(str(number)) for number in range(5, 10))),
    total=ScoreColumn("Total", 11, 9, 1),
    ranked=True,
    verdict="Net 10 after 3 · 1 under par",
)
EAGLE = OneHoleScene(
    title="Practice hole",
    subtitle="Gentle · Standard · Mon 2 Mar 2026",
    label="Score",
    figure="−3",
    to_par=-2,
    verdict="Eagle",
    standing="Par −1 · 2 under par",
    outcome="Cleared with 3 to spare",
    cleared=True,
    runs_label="Runs",
    runs=(11, 8, 5, 4, 3, 2, 1, 1),
    long_run=8,
    footer="no penalties",
)
BOGEY = replace(
    EAGLE,
    title="Daily",
    label="Net",
    figure="12",
    to_par=1,
    verdict="Bogey",
    standing="Par 11 · 1 over par",
    outcome="10 cards left",
    cleared=False,
    runs=(3, 3, 2, 2, 2, 2, *[1] * 11),
    footer="2 penalties · score 10",
)
GIVEN_UP = replace(
    BOGEY,
    label="Cards left",
    figure="35",
    to_par=None,
    verdict="Given up",
    standing="Par 4",
    outcome="",
    runs_label="No card played",
    runs=(),
    footer="no penalties",
)
FORM = FormScene(
    "Last 8 holes", ((3, False), (0, False), (-2, False), (-6, True), (9, False), (1, True), (0, True), (-4, True))
)
_EXPECTED = (
    "2.4 2.4 2.4 1.6 1.6 1.6 1.6 -0.4 -0.4 -0.4 0.7 0.7 2.8 3.1 2.2 2.2 2.2 2.2 2.2 2.8 2.8 2.8 2.8 3.1 3.1 3.3 2.8 "
    "5.3 5.3 5.3 5.3 6.1 6.1 6.7 6 6 6 6 9 9 9"
)
CHART = ChartScene(
    tuple(map(float, _EXPECTED.split())),
    (37, 26, 9, 30, 18),
    "8.0 strokes lost",
    "Promised 2.4",
    "Score 9",
    "Moves",
    "Clear",
)

LONG_BOARD = BoardWords("NACHZIEHSTAPEL", "ABLAGESTAPEL", "PIOCHER", "¡COMPLETADO!")
LONG_SCORECARD = ScorecardWords("Buraco", "Par", "Résultat", "Golpes de penalización", "Strafschl.", "Líquido")
LONG_FORM = FormWords(
    subtitle="Schläge im Vergleich zum Par · je höher der Balken, desto besser",
    par="Norme",
    level="Égal",
    cleared="vollständig abgeräumt",
    newest="los más recientes a la derecha",
)

SCENES = {
    "board-opening": OPENING,
    "board-hint": replace(MIDDLE, marks=(Mark(3, "HINT"),)),
    "board-review": replace(MIDDLE, playable=(), marks=(Mark(0, "BETTER"), Mark(STOCK, "PLAYED", good=False))),
    "board-passed-cards": replace(MIDDLE, passed=faces("KD 9C TH JH")),
    "board-must-draw": STUCK,
    "board-over": replace(STUCK, stock=0, must_draw=False, over=True, caption=("Hole over", "Score 18")),
    "board-cleared": replace(CLEARED, ribbon="PERSONAL BEST"),
    "board-long-run": replace(MIDDLE, passed=faces("9C TH JH"), marks=(Mark(3, "HINT"),), long_run="RUN OF 9"),
    "board-over-best": replace(
        STUCK, stock=0, must_draw=False, over=True, caption=("Birdie", "Score 18"), ribbon="PERSONAL BEST"
    ),
    "board-every-event": replace(CLEARED, caption=("Eagle", "Score −3"), ribbon="PERSONAL BEST", long_run="RUN OF 12"),
    "board-every-event-high-contrast": replace(CLEARED, ribbon="PERSONAL BEST", long_run="RUN OF 12"),
    "one-hole-eagle": EAGLE,
    "one-hole-bogey": BOGEY,
    "one-hole-given-up": GIVEN_UP,
    "board-four-colour": OPENING,
    "board-high-contrast": OPENING,
    "board-four-colour-high-contrast": OPENING,
    "scorecard-one-hole": ONE_HOLE,
    "scorecard-course": COURSE,
    "scorecard-unfinished": UNFINISHED,
    "form": FORM,
    "chart": CHART,
    "chart-high-contrast": CHART,
    "chart-one-point": ChartScene((7.1,), (), "No strokes lost", "Promised 7.1", "Score 35", "Moves", "Clear"),
    "long-words-must-draw": replace(STUCK, words=LONG_BOARD),
    "long-words-cleared": replace(CLEARED, words=LONG_BOARD),
    "long-words-one-hole": replace(ONE_HOLE, words=LONG_SCORECARD),
    "long-words-course": replace(COURSE, words=LONG_SCORECARD),
    "long-words-form": replace(FORM, words=LONG_FORM),
}
LOOKS = {
    "chart-high-contrast": Look(high_contrast=True),
    "board-every-event-high-contrast": Look(high_contrast=True),
    "board-four-colour": Look(four_colour=True),
    "board-high-contrast": Look(high_contrast=True),
    "board-four-colour-high-contrast": Look(four_colour=True, high_contrast=True),
}
_PAINTERS = {
    BoardScene: board_png,
    ScorecardScene: scorecard_png,
    FormScene: form_png,
    OneHoleScene: one_hole_png,
    ChartScene: chart_png,
}
for _module in iter_modules(galleries.__path__):
    _gallery = import_module(f"{galleries.__name__}.{_module.name}")
    SCENES |= _gallery.SCENES
    LOOKS |= _gallery.LOOKS
    _PAINTERS |= _gallery.PAINTERS


def draw(name, **changes):
    scene = replace(SCENES[name], **changes)
    return _PAINTERS[type(scene)](scene, LOOKS.get(name, Look()))


def golden(name):
    return GOLDEN / f"{name}.png"
