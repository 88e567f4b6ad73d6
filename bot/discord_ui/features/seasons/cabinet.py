"""A member's trophy cabinet."""

from datetime import date

from bot.discord_ui.features.standings.actions import Roll, Stats
from bot.discord_ui.shared.season_words import honour_words, month_name
from bot.discord_ui.transport.screen import GOLD, Button, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.locales import _, day_name, ngettext
from bot.model.honours import Honour
from bot.model.seasons import SeasonTitle
from bot.services.seasons.cabinet import Cabinet

_LISTED = 3


def _shelf(heading: str, titles: list[str]) -> str:
    hidden = len(titles) - _LISTED
    more = small(ngettext("and {n} more", "and {n} more", hidden)) if hidden > 0 else ""
    return lines(f"**{heading}**", *(f"🥇 {title}" for title in titles[:_LISTED]), more)


def _season(title: SeasonTitle) -> str:
    return dotted(
        month_name(title.month), ngettext("{n} pt", "{n} pts", title.points), _("shared") if title.shared else ""
    )


def _tournament(name: str | None, day: date) -> str:
    return dotted(plain(name) if name else _("Tournament"), day_name(day))


def screen(found: Cabinet, *, own: bool) -> Screen:
    won = [f"🏅 {dotted(f'**{name}**', feat)}" for name, feat in map(honour_words, found.honours)]
    to_win = [small(dotted(*honour_words(honour))) for honour in Honour if honour not in found.honours]
    text = lines(
        f"## {_('Trophies: {name}', name=plain(found.name))}",
        _shelf(_("Seasons won: {count}", count=len(found.seasons)), [*map(_season, found.seasons)]),
        _shelf(
            _("Tournaments won: {count}", count=len(found.tournaments)),
            [_tournament(*cup) for cup in found.tournaments],
        ),
        f"### {_('Honours: {won} of {all}', won=len(won), all=len(Honour))}",
        *won,
        lines(f"**{_('Still to win')}**", *to_win, small(_("Replays earn none."))) if to_win else "",
    )
    buttons = [Button(_("Stats") if own else _("My stats"), Stats()), Button(_("Champions"), Roll())]
    return Screen([text, buttons], accent=GOLD)
