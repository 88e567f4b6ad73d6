"""The leaderboard's views of past months: a season's final table, and the roll of champions."""

from functools import partial
from math import ceil

from bot.discord_ui.features.standings import actions, views
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.features.standings.screens import menus, page_of_rows
from bot.discord_ui.shared import words
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.shared.season_words import left_out, month_key, month_name, season_verdict
from bot.discord_ui.shared.words import named
from bot.discord_ui.transport.screen import GOLD, Button, Choice, Option, Part, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, ngettext
from bot.model.seasons import Season
from bot.services.seasons.viewing import SeasonTable

_SEASONS_PER_PAGE = 12


def season_table(table: SeasonTable, *, public: bool) -> Screen:
    rows = page_of_rows(views.LAST_MONTH, table.page, public=public, past=True)
    page, pages = table.page.number, table.page.pages
    footing = dotted(_("final table") if table.season else "", words.page_of(page, pages))
    text = lines(
        f"## {month_name(table.month)}",
        season_verdict(table),
        "\n".join(rows),
        left_out(table),
        small(footing),
    )
    turn_to = partial(actions.SeasonTable, month_key(table.month))
    parts: tuple[Part, ...] = (
        text,
        *menus(views.LAST_MONTH if table.is_last_month else None),
        [views.LAST_MONTH.button(), *pager(page, page + 1 < pages, turn_to)],
        [play_todays()] if public else [],
    )
    return Screen(parts, accent=GOLD, place=Place.PUBLIC if public else Place.AUTO)


def _roll_line(season: Season) -> str:
    if not season.champions:
        return dotted(month_name(season.month), words.name(None))
    points = ngettext("{n} pt", "{n} pts", season.champions[0].points)
    return dotted(month_name(season.month), named([champion.name for champion in season.champions]), points)


def roll(seasons: list[Season], page: int, *, public: bool) -> Screen:
    pages = max(1, ceil(len(seasons) / _SEASONS_PER_PAGE))
    page = min(page, pages - 1)
    shown = seasons[page * _SEASONS_PER_PAGE : (page + 1) * _SEASONS_PER_PAGE]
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
