"""The plain look: every picture in aligned text, no wider and no taller than it is on a phone.

What must line up is ASCII. A phone may draw a suit as a wide emoji even in a code block, and shows no colours there, so
a card is written as it is typed: 7s, 10h. Sentences go under the block, in the reader's own type.
"""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from textwrap import wrap
from unicodedata import east_asian_width

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, lines, small, suits_as_text
from bot.engine.cards import SUIT_CODES, Card, rank_label
from bot.engine.moves import DRAW
from bot.locales import _
from bot.model.views import Line
from renderer.paint import signed
from renderer.scene import STOCK, BoardScene, Face, FormScene, Mark, OneHoleScene, ScorecardScene, ScoreColumn

_WIDTH, _LEAD_WIDTH, _NOTE_WIDTH = 27, 34, 44
"""The characters that a phone fits in a line of a code block, in a bold line and in a line of small print."""
_FRAMED_WIDTH = 24
"""The width of a code block in a framed message, such as stats."""
_DEPTH, _ROWS = 5, 7
_RUN_ROWS, _FORM_ROWS, _LINE_ROWS, _HOLES_A_ROW = 4, 5, 9, 5
_GREEN = (
    " *    .      |>>>  .     * ",
    "    .    *   |        .    ",
    " .      .----|----.     *  ",
    "    *  (   o U     )  .    ",
    "        '---------'        ",
)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _cut(text: str, width: int) -> str:
    """Cut a long translation short, since a line that wrapped would move the buttons."""
    if _width(text) <= width:
        return text
    while _width(text) >= width:
        text = text[:-1]
    return f"{text}…"


def _padded(text: str, width: int) -> str:
    text = _cut(text, width)
    return text + " " * (width - _width(text))


