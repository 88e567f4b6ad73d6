"""The month's race as a chart."""

from functools import lru_cache, partial

from bot.discord_ui.features.standings.views import MONTH
from bot.discord_ui.shared import table
from bot.discord_ui.shared.people import badges
from bot.discord_ui.shared.places import ordinal
from bot.discord_ui.transport.screen import Picture
from bot.locales import _
from bot.model.ranking import Placed
from bot.model.standings import Page, Points, Row
from renderer.month import MOST_RUNNERS, MonthScene, Runner, month_png

_drawn = lru_cache(maxsize=8)(month_png)


def runners(page: Page[Points], *, public: bool) -> list[Placed[Row[Points]]]:
    """The rows that the chart follows: the leaders and, in private, the asker."""
    rows = page.rows[:MOST_RUNNERS]
    return rows if public or page.own is None or page.own in rows else [*rows[:-1], page.own]


def chart(title: str, page: Page[Points], totals: list[tuple[int, ...]], *, public: bool) -> Picture:
    """`totals` has the running total of each of `runners`."""
    rows = runners(page, public=public)
    shown = [MONTH.line(row, own=row == page.own and not public) for row in rows]
    drawn = (
        Runner(badge, ordinal(row.place), climb, line.leads, line.own)
        for row, line, climb, badge in zip(rows, shown, totals, badges([line.person for line in shown]), strict=True)
    )
    scene = MonthScene(title, _("Points"), tuple(drawn))
    return table.described(partial(_drawn, scene), title, MONTH.headings(), shown)
