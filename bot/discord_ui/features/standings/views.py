"""The views of `/golf leaderboard`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.races.actions import Races
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.table_views import View
from bot.discord_ui.transport.screen import Button
from bot.engine.rules import Rules
from bot.locales import N_, _, tenths
from bot.locales.cards import grade_name
from bot.model.rounds import COURSE
from bot.model.standings import Best, Points
from bot.services.standings import tables
from renderer.paint import signed


def _bests(value: str, title: str, rules: Rules, length: int) -> View[Best]:
    return View(
        value,
        title,
        tables.best_nets(rules, length),
        {N_("Net"): lambda best: signed(best.strokes)},
        note=lambda best: grade_name(best.grade),
        button=lambda: Button(_("Play"), Start.new(length, rules=rules), "success"),
    )


_POINTS: dict[str, Callable[[Points], object]] = {
    N_("Points"): lambda earned: earned.points,
    N_("Days"): lambda earned: earned.days,
}
TODAY = View(
    "today",
    N_("Today"),
    tables.DAY,
    {N_("Net"): lambda result: signed(result.net), N_("Points"): lambda result: result.points},
    past_title=str,
)
YESTERDAY = replace(
    TODAY,
    value="yesterday",
    title=N_("Yesterday"),
    about=N_("Net is cards left plus penalties. Lowest wins."),
    when="yesterday",
)
WEEK = View(
    "week",
    N_("This week"),
    tables.WEEK,
    _POINTS,
    N_("Points from each member's best 5 days."),
    subtitle=N_("best 5 days"),
    past_title=lambda day: _("The week to {day}", day=day),
)
MONTH = View("month", N_("This month"), tables.MONTH, _POINTS, past_title=lambda day: _("The month to {day}", day=day))
LAST_MONTH = View("last-month", N_("Last month"), tables.MONTH, _POINTS, N_("The most points wins the season."))
"""This view is drawn by `seasons.py`, as is the roll of champions."""
CHAMPIONS = "champions"
TABS: tuple[View[Any], ...] = (TODAY, WEEK, MONTH)
_OF_THE_CLUB: tuple[View[Any], ...] = (
    YESTERDAY,
    WEEK,
    LAST_MONTH,
    View(
        "all-time", N_("All time"), tables.ALL_TIME, _POINTS, N_("A daily earns 10 points at par, and more below it.")
    ),
    View(
        "streaks",
        N_("Streaks"),
        tables.STREAKS,
        {N_("Days"): lambda streak: streak.days, N_("Longest"): lambda streak: max(streak.best, streak.days)},
        N_("Dailies in a row."),
        note=lambda streak: _("at risk") if streak.at_risk else "",
    ),
    View(
        "handicap",
        N_("Handicaps"),
        tables.HANDICAPS,
        {N_("Handicap"): tenths},
        N_("What poor moves cost a hole. Lower is better."),
    ),
    View(
        "races",
        N_("Races"),
        tables.RACES,
        {N_("Wins"): lambda record: record.wins, N_("Races"): lambda record: record.races},
        N_("A win needs at least two entrants."),
        button=lambda: Button(_("Races"), Races(), "success"),
    ),
)
_BESTS = (
    _bests("holes-classic", N_("Best holes: Classic"), Rules.CLASSIC, 1),
    _bests("holes-standard", N_("Best holes: Standard"), Rules.STANDARD, 1),
    _bests("holes-easy", N_("Best holes: Easy"), Rules.EASY, 1),
    _bests("courses-classic", N_("Best courses: Classic"), Rules.CLASSIC, COURSE),
    _bests("courses-standard", N_("Best courses: Standard"), Rules.STANDARD, COURSE),
    _bests("courses-easy", N_("Best courses: Easy"), Rules.EASY, COURSE),
)
VIEWS: dict[str, View[Any]] = {view.value: view for view in (*TABS, *_OF_THE_CLUB, *_BESTS)}
"""The views that the command offers."""


def in_menu() -> list[View[Any]]:
    """The views in the leaderboard's menu. Those that the kinds add come before the best holes and courses."""
    return [*_OF_THE_CLUB, *(view for kind in kinds.every() for view in kind.tables), *_BESTS]


def named(value: str) -> View[Any] | None:
    return next((view for view in (*TABS, *in_menu()) if view.value == value), None)
