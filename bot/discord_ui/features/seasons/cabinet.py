"""A member's trophy cabinet."""

from functools import partial

from bot.discord_ui.features.seasons.actions import Trophies
from bot.discord_ui.features.standings.actions import Roll, Stats
from bot.discord_ui.shared import words
from bot.discord_ui.shared.people import badge
from bot.discord_ui.shared.season_words import honour_words, month_name
from bot.discord_ui.transport.screen import Button, Choice, Option, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.locales import _, ngettext
from bot.model.honours import Honour
from bot.model.members import Preferences
from bot.model.seasons import SeasonTitle
from bot.services.seasons.cabinet import Cabinet
from renderer.cabinet import CabinetScene, Shelf, cabinet_png

_LISTED = 2
"""How many of the latest seasons, and of the latest tournaments, are named."""


def screen(found: Cabinet, titles: list[str], stars: int, asked: Honour | None, preferences: Preferences) -> Screen:
    """`titles` names the other contests won. The screen says what earns the honour `asked`, or the next to win."""
    member, cups = str(found.person.id), len(found.seasons) + len(titles)
    honours = ngettext("{n} honour", "{n} honours", len(found.honours)) if found.honours else ""
    won = dotted(ngettext("{n} cup", "{n} cups", cups) if cups else "", honours, words.stars(stars) if stars else "")
    explained = asked or next((honour for honour in Honour if honour not in found.honours), None)
    text = lines(
        f"### {words.labelled(plain(found.person.name), won or _('no trophy yet'))}",
        _latest("🥇", [*map(_season, found.seasons)]),
        _latest("🏆", [*map(plain, titles)]),
    )
    options = [
        Option(f"🏅 {name}" if honour in found.honours else name, Trophies(member, honour), feat, honour is asked)
        for honour, (name, feat) in zip(Honour, map(honour_words, Honour), strict=True)
    ]
    parts = (
        text,
        _picture(found, len(titles), stars),
        _what_earns(explained, won=explained in found.honours) if explained else "",
        Choice(_("What earns each honour"), options),
        [Button(_("Stats"), Stats(member)), Button(_("Champions"), Roll())],
    )
    return Screen(parts, preferences)


def _season(title: SeasonTitle) -> str:
    return _("{month} (shared)", month=month_name(title.month)) if title.shared else month_name(title.month)


def _latest(mark: str, names: list[str]) -> str:
    more = ngettext("and {n} more", "and {n} more", len(names) - _LISTED) if len(names) > _LISTED else ""
    return f"{mark} {dotted(*names[:_LISTED], more)}" if names else ""


def _what_earns(honour: Honour, *, won: bool) -> str:
    name, feat = honour_words(honour)
    return (
        f"🏅 {dotted(f'**{name}**', feat)}" if won else words.labelled(_("Still to win"), dotted(f"**{name}**", feat))
    )


def _picture(found: Cabinet, tournaments: int, stars: int) -> Picture:
    seasons = len(found.seasons)
    shelves = (
        Shelf(seasons, ngettext("{n} season", "{n} seasons", seasons) if seasons else _("No season")),
        Shelf(
            tournaments,
            ngettext("{n} tournament", "{n} tournaments", tournaments) if tournaments else _("No tournament"),
        ),
    )
    honours = tuple((honour_words(honour)[0], honour in found.honours) for honour in Honour)
    held, to_win = (", ".join(name for name, won in honours if won is wanted) for wanted in (True, False))
    told = lines(
        dotted(*(shelf.label for shelf in shelves), words.stars(stars) if stars else ""),
        words.labelled(_("Honours"), held) if held else "",
        words.labelled(_("Not won yet"), to_win) if to_win else "",
    )
    return Picture(partial(cabinet_png, CabinetScene(badge(found.person), shelves, honours, stars)), told)
