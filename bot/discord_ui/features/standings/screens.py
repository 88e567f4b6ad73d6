"""A leaderboard."""

from functools import partial
from typing import Any, TypeVar

from bot.discord_ui.features.daily.actions import Daily, Practise, ReviewDay
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.standings import views
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.features.standings.views import View
from bot.discord_ui.shared import words
from bot.discord_ui.shared.newcomers import glossary, play_todays
from bot.discord_ui.transport.screen import GOLD, Button, Choice, Option, Part, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, small, when
from bot.engine.rules import DEFAULT_RULES
from bot.locales import _, day_name
from bot.model.calendar import ONE_DAY
from bot.model.ranking import Placed
from bot.model.standings import Page, Row
from bot.services.standings.tables import DAY, Dated

F = TypeVar("F")


def menus(shown: View[Any] | None) -> list[Choice]:
    """The menus of leaderboard views. The tables of bests share one entry, and have a second menu of their own."""

    def options(listed: tuple[View[Any], ...]) -> list[Option]:
        return [Option(_(view.title), Leaderboard(view.value), chosen=view is shown) for view in listed]

    among_bests = shown in views.BESTS
    bests = Option(_("Best holes and courses"), Leaderboard(f"holes-{DEFAULT_RULES}"), chosen=among_bests)
    main = Choice(_("Another table"), [*options(views.MAIN), bests])
    return [main, Choice(_("Which bests"), options(views.BESTS))] if among_bests else [main]


def _menu_entry(view: View[Any], dated: Dated) -> View[Any] | None:
    """The menu's entry for the table that is shown. None if the table is of a past day that the menu does not list."""
    ago = dated.today.date - dated.day
    if view.table is DAY:
        return views.YESTERDAY if ago == ONE_DAY else None if ago else views.TODAY
    return None if ago else view


def _past_day(dated: Dated, *, played: bool) -> tuple[str, list[Button]]:
    """The small print under a past day's table, and its buttons."""
    day, daily = dated.day, dated.daily
    named = day_name(day) if day == dated.today.date - ONE_DAY else ""
    if daily and daily.open:
        return dotted(named, _("closes {when}", when=when(daily.closes_at))), [views.TODAY.button()]
    buttons = [Button(_("Review"), ReviewDay(str(day)))] if played else []
    if daily:
        buttons.append(Button(_("Practise"), Practise(str(day))))
    return dotted(named, _("final result") if daily else ""), buttons


def page_of_rows(view: View[F], page: Page[F], *, public: bool, past: bool) -> list[str]:
    """The lines of one page of a table, and the asker's own line."""

    def line(row: Placed[Row[F]]) -> str:
        own = row == page.own and not public
        return words.table_row(row, row.entry.name, view.figures(row.entry.figures), own=own)

    excluded = page.asker_excluded and not public
    rows = [*map(line, page.rows)] or [
        _("Nobody is on this table.") if past or excluded else _("Nobody is on this table yet. Be the first!")
    ]
    if excluded:
        rows += ["", _("You are excluded from this club's tables.")]
    elif page.own and page.own not in page.rows:
        rows += ["", line(page.own)]
    elif page.size and not page.own and not public:
        rows += ["", _("You are not on this table.") if past else _("You are not on this table yet.")]
    return rows


def leaderboard(view: View[F], dated: Dated, shown: Page[F], *, public: bool) -> Screen:
    past, page, pages = dated.day != dated.today.date, shown.number, shown.pages
    rows = page_of_rows(view, shown, public=public, past=past)
    entry = _menu_entry(view, dated)
    title = view.past_title(day_name(dated.day)) if view.past_title and not entry else _((entry or view).title)
    basis, buttons = view.basis(dated.today), [view.button()]
    if past and view.table is DAY:
        basis, buttons = _past_day(dated, played=bool(shown.rows if public else shown.own))
    turn_to = partial(Leaderboard, view.value, day=str(dated.day) if view.past_title else "")
    parts: tuple[Part, ...] = (
        "\n".join((f"## {title}", *rows, small(dotted(basis, words.page_of(page, pages))))).rstrip(),
        words.who_voided(dated.voids),
        glossary() if public and shown.rows and view.table is DAY else "",
        *menus(entry),
        [*buttons, *pager(page, page + 1 < pages, turn_to)],
        [play_todays()] if public and not any(isinstance(button.action, Daily | Start) for button in buttons) else [],
    )
    return Screen(parts, accent=GOLD, place=Place.PUBLIC if public else Place.AUTO)
