"""The plain look: every picture in aligned text, no wider than a phone.

What must line up is ASCII. A phone may draw a suit as a wide emoji even in a code block, and shows no colours there, so
a card is written as it is typed: 7s, 10h. Sentences go under the block, in the reader's own type, where they
can wrap. Nothing is cut short.
"""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from unicodedata import east_asian_width

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, lines, plain, small, suits_as_text
from bot.engine.cards import SUIT_CODES, Card, rank_label
from bot.engine.moves import DRAW
from bot.locales import _
from bot.model.views import Line
from renderer.paint import signed
from renderer.scene import (
    PASSED_SHOWN,
    STOCK,
    BoardScene,
    Face,
    FormScene,
    Mark,
    OneHoleScene,
    ScorecardScene,
    ScoreColumn,
)

_WIDTH = 27
"""The characters that a phone fits in a line of a code block."""
_FRAMED_WIDTH = 24
"""The width of a code block in a framed message, such as stats."""
_DEPTH, _ROWS = 5, 7
_RUN_ROWS, _FORM_ROWS, _LINE_ROWS = 4, 5, 9
_GREEN = (
    " *    .      |>>>  .     * ",
    "    .    *   |        .    ",
    " .      .----|----.     *  ",
    "    *  (   o U     )  .    ",
    "        '---------'        ",
)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _ruled(text: str) -> str:
    spare = _WIDTH - _width(text) - 2
    return f"{'-' * (spare // 2)} {text} {'-' * (spare - spare // 2)}".strip()


def _block(rows: Sequence[str], height: int = 0) -> str:
    """A code block of at least `height` lines.

    The padding goes before the last row, since Discord drops it at the ends.
    """
    filled = (*rows[:-1], *[""] * (height - len(rows)), rows[-1])
    return "\n".join(("```", *(row.rstrip() for row in filled), "```"))


def _sheet(rows: Sequence[str], lead: str, note: str) -> str:
    """A code block, a bold line and a line of small print, which give every board the same height."""
    return lines(_block(rows, _ROWS), suits_as_text(f"**{lead}**"), suits_as_text(small(note)))


def _card(face: Face) -> str:
    return rank_label(face[0]) + SUIT_CODES[face[1]].lower()


def _sign(mark: Mark) -> str:
    return "+" if mark.good else "x"


def board(scene: BoardScene) -> str:
    return lines(_board(scene), small(fairway(scene, as_markdown=True)))


def fairway(scene: BoardScene, *, as_markdown: bool) -> str:
    """Both players' cards left, if the board has a rival."""
    if scene.fairway is None:
        return ""
    own, rival, theirs = sum(map(len, scene.columns)), scene.fairway.rival, scene.fairway.rival_figure
    name = plain(rival.name) if as_markdown else rival.name
    return _("Cards left: you {own}, {name} {theirs}", own=own, name=name, theirs=theirs)


def _board(scene: BoardScene) -> str:
    rows = _tableau(scene) if any(scene.columns) else [_ruled(scene.words.cleared), *_GREEN, "-" * _WIDTH]
    above, figure = scene.caption
    run = f"🔥 {scene.long_run}" if scene.long_run else ""
    if scene.over:
        return _sheet(rows, dotted(figure, f"🏆 {scene.ribbon}" if scene.ribbon else ""), dotted(above, run))
    waste, stock = _("Waste {card}", card=Card(*scene.waste)), _("Stock {count}", count=scene.stock)
    keys = [f"{_sign(mark) * 3} {mark.label}" for mark in scene.marks if mark.place != STOCK]
    on_stock = [f"{stock} ← {mark.label}" for mark in scene.marks if mark.place == STOCK]
    caption = f"{above} {figure}" if scene.playable else words.labelled(above, figure)
    passed = " ".join(str(Card(*face)) for face in scene.passed[-PASSED_SHOWN:])
    note = dotted(*on_stock or [stock], *keys or [passed and _("passed {cards}", cards=passed)], run)
    return _sheet(rows, dotted(waste, caption), note)


def _tableau(scene: BoardScene) -> list[str]:
    """The columns as text. A playable or marked card has a sign under it, and brackets round its column's number."""
    signs = dict.fromkeys(scene.playable, "^") | {mark.place: _sign(mark) for mark in scene.marks}
    columns = []
    for at, cards in enumerate(scene.columns):
        cells = [_card(card).rjust(3) for card in cards] + ([signs[at] * 3] if at in signs else [])
        cells += ["   "] * (_DEPTH - len(cells))
        columns.append([f"[{at + 1}]" if at in signs else f" {at + 1} ", *cells, "---"][:_ROWS])
    return [" ".join(row) for row in zip(*columns, strict=True)]


def one_hole(scene: OneHoleScene) -> str:
    """One hole's result as text, with a bar for each of the longest runs. The other runs share the last row."""
    alone = len(scene.runs) if len(scene.runs) <= _RUN_ROWS else _RUN_ROWS - 1
    bars = [f"{run:2} {'#' * min(run, _WIDTH - 3)}" for run in scene.runs[:alone]]
    if rest := scene.runs[alone:]:
        bars.append(f"{rest[0]:2} {' '.join(map(str, rest[1:]))}")
    return lines(
        f"**{dotted(f'{scene.label} {scene.figure}', scene.verdict)}**",
        dotted(scene.outcome, scene.standing),
        _block([scene.runs_label, *bars]),
        small(dotted(scene.footer, scene.subtitle)),
    )


def scorecard(scene: ScorecardScene) -> str:
    """A scorecard as text, with a row for each hole. Score and net are both shown only where they differ."""
    labels = scene.words
    names = (labels.hole, labels.par, labels.score, labels.penalties_short, labels.net)
    table = [names, *map(_cells, (*scene.holes, scene.total))]
    layouts = [(0, 1, 2, 3, 4), (0, 1, 2, 4)] if scene.total.penalties else []
    for shown in (*layouts, (0, 1, 4 if scene.ranked else 2)):
        if _width((rows := _aligned(table, shown))[0]) <= _WIDTH:
            break
    penalties = words.penalties(scene.total.penalties) if scene.total.penalties else ""
    return lines(_block(rows), f"**{scene.verdict}**", small(dotted(penalties, scene.subtitle)))


def _cells(column: ScoreColumn) -> tuple[str, ...]:
    net = None if column.score is None else column.score + (column.penalties or 0)
    figures = column.par, column.score, column.penalties, net
    return column.heading, *("." if figure is None else str(figure) for figure in figures)


def _aligned(table: Sequence[Sequence[str]], shown: Sequence[int]) -> list[str]:
    """Those columns of a table, each aligned to the right."""
    widths = {at: max(_width(row[at]) for row in table) for at in shown}
    gap = " " * (2 if sum(widths.values()) + 2 * (len(shown) - 1) <= _WIDTH else 1)
    return [gap.join(" " * (widths[at] - _width(row[at])) + row[at] for at in shown) for row in table]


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
