"""A table of members, as a picture and in words."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from bot.discord_ui.shared.people import badges, in_words
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.model.members import Person
from renderer.scene import Look
from renderer.table import MOST_ROWS, TableRow, TableScene, table_png

_drawn = lru_cache(maxsize=16)(table_png)


class Line(NamedTuple):
    person: Person | None
    """None for a member who has erased their data."""
    place: str
    figures: tuple[str, ...]
    """One for each of the table's headings."""
    note: str = ""
    """A word or two beside the name, such as what broke a tie."""
    leads: bool = False
    own: bool = False
    """Whether this is the reader's line, which only a private screen can know."""


def picture(title: str, headings: Sequence[str], shown: Sequence[Line]) -> Picture:
    """A table of at most `MOST_ROWS` lines. The first heading names the figure that the table is ordered by."""
    assert len(shown) <= MOST_ROWS
    rows = (
        TableRow(badge, line.place, line.figures, line.note, line.leads, line.own)
        for line, badge in zip(shown, badges([line.person for line in shown]), strict=True)
    )
    return described(partial(_drawn, TableScene(title, tuple(headings), tuple(rows))), title, headings, shown)


def described(draw: Callable[[Look], bytes], title: str, headings: Sequence[str], shown: Sequence[Line]) -> Picture:
    """Any picture of standings, with a table's lines as its text and its alt text."""

    def told(line: Line, written: Callable[[str], str], bold: str) -> str:
        figures = (
            f"{heading} {figure}" if at else f"{heading} {bold}{figure}{bold}"
            for at, (heading, figure) in enumerate(zip(headings, line.figures, strict=True))
            if figure
        )
        return dotted(in_words(line.person, written, own=line.own), *figures, line.note)

    rows = ((f"`{line.place}` " if line.place else "") + told(line, plain, "**") for line in shown)
    as_text = lines(f"**{title}**", *rows)
    alt = lines(title, *(f"{line.place} {told(line, one_line, '')}".lstrip() for line in shown))
    return Picture(draw, as_text, alt=alt)
