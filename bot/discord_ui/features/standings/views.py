"""Each view of `/golf leaderboard`: its table, its words and its button, in one definition."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.races.actions import Races
from bot.discord_ui.features.standings.actions import Roll
from bot.discord_ui.shared import handicap
from bot.discord_ui.shared.words import points
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import dotted, when
from bot.engine.rules import Rules
from bot.locales import N_, _, day_name, ngettext, tenths
from bot.locales.cards import grade_name
from bot.model.calendar import Day
from bot.model.rounds import COURSE
from bot.model.standings import Best, DayResult, Wins
from bot.model.streaks import Streak
from bot.services.standings import tables
from bot.services.standings.tables import Table
from renderer.paint import signed

F = TypeVar("F")


def _play_daily() -> Button:
    return Button(_("Play"), Daily(), "success")


@dataclass(frozen=True)
class View(Generic[F]):
    value: str
    """The view's name in commands and buttons, which must never change."""
    title: str
    table: Table[F]
    figures: Callable[[F], str]
    basis: Callable[[Day], str]
    """A function that gives the view's small print for the day in progress."""
    button: Callable[[], Button] = _play_daily
    past_title: Callable[[str], str] | None = None
    """A function that gives the view's title on a named past day. None if the table can be shown only as it is now."""
    when: str | None = None
    """The day that the view shows unless the member gives one. None means today."""


def _net(net: int) -> str:
    return _("net **{net}**", net=signed(net))


def _day_result(result: DayResult) -> str:
    return dotted(_net(result.net), ngettext("{n} pt", "{n} pts", result.points))


def _streak(streak: Streak) -> str:
    beside = "⏳ " + _("at risk") if streak.at_risk else _("best {days}", days=streak.best)
    return dotted(f"**{ngettext('{n} day', '{n} days', streak.days)}**", beside)


def _wins(record: Wins) -> str:
    return ngettext("**{n} win** in {races}", "**{n} wins** in {races}", record.wins, races=record.races)


def _day_basis(today: Day) -> str:
    return dotted(day_name(today.date), _("next daily {when}", when=when(today.ends_at)))


def _points_basis(_today: Day) -> str:
    return _("A daily earns 10 + par − net points, and at least 1.")


def _week_basis(today: Day) -> str:
    return _("Each member's best five days since Monday.") + " " + _points_basis(today)


def _bests(value: str, title: str, rules: Rules, length: int) -> View[Best]:
    return View(
        value,
        title,
        tables.best_nets(rules, length),
        lambda best: dotted(_net(best.strokes), grade_name(best.grade)),
        lambda _today: _("By net, on fresh deals played here."),
        lambda: Button(_("Play"), Start.new(length, rules=rules), "success"),
    )


TODAY = View("today", N_("Today"), tables.DAY, _day_result, _day_basis, past_title=str)
YESTERDAY = replace(TODAY, value="yesterday", title=N_("Yesterday"), when="yesterday")
WEEK = View(
    "week", N_("This week"), tables.WEEK, points, _week_basis, past_title=lambda day: _("The week to {day}", day=day)
)
STREAKS = View(
    "streaks",
    N_("Streaks"),
    tables.STREAKS,
    _streak,
    lambda _today: _("Dailies played to the end. Every seven earn cover for one missed day."),
)
LAST_MONTH = View(
    "last-month", N_("Last month"), tables.MONTH, points, _points_basis, lambda: Button(_("Champions"), Roll())
)
"""This view is drawn by `seasons.py`, as is the roll of champions that its button opens."""
CHAMPIONS = "champions"
MAIN: tuple[View[Any], ...] = (
    TODAY,
    YESTERDAY,
    WEEK,
    View(
        "month",
        N_("This month"),
        tables.MONTH,
        points,
        _points_basis,
        past_title=lambda day: _("The month to {day}", day=day),
    ),
    LAST_MONTH,
    View("all-time", N_("All time"), tables.ALL_TIME, points, _points_basis),
    STREAKS,
    View(
        "handicap",
        N_("Handicaps"),
        tables.HANDICAPS,
        lambda strokes: f"**{tenths(strokes)}**",
        lambda _today: handicap.basis(),
    ),
    View(
        "races",
        N_("Races"),
        tables.RACES,
        _wins,
        lambda _today: _("By wins. A win needs at least two entrants."),
        lambda: Button(_("Races"), Races(), "success"),
    ),
)
BESTS = (
    _bests("holes-classic", N_("Best holes: Classic"), Rules.CLASSIC, 1),
    _bests("holes-standard", N_("Best holes: Standard"), Rules.STANDARD, 1),
    _bests("holes-easy", N_("Best holes: Easy"), Rules.EASY, 1),
    _bests("courses-classic", N_("Best courses: Classic"), Rules.CLASSIC, COURSE),
    _bests("courses-standard", N_("Best courses: Standard"), Rules.STANDARD, COURSE),
    _bests("courses-easy", N_("Best courses: Easy"), Rules.EASY, COURSE),
)
VIEWS: dict[str, View[Any]] = {view.value: view for view in (*MAIN, *BESTS)}
