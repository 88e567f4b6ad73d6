"""A view of the leaderboard: its table, its columns and its button, in one definition."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.shared import words
from bot.discord_ui.shared.table import Line
from bot.discord_ui.transport.screen import Button
from bot.locales import _
from bot.model.ranking import Placed
from bot.model.standings import Row
from bot.services.standings.tables import Table

F = TypeVar("F")


def play_daily() -> Button:
    return Button(_("Play"), Daily(), "success")


@dataclass(frozen=True)
class View(Generic[F]):
    value: str
    """The view's name in commands and buttons, which must never change."""
    title: str
    table: Table[F]
    columns: dict[str, Callable[[F], object]]
    """Each column's heading, and its figure for a member. The table is ordered by the first."""
    about: str = ""
    """The description of the view in the menu."""
    subtitle: str = ""
    note: Callable[[F], str] = lambda _figures: ""
    button: Callable[[], Button] = play_daily
    """The button that leads to a place on this table."""
    past_title: Callable[[str], str] | None = None
    """A function that gives the view's title on a named past day. None if the table can be shown only as it is now."""
    when: str | None = None
    """The day that the view shows unless the member gives one. None means today."""

    def headings(self) -> list[str]:
        return [_(heading) for heading in self.columns]

    def line(self, row: Placed[Row[F]], *, own: bool = False) -> Line:
        figures = row.entry.figures
        cells = tuple(str(figure(figures)) for figure in self.columns.values())
        return Line(row.entry.person, words.place(row), cells, self.note(figures), row.place == 1, own)
