"""A leaderboard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from bot.discord_ui.features.daily.actions import Daily, Practise, ReviewDay
from bot.discord_ui.features.matches.actions import MyWeek
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.standings import views
from bot.discord_ui.features.standings.actions import Leaderboard, Roll
from bot.discord_ui.features.standings.headline import headline, past_headline
from bot.discord_ui.shared import table, words
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.shared.table_views import View, play_daily
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Button, Choice, Option, Part, Picture, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, when
from bot.locales import _, day_name
from bot.model.calendar import ONE_DAY
from bot.model.standings import Page
from bot.services.standings.tables import DAY, Dated

F = TypeVar("F")


def _menu(shown: View[Any] | None) -> Choice:
    """The menu of the views that no tab opens."""
    listed = views.in_menu()
    options = [
        Option(_(view.title), Leaderboard(view.value), _(view.about) if view.about else None, view is shown)
        for view in listed
    ]
    options.insert(listed.index(views.LAST_MONTH) + 1, Option(_("Champions"), Roll()))
    return Choice(_("Another table"), options)


def laid_out(
    above: Sequence[Part],
    shown: View[Any] | None,
    buttons: list[Button],
    turns: Sequence[Button] = (),
    *,
    public: bool,
    own_menu: Choice | None = None,
) -> Screen:
    """A leaderboard's screen. `turns` turn its pages. A public one always has a button that starts a game.

    Today, the week and the month have a row of tabs. Any other view has only the first, as its way back.
    The week's tab opens the member's match, so the week's points are also in the menu.
    """
    if public and not any(isinstance(button.action, Daily | Start) for button in buttons):
        buttons = [play_todays(), *buttons]
    tabs = [
        Button(
            label,
            MyWeek() if view is views.WEEK else Leaderboard(view.value),
            "primary" if view is shown else "secondary",
        )
        for view, label in zip(views.TABS, (_("Today"), _("Week"), _("Month")), strict=True)
    ]
    first, last = (tabs, [*buttons, *turns]) if shown in views.TABS else ([tabs[0], *buttons], [*turns])
    return Screen([*above, first, own_menu or _menu(shown), last], place=Place.PUBLIC if public else Place.AUTO)


def page_picture(view: View[F], title: str, page: Page[F], *, public: bool) -> Picture:
    """One page of a table. In private it has the asker's own row, wherever that stands."""
    own, rows = None if public else page.own, page.rows
    if own and own not in rows:
        rows = sorted([*rows, own], key=lambda row: row.place)
    shown = [view.line(row, own=row == own) for row in rows]
    return table.picture(dotted(title, page_number(page.number, page.pages)), view.headings(), shown)


def page_number(page: int, pages: int) -> str:
    return f"{page + 1}/{pages}" if pages > 1 else ""


def page_turns(page: Page[Any], to: Callable[[int], Action]) -> list[Button]:
    return pager(page.number, page.number + 1 < page.pages, to)


def entry_of(view: View[Any], dated: Dated) -> View[Any] | None:
    """The button or the menu's entry for the table that is shown. None if it is of a past day that has neither."""
    ago = dated.today.date - dated.day
    if view.table is DAY:
        return views.YESTERDAY if ago == ONE_DAY else None if ago else views.TODAY
    return None if ago else view


def title_of(view: View[Any], dated: Dated) -> str:
    entry = entry_of(view, dated)
    title = view.past_title(day_name(dated.day)) if view.past_title and not entry else _((entry or view).title)
    return dotted(title, _(view.subtitle) if view.subtitle else "")


def leaderboard(view: View[F], dated: Dated, page: Page[F], chart: Picture | None, *, public: bool) -> Screen:
    """A page of a table or, in its place, the `chart` of the month's race."""
    past = dated.day != dated.today.date
    closes_at = dated.daily.closes_at if past and view.table is DAY and dated.daily and dated.daily.open else None
    text = lines(
        past_headline(page, public=public)
        if past and view.table is not DAY
        else headline(page, public=public, final=_is_closed_day(view, dated)),
        _("It closes {when}.", when=when(closes_at)) if closes_at else "",
        words.who_voided(dated.voids),
    )
    turn_to = partial(Leaderboard, view.value, day=str(dated.day) if view.past_title else "", as_table=True)
    return laid_out(
        [text, chart or page_picture(view, title_of(view, dated), page, public=public)],
        entry_of(view, dated),
        next_steps(view, dated, page, public=public),
        [Button(_("Table"), turn_to(0))] if chart else page_turns(page, turn_to),
        public=public,
    )


def _is_closed_day(view: View[Any], dated: Dated) -> bool:
    return view.table is DAY and dated.day != dated.today.date and not (dated.daily and dated.daily.open)


def next_steps(view: View[F], dated: Dated, page: Page[F], *, public: bool) -> list[Button]:
    """The buttons that lead from a table to play. A member who is on a table of dailies is not offered the daily."""
    if not _is_closed_day(view, dated):
        return [view.button()] if public or not page.own or view.button is not play_daily else []
    review = [Button(_("Review"), ReviewDay(str(dated.day)))] if (page.rows if public else page.own) else []
    return [*review, Button(_("Practise"), Practise(str(dated.day)))] if dated.daily else review