def _ruled(text: str) -> str:
    text = f" {_cut(text, _WIDTH - 2)} "
    spare = _WIDTH - _width(text)
    return "-" * (spare // 2) + text + "-" * (spare - spare // 2)


def _block(rows: Sequence[str], height: int = 0) -> str:
    """A code block of at least `height` lines.

    The padding goes before the last row, since Discord drops it at the ends.
    """
    filled = (*rows[:-1], *[""] * (height - len(rows)), rows[-1])
    return "\n".join(("```", *(row.rstrip() for row in filled), "```"))


def _sheet(rows: Sequence[str], lead: str, note: str) -> str:
    """A code block, a bold line and a line of small print, which give every board and scorecard the same height."""
    bold = f"**{suits_as_text(_cut(lead, _LEAD_WIDTH))}**"
    return lines(_block(rows, _ROWS), bold, small(_cut(note, _NOTE_WIDTH)))


def _card(face: Face) -> str:
    return rank_label(face[0]) + SUIT_CODES[face[1]].lower()


def _sign(mark: Mark) -> str:
    return "+" if mark.good else "x"


def board(scene: BoardScene) -> str:
    rows = _tableau(scene) if any(scene.columns) else [_ruled(scene.words.cleared), *_GREEN, "-" * _WIDTH]
    above, figure = scene.caption
    run = f"🔥 {scene.long_run}" if scene.long_run else ""
    if scene.over:
        return _sheet(rows, dotted(figure, f"🏆 {scene.ribbon}" if scene.ribbon else ""), dotted(above, run))
    waste, stock = _("Waste {card}", card=Card(*scene.waste)), _("Stock {count}", count=scene.stock)
    keys = [f"{_sign(mark) * 3} {mark.label}" for mark in scene.marks if mark.place != STOCK]
    on_stock = [f"{stock} ← {mark.label}" for mark in scene.marks if mark.place == STOCK]
    caption = f"{above} {figure}" if scene.playable else words.labelled(above, figure)
    return _sheet(rows, dotted(waste, caption), dotted(*on_stock or [stock], *keys, run))


def _tableau(scene: BoardScene) -> list[str]:
    """The columns as text. A playable or marked card has a sign under it, and brackets round its column's number."""
    signs = dict.fromkeys(scene.playable, "^") | {mark.place: _sign(mark) for mark in scene.marks}
    columns = []
    for at, cards in enumerate(scene.columns):
        cells = [_card(card).rjust(3) for card in cards] + ([signs[at] * 3] if at in signs else [])
        cells += ["   "] * (_DEPTH - len(cells))
        columns.append([f"[{at + 1}]" if at in signs else f"-{at + 1}-", *cells, "---"][:_ROWS])
    return [" ".join(row) for row in zip(*columns, strict=True)]


def one_hole(scene: OneHoleScene) -> str:
    """One hole's result as text, with a bar for each of the longest runs. The other runs share the last row."""
    alone = len(scene.runs) if len(scene.runs) <= _RUN_ROWS else _RUN_ROWS - 1
    bars = [f"{run:2} {'#' * run}" for run in scene.runs[:alone]]
    if rest := scene.runs[alone:]:
        bars.append(f"{rest[0]:2} {' '.join(map(str, rest[1:]))}")
    labels = [scene.runs_label, *[" " * _width(scene.runs_label)] * (_RUN_ROWS - 1)]
    runs = [f"{label} {bar}" for label, bar in zip_longest(labels, bars, fillvalue="")]
    rows = [_ruled(scene.standing), *(_cut(row.rstrip(), _WIDTH) for row in (scene.outcome, *runs))]
    lead = dotted(f"{scene.label} {scene.figure}", scene.verdict)
    return _sheet([*rows, _ruled(scene.footer)], lead, scene.subtitle)


def scorecard(scene: ScorecardScene) -> str:
    """A scorecard as text. A long round is split in two halves, which show only par and the leading figure."""
    columns, labels = (*scene.holes, scene.total), scene.words
    halves = [columns[at : at + _HOLES_A_ROW] for at in range(0, len(columns), _HOLES_A_ROW)]
    names = (labels.hole, labels.par, labels.score, labels.penalties_short, labels.net)
    shown = range(5) if len(halves) == 1 else (0, 1, 4 if scene.ranked else 2)
    rows = [
        _padded(names[row], 5) + "".join(_cells(column, column is scene.total)[row] for column in half)
        for half in halves
        for row in shown
    ]
    rows.append(_ruled(f"{labels.penalties} {scene.total.penalties or 0}"))
    return _sheet(rows, scene.verdict, scene.subtitle)


def _cells(column: ScoreColumn, total: bool) -> list[str]:
    net = None if column.score is None else column.score + (column.penalties or 0)
    figures = ["." if figure is None else str(figure) for figure in (column.par, column.score, column.penalties, net)]
    if total:
        return [f" {_padded(column.heading, 5)}", *(figure.rjust(6) for figure in figures)]
    return [f" -{column.heading}-", *(figure.rjust(4) for figure in figures)]


def form_chart(scene: FormScene) -> str:
    """Recent form as text: bars go up from the par line for better holes and down for worse ones."""
    values = [value for value, _cleared in scene.results]
    best, worst = max(0, -min(values)), max(0, *values)
    unit = next(unit for unit in range(1, best + worst + 2) if ceil(best / unit) + ceil(worst / unit) <= _FORM_ROWS)
    pitch = min(4, _FRAMED_WIDTH // len(values))

    def bars(strokes: Sequence[int], level: int) -> str:
        return "".join(("#" * (pitch - 1) * (reach > level * unit)).rjust(pitch) for reach in strokes)

    marks = (("o" if cleared else "").center(pitch - 1, "-").rjust(pitch, "-") for _value, cleared in scene.results)
    rows = [
        *(bars([-value for value in values], level) for level in reversed(range(ceil(best / unit)))),
        "".join(marks).ljust(_FRAMED_WIDTH, "-"),
        *(bars(values, level) for level in range(ceil(worst / unit))),
    ]
    figures = ", ".join(f"+{value}" if value > 0 else signed(value) if value else scene.words.level for value in values)
    title = dotted(f"**{scene.title}**", f"`o` {scene.words.cleared}")
    return lines(title, small(scene.words.subtitle), _block(rows), small(figures))


def watched_line(line: Line) -> str:
    """A line as text: each card in the order that it reached the waste, in brackets unless it came from a column."""
    wastes = zip(DRAW + line.moves, (_card(board.waste) for board in line.boards), strict=True)
    rows = wrap(" ".join(f"[{card}]" if move == DRAW else card for move, card in wastes), _WIDTH)
    return _block([*rows, _ruled(_("[drawn], then played"))], _LINE_ROWS)
