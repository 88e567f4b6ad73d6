"""A season's table, its announcement, and the roll of champions."""

from functools import partial
from math import ceil

from bot.discord_ui.features import words
from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.daily.story import named
from bot.discord_ui.features.newcomers import play_todays
from bot.discord_ui.features.seasons import actions
from bot.discord_ui.features.seasons.wording import month_key, month_name, who_won
from bot.discord_ui.features.standings import views
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.features.standings.screens import menus, page_of_rows
from bot.discord_ui.transport.screen import GOLD, Button, Choice, Option, Part, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.seasons import Season
from bot.model.standings import PAGE
from bot.services.seasons.viewing import SeasonTable

_SEASONS_A_PAGE = 12


def _verdict(table: SeasonTable) -> str:
    season = table.season
    if table.closes_at is not None:
        return _("Its last day closes {when}.", when=when(table.closes_at))
    if season is None or season.won_at is None:
        return ""
    if season.champion_erased:
        return lines(who_won(season), small(_("They erased their data, so this table is without them.")))
    return who_won(season)


def season_table(table: SeasonTable, *, public: bool) -> Screen:
    rows = page_of_rows(views.LAST_MONTH, table.page, public=public, past=True)
    page, pages = table.page.number, table.page.pages
    footing = dotted(_("final table") if table.season else "", words.page_of(page, pages))
    text = lines(f"## {month_name(table.month)}", _verdict(table), "\n".join(rows), small(footing))
    turn_to = partial(actions.SeasonTable, month_key(table.month))
    parts: tuple[Part, ...] = (
        text,
        *menus(views.LAST_MONTH if table.is_last_month else None),
        [views.LAST_MONTH.button(), *pager(page, page + 1 < pages, turn_to)],
        [play_todays()] if public else [],
    )
    return Screen(parts, accent=GOLD, place=Place.PUBLIC if public else Place.AUTO)


def announcement(table: SeasonTable) -> Screen:
    rows = [
        words.table_row(row, row.entry.name, views.LAST_MONTH.figures(row.entry.figures)) for row in table.page.rows
    ]
    if (hidden := table.page.size - PAGE) > 0:
        rows.append(small(ngettext("and {n} more", "and {n} more", hidden)))
    text = lines(
        f"## ⛳ {_('The season is over')}",
        _verdict(table) or _("Nobody is left on the table of {month}.", month=month_name(table.month)),
        *rows,
        small(_("A season is a month of dailies. Each starts from 0 points.")),
    )
    buttons = [
        Button(_("Play today's"), Daily(), "success"),
        Button(_("Full table"), actions.TableFromPost(month_key(table.month))),
    ]
    return Screen([text, buttons], accent=GOLD)


def _roll_line(season: Season) -> str:
    if not season.champions:
        return dotted(month_name(season.month), words.name(None))
    points = ngettext("{n} pt", "{n} pts", season.champions[0].points)
    return dotted(month_name(season.month), named([champion.name for champion in season.champions]), points)


def roll(seasons: list[Season], page: int, *, public: bool) -> Screen:
    pages = max(1, ceil(len(seasons) / _SEASONS_A_PAGE))
    page = min(page, pages - 1)
    shown = seasons[page * _SEASONS_A_PAGE : (page + 1) * _SEASONS_A_PAGE]
    text = lines(
        f"## 🥇 {_('Champions')}",
        lines(*map(_roll_line, shown)) or _("No season has been won here yet."),
        small(dotted(_("The most points in a month's dailies wins its season."), words.page_of(page, pages))),
    )
    tables = [Option(month_name(season.month), actions.SeasonTable(month_key(season.month))) for season in shown]
    buttons = [Button(_("This month"), Leaderboard("month")), *pager(page, page + 1 < pages, actions.Roll)]
    parts = (
        text,
        Choice(_("A season's final table"), tables) if tables else "",
        buttons,
        [play_todays()] if public else [],
    )
    return Screen(parts, accent=GOLD, place=Place.PUBLIC if public else Place.AUTO)
